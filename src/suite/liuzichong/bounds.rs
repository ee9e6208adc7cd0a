//! Games that bring the pieces 1, 6, 7 and 12 to every place in a capture.
//!
//! The rules know only sides, but a program finds a side by comparing with these numbers. One of
//! its copied branches may have `> 7` where the others have `>= 7`.
//!
//! Pieces of one side are alike, so a game can be played again after they have changed places.
//! A side's half of the board is a ring of eight points, and a *shift* takes each of its pieces
//! one starting point along that ring. Like `situations`, this uses no chance.

use std::iter;
use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::game::Game;
use super::search::{Pattern, points};
use super::situations;
use crate::liuzichong::rules::{Board, Direction, Move, Piece, Point, victim};
use crate::liuzichong::turn::Turn;

/// Each of the four pieces, with what a wrong bound takes it for. Only 6 and 7 can change sides.
const BOUNDS: [[u8; 2]; 4] = [[1, 1], [6, 7], [7, 6], [12, 12]];

/// The moves of a shift, one way round and the other way round. They capture nothing.
type Shifts = [[(u8, u8); 8]; 2];
const BLACK: Shifts = [
    [(6, 3), (6, 3), (5, 1), (4, 4), (3, 4), (2, 4), (1, 2), (6, 3)],
    [(1, 4), (1, 4), (2, 1), (3, 3), (4, 3), (5, 3), (6, 2), (1, 4)],
];
const WHITE: Shifts = [
    [(12, 4), (12, 4), (11, 2), (10, 3), (9, 3), (8, 3), (7, 1), (12, 4)],
    [(7, 3), (7, 3), (8, 2), (9, 4), (10, 4), (11, 4), (12, 1), (7, 3)],
];

/// A move lands on a point of a line, which then holds this pattern, with this piece on this point.
type Situation = (Point, Direction, Pattern, Piece, Point);

/// Shortest first. Each ends on the move that meets its situation.
pub static GAMES: LazyLock<Vec<Game>> = LazyLock::new(games);

fn games() -> Vec<Game> {
    let mut starts = Vec::new();
    for black in shifted(BLACK) {
        starts.extend(shifted(WHITE).map(|white| again(&black, &white)));
    }
    let mut choices = Vec::new();
    for game in situations::GAMES.iter() {
        let possible = Vec::from_iter(game.last_turn().iter().flat_map(possible_situations));
        for start in starts.iter().filter(|_| !possible.is_empty()) {
            let mut found = possible.clone();
            found.retain(|&(home, (.., piece, _))| start.board().get(home) == Some(piece));
            choices.push((start, game, found));
        }
    }
    choices.sort_by_key(|(start, game, _)| start.moves().len() + game.moves().len());
    let (mut games, mut met) = (Vec::new(), FxHashSet::default());
    // Fewer games are needed if those that meet two new situations are taken first.
    for fewest in [2, 1] {
        for (start, game, found) in &choices {
            if found.iter().filter(|(_, situation)| !met.contains(situation)).count() >= fewest {
                met.extend(found.iter().map(|&(_, situation)| situation));
                games.push(again(start, game));
            }
        }
    }
    games.sort_by_key(|game| game.moves().len());
    games
}

/// Up to three shifts each way, which bring any piece of the side to any of its starting points.
fn shifted(shifts: Shifts) -> impl Iterator<Item = Game> {
    shifts.into_iter().flat_map(|moves| {
        let shift = Game::of_numbers(&moves);
        iter::successors(Some(Game::new([])), move |game| Some(again(game, &shift))).take(4)
    })
}

/// Plays a game after `start`, with the pieces that then stand on the starting points.
fn again(start: &Game, game: &Game) -> Game {
    let (opening, board) = (Board::opening(), start.board());
    let renamed = |&mv: &Move| Some(Move { piece: board.get(opening.find(mv.piece)?)?, ..mv });
    start.then(game.moves().iter().filter_map(renamed))
}

/// What a turn can meet, each with the starting point that the situation's piece must then have.
/// The line must capture, or would capture if that piece were taken for the other side's.
fn possible_situations(turn: &Turn) -> Vec<(Point, Situation)> {
    let (landed, mut found) = (turn.landed(), Vec::new());
    for line in turn.landing.lines() {
        let captures = |board: &Board| victim(board.read(line, board.get(turn.landing)?.side()));
        let pattern = Pattern::new(&landed).within(points(line));
        for (point, there) in landed.pieces().filter(|(point, _)| line.contains(point)) {
            for [piece, taken_for] in BOUNDS.map(|numbers| numbers.map(Piece::new)) {
                let mut mistaken = landed;
                mistaken.set(point, taken_for);
                if let Some(piece) = piece.filter(|piece| piece.side() == there.side())
                    && captures(&landed).or(captures(&mistaken)).is_some()
                    && let Some(home) = Board::opening().find(there)
                {
                    found.push((home, (turn.landing, turn.mv.direction, pattern, piece, point)));
                }
            }
        }
    }
    found
}
