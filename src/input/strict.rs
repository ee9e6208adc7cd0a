//! `--strict`: values in the judge's own format, and nothing else.

use std::ops::RangeInclusive;

use anyhow::{Result, bail};

use super::text::{BYTE_ORDER_MARK, Symbol};
use super::{Count, Position, Reader};
use crate::terminal::escape;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Forgiving,
    Strict,
}

/// What follows a value in the judge's format.
#[derive(Clone, Copy)]
pub enum Gap {
    Space,
    LineEnd,
}

impl Reader<'_> {
    /// Reads a count on a line of its own. Only strict reading holds it to the judge's limits.
    pub fn read_count(&mut self, limits: RangeInclusive<usize>) -> Result<Count> {
        let count: Count = self.read(Gap::LineEnd)?;
        let is_within = usize::try_from(count.0).is_ok_and(|count| limits.contains(&count));
        if self.is_strict() && !is_within {
            let expected = format!("a count, {} to {}", limits.start(), limits.end());
            bail!(self.reject(&format!("is outside the judge's limits (expected {expected})")));
        }
        Ok(count)
    }

    /// Like `scan`. What ended the last value is checked only now, so that errors come in order.
    pub(super) fn scan_strictly(&mut self) -> Result<bool> {
        let ended_by = self.text.previous();
        match (self.gap, ended_by) {
            (None, _)
            | (Some(Gap::Space), Some(Symbol::Char(' ')))
            | (Some(Gap::LineEnd), Some(Symbol::Char('\n'))) => {}
            (Some(gap), _) => {
                let column = self.value.position.column + self.value.typed.len() as u64;
                let expected = match gap {
                    Gap::Space => "one space",
                    Gap::LineEnd => "LF, the end of the line",
                };
                bail!(departure(Position { column, ..self.value.position }, ended_by, expected));
            }
        }
        self.value.typed.clear();
        self.value.position = self.text.position();
        while !self.value.is_too_long() {
            let position = self.text.position();
            match self.text.next()? {
                Some(Symbol::Char(c @ 'A'..='Z')) => {
                    bail!(departure(position, Some(Symbol::Char(c)), "lower case"))
                }
                Some(Symbol::Char(c @ ('a'..='z' | '0'..='9'))) => self.value.typed.push(c as u8),
                None if self.value.typed.is_empty() => return Ok(false),
                symbol if self.value.typed.is_empty() => {
                    bail!(departure(position, symbol, "a value"))
                }
                _ => break,
            }
        }
        if let [b'0', b'0'..=b'9', ..] = self.value.typed[..] {
            bail!(self.reject("has a leading zero (expected none)"));
        }
        Ok(true)
    }
}

fn departure(position: Position, found: Option<Symbol>, expected: &str) -> super::InputError {
    let found = match found {
        None => "the end of the input",
        Some(Symbol::Char('\n')) if position.column == 1 => "a blank line",
        Some(Symbol::Char('\n')) => "the end of the line",
        Some(Symbol::Char('\r')) => "CR, as in Windows line ends",
        Some(Symbol::Char(' ')) => "an extra space",
        Some(Symbol::Char('\t')) => "a tab",
        Some(Symbol::Char(BYTE_ORDER_MARK)) => "a byte-order mark",
        // These bytes open the marks of UTF-16.
        Some(Symbol::Stray(0xfe | 0xff)) if position == Position::START => "a byte-order mark",
        Some(symbol) => {
            let mut bytes = Vec::new();
            symbol.push_to(&mut bytes);
            let remark = if bytes.is_ascii() { "" } else { ", which is not ASCII" };
            &format!("`{}`{remark}", escape(&bytes))
        }
    };
    position.error(format!("found {found} (expected {expected})"))
}
