//! Short games that between them meet everything that a landing piece can meet.
//!
//! A full breadth-first search would visit millions of boards. This one goes on
//! from a board only if some part of it has not been seen before. It uses no
//! chance, so one test shows its coverage for every seed.

use std::collections::{HashSet, VecDeque};
use std::hash::Hash;

use super::game::Game;
use crate::liuzichong::cases::{Choice, choices};
use crate::liuzichong::events::before_captures;
use crate::liuzichong::rules::{Board, Point, Side};

/// Which side holds each of some points, as a number that is quick to hash.
#[derive(PartialEq, Eq, Hash)]
struct Pattern(u32);

impl Pattern {
    fn new(board: &Board, points: impl IntoIterator<Item = Point>) -> Pattern {
        let owner = |point| board.get(point).map_or(3, |piece| 1 + piece.side() as u32);
        Pattern(
            points
                .into_iter()
                .map(|point| owner(point) << (2 * point.index()))
                .fold(0, |all, one| all | one),
        )
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Situation {
    /// A piece lands on a point of a line, which then holds this pattern.
    Line(Point, Pattern),
    /// A side lands on a point, and captures on these two.
    DoubleCapture(Side, Point, [Point; 2]),
}

/// Shortest first. Each ends on the move that meets its situation, so nothing erases the evidence.
pub fn games() -> Vec<Game> {
    let mut games = Vec::new();
    let (mut met, mut seen) = (HashSet::new(), HashSet::new());
    let mut queue = VecDeque::from([Game::new([])]);
    while let Some(game) = queue.pop_front() {
        for choice in choices(game.board()) {
            if grows(&mut met, situations(&choice)) {
                games.push(game.then([choice.next]));
            }
            if grows(&mut seen, parts(&choice.board)) {
                queue.push_back(game.then([choice.next]));
            }
        }
    }
    games
}

fn grows<T: Eq + Hash>(set: &mut HashSet<T>, items: impl IntoIterator<Item = T>) -> bool {
    let before = set.len();
    set.extend(items);
    set.len() > before
}

fn situations(choice: &Choice) -> impl Iterator<Item = Situation> {
    let (side, landing) = (choice.next.piece.side(), choice.outcome.landing);
    let board = before_captures(&choice.board, choice.outcome);
    let lines = landing.lines().map(|line| Situation::Line(landing, Pattern::new(&board, line)));
    let [row, column] = choice.outcome.captures;
    let double =
        row.zip(column).map(|(a, b)| Situation::DoubleCapture(side, landing, [a.point, b.point]));
    lines.into_iter().chain(double)
}

/// The board's halves, which track how far the sides have travelled, and the row
/// and column through each empty point, which are what the next move can meet.
fn parts(board: &Board) -> impl Iterator<Item = Pattern> {
    let halves = [Point::row, Point::column].into_iter().flat_map(move |axis| {
        let half = |half| Point::all().filter(move |&point| axis(point) / 2 == half);
        [0, 1].map(|number| Pattern::new(board, half(number)))
    });
    let empty = Point::all().filter(|&point| board.get(point).is_none());
    halves.chain(empty.map(|point| Pattern::new(board, point.lines().into_iter().flatten())))
}
