//! The fast path: a pair with its spacing is one machine word.
//!
//! One pair is read the ordinary way. Those after it are checked against its
//! shape, and a table holds the output line for each step between two squares.
//!
//! ```text
//! text          c   3       f   5   \n
//! bytes         63  33  20  66  35  0a
//! least         61  31  20  61  31  0a     `a1 a1`, spaced as the pair before was
//! difference    02  02  00  05  04  00     the two files and the two ranks
//! free bits     07  07  00  07  07  00     any other bit: not such a pair
//!
//! step          3 files, 2 ranks  ->  slot 0x23  ->  "3 2 2 Inf\n"
//! ```

use std::io::Write;

use anyhow::Result;

use crate::distance::read::Pairs;
use crate::distance::rules::{Answer, Pair, SIZE, Square};
use crate::fast::{Shape, WORD};
use crate::input::{BUFFER_SIZE, Cursor};

/// Enough for the answers to a whole input buffer.
const ANSWERS_SIZE: usize = 2 * BUFFER_SIZE;
/// Pairs to check with one branch.
const BATCH: usize = 4;
/// Room for a batch of lines of any length that a byte can state, so the compiler drops its checks.
const SPARE: usize = BATCH * 256;
/// Its coordinates have all the bits that any may have.
const GREATEST: Pair = Pair { from: Square { file: 7, rank: 7 }, to: Square { file: 7, rank: 7 } };

/// An output line, with its length in the last byte. Copying all 16 bytes is
/// one instruction, and the next line overwrites the excess.
type PaddedLine = [u8; 16];

/// Like the plain `solve`, but the fast path gets a turn after each record.
pub fn solve(pairs: &mut Pairs, out: &mut impl Write) -> Result<()> {
    // Built on demand: a small input is solved sooner without it.
    let mut fast: Option<FastPath> = None;
    while let Some(pair) = pairs.next()? {
        match &mut fast {
            Some(fast) => fast.answer(pair),
            None => writeln!(out, "{}", Answer(pair))?,
        }
        pairs.offer(|cursor, limit| fast.get_or_insert_with(FastPath::new).solve(cursor, limit));
        if let Some(fast) = &mut fast {
            out.write_all(fast.take_answers())?;
        }
    }
    Ok(())
}

pub struct FastPath {
    lines: Box<[PaddedLine; 256]>,
    answers: Vec<u8>,
    filled: usize,
}

impl FastPath {
    pub fn new() -> FastPath {
        let mut lines = Box::new([PaddedLine::default(); 256]);
        // From the four corners, every step occurs.
        let is_at_edge = |coordinate| coordinate == 0 || coordinate == SIZE - 1;
        let is_corner = |square: Square| is_at_edge(square.file) && is_at_edge(square.rank);
        for pair in Pair::all().filter(|pair| is_corner(pair.from)) {
            let answer = format!("{}\n", Answer(pair));
            let [text @ .., length] = &mut lines[slot_of(pair)];
            text[..answer.len()].copy_from_slice(answer.as_bytes());
            *length = answer.len() as u8;
        }
        FastPath { lines, answers: vec![0; ANSWERS_SIZE + SPARE], filled: 0 }
    }

    /// Answers up to `limit` pairs, and returns how many.
    pub fn solve(&mut self, cursor: &mut Cursor, limit: u64) -> u64 {
        let (mut taken, mut learn_at) = (0, 0);
        cursor.skip_space();
        while taken < limit
            && self.filled < ANSWERS_SIZE
            && let Some((pair, second, end)) = read_pair(*cursor)
        {
            self.answer(pair);
            taken += 1;
            let start = std::mem::replace(cursor, end);
            if taken >= learn_at
                && let Some(shape) = learn_shape(pair, second, start, end)
            {
                taken += self.repeat(shape, second, cursor, limit - taken);
                cursor.skip_space();
                // In ragged input no shape lasts, so do not learn one at every pair.
                learn_at = taken + 16;
            }
        }
        taken
    }

    /// Answers one pair, however it was read. The answers must not be full.
    pub fn answer(&mut self, pair: Pair) {
        self.filled = append(&mut self.answers, self.filled, [&self.lines[slot_of(pair)]]);
    }

    /// The output so far, once.
    pub fn take_answers(&mut self) -> &[u8] {
        &self.answers[..std::mem::take(&mut self.filled)]
    }

    /// Answers up to `limit` pairs of one shape. Nearly all the time is spent here.
    #[inline(never)] // On its own, the loop keeps everything in registers.
    fn repeat(&mut self, shape: Shape, second: usize, cursor: &mut Cursor, limit: u64) -> u64 {
        // Cutting the text at the count leaves the loop one test for both.
        let counted = usize::try_from(limit).unwrap_or(usize::MAX).saturating_mul(shape.length);
        let text = cursor.rest.get(..counted).unwrap_or(cursor.rest);
        let (mut rest, mut filled) = (text, self.filled);
        let answers = &mut self.answers[..ANSWERS_SIZE + SPARE];
        while filled < ANSWERS_SIZE
            && let Some((batch, after)) = shape.read::<BATCH>(rest)
        {
            let lines = batch.map(|coordinates| &self.lines[slot(coordinates, second)]);
            filled = append(answers, filled, lines);
            rest = after;
        }
        self.filled = filled;
        let taken = (text.len() - rest.len()) / shape.length;
        cursor.rest = &cursor.rest[taken * shape.length..];
        cursor.lines += taken as u64 * shape.lines;
        taken as u64
    }
}

/// Writes lines after the `filled` bytes, and returns their end.
#[inline(always)]
fn append<const N: usize>(answers: &mut [u8], mut filled: usize, lines: [&PaddedLine; N]) -> usize {
    for line @ &[.., length] in lines {
        answers[filled..][..line.len()].copy_from_slice(line);
        filled += usize::from(length);
    }
    filled
}

/// A pair in any spacing, the offset of its second square, and the cursor after it.
fn read_pair(start: Cursor) -> Option<(Pair, usize, Cursor)> {
    let mut cursor = start;
    let from = Square::parse(cursor.pass(2)?)?;
    let second = start.rest.len() - cursor.rest.len();
    let to = Square::parse(cursor.pass(2)?)?;
    Some((Pair { from, to }, second, cursor))
}

/// The shape of the pair between two cursors, if it fits a word.
fn learn_shape(pair: Pair, second: usize, start: Cursor, end: Cursor) -> Option<Shape> {
    if second + "f5 ".len() > WORD {
        return None;
    }
    Shape::learn(start, end, coordinates(pair, second), coordinates(GREATEST, second))
}

/// The row "difference" of the drawing.
fn coordinates(Pair { from, to }: Pair, second: usize) -> u64 {
    let bytes = |square: Square| u64::from(u16::from_le_bytes([square.file, square.rank]));
    bytes(from) | bytes(to) << (8 * second)
}

fn slot_of(pair: Pair) -> usize {
    slot(coordinates(pair, "c3 ".len()), "c3 ".len())
}

/// Numbers the step between two squares: files + 16 * ranks, in one byte.
///
/// A multiplication adds up shifted copies of the word, so it can gather the four
/// coordinates in the top byte, each with its weight. The byte below gets 16 * files.
/// For a step to the left that is negative, and borrows 1 from the top byte. So
/// -7 to -1 files count as -8 to -2, and every step still has a slot of its own.
///
/// For example, c3 to f5 goes 3 files right and 2 ranks up, so its slot is 3 + 16 * 2 = 0x23.
/// f5 to c3 gives -3 - 16 * 2, and 1 less for the borrow. That is -36, or 0xdc as a byte.
fn slot(coordinates: u64, second: usize) -> usize {
    const FIRST: u64 = u64::from_be_bytes([1, 16, 0, 0, 0, 0, 0, 0]);
    let weights = (FIRST >> (8 * second)).wrapping_sub(FIRST);
    (coordinates.wrapping_mul(weights) >> 56) as usize
}
