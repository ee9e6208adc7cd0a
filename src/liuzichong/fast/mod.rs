//! The fast path: clean, legal moves, played straight from the input buffer.
//!
//! `spelling` recognises a move as one machine word, `tables` plays it on a
//! `packed` board, and `template` prints a board without formatting. All their
//! tables are filled by asking the rules.

mod packed;
mod spelling;
mod tables;
mod template;

use super::rules::Board;
use crate::input::BUFFER_SIZE;
use crate::input::clean::{Ending, Run, Taken};
use packed::PackedBoard;
use spelling::Spellings;
use tables::Tables;
use template::Template;

/// Short games print far more than they read, so their answers need a bound.
const ANSWERS_SIZE: usize = 2 * BUFFER_SIZE;

pub struct FastPath {
    spellings: [Spellings; 3],
    tables: Tables,
    template: Template,
    opening: PackedBoard,
}

impl FastPath {
    /// Boxed, so that a caller's stack need not reserve pages for tables that it may never build.
    pub fn new() -> Box<FastPath> {
        Box::new(FastPath {
            spellings: Ending::ALL.map(Spellings::new),
            tables: Tables::new(),
            template: Template::new(),
            opening: PackedBoard::new(&Board::opening()),
        })
    }

    /// Answers the whole, clean, legal games at the start of a run, counting them into `case`.
    #[inline(never)] // On its own, the loop keeps everything in registers.
    pub fn solve(&mut self, mut run: Run, case: &mut u64, answers: &mut Vec<u8>) -> Taken {
        let mut taken = Taken::default();
        while answers.len() < ANSWERS_SIZE
            && let Some((limit, bytes)) = spelling::count(run)
        {
            let (board, moves) = self.play_packed(Run { bytes, limit, ..run }, self.opening);
            if moves.records < limit {
                break;
            }
            *case += 1;
            self.template.print(*case, board, answers);
            taken.records += 1 + moves.records;
            taken.bytes += run.bytes.len() - bytes.len() + moves.bytes;
            run.bytes = &bytes[moves.bytes..];
        }
        taken
    }

    /// Plays the clean, legal moves at the start of a run, in a game that `solve` could not finish.
    pub fn play(&self, run: Run, board: &mut Board) -> Taken {
        // Untidy input should not pay for packing the board at every move.
        if self.spellings[run.ending as usize].recognise(run.bytes).is_none() {
            return Taken::default();
        }
        let (packed, taken) = self.play_packed(run, PackedBoard::new(board));
        *board = packed.unpack();
        taken
    }

    #[inline(always)]
    fn play_packed(&self, run: Run, mut board: PackedBoard) -> (PackedBoard, Taken) {
        let spellings = &self.spellings[run.ending as usize];
        let (mut left, mut rest) = (run.limit, run.bytes);
        while left > 0
            && let Some((next, after)) = spellings.recognise(rest)
            && self.tables.play(&mut board, next)
        {
            rest = after;
            left -= 1;
        }
        (board, Taken { records: run.limit - left, bytes: run.bytes.len() - rest.len() })
    }
}
