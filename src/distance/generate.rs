//! `generate`: random pairs that make good tests.

use std::io::{self, Write};

use rand::{Rng, RngExt};

use super::read::MAX_PAIRS;
use super::rules::{Distance, Pair, Piece};

pub fn generate(rng: &mut impl Rng, count: Option<u64>, out: &mut impl Write) -> io::Result<()> {
    let those = |piece: Piece, moves| {
        let distance = Distance::Moves(moves);
        Vec::from_iter(Pair::all().filter(|pair| piece.distance(pair.from, pair.to) == distance))
    };
    // By chance alone, most files would hold no equal squares, the commonest slip.
    let kinds = [
        those(Piece::King, 0),
        those(Piece::Rook, 1),
        those(Piece::Bishop, 1),
        those(Piece::Queen, 2),
        Pair::all().collect(),
    ];
    let count = count.unwrap_or(MAX_PAIRS as u64);
    writeln!(out, "{count}")?;
    for _ in 0..count {
        let kind = &kinds[rng.random_range(0..kinds.len())];
        writeln!(out, "{}", kind[rng.random_range(0..kind.len())])?;
    }
    Ok(())
}
