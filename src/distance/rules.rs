//! The fewest moves between two squares of an empty chessboard.
//!
//! No search is needed: the answer depends only on how many files and ranks
//! lie between the squares.

// This file goes to judges as it is, so it keeps to Rust 1.41.

use std::fmt;

/// Squares along one edge of the board.
pub const SIZE: u8 = 8;

/// A square from a1 to h8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    file: u8,
    rank: u8,
}

impl Square {
    /// Files and ranks count from 0, so a1 is (0, 0).
    pub fn new(file: u8, rank: u8) -> Option<Square> {
        if file < SIZE && rank < SIZE { Some(Square { file, rank }) } else { None }
    }

    pub fn all() -> impl Iterator<Item = Square> {
        (0..SIZE).flat_map(|file| (0..SIZE).map(move |rank| Square { file, rank }))
    }

    /// Reads a name such as `c3` or `C3`.
    pub fn parse(name: &[u8]) -> Option<Square> {
        match *name {
            [letter, digit] => Square::new(
                letter.to_ascii_lowercase().wrapping_sub(b'a'),
                digit.wrapping_sub(b'1'),
            ),
            _ => None,
        }
    }

    pub fn file(self) -> u8 {
        self.file
    }

    pub fn rank(self) -> u8 {
        self.rank
    }

    /// How many files and how many ranks apart two squares are.
    pub fn gap(self, other: Square) -> (u8, u8) {
        let apart = |a: u8, b: u8| a.max(b) - a.min(b);
        (apart(self.file, other.file), apart(self.rank, other.rank))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file), self.rank + 1)
    }
}

/// The number of moves that a piece needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    Moves(u8),
    Unreachable,
}

impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Distance::Moves(count) => count.fmt(f),
            Distance::Unreachable => f.pad("Inf"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    King,
    Queen,
    Rook,
    Bishop,
}

impl Piece {
    /// In the order of the judge's output.
    pub const ALL: [Piece; 4] = [Piece::King, Piece::Queen, Piece::Rook, Piece::Bishop];

    pub fn distance(self, from: Square, to: Square) -> Distance {
        let (files, ranks) = from.gap(to);
        let straight = files == 0 || ranks == 0;
        let diagonal = files == ranks;
        let same_colour = (files + ranks) % 2 == 0;

        match self {
            _ if from == to => Distance::Moves(0),
            // Diagonal steps close the smaller gap on the way.
            Piece::King => Distance::Moves(files.max(ranks)),
            Piece::Queen if straight || diagonal => Distance::Moves(1),
            Piece::Rook if straight => Distance::Moves(1),
            Piece::Bishop if diagonal => Distance::Moves(1),
            // A diagonal never changes colour.
            Piece::Bishop if !same_colour => Distance::Unreachable,
            // One line through each square, and a turn where they cross.
            Piece::Queen | Piece::Rook | Piece::Bishop => Distance::Moves(2),
        }
    }
}

/// One question of the judge's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub from: Square,
    pub to: Square,
}

impl Pair {
    pub fn answer(self) -> Answer {
        Answer(self)
    }
}

/// Prints as in the judge's input.
impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.from, self.to)
    }
}

/// Prints as the judge's line for a pair, without the line end.
pub struct Answer(Pair);

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut space = "";
        for piece in &Piece::ALL {
            write!(f, "{}{}", space, piece.distance(self.0.from, self.0.to))?;
            space = " ";
        }
        Ok(())
    }
}
