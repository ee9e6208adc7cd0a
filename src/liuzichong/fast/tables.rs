//! The rules, asked once about every step and every line, for a packed board.

use std::array;

use super::packed::{
    PLACES, PackedBoard, half, line_bits, line_shifts, occupied_bits, place_shift,
};
use crate::liuzichong::rules::{Direction, Line, Move, Point, SIZE, Side, Spot, victim};

#[derive(Clone, Copy, Default)]
pub struct PackedMove {
    place_shift: u8,
    first_step: u8,
}

impl PackedMove {
    pub fn new(Move { piece, direction }: Move) -> PackedMove {
        PackedMove {
            place_shift: place_shift(piece),
            first_step: first_step(piece.side(), direction),
        }
    }
}

/// Where the steps of one side in one direction begin. There is one for each place.
fn first_step(side: Side, direction: Direction) -> u8 {
    (side as u8 * 4 + direction as u8 - 1) * PLACES as u8
}

/// One side's step from one place in one direction.
#[derive(Clone, Copy, Default)]
struct Step {
    /// The bits of `lines` that must be clear. For a step off the board or by
    /// a captured piece that is all of them, which no board satisfies.
    blockers: u64,
    line_flips: u64,
    place_flips: u8,
    /// The landing point's row and column.
    lines: [Line; 2],
    line_shifts: [u8; 2],
    /// The mover's half of a `victims` entry.
    side_mask: u8,
}

pub struct Tables {
    steps: [Step; 256],
    /// For a line's byte: the place that black would capture, as a bit of the
    /// low half, and the place that white would, as a bit of the high half.
    victims: [u8; 256],
}

impl Tables {
    pub fn new() -> Tables {
        let mut steps = [Step { blockers: u64::MAX, ..Step::default() }; 256];
        let mut victims = [0; 256];
        for side in Side::ALL {
            for direction in Direction::ALL {
                for start in Point::all() {
                    let Some(landing) = start.step(direction) else {
                        continue;
                    };
                    steps[usize::from(first_step(side, direction)) + start.index()] = Step {
                        blockers: occupied_bits(landing),
                        line_flips: line_bits(start, side) ^ line_bits(landing, side),
                        place_flips: (start.index() ^ landing.index()) as u8,
                        lines: landing.lines(),
                        line_shifts: line_shifts(landing),
                        side_mask: half(0b1111, side),
                    };
                }
            }
            for (line, bits) in (0..=u8::MAX).zip(&mut victims) {
                *bits |= victim(read(line, side)).map_or(0, |place| half(1 << place, side));
            }
        }
        Tables { steps, victims }
    }

    /// Plays a move if it is legal, and returns whether it was.
    #[inline(always)]
    pub fn play(&self, board: &mut PackedBoard, next: PackedMove) -> bool {
        let step = &self.steps[usize::from(next.first_step) | board.place(next.place_shift)];
        if board.lines & step.blockers != 0 {
            return false;
        }
        board.lines ^= step.line_flips;
        board.places ^= u64::from(step.place_flips) << next.place_shift;

        let [row, column] = [0, 1].map(|line| self.victims[board.line(step.line_shifts[line])]);
        if (row | column) & step.side_mask != 0 {
            *board = capture(*board, step, row, column);
        }
        true
    }
}

/// Removes the victims of the row and the column. Rare, so kept out of the hot loop.
#[inline(never)]
fn capture(mut board: PackedBoard, step: &Step, row: u8, column: u8) -> PackedBoard {
    // A loop over the bits, as a branch for each line would often be mispredicted.
    let mut bits = u16::from_le_bytes([row & step.side_mask, column & step.side_mask]);
    while bits != 0 {
        let bit = bits.trailing_zeros() as usize;
        board.remove(step.lines[bit / 8][bit % SIZE]);
        bits &= bits - 1;
    }
    board
}

/// A line's byte as `side` sees it.
fn read(line: u8, side: Side) -> [Spot; SIZE] {
    let owner =
        |place: usize| Side::ALL.into_iter().find(|&owner| line & half(1 << place, owner) != 0);
    array::from_fn(|place| Spot::new(owner(place), side))
}
