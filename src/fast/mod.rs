//! The fast paths. Each gives the same output as its problem's `solve.rs`, only sooner.
//!
//! A fast path takes as many plain ASCII pairs or moves as it can. It never
//! reports an error: it stops, the general reader deals with whatever stands
//! there, and the fast path is tried again. This file holds what the two share.

pub mod distance;
#[cfg(test)]
mod distance_tests;
pub mod liuzichong;
#[cfg(test)]
mod liuzichong_tests;

use std::array;

use crate::input::Cursor;

/// Bytes in a machine word.
const WORD: usize = 8;

/// The spacing of one record, by which to check the next with one subtraction.
/// Working on a machine word's eight bytes at once is called SWAR.
#[derive(Clone, Copy)]
struct Shape {
    /// The record's text with the least value in each field, the first byte lowest.
    least: u64,
    /// The bits in which no record may differ from `least`.
    fixed: u64,
    length: usize,
    lines: u64,
}

impl Shape {
    /// From the record between two cursors, whose fields exceed their least by
    /// `values` and may use the bits of `free`. It must fit a word.
    fn learn(start: Cursor, end: Cursor, values: u64, free: u64) -> Option<Shape> {
        let length = start.rest.len() - end.rest.len();
        let bits = u64::MAX >> (8 * WORD.checked_sub(length)?);
        let least = word(start.rest.get(..WORD)?) - values;
        Some(Shape { least, fixed: bits & !free, length, lines: end.lines - start.lines })
    }

    /// The `values` of the first `N` records, and what follows them, if all have this shape.
    #[inline(always)]
    fn read<'a, const N: usize>(&self, text: &'a [u8]) -> Option<([u64; N], &'a [u8])> {
        let (words, length) = (text.get(..N * WORD)?, self.length.min(WORD));
        // A byte that is too low wraps round, and so is caught as too high.
        let values = array::from_fn(|n| word(&words[n * length..]).wrapping_sub(self.least));
        let all = values.iter().fold(0, |all, one| all | one);
        (all & self.fixed == 0).then_some((values, &text[N * length..]))
    }
}

#[inline(always)]
fn word(bytes: &[u8]) -> u64 {
    bytes.first_chunk().copied().map_or(0, u64::from_le_bytes)
}
