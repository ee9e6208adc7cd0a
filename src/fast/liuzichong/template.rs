//! Prints a case without formatting: a copy of the empty board, with the pieces written in.

use super::bitboard::{Bitboard, place};
use crate::liuzichong::rules::{Answer, Board, PIECES, Point, SIZE, Side, WIDTH};

const ROW_SIZE: usize = SIZE * WIDTH + "\n".len();
const BOARD_SIZE: usize = SIZE * ROW_SIZE;
/// Above every offset, so that a remainder can stand in for a bounds check.
const OFFSETS: usize = BOARD_SIZE.next_power_of_two();
/// The most that a piece's number has.
const DIGITS: usize = 2;
/// Room after the board, for the captured pieces.
const SPARE: usize = OFFSETS + DIGITS - BOARD_SIZE;

pub struct Template {
    /// The output, with an empty board, for the case that is expected next, and `SPARE` bytes.
    blank: Vec<u8>,
    expected: Option<u64>,
    /// Where each place's digits go. Captured pieces go past the end, which spares a branch.
    offsets: [u8; 256],
}

impl Template {
    pub fn new() -> Template {
        let mut offsets = [BOARD_SIZE as u8; 256];
        for (point, side) in Point::all().flat_map(|point| Side::ALL.map(|side| (point, side))) {
            let end = point.row * ROW_SIZE + (point.column + 1) * WIDTH;
            offsets[usize::from(place(point, side))] = (end - DIGITS) as u8;
        }
        Template { blank: Vec::new(), expected: None, offsets }
    }

    pub fn print(&mut self, case: u64, bits: &Bitboard, out: &mut Vec<u8>) {
        if self.expected != Some(case) {
            self.blank = Answer { case, board: Board::EMPTY }.to_string().into_bytes();
            self.blank.extend([0; SPARE]);
        }
        let offsets = bits.places.map(|place| usize::from(self.offsets[usize::from(place)]));
        out.extend_from_slice(&self.blank);
        let end = out.len() - SPARE;
        let rows = &mut out[end - BOARD_SIZE..][..OFFSETS + DIGITS];
        for (number, offset) in (1..PIECES + 1).zip(&offsets[1..]) {
            let digits = [if number < 10 { b' ' } else { b'1' }, b'0' + number % 10];
            rows[offset % OFFSETS..][..DIGITS].copy_from_slice(&digits);
        }
        out.truncate(end);
        // Done ahead: copying bytes straight after changing one stalls the processor.
        self.expected = self.count_up().then_some(case + 1);
    }

    /// Adds one to the printed case number. Fails if that needs another digit.
    fn count_up(&mut self) -> bool {
        let end = self.blank.len() - SPARE - BOARD_SIZE - ":\n".len();
        for digit in self.blank[..end].iter_mut().rev() {
            match digit {
                b'9' => *digit = b'0',
                b'0'..=b'8' => {
                    *digit += 1;
                    return true;
                }
                _ => break,
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A template that never counts up still prints rightly, but slowly.
    #[test]
    fn only_a_longer_case_number_needs_formatting() {
        let (mut template, board) = (Template::new(), Board::opening());
        for case in 1..=1100 {
            assert_eq!(template.expected == Some(case), ![1, 10, 100, 1000].contains(&case));
            let mut out = Vec::new();
            template.print(case, &Bitboard::new(&board), &mut out);
            assert_eq!(out, Answer { case, board }.to_string().as_bytes());
        }
    }
}
