//! Long games, for the faults that show only after many moves.

use std::collections::HashSet;

use rand::Rng;

use super::game::Game;
use super::random_game;
use crate::liuzichong::generate::eventful;
use crate::liuzichong::read::MAX_MOVES;
use crate::liuzichong::rules::Side;
use crate::liuzichong::turn::Turn;

/// Random games of growing length, and then the longest ones, which end on each kind of capture.
pub fn games(situations: &[Game], rng: &mut impl Rng) -> Vec<Game> {
    // Graded, so that a fault of length shows in a game not much longer than it needs.
    let lengths = [32, 16, 8, 4, 2].map(|fraction| MAX_MOVES / fraction);
    let mut games = Vec::from(lengths.map(|length| random_game(length, peaceful, rng)));
    games.push(random_game(MAX_MOVES, eventful, rng));

    // A double capture shows two kinds at once, and these games take long to play.
    let mut shown = HashSet::new();
    for game in situations {
        let kinds = game.last_turn().as_ref().map_or(Vec::new(), kinds);
        // One of the two victims always stands at the end of its line. The other should not.
        let has_inner_victim = kinds.iter().any(|&(.., place)| place == 1 || place == 2);
        if kinds.len() == 2 && has_inner_victim && kinds.iter().all(|kind| !shown.contains(kind)) {
            shown.extend(kinds);
            games.push(delayed(game));
        }
    }
    games
}

/// For each capture: the side, whether it is in a row, and the victim's place in that line.
fn kinds(turn: &Turn) -> Vec<(Side, bool, usize)> {
    let victims = turn.captures().map(|(victim, _)| victim);
    let kind = |in_row, row, column| (turn.side(), in_row, if in_row { column } else { row });
    victims.map(|victim| kind(victim.row == turn.landing.row, victim.row, victim.column)).collect()
}

/// The game after as many idle moves as the judge allows: its first piece steps out and back.
fn delayed(game: &Game) -> Game {
    let Some(out) = game.start(1).last_turn() else { return game.clone() };
    let back = Turn::all(out.after).into_iter().find(|back| back.after == out.before);
    let idle = [out].into_iter().chain(back).map(|turn| turn.mv).cycle();
    let room = MAX_MOVES - game.moves().len().next_multiple_of(2);
    Game::new(idle.take(room).chain(game.moves().iter().copied()))
}

/// Keeps captures rare, so that a long game still has pieces to get wrong at its end.
fn peaceful(turn: &Turn) -> u32 {
    if turn.captures().count() == 0 { 30 } else { 1 }
}
