//! What the fast paths share: a cursor on the read buffer, and the shape of a record.
//!
//! A fast path takes as many plain ASCII pairs or moves as it can. It never
//! reports an error: it stops, the general reader deals with whatever stands
//! there, and the fast path is tried again.

use std::array;

/// Bytes in a machine word.
pub const WORD: usize = 8;

/// Buffered bytes, from just after white space.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a [u8],
    /// Line ends passed so far.
    pub lines: u64,
}

impl Cursor<'_> {
    /// Passes any spaces, tabs, LF and CRLF.
    pub fn skip_space(&mut self) {
        loop {
            (self.rest, self.lines) = match self.rest {
                [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => (rest, self.lines + 1),
                [b' ' | b'\t', rest @ ..] => (rest, self.lines),
                _ => return,
            };
        }
    }

    /// Passes a value of this length and the white space after it, which must be there.
    pub fn pass(&mut self, length: usize) -> Option<&[u8]> {
        let (value, rest) = self.rest.split_at_checked(length)?;
        self.rest = rest;
        self.skip_space();
        (self.rest.len() < rest.len()).then_some(value)
    }
}

/// The spacing of one record, by which to check the next with one subtraction.
/// Working on a machine word's eight bytes at once is called SWAR.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The record's text with the least value in each field, the first byte lowest.
    least: u64,
    /// The bits in which no record may differ from `least`.
    fixed: u64,
    pub length: usize,
    pub lines: u64,
}

impl Shape {
    /// From the record between two cursors, whose fields exceed their least by
    /// `values` and may use the bits of `free`. It must fit a word.
    pub fn learn(start: Cursor, end: Cursor, values: u64, free: u64) -> Option<Shape> {
        let length = start.rest.len() - end.rest.len();
        let bits = u64::MAX >> (8 * WORD.checked_sub(length)?);
        let least = word(start.rest.get(..WORD)?) - values;
        Some(Shape { least, fixed: bits & !free, length, lines: end.lines - start.lines })
    }

    /// The `values` of the first `N` records, and what follows them, if all have this shape.
    #[inline(always)]
    pub fn read<'a, const N: usize>(&self, text: &'a [u8]) -> Option<([u64; N], &'a [u8])> {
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
