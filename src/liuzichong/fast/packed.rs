//! The board in two integers, so that a move never leaves the registers.

use crate::liuzichong::rules::{Board, PIECES, Piece, Point, SIZE, Side};

/// A piece's place is four bits for its point, and a fifth once it is captured.
pub const PLACES: usize = 32;
const PLACE_BITS: u8 = PLACES.ilog2() as u8;
const CAPTURED: u64 = 0b1_0000;
/// A 1 in every piece's place. Times `x`, it puts `x` in them all.
const EACH_PIECE: u64 = (1 << (PIECES * PLACE_BITS)) / (PLACES as u64 - 1);
const ALL_CAPTURED: u64 = CAPTURED * EACH_PIECE;

#[derive(Clone, Copy)]
pub struct PackedBoard {
    /// Each piece's place, piece 1 lowest.
    pub places: u64,
    /// A byte for each row, then for each column. Its low half marks the black
    /// pieces on that line, and its high half the white.
    pub lines: u64,
}

impl PackedBoard {
    pub fn new(board: &Board) -> PackedBoard {
        let mut packed = PackedBoard { places: ALL_CAPTURED, lines: 0 };
        for point in Point::all() {
            if let Some(piece) = board.get(point) {
                packed.places ^= (CAPTURED | point.index() as u64) << place_shift(piece);
                packed.lines |= line_bits(point, piece.side());
            }
        }
        packed
    }

    pub fn unpack(self) -> Board {
        let mut board = Board::EMPTY;
        for (piece, place) in Piece::all().zip(self.places()) {
            if let Some(point) = Point::all().nth(place) {
                board.set(point, Some(piece));
            }
        }
        board
    }

    pub fn place(self, shift: u8) -> usize {
        (self.places >> shift) as usize % PLACES
    }

    pub fn places(self) -> impl Iterator<Item = usize> {
        (0..PIECES).map(move |index| self.place(index * PLACE_BITS))
    }

    pub fn line(self, shift: u8) -> usize {
        usize::from((self.lines >> shift) as u8)
    }

    /// Captures whichever piece stands on `point`, trying all twelve at once.
    pub fn remove(&mut self, point: Point) {
        let differences = (self.places ^ (point.index() as u64 * EACH_PIECE)) & !ALL_CAPTURED;
        // Only a difference of zero borrows nothing from the fifth bit.
        self.places |= (ALL_CAPTURED - differences) & ALL_CAPTURED;
        self.lines &= !occupied_bits(point);
    }
}

/// Where a piece's place lies in `places`.
pub fn place_shift(piece: Piece) -> u8 {
    (piece.number() - 1) * PLACE_BITS
}

/// Where a point's row and its column lie in `lines`.
pub fn line_shifts(point: Point) -> [u8; 2] {
    [point.row(), SIZE + point.column()].map(|line| 8 * line as u8)
}

/// The two bits of `lines` that a piece of `side` sets by standing on `point`.
pub fn line_bits(point: Point, side: Side) -> u64 {
    let [row, column] = line_shifts(point);
    let bit = |place: usize| u64::from(half(1 << place, side));
    bit(point.column()) << row | bit(point.row()) << column
}

/// Puts four bits in the half of a byte that belongs to `side`.
pub fn half(bits: u8, side: Side) -> u8 {
    bits << (SIZE * side as usize)
}

pub fn occupied_bits(point: Point) -> u64 {
    line_bits(point, Side::Black) | line_bits(point, Side::White)
}
