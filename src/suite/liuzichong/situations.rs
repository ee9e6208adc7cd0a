//! Short games that between them meet everything that a landing piece can meet.
//!
//! Students copy a branch for each direction, so a fault may lie in one direction only.
//! Such a branch can also look at the wrong line. A short game leaves the other lines nearly as
//! they started, which would hide that, so two kinds of situation are about those lines.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::game::Game;
use super::search::{Decision, HALVES, Pattern, cross, points, search};
use crate::liuzichong::rules::{Direction, Line, Move, Piece, Point, SIZE, Side, victim};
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
    /// A piece lands on a point, while another line holds this pattern of a capture by its side.
    /// A `case` with no `break` would make that capture.
    CaptureElsewhere(Point, Pattern),
    /// A line with this pattern captures, while a point of the next line is empty.
    /// A test that has kept the index of that line would miss the capture.
    CaptureBeside {
        landing: Point,
        pattern: Pattern,
        empty: Point,
    },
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
    let landed = turn.landed();
    let pattern = Pattern::new(&landed);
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
    for line in all_lines() {
        let Some(place) = victim(landed.read(line, turn.side())) else { continue };
        let pattern = pattern.within(points(line));
        if line.contains(&landing) {
            for empty in beside(line).filter(|&point| landed.get(point).is_none()) {
                met.insert(Situation::CaptureBeside { landing, pattern, empty });
            }
        } else if turn.after.get(line[place]).is_some() {
            met.insert(Situation::CaptureElsewhere(landing, pattern));
        }
    }
    met.len() > known
}

/// Each row and each column crosses the diagonal once.
fn all_lines() -> impl Iterator<Item = Line> {
    (0..SIZE).flat_map(|index| Point { row: index, column: index }.lines())
}

/// The points of the one or two lines next to this one.
fn beside(line: Line) -> impl Iterator<Item = Point> {
    let steps = line.into_iter().flat_map(|point| Direction::ALL.map(|way| point.step(way)));
    steps.flatten().filter(move |point| !line.contains(point))
}
