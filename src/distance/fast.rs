//! The fast path: a clean line such as `c3 f5` is one machine word.
//!
//! Subtracting the text `a1 a1` from it leaves the four coordinates, a byte
//! each. The line is valid exactly when those bytes are 0 to 7 and the others
//! are 0, which one mask tests. The answer depends only on the step between
//! the squares, so a small table holds every output line ready-made.

use super::rules::{Pair, Square};
use crate::input::BUFFER_SIZE;
use crate::input::clean::{Ending, Run, Taken, pack, word};

/// The least pair, and the bits by which another may exceed it.
const LEAST: &str = "a1 a1";
const COORDINATES: u64 = u64::from_le_bytes([7, 7, 0, 7, 7, 0, 0, 0]);
/// Enough for the answers to a whole input buffer.
const ANSWERS_SIZE: usize = 2 * BUFFER_SIZE;
/// Lines between two looks at the input and the room that are left.
const BATCH: usize = 4;

/// An output line, with its length in the last byte. Copying all 16 bytes is
/// one instruction, and the next line overwrites the excess.
type PaddedLine = [u8; 16];

pub struct FastPath {
    lines: [PaddedLine; 256],
    answers: Vec<u8>,
    filled: usize,
}

impl FastPath {
    pub fn new() -> FastPath {
        let mut lines = [PaddedLine::default(); 256];
        // From the four corners, every step occurs.
        let corners = [b"a1", b"a8", b"h1", b"h8"].map(|name| Square::parse(name));
        for from in corners.into_iter().flatten() {
            for to in Square::all() {
                let pair = Pair { from, to };
                let answer = format!("{}\n", pair.answer());
                let [text @ .., length] = &mut lines[slot(coordinates(pair))];
                text[..answer.len()].copy_from_slice(answer.as_bytes());
                *length = answer.len() as u8;
            }
        }
        FastPath { lines, answers: vec![0; ANSWERS_SIZE], filled: 0 }
    }

    /// The ready-made output for a pair that the general reader found.
    pub fn line(&self, pair: Pair) -> &[u8] {
        let [text @ .., length] = &self.lines[slot(coordinates(pair))];
        &text[..usize::from(*length)]
    }

    /// Answers the clean pairs at the start of a run.
    pub fn solve(&mut self, run: Run) -> Taken {
        match run.ending {
            Ending::Lf | Ending::Space => self.solve_lines::<6>(run),
            Ending::CrLf => self.solve_lines::<7>(run),
        }
    }

    /// The output for the latest run, once.
    pub fn take_answers(&mut self) -> &[u8] {
        &self.answers[..std::mem::take(&mut self.filled)]
    }

    #[inline(never)] // On its own, the loop keeps everything in registers.
    fn solve_lines<const LENGTH: usize>(&mut self, run: Run) -> Taken {
        let least =
            pack(LEAST.as_bytes()) | pack(run.ending.text().as_bytes()) << (8 * LEAST.len());
        let forbidden = ((1 << (8 * LENGTH)) - 1) & !COORDINATES;
        // Cut so that no word can be loaded at the first line past the count.
        let allowed = run.limit.saturating_mul(LENGTH).saturating_add(8 - LENGTH);
        let bytes = run.bytes.get(..allowed).unwrap_or(run.bytes);

        let answers = &mut self.answers[..ANSWERS_SIZE];
        let (mut rest, mut filled) = (bytes, 0);
        // Words for a whole batch, and room for any length that a byte can state:
        // knowing that, the compiler drops its own checks inside the batch.
        'run: while rest.len() >= (BATCH - 1) * LENGTH + 8 && filled <= ANSWERS_SIZE - BATCH * 256 {
            for _ in 0..BATCH {
                let Some(text) = word(rest) else { break 'run };
                // A byte that is too low wraps round, and so is caught as too high.
                let coordinates = text.wrapping_sub(least);
                if coordinates & forbidden != 0 {
                    break 'run;
                }
                let line @ [.., length] = self.lines[slot(coordinates)];
                answers[filled..][..line.len()].copy_from_slice(&line);
                filled += usize::from(length);
                rest = &rest[LENGTH..];
            }
        }
        self.filled = filled;
        let bytes = bytes.len() - rest.len();
        Taken { records: bytes / LENGTH, bytes }
    }
}

fn coordinates(Pair { from, to }: Pair) -> u64 {
    pack(&[from.file(), from.rank(), 0, to.file(), to.rank()])
}

/// Numbers the step between two squares: four bits for ranks, four for files.
fn slot(coordinates: u64) -> usize {
    // One multiplication gathers `to - from` in the top byte, with ranks weighted 16.
    const FROM: u64 = u64::from_be_bytes([1, 16, 0, 0, 0, 0, 0, 0]);
    const TO: u64 = u64::from_be_bytes([0, 0, 0, 1, 16, 0, 0, 0]);
    (coordinates.wrapping_mul(TO.wrapping_sub(FROM)) >> 56) as usize
}
