//! The fast path: plain, legal moves, played straight from the input buffer.
//!
//! One move is read the ordinary way, and those after it are checked against its
//! shape. `bitboard` plays them, and `template` prints the board.
//!
//! ```text
//! text          1   2       4   \n
//! bytes         31  32  20  34  0a
//! piece         `--+--'                these two bytes index a table: 12
//! least                 20  31  0a     direction 1, spaced as the move before was
//! difference            00  03  00     direction 4, counted from 0
//! free bits             00  03  00     any other bit: not such a move
//! ```

mod bitboard;
mod template;

use std::io::Write;

use anyhow::Result;

use crate::fast::{Shape, WORD};
use crate::input::{BUFFER_SIZE, Cursor, Field, number};
use crate::liuzichong::lines::{Bookmark, Lines};
use crate::liuzichong::read::Games;
use crate::liuzichong::rules::{Answer, Board, Direction, Piece};
use bitboard::{Bitboard, Tables};
use template::Template;

/// Short games print far more than they read, so their answers need a bound.
const ANSWERS_SIZE: usize = 2 * BUFFER_SIZE;

/// Like the plain `solve`, but the fast path gets a turn after each record.
pub fn solve(games: &mut Games, out: &mut impl Write) -> Result<()> {
    // Built on demand: a small input is solved sooner without it.
    let mut fast = None;
    while games.next_game()? {
        let mut board = Board::opening();
        while let Some(mv) = games.next_move()? {
            games.play(&mut board, mv)?;
            // This may answer the current game and more, and leave us within a later one.
            games.offer(|cursor, bookmark, lines| {
                fast.get_or_insert_with(FastPath::new).solve(cursor, bookmark, lines, &mut board);
            });
            if let Some(fast) = &mut fast {
                out.write_all(&fast.answers)?;
                fast.answers.clear();
            }
        }
        write!(out, "{}", Answer { case: games.case(), board })?;
    }
    Ok(())
}

pub struct FastPath {
    /// The piece that any two bytes name: `12`, or `7` and a blank.
    pieces: [Option<Piece>; 1 << 16],
    tables: Tables,
    template: Template,
    opening: Bitboard,
    pub answers: Vec<u8>,
}

/// The shape of what follows a piece's number, and the bit at which the direction lies in it.
#[derive(Clone, Copy)]
struct Spacing {
    shape: Shape,
    shift: usize,
}

impl FastPath {
    /// Boxed and not inlined, so that a small input does not pay for room for these tables.
    #[inline(never)]
    pub fn new() -> Box<FastPath> {
        let mut pieces = [None; 1 << 16];
        for piece in Piece::all() {
            for blank in [' ', '\t', '\n', '\r'] {
                let text = format!("{}{blank}", piece.number()).into_bytes();
                pieces[usize::from(u16::from_le_bytes([text[0], text[1]]))] = Some(piece);
            }
        }
        let opening = Bitboard::new(&Board::opening());
        let (tables, template) = (Tables::new(), Template::new());
        Box::new(FastPath { pieces, tables, template, opening, answers: Vec::new() })
    }

    /// Plays on from the game on `board`. It answers a game only when it has read the next count.
    #[inline(never)]
    pub fn solve(
        &mut self,
        cursor: &mut Cursor,
        bookmark: &mut Bookmark,
        lines: Lines,
        board: &mut Board,
    ) {
        // Input that is never plain should not pay for converting the board at every move.
        if bookmark.found < bookmark.promised && self.read_move(*cursor, lines).is_none() {
            return;
        }
        let mut bits = Bitboard::new(board);
        let mut spacing = None;
        // The loop works on copies, which the compiler can keep in registers.
        let mut at = *cursor;
        let mut now = *bookmark;
        while self.answers.len() < ANSWERS_SIZE {
            if let Some(spacing) = &spacing {
                now.found += self.repeat(spacing, &mut at, &mut bits, now.promised - now.found);
            }
            at.skip_space();
            if now.found == now.promised {
                let Some((promised, end)) = read_count(at) else { break };
                if end.lines == at.lines && !lines.are_free() {
                    break;
                }
                self.template.print(now.case, &bits, &mut self.answers);
                now = Bookmark { case: now.case + 1, promised, found: 0 };
                bits = self.opening;
                at = end;
            } else if let Some((piece, direction, learnt, end)) = self.read_move(at, lines)
                && self.tables.play(&mut bits, piece, direction)
            {
                now.found += 1;
                at = end;
                // A game's last move may end differently, as when each game has a line.
                if now.found < now.promised {
                    spacing = learnt;
                }
            } else {
                break;
            }
        }
        *cursor = at;
        *bookmark = now;
        *board = bits.to_board();
    }

    /// Plays up to `limit` moves of one spacing, and returns how many. Nearly all the time is spent here.
    #[inline(always)]
    fn repeat(&self, spacing: &Spacing, at: &mut Cursor, bits: &mut Bitboard, limit: u64) -> u64 {
        let Spacing { shape, shift } = *spacing;
        let text = at.rest;
        let mut used = 0;
        let mut left = limit;
        // One test of the length serves the whole move.
        let Some(last_start) = text.len().checked_sub(2 + WORD) else { return 0 };
        while left > 0
            && used <= last_start
            && let window = &text[used..used + 2 + WORD]
            && let Some((piece, digits)) = self.read_piece(window)
            && let Some(([values], _)) = shape.read(&window[digits..])
            && self.tables.play(bits, piece, (values >> shift) as u8)
        {
            used += shape.length + digits;
            left -= 1;
        }
        at.rest = &text[used..];
        at.lines += (limit - left) * shape.lines;
        limit - left
    }

    /// A piece, and how many digits its number has.
    #[inline(always)]
    fn read_piece(&self, text: &[u8]) -> Option<(Piece, usize)> {
        let two = u16::from_le_bytes(*text.first_chunk()?);
        // Arithmetic in place of a branch, which the processor would often guess wrongly.
        let digits = 1 + usize::from(text[1] > b' ');
        Some((self.pieces[usize::from(two)]?, digits))
    }

    /// A move that fits the lines, with its direction from 0; that spacing; and the cursor after it.
    #[inline(always)]
    fn read_move<'a>(
        &self,
        at: Cursor<'a>,
        lines: Lines,
    ) -> Option<(Piece, u8, Option<Spacing>, Cursor<'a>)> {
        let (piece, digits) = self.read_piece(at.rest)?;
        let rest = &at.rest[digits..];
        let start = Cursor { rest, ..at };
        let mut end = start;
        end.pass(0)?;
        let line_of_direction = end.lines;
        let shift = 8 * (rest.len() - end.rest.len()).min(WORD - 1);
        let direction = Direction::parse(end.pass(1)?)? as u8 - 1;
        if !lines.fit(line_of_direction > at.lines, end.lines > line_of_direction) {
            return None;
        }
        let shape = Shape::learn(start, end, u64::from(direction) << shift, 3 << shift);
        Some((piece, direction, shape.map(|shape| Spacing { shape, shift }), end))
    }
}

/// A count, and the cursor after it.
fn read_count(mut cursor: Cursor) -> Option<(u64, Cursor)> {
    // A game of 10,000 moves or more can go the longer way: it is rare, and mostly moves.
    let digits = cursor.rest.iter().take(5).position(|byte| !byte.is_ascii_digit())?;
    Some((number(cursor.pass(digits)?)?, cursor))
}
