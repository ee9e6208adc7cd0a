//! Values to pairs of squares.

use std::io::Read;

use anyhow::{Result, bail};

use super::rules::{Pair, Square};
use crate::input::{Count, Cursor, Field, Format, Gap, Reader};
use crate::terminal::tr;

/// The most pairs that the judge puts in one file.
pub const MAX_PAIRS: usize = 20;

impl Field for Square {
    fn name() -> String {
        tr!("a square", "棋盘上的格子")
    }

    fn range() -> String {
        tr!("a1 to h8", "a1 到 h8")
    }

    fn parse(text: &[u8]) -> Option<Square> {
        Square::parse(text)
    }
}

/// The value that opens a pair: its first square, or both, as in `a1c3` and `a1-c3`.
struct Lead(Square, Option<Square>);

impl Field for Lead {
    fn name() -> String {
        Square::name()
    }

    fn range() -> String {
        Square::range()
    }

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
    Count,
    Pair,
}

impl Field for First {
    fn name() -> String {
        tr!("a count or a square", "组数或格子")
    }

    fn range() -> String {
        tr!("a whole number from 0, or a1 to h8", "非负整数，或者 a1 到 h8")
    }

    fn parse(text: &[u8]) -> Option<First> {
        let count = Count::parse(text).map(|_| First::Count);
        count.or_else(|| Lead::parse(text).map(|_| First::Pair))
    }

    fn hint(text: &[u8]) -> Option<String> {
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
    pub fn new(source: &'a mut dyn Read, format: Format) -> Result<Self> {
        let mut reader = Reader::new::<First>(source, format)?;
        if !reader.advance()? {
            bail!(reader.ends_early::<Count>(&tr!("the input is empty", "输入是空的")));
        }
        let mut promised = None;
        if reader.is_strict() || matches!(reader.read(Gap::LineEnd)?, First::Count) {
            promised = Some(reader.read_count(0..=MAX_PAIRS)?);
        } else {
            reader.put_back();
        }
        Ok(Pairs { reader, promised, found: 0 })
    }

    /// Holds the input to Nowcoder's own format: no count, at least one pair, and no equal squares.
    pub fn strictly_without_count(source: &'a mut dyn Read) -> Result<Self> {
        let mut reader = Reader::new::<Square>(source, Format::Strict)?;
        if !reader.advance()? {
            bail!(reader.ends_early::<Square>(&tr!("the input is empty", "输入是空的")));
        }
        if matches!(reader.read(Gap::Space), Ok(First::Count)) {
            let error = reader.reject(tr!(
                "{} is a count (expected a square)",
                "{} 是组数（这里应该是格子）",
                reader.value()
            ));
            bail!(error.hint(tr!(
                "for a file with a count, leave out --no-count",
                "文件的第一行是组数时，请不要加 --no-count"
            )));
        }
        reader.put_back();
        Ok(Pairs { reader, promised: None, found: 0 })
    }

    pub fn is_counted(&self) -> bool {
        self.promised.is_some()
    }

    /// Whether a whole pair has been read.
    pub fn is_under_way(&self) -> bool {
        self.found > 0
    }

    /// Lets a fast path take up to so many of the next pairs, and say how many it took.
    pub fn offer(&mut self, fast_path: impl FnOnce(&mut Cursor, u64) -> u64) {
        let left = self.promised.map_or(u64::MAX, |promised| promised.0 - self.found);
        self.reader.offer(|cursor| self.found += fast_path(cursor, left));
    }

    /// The next pair, or `None` once the input has ended as it should.
    pub fn next(&mut self) -> Result<Option<Pair>> {
        let found = self.found;
        let Lead(from, to) = match (self.reader.advance()?, self.promised) {
            (false, Some(promised)) if found < promised.0 => {
                let promised = promised.of(&tr!("pair", "组"));
                let detail = tr!(
                    "the input ends early: {promised} promised, {found} found",
                    "输入提前结束了：应该有 {promised}，只读到 {found} 组"
                );
                bail!(self.reader.ends_early::<Square>(&detail));
            }
            (false, _) => return Ok(None),
            (true, Some(promised)) if found == promised.0 => {
                bail!(self.reader.reject(tr!(
                    "{} is more data than the count promises (expected the end after {})",
                    "{} 是多出来的数据（读完 {}，输入就应该结束）",
                    self.reader.value(),
                    promised.of(&tr!("pair", "组"))
                )));
            }
            (true, _) if self.reader.is_strict() => Lead(self.reader.read(Gap::Space)?, None),
            (true, _) => self.reader.read(Gap::Space)?,
        };
        let to = match to {
            Some(to) => to,
            None => self.second_square()?,
        };
        if from == to && self.reader.is_strict() && !self.is_counted() {
            bail!(self.reader.reject(tr!(
                "{} is also the first square (expected a different square)",
                "终点 {} 和起点相同（应该是另一个格子）",
                self.reader.value()
            )));
        }
        self.found += 1;
        Ok(Some(Pair { from, to }))
    }

    fn second_square(&mut self) -> Result<Square> {
        if !self.reader.advance()? {
            let pair = self.found + 1;
            let detail = tr!(
                "the input ends early: the second square of pair {pair} is missing",
                "输入提前结束了：第 {pair} 组缺少第二个格子"
            );
            bail!(self.reader.ends_early::<Square>(&detail));
        }
        Ok(self.reader.read(Gap::LineEnd)?)
    }
}
