//! Short games that between them meet everything that a landing piece can meet.
//!
//! Students copy a branch for each direction, so a fault may lie in one direction only.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::game::Game;
use super::search::{Decision, HALVES, Pattern, cross, points, search};
use crate::liuzichong::rules::{Direction, Move, Piece, Point, Side};
use crate::liuzichong::turn::Turn;

/// Enough moves to reach every situation.
const LONGEST: usize = 15;

#[derive(PartialEq, Eq, Hash)]
enum Situation {
    /// A piece lands on a point of a line, which then holds this pattern.
    Line(Point, Direction, Pattern),
    /// A side lands on a point, and captures on these two.
    DoubleCapture(Side, Point, Direction, [Point; 2]),
    Captures(Move),
    IsCaptured(Piece),
}

/// Shortest first. Each ends on the move that meets its situation, so nothing erases the evidence.
pub static GAMES: LazyLock<Vec<Game>> = LazyLock::new(games);

fn games() -> Vec<Game> {
    let (mut games, mut met) = (Vec::new(), FxHashSet::default());
    // The halves track how far the sides have travelled; the crosses are what a move can meet.
    let parts = Vec::from_iter(HALVES.into_iter().chain(Point::all().map(cross)));
    search(&Game::new([]), &parts, |game, turn| {
        if meet(&mut met, turn) {
            games.push(game.then([turn.mv]));
        }
        if game.moves().len() + 1 < LONGEST { Decision::Continue } else { Decision::Skip }
    });
    games
}

/// Adds the situations of a turn, and returns whether any was new.
fn meet(met: &mut FxHashSet<Situation>, turn: &Turn) -> bool {
    let Turn { mv, landing, .. } = *turn;
    let known = met.len();
    let pattern = Pattern::new(&turn.landed());
    for line in landing.lines() {
        met.insert(Situation::Line(landing, mv.direction, pattern.within(points(line))));
    }
    let captures = Vec::from_iter(turn.captures());
    if let [(first, _), (second, _)] = captures[..] {
        met.insert(Situation::DoubleCapture(turn.side(), landing, mv.direction, [first, second]));
    }
    for (_, victim) in captures {
        met.extend([Situation::Captures(mv), Situation::IsCaptured(victim)]);
    }
    met.len() > known
}
