//! `generate`: random pairs that make good tests.

use std::io::{self, Write};

use rand::RngExt;

use super::rules::{Distance, Pair, Piece, Square};
use crate::random::Rng;

/// The most pairs that the judge puts in one file.
pub const MAX_PAIRS: usize = 20;

pub fn all_pairs() -> impl Iterator<Item = Pair> {
    Square::all().flat_map(|from| Square::all().map(move |to| Pair { from, to }))
}

pub fn generate(rng: &mut Rng, count: Option<u64>, out: &mut impl Write) -> io::Result<()> {
    let those = |piece: Piece, moves| {
        let distance = Distance::Moves(moves);
        Vec::from_iter(all_pairs().filter(|pair| piece.distance(pair.from, pair.to) == distance))
    };
    // By chance alone, most files would hold no equal squares, the commonest slip.
    let kinds = [
        those(Piece::King, 0),
        those(Piece::Rook, 1),
        those(Piece::Bishop, 1),
        those(Piece::Queen, 2),
        all_pairs().collect(),
    ];
    let count = count.unwrap_or(MAX_PAIRS as u64);
    writeln!(out, "{count}")?;
    for _ in 0..count {
        let kind = &kinds[rng.random_range(0..kinds.len())];
        writeln!(out, "{}", kind[rng.random_range(0..kind.len())])?;
    }
    Ok(())
}
