//! A move with all that it does, or the reason that it cannot be played.
//!
//! A submission needs neither, so they stand outside the rules file.

use std::fmt;

use super::rules::{Board, Direction, Line, Move, PIECES, Piece, Point, SIZE, Side};
use crate::terminal::tr;

/// A legal move, between its two boards.
#[derive(Clone, Copy)]
pub struct Turn {
    pub before: Board,
    pub mv: Move,
    pub landing: Point,
    pub after: Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Captured,
    OffTheBoard,
    Occupied(Piece),
}

impl Turn {
    pub fn new(before: Board, mv: Move) -> Result<Turn, Illegal> {
        let mut after = before;
        if let Some(landing) = after.play(mv) {
            return Ok(Turn { before, mv, landing, after });
        }
        let start = before.find(mv.piece).ok_or(Illegal::Captured)?;
        let blocker = start.step(mv.direction).and_then(|point| before.get(point));
        Err(blocker.map_or(Illegal::OffTheBoard, Illegal::Occupied))
    }

    /// Never empty: the last mover survives, and some piece always borders an empty point.
    pub fn all(before: Board) -> Vec<Turn> {
        let mut turns = Vec::with_capacity(2 * usize::from(PIECES));
        for piece in Piece::all() {
            let Some(start) = before.find(piece) else { continue };
            for direction in Direction::ALL {
                // Most moves are blocked, and a look at the next point is quicker than playing them.
                if start.step(direction).is_some_and(|point| before.get(point).is_none()) {
                    turns.extend(Turn::new(before, Move { piece, direction }));
                }
            }
        }
        turns
    }

    pub fn side(&self) -> Side {
        self.mv.piece.side()
    }

    /// The pieces that it takes, and where they stood.
    pub fn captures(&self) -> impl Iterator<Item = (Point, Piece)> {
        let taken = |&(point, piece): &_| piece != self.mv.piece && self.after.get(point).is_none();
        // Most moves capture nothing, which counting shows sooner than a search.
        let count = self.before.count() - self.after.count();
        self.before.pieces().filter(taken).take(count)
    }

    /// The line that holds both this point and the one where the mover lands.
    pub fn line_to(&self, point: Point) -> Option<Line> {
        self.landing.lines().into_iter().find(|line| line.contains(&point))
    }

    /// The board with the piece moved, and nothing captured yet.
    pub fn landed(&self) -> Board {
        let mut board = self.after;
        self.captures().for_each(|(point, piece)| board.set(point, Some(piece)));
        board
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Illegal::Captured => tr!("it has been captured", "它已经被吃掉了"),
            Illegal::OffTheBoard => tr!("it would leave the board", "它会走出棋盘"),
            Illegal::Occupied(other) => {
                tr!("piece {} stands there", "那个位置上有棋子 {}", other.number())
            }
        })
    }
}

impl Board {
    pub const EMPTY: Board = Board([[None; SIZE]; SIZE]);

    pub fn pieces(&self) -> impl Iterator<Item = (Point, Piece)> {
        let points = Point::all().zip(self.0.as_flattened());
        points.filter_map(|(point, &piece)| Some((point, piece?)))
    }

    /// How many pieces are on the board.
    pub fn count(&self) -> usize {
        self.0.as_flattened().iter().filter(|piece| piece.is_some()).count()
    }
}

impl Point {
    /// From 0, in reading order.
    pub fn index(self) -> usize {
        self.row * SIZE + self.column
    }
}

impl Side {
    pub const ALL: [Side; 2] = [Side::Black, Side::White];

    pub fn name(self) -> String {
        match self {
            Side::Black => tr!("black", "黑方"),
            Side::White => tr!("white", "白方"),
        }
    }
}

impl Direction {
    pub fn way(self) -> String {
        match self {
            Direction::Up => tr!("up", "上"),
            Direction::Down => tr!("down", "下"),
            Direction::Left => tr!("left", "左"),
            Direction::Right => tr!("right", "右"),
        }
    }
}

impl Piece {
    pub fn all() -> impl Iterator<Item = Piece> {
        (1..=PIECES).filter_map(Piece::new)
    }
}

/// Prints as in the judge's input.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.piece.number(), self.direction as u8)
    }
}
