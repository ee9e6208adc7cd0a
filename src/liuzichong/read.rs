//! Values to games of moves.

use std::io::Read;

use anyhow::{Error, Result, bail};

use super::lines::{Bookmark, Lines};
use super::rules::{Board, Direction, Move, Piece};
use super::turn::Turn;
use crate::input::{Count, Cursor, Field, Format, Gap, InputError, Position, Reader, number};
use crate::terminal::tr;

/// The most moves that the judge puts in one game.
pub const MAX_MOVES: usize = 1000;

impl Field for Piece {
    fn name() -> String {
        tr!("a piece", "棋子的编号")
    }

    fn range() -> String {
        tr!("1 to 12", "1 到 12")
    }

    fn parse(text: &[u8]) -> Option<Piece> {
        Piece::new(number(text)?)
    }
}

impl Field for Direction {
    fn name() -> String {
        tr!("a direction", "方向")
    }

    fn range() -> String {
        tr!("1 to 4", "1 到 4")
    }

    fn parse(text: &[u8]) -> Option<Direction> {
        Direction::new(number(text)?)
    }
}

/// Whether a value suggests that the input was meant for this problem.
pub fn is_typical(value: &[u8]) -> bool {
    Piece::parse(value).is_some()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnIllegal {
    Stop,
    Skip,
}

pub struct Games<'a> {
    reader: Reader<'a>,
    on_illegal: OnIllegal,
    skipped: Count,
    bookmark: Bookmark,
    lines: Lines,
    move_position: Position,
}

impl<'a> Games<'a> {
    pub fn new(source: &'a mut dyn Read, format: Format, on_illegal: OnIllegal) -> Result<Self> {
        let reader = Reader::new::<Count>(source, format)?;
        Ok(Games {
            lines: Lines::new(reader.position()),
            reader,
            on_illegal,
            skipped: Count(0),
            bookmark: Bookmark::default(),
            move_position: Position::START,
        })
    }

    /// Starts the next game, and returns whether there is one.
    pub fn next_game(&mut self) -> Result<bool> {
        if !self.reader.advance()? {
            if self.reader.is_strict() && self.case() == 0 {
                bail!(Position::START.error(tr!(
                    "the input is empty (expected at least one game)",
                    "输入是空的（至少应该有一组）"
                )));
            }
            return Ok(false);
        }
        self.lines.add(self.reader.position());
        let promised = self.reader.read_count(1..=MAX_MOVES)?.0;
        self.bookmark = Bookmark { case: self.case() + 1, promised, found: 0 };
        Ok(true)
    }

    /// The current game's number.
    pub fn case(&self) -> u64 {
        self.bookmark.case
    }

    /// Whether a whole move or game has been read.
    pub fn is_under_way(&self) -> bool {
        let Bookmark { case, promised, found } = self.bookmark;
        let is_empty_game = case > 0 && promised == 0;
        case > 1 || found > 0 || is_empty_game
    }

    /// Lets a fast path take the next moves and games. Where lines matter, it starts on a new one.
    pub fn offer(&mut self, fast_path: impl FnOnce(&mut Cursor, &mut Bookmark, Lines)) {
        let line = self.reader.line();
        self.reader.offer(|cursor| {
            cursor.skip_space();
            if self.lines.are_free() || !self.lines.is_on(line + cursor.lines) {
                fast_path(cursor, &mut self.bookmark, self.lines);
            }
        });
    }

    /// The next move of the current game, or `None` after its last.
    pub fn next_move(&mut self) -> Result<Option<Move>> {
        if self.bookmark.found == self.bookmark.promised {
            return Ok(None);
        }
        if !self.reader.advance()? {
            bail!(self.ends_early::<Piece>());
        }
        self.move_position = self.reader.position();
        self.lines.add(self.move_position);
        let piece = self.reader.read(Gap::Space).map_err(|error| self.unless_a_count(error))?;
        let direction = self.next_direction()??;
        self.bookmark.found += 1;
        Ok(Some(Move { piece, direction }))
    }

    /// The inner error is about the direction itself. The outer one, for a split move, comes first.
    #[inline(always)]
    fn next_direction(&mut self) -> Result<Result<Direction>> {
        let next = self.reader.advance()?.then(|| self.reader.position());
        let direction = match next {
            Some(_) => self.reader.read(Gap::LineEnd).map_err(Error::from),
            None => Err(self.ends_early::<Direction>().into()),
        };
        // Strict reading has its own rule for lines.
        if !self.reader.is_strict() {
            self.lines.add_direction(next, self.bookmark, || self.reader.has_one_more_on_line())?;
        }
        Ok(direction)
    }

    /// A number that is no piece may be a game's count, and that error comes first.
    fn unless_a_count(&mut self, error: InputError) -> Error {
        let may_be_one =
            !self.reader.is_strict() && !self.lines.are_free() && self.reader.is::<Count>();
        if may_be_one && let Err(earlier) = self.next_direction() {
            return earlier;
        }
        error.into()
    }

    fn ends_early<T: Field>(&self) -> InputError {
        let Bookmark { case, promised, found } = self.bookmark;
        let moves = Count(promised).of(&tr!("move", "步"));
        self.reader.ends_early::<T>(&tr!(
            "the input ends early: case {case} promises {moves}, {found} found",
            "输入提前结束了：第 {case} 组应该有 {moves}，只读到 {found} 步"
        ))
    }

    /// Plays the latest move. If the rules refuse it, it is counted or is an error.
    pub fn play(&mut self, board: &mut Board, mv: Move) -> Result<()> {
        match (Turn::new(*board, mv), self.on_illegal) {
            (Ok(turn), _) => *board = turn.after,
            (Err(_), OnIllegal::Skip) => self.skipped.0 += 1,
            (Err(why), OnIllegal::Stop) => {
                let (case, number, piece) = (self.case(), self.bookmark.found, mv.piece.number());
                let message = tr!(
                    "case {case}, move {number}: piece {piece} cannot move: {why}",
                    "第 {case} 组第 {number} 步，棋子 {piece} 不能这样走：{why}"
                );
                let mut error = self.move_position.error(message);
                if !self.reader.is_strict() {
                    error.hint = Some(tr!(
                        "--skip-illegal ignores such moves",
                        "加上 --skip-illegal 可以跳过这样的走法"
                    ));
                }
                bail!(error);
            }
        }
        Ok(())
    }

    pub fn skipped(&self) -> Count {
        self.skipped
    }
}
