//! Values to games of moves.

use std::io::Read;

use anyhow::{Result, bail};

use super::rules::{Direction, Illegal, Move, Piece};
use crate::input::clean::{Run, Taken};
use crate::input::{Count, Field, Position, Reader, number};

impl Field for Piece {
    const NAME: &str = "a piece";
    const RANGE: &str = "1 to 12";

    fn parse(text: &[u8]) -> Option<Piece> {
        Piece::new(number(text)?)
    }
}

impl Field for Direction {
    const NAME: &str = "a direction";
    const RANGE: &str = "1 to 4";

    fn parse(text: &[u8]) -> Option<Direction> {
        Direction::new(number(text)?)
    }
}

/// Whether a value suggests that the input was meant for this problem.
pub fn is_typical(value: &[u8]) -> bool {
    Piece::parse(value).is_some()
}

/// Why a move is illegal, in words.
pub fn reason(why: Illegal) -> String {
    match why {
        Illegal::Captured => "it has been captured".to_owned(),
        Illegal::OffTheBoard => "it would leave the board".to_owned(),
        Illegal::Occupied(other) => format!("piece {} stands there", other.number()),
    }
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
    /// The current game's number, the moves that it promises and those read so far.
    case: u64,
    promised: Count,
    found: u64,
    move_position: Position,
}

impl<'a> Games<'a> {
    pub fn new(source: &'a mut dyn Read, on_illegal: OnIllegal) -> Result<Self> {
        Ok(Games {
            reader: Reader::new::<Count>(source)?,
            on_illegal,
            skipped: Count(0),
            case: 0,
            promised: Count(0),
            found: 0,
            move_position: Position::START,
        })
    }

    /// Starts the next game and returns its case number, or `None` at the end of the input.
    pub fn next_game(&mut self) -> Result<Option<u64>> {
        let Some(value) = self.reader.next()? else {
            return Ok(None);
        };
        self.promised = value.read()?;
        self.found = 0;
        self.case += 1;
        Ok(Some(self.case))
    }

    /// Lets a fast path take whole games, and count them into the case number.
    pub fn offer_games(&mut self, fast_path: impl FnOnce(Run, &mut u64) -> Taken) {
        self.reader.offer(u64::MAX, |run| fast_path(run, &mut self.case));
    }

    /// Lets a fast path take the next moves of the current game.
    pub fn offer_moves(&mut self, fast_path: impl FnOnce(Run) -> Taken) {
        self.found += self.reader.offer(self.promised.0 - self.found, fast_path);
    }

    /// The next move of the current game, or `None` after its last.
    pub fn next_move(&mut self) -> Result<Option<Move>> {
        if self.found == self.promised.0 {
            return Ok(None);
        }
        let (piece, position) = self.field()?;
        let (direction, _) = self.field()?;
        self.move_position = position;
        self.found += 1;
        Ok(Some(Move { piece, direction }))
    }

    fn field<T: Field>(&mut self) -> Result<(T, Position)> {
        let Some(value) = self.reader.next()? else {
            let (case, promised, found) = (self.case, self.promised.of("move"), self.found);
            bail!(self.reader.ends_early::<T>(&format!(
                "the input ends early: case {case} promises {promised}, {found} found"
            )));
        };
        Ok((value.read()?, value.position))
    }

    /// Deals with the latest move, which the rules refused: counts it, or fails.
    pub fn reject(&mut self, refused: Move, why: Illegal) -> Result<()> {
        if self.on_illegal == OnIllegal::Stop {
            let (case, number, piece) = (self.case, self.found, refused.piece.number());
            let why = reason(why);
            let message = format!("case {case}, move {number}: piece {piece} cannot move: {why}");
            bail!(self.move_position.error(message).hint("--skip-illegal ignores such moves"));
        }
        self.skipped.0 += 1;
        Ok(())
    }

    pub fn skipped(&self) -> Count {
        self.skipped
    }
}
