//! The board as rotated bitboards, and the rules asked once about every step and line.
//!
//! Each piece is marked twice, in its row's byte and in its column's, so that one
//! byte says all about a line. Here black 1 has just gone right:
//!
//! ```text
//! 11  .  9  8     its column, top point lowest     white  black
//! 12 10  .  7     the column's byte                0010   1100    0x2c
//!  . [1] .  6     victims[0x2c]: 10 is taken       0010   0000    0x20
//!  2  3  4  5
//! ```

use std::array;

use crate::liuzichong::rules::{Board, Direction, Piece, Point, SIZE, Side, Spot, victim};

/// A piece's point and side in one byte, `0 pppp s 00`, with two bits spare for a direction.
type Place = u8;
const CAPTURED: Place = 0b1000_0000;

pub fn place(point: Point, side: Side) -> Place {
    (point.index() as u8) << 3 | (side as u8) << 2
}

#[derive(Clone, Copy)]
pub struct Bitboard {
    /// By the piece's number.
    pub places: [Place; 16],
    /// A byte for each row, then for each column.
    lines: u64,
}

impl Bitboard {
    pub fn new(board: &Board) -> Bitboard {
        let (mut places, mut lines) = ([CAPTURED; 16], 0);
        for (point, piece) in board.pieces() {
            places[usize::from(piece.number())] = place(point, piece.side());
            lines |= marks(point, piece.side());
        }
        Bitboard { places, lines }
    }

    pub fn to_board(self) -> Board {
        let mut board = Board::EMPTY;
        for (piece, place) in Piece::all().zip(&self.places[1..]) {
            if let Some(point) = Point::all().nth(usize::from(place >> 3)) {
                board.set(point, Some(piece));
            }
        }
        board
    }
}

/// Where a point's row and its column lie in `lines`.
fn shifts(point: Point) -> [usize; 2] {
    [8 * point.row, 8 * (SIZE + point.column)]
}

/// Which bit of a line's byte says that `side` holds the point with this index.
fn bit(index: usize, side: Side) -> usize {
    SIZE * side as usize + index
}

/// The two bits of `lines` that say that `side` holds a point.
fn marks(point: Point, side: Side) -> u64 {
    let [row, column] = shifts(point);
    1 << (row + bit(point.column, side)) | 1 << (column + bit(point.row, side))
}

/// One step from one place in one direction.
#[derive(Clone, Copy, Default)]
struct Step {
    /// The bits of the rows that must be clear. For a step off the board or by
    /// a captured piece that is all of them, which no board satisfies.
    blockers: u32,
    flips: u64,
    landing: Place,
    /// Where the landing point's row and column lie in `lines`.
    shifts: [u8; 2],
    /// The enemy's four bits of a line's byte.
    enemy: u8,
}

pub struct Tables {
    /// By a place with a direction in its spare bits.
    steps: [Step; 256],
    /// For each byte that a line can have: the bit of any piece that the other side would take.
    victims: [u8; 256],
    /// For each bit of `lines`: the place of a piece that sets it, and that piece's marks.
    owners: [(Place, u64); 64],
}

impl Tables {
    pub fn new() -> Tables {
        let blocked = Step { blockers: u32::MAX, ..Step::default() };
        let (mut steps, mut victims, mut owners) = ([blocked; 256], [0; 256], [(0, 0); 64]);
        for [side, enemy] in [[Side::Black, Side::White], [Side::White, Side::Black]] {
            for point in Point::all() {
                let (start, own) = (place(point, side), marks(point, side));
                owners[own.trailing_zeros() as usize] = (start, own);
                owners[own.ilog2() as usize] = (start, own);
                for (step, direction) in steps[usize::from(start)..].iter_mut().zip(Direction::ALL)
                {
                    let Some(landing) = point.step(direction) else { continue };
                    *step = Step {
                        blockers: (marks(landing, side) | marks(landing, enemy)) as u32,
                        flips: own ^ marks(landing, side),
                        landing: place(landing, side),
                        shifts: shifts(landing).map(|shift| shift as u8),
                        enemy: 0b1111 << bit(0, enemy),
                    };
                }
            }
            for (byte, taken) in victims.iter_mut().enumerate() {
                let spots = array::from_fn(|index| {
                    match [side, enemy].map(|owner| byte >> bit(index, owner) & 1) {
                        [1, _] => Spot::Own,
                        [_, 1] => Spot::Enemy,
                        _ => Spot::Empty,
                    }
                });
                *taken |= victim(spots).map_or(0, |index| 1 << bit(index, enemy));
            }
        }
        Tables { steps, victims, owners }
    }

    /// Plays a move if it is legal, and returns whether it was. Directions count from 0.
    #[inline(always)]
    pub fn play(&self, board: &mut Bitboard, piece: Piece, direction: u8) -> bool {
        // A remainder shows the compiler that an index fits, and it drops its own check.
        let place = &mut board.places[usize::from(piece.number()) % 16];
        let step = &self.steps[usize::from(*place | direction)];
        if board.lines as u32 & step.blockers != 0 {
            return false;
        }
        *place = step.landing;
        board.lines ^= step.flips;

        let line = |shift: u8| board.lines.rotate_right(shift.into()) as u8;
        let [row, column] = step.shifts.map(|shift| self.victims[usize::from(line(shift))]);
        if (row | column) & step.enemy != 0 {
            self.capture(board, step.shifts[0], row & step.enemy);
            self.capture(board, step.shifts[1], column & step.enemy);
        }
        true
    }

    /// Removes the piece that `victim` marks in a line's byte, if it marks one.
    #[inline(always)]
    fn capture(&self, board: &mut Bitboard, shift: u8, victim: u8) {
        if victim != 0 {
            let (taken, marks) =
                self.owners[(usize::from(shift) + victim.trailing_zeros() as usize) % 64];
            board.places = board.places.map(|place| if place == taken { CAPTURED } else { place });
            board.lines ^= marks;
        }
    }
}
