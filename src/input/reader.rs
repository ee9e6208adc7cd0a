//! Characters to values: separators and the end of the input.

use std::fmt::Display;
use std::io::Read;

use anyhow::{Result, bail};

use super::text::{BYTE_ORDER_MARK, Symbol, Text, transcode};
use super::{Count, Cursor, Field, Format, Gap, InputError, Position, Value};
use crate::terminal::tr;

/// Old DOS and Windows tools end a text file with it.
pub(super) const CTRL_Z: char = '\x1a';

fn is_space(c: char) -> bool {
    // Unicode leaves out the zero-width spaces.
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | BYTE_ORDER_MARK)
}

fn is_separator(c: char) -> bool {
    is_space(c) || matches!(c, ',' | ';' | '，' | '；' | CTRL_Z)
}

pub struct Reader<'a> {
    pub(super) text: Text<'a>,
    format: Format,
    /// The latest value. It is reused, so reading allocates nothing.
    pub(super) value: Value,
    /// Whether `value` was put back, for `advance` to come to again.
    pending: bool,
    /// What should follow `value`, in the judge's format.
    pub(super) gap: Option<Gap>,
    /// Where a second value on the line of the first count would start.
    pub(super) after_first_count: Option<Position>,
}

impl<'a> Reader<'a> {
    /// Opens an input whose first value, below any headings, is a `T`.
    pub fn new<T: Field>(source: &'a mut dyn Read, format: Format) -> Result<Self> {
        let text = match format {
            Format::Forgiving => Text::new(transcode(source)),
            Format::Strict => Text::new(source),
        };
        let value = Value::new(Position::START);
        let mut reader =
            Reader { text, format, value, pending: false, gap: None, after_first_count: None };
        if format == Format::Forgiving && reader.scan()? {
            if !reader.value.is::<T>() {
                reader.skip_headings::<T>()?;
            }
            let after = reader.text.position();
            let same_line = after.line == reader.value.position.line;
            reader.after_first_count = (same_line && reader.value.is::<Count>()).then_some(after);
            reader.put_back();
        }
        Ok(reader)
    }

    pub fn is_strict(&self) -> bool {
        self.format == Format::Strict
    }

    /// Moves to the next value, and returns whether there is one.
    pub fn advance(&mut self) -> Result<bool> {
        match self.format {
            _ if std::mem::take(&mut self.pending) => Ok(true),
            Format::Forgiving => self.scan(),
            Format::Strict => self.scan_strictly(),
        }
    }

    /// Makes `advance` stay at the latest value once.
    pub fn put_back(&mut self) {
        self.pending = true;
    }

    /// Whether exactly one value follows the latest on its line. `advance` still comes to that value.
    pub fn has_one_more_on_line(&mut self) -> Result<bool> {
        self.pending = self.line_goes_on()? && self.scan()?;
        Ok(self.pending && !self.line_goes_on()?)
    }

    /// It reads nothing of the next line, so that typed input is answered at once.
    fn line_goes_on(&mut self) -> Result<bool> {
        while let Some(Symbol::Char(passed)) = self.text.previous()
            && is_separator(passed)
            && !matches!(passed, '\n' | '\r' | CTRL_Z)
        {
            match self.text.peek()? {
                Some(Symbol::Char(c)) if is_separator(c) => self.text.next()?,
                next => return Ok(next.is_some()),
            };
        }
        Ok(false)
    }

    pub fn is<T: Field>(&self) -> bool {
        self.value.is::<T>()
    }

    /// The line on which the reading goes on.
    pub fn line(&self) -> u64 {
        self.text.position().line
    }

    /// The latest value as a `T`, which `gap` follows in the judge's format.
    pub fn read<T: Field>(&mut self, gap: Gap) -> Result<T, InputError> {
        self.gap = Some(gap);
        self.value.parse().ok_or_else(|| self.with_heading_hint(self.value.refuse::<T>()))
    }

    /// Where the latest value starts.
    pub fn position(&self) -> Position {
        self.value.position
    }

    /// The latest value, as it was typed.
    pub fn value(&self) -> &impl Display {
        &self.value
    }

    /// An error at the latest value.
    pub fn reject(&mut self, message: String) -> InputError {
        self.with_heading_hint(self.position().error(message))
    }

    fn with_heading_hint(&mut self, mut error: InputError) -> InputError {
        error.hint = self.heading_hint().or(error.hint);
        error
    }

    /// Lets a fast path move a cursor over the buffer. It forgives spacing, so it is not for `--strict`.
    #[inline]
    pub fn offer(&mut self, fast_path: impl FnOnce(&mut Cursor)) {
        if !self.pending {
            self.text.offer(fast_path);
        }
    }

    /// The error for an input that ended where `T` should have come.
    pub fn ends_early<T: Field>(&self, detail: &str) -> InputError {
        self.text.position().error(tr!(
            "{detail} (expected {}, {})",
            "{detail}（这里应该是{}，范围：{}）",
            T::name(),
            T::range()
        ))
    }

    /// Loads the next value and passes the one separator that ends it.
    pub(super) fn scan(&mut self) -> Result<bool> {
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
                    let message = tr!(
                        "{found} follows a Ctrl-Z (expected the end of the input)",
                        "Ctrl-Z 表示输入结束，它后面却还有 {found}"
                    );
                    bail!(position.error(message));
                }
            }
        }
    }
}
