//! Characters to values: separators, headings and the end of the input.

use std::io::Read;

use anyhow::{Result, bail};

use super::clean::{Run, Taken};
use super::heading::{self, Line};
use super::text::{Symbol, Text};
use super::{Count, Field, InputError, Position, Value};

/// Bytes that all the headings may hold between them, line ends aside.
const MAX_HEADINGS_SIZE: usize = 1024;
/// Old DOS and Windows tools end a text file with it.
const CTRL_Z: char = '\x1a';

fn is_space(c: char) -> bool {
    // Unicode leaves out the zero-width spaces. The last is the byte-order mark.
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

fn is_separator(c: char) -> bool {
    is_space(c) || matches!(c, ',' | ';' | '，' | '；' | CTRL_Z)
}

pub struct Reader<'a> {
    text: Text<'a>,
    /// The latest value. It is reused, so reading allocates nothing.
    value: Value,
    /// Whether `value` was put back, for `next` to hand out again.
    pending: bool,
}

impl<'a> Reader<'a> {
    /// Opens an input whose first value is a `T`, or a count below headings.
    pub fn new<T: Field>(source: &'a mut dyn Read) -> Result<Self> {
        let mut reader =
            Reader { text: Text::new(source)?, value: Value::new(Position::START), pending: false };
        if reader.scan()? {
            if !reader.value.is::<T>() {
                reader.skip_headings::<T>()?;
            }
            let after = reader.text.position();
            let same_line = after.line == reader.value.position.line;
            reader.value.heading_spot = (same_line && reader.value.is::<Count>()).then_some(after);
            reader.put_back();
        }
        Ok(reader)
    }

    /// The next value, or `None` at the end of the input.
    pub fn next(&mut self) -> Result<Option<&Value>> {
        let found = std::mem::take(&mut self.pending) || self.scan()?;
        Ok(found.then_some(&self.value))
    }

    /// Makes `next` return the latest value once more.
    pub fn put_back(&mut self) {
        self.pending = true;
    }

    /// Lets a fast path take up to `limit` clean records, and returns how many it took.
    pub fn offer(&mut self, limit: u64, fast_path: impl FnOnce(Run) -> Taken) -> u64 {
        if self.pending {
            return 0;
        }
        let limit = limit.try_into().unwrap_or(usize::MAX);
        self.text.offer(limit, fast_path).records as u64
    }

    /// The error for an input that ended where `T` should have come.
    pub fn ends_early<T: Field>(&self, detail: &str) -> InputError {
        let (name, range) = (T::NAME, T::RANGE);
        let message = format!("{detail} (expected {name}, {range})");
        self.text.position().error(message)
    }

    /// Loads the next value and passes the one separator that ends it.
    fn scan(&mut self) -> Result<bool> {
        self.value.typed.clear();
        while self.value.typed.is_empty() {
            if self.text.previous() == Some(Symbol::Char(CTRL_Z)) {
                self.expect_only_space()?;
            }
            self.value.position = self.text.position();
            while !self.value.is_too_long() {
                match self.text.next()? {
                    None => return Ok(!self.value.typed.is_empty()),
                    Some(Symbol::Char(c)) if is_separator(c) => break,
                    Some(symbol) => symbol.push_to(&mut self.value.typed),
                }
            }
        }
        Ok(true)
    }

    fn expect_only_space(&mut self) -> Result<()> {
        loop {
            let position = self.text.position();
            match self.text.next()? {
                None => return Ok(()),
                Some(Symbol::Char(c)) if is_space(c) => {}
                Some(symbol) => {
                    let mut found = Value::new(position);
                    symbol.push_to(&mut found.typed);
                    bail!(position.error(format!(
                        "{found} follows a Ctrl-Z (expected the end of the input)"
                    )));
                }
            }
        }
    }

    /// Goes from the first value of a heading to the count below the last one.
    fn skip_headings<T: Field>(&mut self) -> Result<()> {
        const NEEDS_COUNT: &str = "the text above was taken for a heading, so a count must follow";
        let mut room = MAX_HEADINGS_SIZE;
        let mut refusal = self.value.refuse::<T>();
        loop {
            let line = self.rest_of_line(room)?;
            match heading::classify(&line) {
                Line::Heading if line.len() <= room => room -= line.len(),
                Line::Heading => bail!(refusal.hint("headings may hold 1 KiB in all")),
                Line::HeadingWithDigit => bail!(refusal.hint(heading::AMBIGUOUS)),
                Line::Other => bail!(refusal),
            }
            if !self.scan()? {
                bail!(self.ends_early::<Count>("the input ends early").hint(NEEDS_COUNT));
            }
            if self.value.is::<Count>() {
                return Ok(());
            }
            refusal = self.value.refuse::<Count>();
            // Without this, a first pair of `ab cd` would vanish as a heading.
            if self.value.is::<T>() {
                bail!(refusal.hint(NEEDS_COUNT));
            }
        }
    }

    /// The latest value with the rest of its line, or enough of that to exceed `room`.
    fn rest_of_line(&mut self, room: usize) -> Result<Vec<u8>> {
        let mut line = self.value.typed.clone();
        // A value that was cut off has no separator, and holds the previous symbol itself.
        let mut symbol = match self.value.is_too_long() {
            true => self.text.next()?,
            false => self.text.previous(),
        };
        while let Some(part) = symbol
            && !matches!(part, Symbol::Char('\n' | '\r' | CTRL_Z))
            && line.len() <= room
        {
            part.push_to(&mut line);
            symbol = self.text.next()?;
        }
        Ok(line)
    }
}
