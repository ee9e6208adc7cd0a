//! `generate`: random, legal games that make good tests.
//!
//! Long games hide faults, because one side is soon wiped out whatever a program
//! gets wrong. So the default is many short games, steered towards two against one.

use std::io::{self, Write};
use std::iter;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::events::events;
use super::rules::{Board, Move};
use super::turn::Turn;

const DEFAULT_GAMES: u64 = 200;
const DEFAULT_LONGEST: u64 = 30;

pub fn generate(
    rng: &mut impl Rng,
    games: Option<u64>,
    moves: Option<u64>,
    out: &mut impl Write,
) -> io::Result<()> {
    for _ in 0..games.unwrap_or(DEFAULT_GAMES) {
        let length = moves.unwrap_or_else(|| rng.random_range(1..=DEFAULT_LONGEST));
        writeln!(out, "{length}")?;
        for (_, mv) in (0..length).zip(random_moves(Board::opening(), rng, eventful)) {
            writeln!(out, "{mv}")?;
        }
    }
    Ok(())
}

/// Endless legal play, in which a move's chance follows its weight.
pub fn random_moves(
    mut board: Board,
    rng: &mut impl Rng,
    weight: fn(&Turn) -> u32,
) -> impl Iterator<Item = Move> {
    iter::from_fn(move || {
        let turn = *Turn::all(board).choose_weighted(rng, weight).ok()?;
        board = turn.after;
        Some(turn.mv)
    })
}

/// Favours captures and near misses. Taking every single capture would leave no doubles.
pub fn eventful(turn: &Turn) -> u32 {
    if turn.captures().count() == 2 {
        return 200;
    }
    if events(turn).is_empty() { 1 } else { 2 }
}
