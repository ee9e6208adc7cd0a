//! Games that go on after each kind of capture.
//!
//! Many solutions keep a second array, of each point's owner. If a capture
//! leaves a mark there, the board still prints right. That mark shows only
//! when later play passes through its point, or along a line that holds it.

use std::collections::HashSet;

use super::game::Game;
use super::search::{Decision, HALVES, cross, search};
use crate::liuzichong::rules::{Point, Side, Spot, victim};
use crate::liuzichong::turn::Turn;

/// What a leftover mark would do to a move beside it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    /// Fill the line, and so stop a capture.
    Blocks,
    /// Be half of this side's pair, and so make one.
    Joins(Side),
}

/// Continues one of these games for each side, landing point, direction and victim's point.
pub fn games(situations: &[Game]) -> Vec<Game> {
    let (mut games, mut kinds) = (Vec::new(), HashSet::new());
    for game in situations {
        let Some(capture) = game.last_turn() else { continue };
        for (point, _) in capture.captures() {
            if kinds.insert((capture.side(), capture.landing, capture.mv.direction, point)) {
                let all = [Effect::Blocks, Effect::Joins(Side::Black), Effect::Joins(Side::White)];
                games.extend(all.into_iter().filter_map(|wanted| around(game, point, wanted)));
                games.extend(through(game, point));
            }
        }
    }
    games
}

fn around(game: &Game, mark: Point, wanted: Effect) -> Option<Game> {
    // A capture needs its empty point at the end of the line.
    let is_at_an_end = mark.lines().iter().any(|&[first, .., last]| mark == first || mark == last);
    if wanted == Effect::Blocks && !is_at_an_end {
        return None;
    }
    let visit = |_: &Game, turn: &Turn| match effect(turn, mark) {
        // Landing there would wipe the mark out.
        _ if turn.landing == mark => Decision::Skip,
        found if found == Some(wanted) => Decision::Stop,
        _ => Decision::Continue,
    };
    // The narrow search is quick, and nearly always enough.
    search(game, &[cross(mark)], visit).or_else(|| search(game, &HALVES, visit))
}

fn effect(turn: &Turn, mark: Point) -> Option<Effect> {
    let line = turn.line_to(mark)?;
    let mut spots = turn.landed().read(line, turn.side());
    if victim(spots).is_some() {
        return Some(Effect::Blocks);
    }
    spots[line.iter().position(|&point| point == mark)?] = Spot::Own;
    victim(spots).map(|_| Effect::Joins(turn.side()))
}

fn through(game: &Game, point: Point) -> Option<Game> {
    search(game, &HALVES, |game, turn| {
        let leaves = turn.before.get(point) == Some(turn.mv.piece);
        // Going straight back would hide a refusal to enter.
        let onward = || game.last_turn().is_some_and(|last| last.before != turn.after);
        if leaves && onward() { Decision::Stop } else { Decision::Continue }
    })
}
