//! Prints a case without formatting: a copy of the empty board, with the pieces written in.

use super::packed::{PLACES, PackedBoard};
use crate::liuzichong::rules::{Answer, Board, PIECES, Piece, Point, SIZE, WIDTH};

const ROW_SIZE: usize = SIZE * WIDTH + "\n".len();
const BOARD_SIZE: usize = SIZE * ROW_SIZE;
/// Above every offset. Taking the remainder shows the compiler so, and it drops its checks.
const OFFSETS: usize = BOARD_SIZE.next_power_of_two();

pub struct Template {
    /// The output, with an empty board, for the case that is expected next.
    blank: Vec<u8>,
    expected: Option<u64>,
    labels: [[u8; WIDTH]; PIECES as usize],
    /// Where each place is printed. Captured pieces go past the end, which spares a branch.
    offsets: [usize; PLACES],
}

impl Template {
    pub fn new() -> Template {
        let mut labels = [[0; WIDTH]; PIECES as usize];
        for (label, piece) in labels.iter_mut().zip(Piece::all()) {
            label.copy_from_slice(format!("{:WIDTH$}", piece.number()).as_bytes());
        }
        let mut offsets = [BOARD_SIZE; PLACES];
        for point in Point::all() {
            offsets[point.index()] = point.row() * ROW_SIZE + point.column() * WIDTH;
        }
        Template { blank: Vec::new(), expected: None, labels, offsets }
    }

    pub fn print(&mut self, case: u64, board: PackedBoard, out: &mut Vec<u8>) {
        if self.expected != Some(case) {
            self.blank = Answer { case, board: Board::EMPTY }.to_string().into_bytes();
        }
        out.extend_from_slice(&self.blank);
        let end = out.len();
        out.extend_from_slice(&[0; OFFSETS + WIDTH - BOARD_SIZE]);
        let rows = &mut out[end - BOARD_SIZE..][..OFFSETS + WIDTH];
        for (label, place) in self.labels.iter().zip(board.places()) {
            rows[self.offsets[place] % OFFSETS..][..WIDTH].copy_from_slice(label);
        }
        out.truncate(end);
        // Done ahead: copying bytes straight after changing one stalls the processor.
        self.expected = self.count_up().then_some(case + 1);
    }

    /// Adds one to the printed case number. Fails if that needs another digit.
    fn count_up(&mut self) -> bool {
        let end = self.blank.len() - BOARD_SIZE - ":\n".len();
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
            template.print(case, PackedBoard::new(&board), &mut out);
            assert_eq!(out, Answer { case, board }.to_string().as_bytes());
        }
    }
}
