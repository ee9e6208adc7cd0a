//! Breadth-first search for short games, pruned by novelty.
//!
//! A full search would visit millions of boards, and most of them differ only far from
//! where anything happens. So this search watches a few parts of the board, such as its
//! top half, and remembers every pattern of black, white and empty that each part has shown.
//! It goes on from a board only if the board is novel: some part shows a new pattern.
//!
//! For example, say that it watches the top half and the bottom half. After `10 2` the top is
//! new, and after `3 1` the bottom is new, so it goes on from both boards. After both moves
//! the board is new as a whole, but neither half is, so the search drops it.
//!
//! It uses no chance, so one test shows what it covers for every seed.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::game::Game;
use crate::liuzichong::rules::{Board, Piece, Point, Side};
use crate::liuzichong::turn::Turn;
use crate::suite::insert_all;

/// A set of points, one bit each.
type Points = u16;

/// The top, bottom, left and right halves of the board. A hex digit is a row, the top one last.
pub const HALVES: [Points; 4] = [0x00ff, 0xff00, 0x3333, 0xcccc];

pub fn points(points: impl IntoIterator<Item = Point>) -> Points {
    points.into_iter().fold(0, |set, point| set | 1 << point.index())
}

/// The row and the column through a point.
pub fn cross(point: Point) -> Points {
    points(point.lines().into_iter().flatten())
}

/// What a part of the board holds: black's points, white's and the empty ones.
/// The three sets lie side by side in one number, because that is quick to hash.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pattern(u64);

impl Pattern {
    pub fn new(board: &Board) -> Pattern {
        let (mut black, mut white) = (0, 0);
        for (index, piece) in board.0.as_flattened().iter().enumerate() {
            let side = piece.map(Piece::side);
            black |= Points::from(side == Some(Side::Black)) << index;
            white |= Points::from(side == Some(Side::White)) << index;
        }
        Pattern(side_by_side([black, white, !(black | white)]))
    }

    pub fn within(self, part: Points) -> Pattern {
        Pattern(self.0 & side_by_side([part; 3]))
    }
}

fn side_by_side(sets: [Points; 3]) -> u64 {
    sets.into_iter().fold(0, |all, set| all << Points::BITS | u64::from(set))
}

/// What to do about a turn that the search has come to.
pub enum Decision {
    Continue,
    Skip,
    Stop,
}

/// Shows `visit` each turn with the game before it, shortest first, watching these parts
/// of the board for novelty. Returns the game that ends on the turn where it stopped.
pub fn search(
    start: &Game,
    parts: &[Points],
    mut visit: impl FnMut(&Game, &Turn) -> Decision,
) -> Option<Game> {
    let (mut boards, mut seen) = (FxHashSet::default(), FxHashSet::default());
    let mut is_novel = |board: &Board| {
        let pattern = Pattern::new(board);
        boards.insert(pattern)
            && insert_all(&mut seen, parts.iter().map(|&part| pattern.within(part)))
    };
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(game) = queue.pop_front() {
        for turn in Turn::all(game.board()) {
            match visit(&game, &turn) {
                Decision::Stop => return Some(game.then([turn.mv])),
                Decision::Continue if is_novel(&turn.after) => {
                    queue.push_back(game.then([turn.mv]));
                }
                Decision::Continue | Decision::Skip => {}
            }
        }
    }
    None
}
