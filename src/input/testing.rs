//! What the property tests share: seeded randomness and awkward sources.

use std::io::{self, Read};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// One generator for each trial, with its seed for the failure message.
/// `BOARDJUDGE_TRIALS` asks for a longer run.
pub fn trials() -> impl Iterator<Item = (u64, Pcg64Mcg)> {
    let count = std::env::var("BOARDJUDGE_TRIALS").map_or(3_000, |text| text.parse().unwrap());
    (0..count).map(|seed| (seed, Pcg64Mcg::seed_from_u64(seed)))
}

/// Hands out its bytes in pieces of random size, as a pipe may.
pub struct Chopped<'a> {
    bytes: &'a [u8],
    largest: usize,
    rng: Pcg64Mcg,
    ended: bool,
}

impl<'a> Chopped<'a> {
    pub fn new(bytes: &'a [u8], rng: &mut Pcg64Mcg) -> Self {
        Chopped {
            bytes,
            largest: [1, 3, 30, 100_000][rng.random_range(0..4)],
            rng: Pcg64Mcg::from_rng(rng),
            ended: false,
        }
    }
}

impl Read for Chopped<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(
            !self.ended,
            "a terminal would wait here for a second end of file"
        );
        if self.rng.random_ratio(1, 20) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.ended = self.bytes.is_empty();
        let size = self.rng.random_range(1..=self.largest).min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}
