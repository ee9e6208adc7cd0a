//! Listing and naming squares, pairs and pieces.
//!
//! A submission needs neither, so they stand outside the rules file.

use std::fmt;

use super::rules::{Pair, Piece, SIZE, Square};
use crate::terminal::tr;

impl Square {
    pub fn all() -> impl Iterator<Item = Square> {
        (0..SIZE).flat_map(|file| (0..SIZE).map(move |rank| Square { file, rank }))
    }
}

impl Pair {
    pub fn all() -> impl Iterator<Item = Pair> {
        Square::all().flat_map(|from| Square::all().map(move |to| Pair { from, to }))
    }
}

impl Piece {
    pub fn name(self) -> String {
        match self {
            Piece::King => tr!("king", "王"),
            Piece::Queen => tr!("queen", "后"),
            Piece::Rook => tr!("rook", "车"),
            Piece::Bishop => tr!("bishop", "象"),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file), self.rank + 1)
    }
}

/// Prints as in the judge's input.
impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.from, self.to)
    }
}
