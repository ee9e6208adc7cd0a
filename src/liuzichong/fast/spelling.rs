//! Recognises the text of a move, with its ending, by one look in a hash table.

use super::tables::PackedMove;
use crate::input::clean::{Ending, Run, pack, word};
use crate::input::number;
use crate::liuzichong::rules::Move;

/// Found by trial: it gives the 48 moves 48 different slots, with each ending.
/// A clash could cost only speed, since the whole text is compared.
const SCATTER: u32 = 0xcba4_0c97;

#[derive(Clone, Copy)]
struct Spelling {
    text: u64,
    mask: u64,
    meaning: PackedMove,
}

pub struct Spellings {
    slots: [Spelling; 128],
    /// The length of a move by a one-digit piece.
    shortest: usize,
}

impl Spellings {
    pub fn new(ending: Ending) -> Spellings {
        // No word masked with 0 equals 1, so a vacant slot matches nothing.
        let vacant = Spelling { text: 1, mask: 0, meaning: PackedMove::default() };
        let mut slots = [vacant; 128];
        for meaning in Move::all() {
            let spelled = format!("{meaning}{}", ending.text());
            let text = pack(spelled.as_bytes());
            let mask = (1 << (8 * spelled.len())) - 1;
            slots[slot(text)] = Spelling { text, mask, meaning: PackedMove::new(meaning) };
        }
        Spellings { slots, shortest: "1 1".len() + ending.text().len() }
    }

    /// The move at the start of `bytes`, and what follows it.
    #[inline(always)]
    pub fn recognise<'a>(&self, bytes: &'a [u8]) -> Option<(PackedMove, &'a [u8])> {
        let text = word(bytes)?;
        let spelling = &self.slots[slot(text)];
        // Taken from the text, not the table, so the next move need not wait for this look-up.
        let length = self.shortest + usize::from(bytes[1] > b' ');
        (text & spelling.mask == spelling.text).then_some((spelling.meaning, bytes.get(length..)?))
    }
}

/// Hashes the first four bytes, which every move has and no two share.
fn slot(text: u64) -> usize {
    ((text as u32).wrapping_mul(SCATTER) >> 25) as usize
}

/// The count at the start of a run, and what follows its ending.
pub fn count(run: Run<'_>) -> Option<(usize, &[u8])> {
    // A game of 10,000 moves or more can go the longer way: it is rare, and mostly moves.
    let digits = run.bytes.iter().take(5).position(|byte| !byte.is_ascii_digit())?;
    let (count, mut rest) = run.bytes.split_at(digits);
    for byte in run.ending.text().bytes() {
        rest = rest.strip_prefix(&[byte])?;
    }
    Some((number(count)?, rest))
}
