//! Six pieces a side on a 4 x 4 board, where two capture one.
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

use std::fmt;
use std::num::NonZeroU8;

/// Points along one edge of the board.
pub const SIZE: usize = 4;
pub const PIECES: u8 = 12;
/// Characters for each number of a printed board.
pub const WIDTH: usize = 3;

const OPENING: [[u8; SIZE]; SIZE] = [[11, 10, 9, 8], [12, 0, 0, 7], [1, 0, 0, 6], [2, 3, 4, 5]];

/// What stands on a point, as the side that just moved sees it.
#[derive(Clone, Copy)]
pub enum Spot {
    Own,
    Enemy,
    Empty,
}

/// The capture rule: which of a line's four points, if any, loses its piece.
///
/// The remaining point must be empty, so a full line never captures. Only the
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub [[Option<Piece>; SIZE]; SIZE]);

impl Board {
    pub fn opening() -> Board {
        let mut board = Board([[None; SIZE]; SIZE]);
        for point in Point::all() {
            board.set(point, Piece::new(OPENING[point.row][point.column]));
        }
        board
    }

    /// Plays a move, and returns where the piece lands. An illegal move changes nothing.
    pub fn play(&mut self, Move { piece, direction }: Move) -> Option<Point> {
        let start = self.find(piece)?;
        let landing = start.step(direction).filter(|&point| self.get(point).is_none())?;
        self.set(start, None);
        self.set(landing, Some(piece));

        // The two lines share only the mover, so their order does not matter.
        for &line in &landing.lines() {
            if let Some(index) = victim(self.read(line, piece.side())) {
                self.set(line[index], None);
            }
        }
        Some(landing)
    }

    /// A line as `side` sees it.
    pub fn read(&self, line: Line, side: Side) -> [Spot; SIZE] {
        let spot = |point| match self.get(point) {
            Some(piece) if piece.side() == side => Spot::Own,
            Some(_) => Spot::Enemy,
            None => Spot::Empty,
        };
        [spot(line[0]), spot(line[1]), spot(line[2]), spot(line[3])]
    }

    /// Where a piece stands, unless it has been captured.
    pub fn find(&self, piece: Piece) -> Option<Point> {
        Point::all().find(|&point| self.get(point) == Some(piece))
    }

    pub fn get(&self, point: Point) -> Option<Piece> {
        self.0[point.row][point.column]
    }

    pub fn set(&mut self, point: Point, piece: Option<Piece>) {
        self.0[point.row][point.column] = piece;
    }
}

/// Rows count from the top and columns from the left, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub row: usize,
    pub column: usize,
}

/// A row from left to right, or a column from top to bottom.
pub type Line = [Point; SIZE];

impl Point {
    pub fn all() -> impl Iterator<Item = Point> {
        (0..SIZE * SIZE).map(|index| Point { row: index / SIZE, column: index % SIZE })
    }

    /// The neighbouring point, or `None` past the edge.
    pub fn step(self, direction: Direction) -> Option<Point> {
        let Point { row, column } = self;
        match direction {
            Direction::Up if row > 0 => Some(Point { row: row - 1, column }),
            Direction::Down if row < SIZE - 1 => Some(Point { row: row + 1, column }),
            Direction::Left if column > 0 => Some(Point { row, column: column - 1 }),
            Direction::Right if column < SIZE - 1 => Some(Point { row, column: column + 1 }),
            _ => None,
        }
    }

    /// The row and the column through this point.
    pub fn lines(self) -> [Line; 2] {
        let across = |column| Point { column, ..self };
        let down = |row| Point { row, ..self };
        [[across(0), across(1), across(2), across(3)], [down(0), down(1), down(2), down(3)]]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Black,
    White,
}

/// A piece from 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece(NonZeroU8);

impl Piece {
    pub fn new(number: u8) -> Option<Piece> {
        NonZeroU8::new(number).filter(|_| number <= PIECES).map(Piece)
    }

    pub fn number(self) -> u8 {
        self.0.get()
    }

    pub fn side(self) -> Side {
        if self.number() <= PIECES / 2 { Side::Black } else { Side::White }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub piece: Piece,
    pub direction: Direction,
}

/// Prints as the output for one game.
pub struct Answer {
    /// Counts from 1.
    pub case: u64,
    pub board: Board,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "#Case {}:", self.case)?;
        for row in &self.board.0 {
            for piece in row {
                write!(f, "{:1$}", piece.map_or(0, Piece::number), WIDTH)?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
