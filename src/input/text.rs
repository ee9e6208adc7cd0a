//! Bytes to characters: the encodings and the position.

use std::io::{self, Read};

use anyhow::{Result, bail};

use super::buffer::Buffer;
use super::{Cursor, Position};

pub const BYTE_ORDER_MARK: char = '\u{feff}';
/// A smaller read would not repay a fast path's tables. Unit tests want it on any input.
const FAST_READ_SIZE: usize = if cfg!(test) { 1 } else { 2048 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Char(char),
    /// A byte that is not UTF-8. It may still belong to a heading in GBK.
    Stray(u8),
}

impl Symbol {
    #[inline(always)]
    pub fn push_to(self, bytes: &mut Vec<u8>) {
        match self {
            Symbol::Char(c) if c.is_ascii() => bytes.push(c as u8),
            Symbol::Char(c) => bytes.extend(c.encode_utf8(&mut [0; 4]).bytes()),
            Symbol::Stray(byte) => bytes.push(byte),
        }
    }
}

/// The ASCII twin of a full-width character, as a Chinese input method types them.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from(b'!' + (c as u32 - '！' as u32) as u8),
        _ => c,
    }
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    /// Holds the function that reads a code unit in the file's byte order.
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Text<'a> {
    buffer: Buffer<'a>,
    encoding: Encoding,
    is_marked: bool,
    position: Position,
    previous: Option<Symbol>,
}

impl<'a> Text<'a> {
    /// Reads as far as the byte-order mark, if there is one.
    pub fn new(source: &'a mut dyn Read) -> Result<Self> {
        let mut buffer = Buffer::new(source);
        let (encoding, is_marked) = if buffer.skip_prefix(b"\xff\xfe")? {
            (Encoding::Utf16(u16::from_le_bytes), true)
        } else if buffer.skip_prefix(b"\xfe\xff")? {
            (Encoding::Utf16(u16::from_be_bytes), true)
        } else {
            (Encoding::Utf8, buffer.skip_prefix(b"\xef\xbb\xbf")?)
        };
        Ok(Text { buffer, encoding, is_marked, position: Position::START, previous: None })
    }

    /// Whether the input opened with a byte-order mark.
    pub fn is_marked(&self) -> bool {
        self.is_marked
    }

    /// Where the next symbol stands.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The symbol that `next` returned last.
    pub fn previous(&self) -> Option<Symbol> {
        self.previous
    }

    #[inline(always)] // The general reader spends most of its time here.
    pub fn next(&mut self) -> Result<Option<Symbol>> {
        let symbol = match (self.encoding, self.buffer.unused().first()) {
            (Encoding::Utf8, Some(&byte)) if byte.is_ascii() => {
                self.buffer.consume(1);
                Some(Symbol::Char(byte.into()))
            }
            (Encoding::Utf8, _) => self.decode_utf8()?,
            (Encoding::Utf16(unit), _) => self.decode_utf16(unit)?,
        };
        match symbol {
            None => {}
            Some(Symbol::Char('\n')) if self.previous == Some(Symbol::Char('\r')) => {}
            Some(Symbol::Char('\n' | '\r')) => {
                self.position.line += 1;
                self.position.column = 1;
            }
            Some(_) => self.position.column += 1,
        }
        self.previous = symbol;
        Ok(symbol)
    }

    /// Offers the buffer to a fast path, and moves past what it takes.
    #[inline]
    pub fn offer(&mut self, fast_path: impl FnOnce(&mut Cursor)) {
        if !matches!(self.encoding, Encoding::Utf8) || self.buffer.last_read_size() < FAST_READ_SIZE
        {
            return;
        }
        let unused = self.buffer.unused();
        let rest = match (self.previous, unused) {
            // This line end was counted at its CR.
            (Some(Symbol::Char('\r')), [b'\n', rest @ ..]) => rest,
            (Some(Symbol::Char('\n' | ' ' | '\t')), rest) => rest,
            _ => return,
        };
        let mut cursor = Cursor { rest, lines: 0 };
        fast_path(&mut cursor);

        let taken = &unused[..unused.len() - cursor.rest.len()];
        self.position.line += cursor.lines;
        // Searching only where we must spares input that is all on one line.
        let has_line_end = cursor.lines > 0 || rest.len() < unused.len();
        let line_end =
            has_line_end.then(|| taken.iter().rev().take_while(|&&byte| byte != b'\n').count());
        self.position.column = match line_end {
            Some(since_line_end) => 1 + since_line_end as u64,
            None => self.position.column + taken.len() as u64,
        };
        self.previous = taken.last().map(|&byte| Symbol::Char(byte.into())).or(self.previous);
        self.buffer.consume(taken.len());
    }

    #[cold]
    fn decode_utf8(&mut self) -> io::Result<Option<Symbol>> {
        let mut length = 1;
        while let Some(bytes) = self.buffer.peek(length)? {
            match str::from_utf8(bytes).map(|text| text.chars().next()) {
                Ok(c) => {
                    self.buffer.consume(length);
                    return Ok(c.map(Symbol::Char));
                }
                Err(error) if error.error_len().is_none() => length += 1,
                Err(_) => break,
            }
        }
        let stray = self.buffer.unused().first().copied();
        self.buffer.consume(usize::from(stray.is_some()));
        Ok(stray.map(Symbol::Stray))
    }

    fn decode_utf16(&mut self, unit: fn([u8; 2]) -> u16) -> Result<Option<Symbol>> {
        for length in [2, 4] {
            let Some(bytes) = self.buffer.peek(length)? else {
                break;
            };
            let units = bytes.as_chunks().0.iter().copied().map(unit);
            if let Some(Ok(c)) = char::decode_utf16(units).next() {
                self.buffer.consume(length);
                return Ok(Some(Symbol::Char(c)));
            }
        }
        if self.buffer.unused().is_empty() {
            return Ok(None);
        }
        let error = self.position.error("found half a character (expected UTF-16 text)");
        bail!(error.hint("the file is damaged or cut short; save it again as UTF-8"))
    }
}
