//! Values to pairs of squares.

use std::io::Read;

use anyhow::{Result, bail};

use super::rules::{Pair, Square};
use crate::input::clean::{Run, Taken};
use crate::input::{Count, Field, Reader};

impl Field for Square {
    const NAME: &str = "a square";
    const RANGE: &str = "a1 to h8";

    fn parse(text: &[u8]) -> Option<Square> {
        Square::parse(text)
    }
}

/// The value that opens a pair: its first square, or both, as in `a1c3` and `a1-c3`.
struct Lead(Square, Option<Square>);

impl Field for Lead {
    const NAME: &str = Square::NAME;
    const RANGE: &str = Square::RANGE;

    fn parse(text: &[u8]) -> Option<Lead> {
        let (from, rest) = text.split_at_checked(2)?;
        let to = match rest {
            [] => None,
            [b'-', to @ ..] | to => Some(Square::parse(to)?),
        };
        Some(Lead(Square::parse(from)?, to))
    }
}

/// The input's first value. Nowcoder's version of the problem has no count.
enum First {
    Count(Count),
    Pair,
}

impl Field for First {
    const NAME: &str = "a count or a square";
    const RANGE: &str = "a whole number from 0, or a1 to h8";

    fn parse(text: &[u8]) -> Option<First> {
        let count = Count::parse(text).map(First::Count);
        count.or_else(|| Lead::parse(text).map(|_| First::Pair))
    }

    fn hint(text: &[u8]) -> Option<&'static str> {
        Count::hint(text)
    }
}

/// Whether a value suggests that the input was meant for this problem.
pub fn is_typical(value: &[u8]) -> bool {
    Lead::parse(value).is_some()
}

pub struct Pairs<'a> {
    reader: Reader<'a>,
    /// Without a count, pairs run to the end of the input.
    promised: Option<Count>,
    found: u64,
}

impl<'a> Pairs<'a> {
    pub fn new(source: &'a mut dyn Read) -> Result<Self> {
        let mut reader = Reader::new::<First>(source)?;
        let Some(first) = reader.next()? else {
            bail!(reader.ends_early::<Count>("the input is empty"));
        };
        let promised = match first.read()? {
            First::Count(count) => Some(count),
            First::Pair => {
                reader.put_back();
                None
            }
        };
        Ok(Pairs { reader, promised, found: 0 })
    }

    /// Lets a fast path take the next pairs.
    pub fn offer(&mut self, fast_path: impl FnOnce(Run) -> Taken) {
        let left = self.promised.map_or(u64::MAX, |promised| promised.0 - self.found);
        self.found += self.reader.offer(left, fast_path);
    }

    /// The next pair, or `None` once the input has ended as it should.
    pub fn next(&mut self) -> Result<Option<Pair>> {
        let found = self.found;
        let Lead(from, to) = match (self.reader.next()?, self.promised) {
            (None, Some(promised)) if found < promised.0 => {
                let promised = promised.of("pair");
                let detail = format!("the input ends early: {promised} promised, {found} found");
                bail!(self.reader.ends_early::<Square>(&detail));
            }
            (None, _) => return Ok(None),
            (Some(value), Some(promised)) if found == promised.0 => {
                bail!(value.position.error(format!(
                    "{value} is more data than the count promises (expected the end after {})",
                    promised.of("pair")
                )));
            }
            (Some(value), _) => value.read()?,
        };
        self.found += 1;
        let to = match to {
            Some(to) => to,
            None => self.second_square()?,
        };
        Ok(Some(Pair { from, to }))
    }

    fn second_square(&mut self) -> Result<Square> {
        let Some(value) = self.reader.next()? else {
            let pair = self.found;
            let detail =
                format!("the input ends early: the second square of pair {pair} is missing");
            bail!(self.reader.ends_early::<Square>(&detail));
        };
        Ok(value.read()?)
    }
}
