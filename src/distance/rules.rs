//! The fewest moves between two squares of an empty chessboard.
//!
//! No search is needed: the answer depends only on how many files and ranks
//! lie between the squares.

use std::fmt;

/// Squares along one edge of the board.
pub const SIZE: u8 = 8;

/// A square from a1 to h8. Files and ranks count from 0, so a1 is (0, 0).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    pub file: u8,
    pub rank: u8,
}

impl Square {
    /// Reads a name such as `c3` or `C3`.
    pub fn parse(name: &[u8]) -> Option<Square> {
        match *name {
            [letter, digit] => {
                let file = letter.to_ascii_lowercase().checked_sub(b'a')?;
                let rank = digit.checked_sub(b'1')?;
                if file < SIZE && rank < SIZE { Some(Square { file, rank }) } else { None }
            }
            _ => None,
        }
    }

    /// How many files and how many ranks apart two squares are.
    pub fn gap(self, other: Square) -> (u8, u8) {
        let apart = |a: u8, b: u8| a.max(b) - a.min(b);
        (apart(self.file, other.file), apart(self.rank, other.rank))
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
    /// In the order of the output.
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

/// One question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub from: Square,
    pub to: Square,
}

/// Prints as the output for one pair, without the line end.
pub struct Answer(pub Pair);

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
