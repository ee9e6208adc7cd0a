//! Liuzichong: six pieces a side on a 4 x 4 board, where two capture one.
//!
//! ```text
//!  11 10  9  8      white: 7 to 12
//!  12  .  .  7
//!   1  .  .  6      black: 1 to 6
//!   2  3  4  5
//! ```
//!
//! A move takes one piece one step to an empty point. Then the row and the
//! column of that point, and no other line, may each capture: see `victim`.
//! Turns need not alternate, and play goes on however few pieces are left.

// This file goes to judges as it is, so it keeps to Rust 1.41.

use std::fmt;
use std::num::NonZeroU8;

/// Points along one edge of the board.
pub const SIZE: usize = 4;
pub const POINTS: usize = SIZE * SIZE;
pub const PIECES: u8 = 12;
/// Characters that the judge gives each number of a printed board.
pub const WIDTH: usize = 3;

const OPENING: [[u8; SIZE]; SIZE] = [[11, 10, 9, 8], [12, 0, 0, 7], [1, 0, 0, 6], [2, 3, 4, 5]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Black,
    White,
}

impl Side {
    pub const ALL: [Side; 2] = [Side::Black, Side::White];
}

/// A piece from 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece(NonZeroU8);

impl Piece {
    pub fn new(number: u8) -> Option<Piece> {
        NonZeroU8::new(number).filter(|_| number <= PIECES).map(Piece)
    }

    pub fn all() -> impl Iterator<Item = Piece> {
        (1..=PIECES).filter_map(Piece::new)
    }

    pub fn number(self) -> u8 {
        self.0.get()
    }

    pub fn side(self) -> Side {
        if self.number() <= PIECES / 2 { Side::Black } else { Side::White }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up = 1,
    Down = 2,
    Left = 3,
    Right = 4,
}

impl Direction {
    pub const ALL: [Direction; 4] =
        [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

    pub fn new(number: u8) -> Option<Direction> {
        Direction::ALL.get(usize::from(number).checked_sub(1)?).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub piece: Piece,
    pub direction: Direction,
}

impl Move {
    /// All 48, legal or not.
    pub fn all() -> impl Iterator<Item = Move> {
        Piece::all().flat_map(|piece| {
            Direction::ALL.iter().map(move |&direction| Move { piece, direction })
        })
    }
}

/// Prints as in the judge's input.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.piece.number(), self.direction as u8)
    }
}

/// A point of the board, numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point(u8);

impl Point {
    pub fn all() -> impl Iterator<Item = Point> {
        (0..POINTS as u8).map(Point)
    }

    fn at(row: usize, column: usize) -> Point {
        Point((row * SIZE + column) as u8)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn row(self) -> usize {
        self.index() / SIZE
    }

    pub fn column(self) -> usize {
        self.index() % SIZE
    }

    /// The neighbouring point, or `None` past the edge.
    pub fn step(self, direction: Direction) -> Option<Point> {
        let (row, column) = (self.row(), self.column());
        match direction {
            Direction::Up if row > 0 => Some(Point::at(row - 1, column)),
            Direction::Down if row < SIZE - 1 => Some(Point::at(row + 1, column)),
            Direction::Left if column > 0 => Some(Point::at(row, column - 1)),
            Direction::Right if column < SIZE - 1 => Some(Point::at(row, column + 1)),
            _ => None,
        }
    }

    /// The row and the column through this point.
    pub fn lines(self) -> [Line; 2] {
        let row = |column| Point::at(self.row(), column);
        let column = |row| Point::at(row, self.column());
        [[row(0), row(1), row(2), row(3)], [column(0), column(1), column(2), column(3)]]
    }
}

/// A row from left to right, or a column from top to bottom.
pub type Line = [Point; SIZE];

/// What stands on a point, as the side that just moved sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Own,
    Enemy,
    Empty,
}

impl Spot {
    pub fn new(owner: Option<Side>, mover: Side) -> Spot {
        match owner {
            Some(side) if side == mover => Spot::Own,
            Some(_) => Spot::Enemy,
            None => Spot::Empty,
        }
    }
}

/// The capture rule: the place in a line, if any, whose piece is taken.
///
/// The fourth point must be empty, so a full line never captures. Only the
/// mover captures, so stepping next to an enemy pair is safe.
pub fn victim(line: [Spot; SIZE]) -> Option<usize> {
    use self::Spot::{Empty, Enemy, Own};
    match line {
        [Enemy, Own, Own, Empty] => Some(0),
        [Empty, Enemy, Own, Own] => Some(1),
        [Own, Own, Enemy, Empty] => Some(2),
        [Empty, Own, Own, Enemy] => Some(3),
        _ => None,
    }
}

/// What a legal move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub landing: Point,
    /// What the landing point's row captured, and what its column did.
    pub captures: [Option<Capture>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capture {
    pub piece: Piece,
    pub point: Point,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Captured,
    OffTheBoard,
    Occupied(Piece),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board([Option<Piece>; POINTS]);

impl Board {
    pub const EMPTY: Board = Board([None; POINTS]);

    pub fn opening() -> Board {
        let mut board = Board::EMPTY;
        for point in Point::all() {
            board.set(point, Piece::new(OPENING[point.row()][point.column()]));
        }
        board
    }

    pub fn get(&self, point: Point) -> Option<Piece> {
        self.0[point.index()]
    }

    pub fn set(&mut self, point: Point, piece: Option<Piece>) {
        self.0[point.index()] = piece;
    }

    /// Where a piece stands, unless it has been captured.
    pub fn find(&self, piece: Piece) -> Option<Point> {
        Point::all().find(|&point| self.get(point) == Some(piece))
    }

    /// A line as `side` sees it.
    pub fn read(&self, line: Line, side: Side) -> [Spot; SIZE] {
        let spot = |place: usize| Spot::new(self.get(line[place]).map(Piece::side), side);
        [spot(0), spot(1), spot(2), spot(3)]
    }

    /// Plays a move. An illegal one leaves the board as it was.
    pub fn play(&mut self, Move { piece, direction }: Move) -> Result<Outcome, Illegal> {
        let start = self.find(piece).ok_or(Illegal::Captured)?;
        let landing = start.step(direction).ok_or(Illegal::OffTheBoard)?;
        if let Some(other) = self.get(landing) {
            return Err(Illegal::Occupied(other));
        }
        self.set(start, None);
        self.set(landing, Some(piece));

        // The two lines share only the mover, so their order does not matter.
        let [row, column] = landing.lines();
        let side = piece.side();
        let captures = [self.capture(row, side), self.capture(column, side)];
        Ok(Outcome { landing, captures })
    }

    fn capture(&mut self, line: Line, side: Side) -> Option<Capture> {
        let point = line[victim(self.read(line, side))?];
        let piece = self.get(point)?;
        self.set(point, None);
        Some(Capture { piece, point })
    }
}

/// Prints as the judge's output for one game.
pub struct Answer {
    /// Counts from 1.
    pub case: u64,
    pub board: Board,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "#Case {}:", self.case)?;
        for row in self.board.0.chunks(SIZE) {
            for piece in row {
                write!(f, "{:1$}", piece.map_or(0, Piece::number), WIDTH)?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
