//! `generate`: random, legal games that make good tests.
//!
//! Long games hide faults, because one side is soon wiped out whatever a program
//! gets wrong. So the default is many short games, steered towards two against one.

use std::io::{self, Write};
use std::iter;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::events::events;
use super::rules::{Board, Move, Outcome};
use crate::random::Rng;

const DEFAULT_GAMES: u64 = 200;
const DEFAULT_LONGEST: u64 = 30;

pub fn generate(
    rng: &mut Rng,
    games: Option<u64>,
    moves: Option<u64>,
    out: &mut impl Write,
) -> io::Result<()> {
    for _ in 0..games.unwrap_or(DEFAULT_GAMES) {
        let length = moves.unwrap_or_else(|| rng.random_range(1..=DEFAULT_LONGEST));
        writeln!(out, "{length}")?;
        for (_, next) in (0..length).zip(random_moves(Board::opening(), rng, eventful)) {
            writeln!(out, "{next}")?;
        }
    }
    Ok(())
}

/// A legal move, with what it does.
#[derive(Clone, Copy)]
pub struct Choice {
    pub next: Move,
    pub outcome: Outcome,
    pub board: Board,
}

impl Choice {
    pub fn captures(&self) -> usize {
        self.outcome.captures.iter().flatten().count()
    }
}

/// Never empty: the last mover survives, and some piece always borders an empty point.
pub fn choices(before: Board) -> impl Iterator<Item = Choice> {
    Move::all().filter_map(move |next| {
        let mut board = before;
        let outcome = board.play(next).ok()?;
        Some(Choice { next, outcome, board })
    })
}

/// Endless legal play, in which a move's chance follows its weight.
pub fn random_moves(
    mut board: Board,
    rng: &mut Rng,
    weight: fn(&Choice) -> u32,
) -> impl Iterator<Item = Move> {
    iter::from_fn(move || {
        let choice = *Vec::from_iter(choices(board)).choose_weighted(rng, weight).ok()?;
        board = choice.board;
        Some(choice.next)
    })
}

/// Favours captures and near misses. Taking every single capture would leave no doubles.
pub fn eventful(choice: &Choice) -> u32 {
    if choice.captures() == 2 {
        return 200;
    }
    let events = events(&choice.board, choice.next.piece.side(), choice.outcome);
    if events.is_empty() { 1 } else { 2 }
}
