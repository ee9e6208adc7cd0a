//! What the property tests share: seeded randomness and awkward sources.

use std::io::{self, Read};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub type Rng = rand_pcg::Pcg64Mcg;

/// One generator for each trial, with its seed for the failure message.
/// `BOARDJUDGE_TRIALS` asks for a longer run.
pub fn trials() -> impl Iterator<Item = (u64, Rng)> {
    let count = std::env::var("BOARDJUDGE_TRIALS").map_or(3_000, |text| text.parse().unwrap());
    (0..count).map(|seed| (seed, Rng::seed_from_u64(seed)))
}

/// Hands out its bytes in pieces of random size, as a pipe may.
pub struct Chopped<'a> {
    bytes: &'a [u8],
    largest: usize,
    rng: Rng,
}

impl<'a> Chopped<'a> {
    pub fn new(bytes: &'a [u8], rng: &mut Rng) -> Self {
        Chopped {
            bytes,
            largest: [1, 3, 30, 100_000][rng.random_range(0..4)],
            rng: Rng::from_rng(rng),
        }
    }
}

impl Read for Chopped<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.bytes.is_empty() && self.rng.random_ratio(1, 20) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let size = self.rng.random_range(1..=self.largest).min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}

/// What may follow a record, and what may stand inside one.
pub const ENDINGS: [&str; 8] = ["\n", "\r\n", " ", " \n", " \r\n", "\t", "\n\n", "  \t \r\n"];
pub const INSIDES: [&str; 5] = [" ", "\t", "  ", "\n", " \t  \r\n "];

/// Lays out lines in one way throughout, a game a line, or raggedly, in lower or upper case.
fn lay_out(lines: &[String], rng: &mut Rng) -> String {
    let (mut ending, mut inside) = (*ENDINGS.choose(rng).unwrap(), *INSIDES.choose(rng).unwrap());
    let (before_count, ragged) =
        (["", "", "\n", "\r\n"].choose(rng).unwrap(), [0.0, 0.0, 0.1, 1.0].choose(rng).unwrap());
    let mut text = String::new();
    for line in lines {
        if rng.random_bool(*ragged) {
            (ending, inside) = (ENDINGS.choose(rng).unwrap(), INSIDES.choose(rng).unwrap());
        }
        if !line.contains(' ') {
            text = if text.ends_with(' ') && !before_count.is_empty() {
                text.trim_end().to_owned()
            } else {
                text
            } + before_count;
        }
        text = text + &line.replace(' ', inside) + ending;
    }
    if rng.random_ratio(1, 4) { text.to_uppercase() } else { text }
}

/// Lays out lines at random, then makes up to three slips in them.
pub fn mangle(lines: &[String], rng: &mut Rng) -> Vec<u8> {
    const SLIPS: &str = "\n|\r|\r\n| |\t|,|-|0|1|4|9|a|i|A|１|\u{feff}|\x1a|\0";
    let slips = Vec::from_iter(SLIPS.split('|'));
    let mut bytes = lay_out(lines, rng).into_bytes();
    for _ in 0..rng.random_range(0..4) {
        let at = rng.random_range(0..=bytes.len());
        let end = bytes.len().min(at + rng.random_range(0..3));
        match (rng.random_range(0..8), bytes.get_mut(at)) {
            (0, _) => bytes.truncate(at),
            (1, _) => drop(bytes.drain(at..end)),
            (2, Some(byte)) => *byte ^= 1 << rng.random_range(0..8),
            (3, Some(byte)) => *byte = rng.random(),
            _ => drop(bytes.splice(at..end, slips.choose(rng).unwrap().bytes())),
        }
    }
    bytes
}

/// All that a user sees of a solver's run: its output, then its error.
pub fn transcript(
    solver: impl FnOnce(&mut Vec<u8>) -> anyhow::Result<()>,
) -> (String, Option<String>) {
    let mut out = Vec::new();
    let error = solver(&mut out).err().map(|error| error.to_string());
    (String::from_utf8(out).unwrap(), error)
}
