//! Bytes to characters: the encodings and the position.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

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
    fn size(self) -> usize {
        if let Symbol::Char(c) = self { c.len_utf8() } else { 1 }
    }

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

/// Turns UTF-16 into UTF-8 and drops a byte-order mark. All other bytes pass as they are.
pub fn transcode(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

pub struct Text<'a> {
    buffer: Buffer<'a>,
    position: Position,
    previous: Option<Symbol>,
}

impl<'a> Text<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Text { buffer: Buffer::new(Box::new(source)), position: Position::START, previous: None }
    }

    /// Where the next symbol stands.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The symbol that `next` returned last.
    pub fn previous(&self) -> Option<Symbol> {
        self.previous
    }

    /// The symbol that `next` will return.
    #[inline(always)]
    pub fn peek(&mut self) -> io::Result<Option<Symbol>> {
        match self.buffer.unused().first() {
            Some(&byte) if byte.is_ascii() => Ok(Some(Symbol::Char(byte.into()))),
            _ => self.decode_utf8(),
        }
    }

    #[inline(always)] // The general reader spends most of its time here.
    pub fn next(&mut self) -> io::Result<Option<Symbol>> {
        let symbol = self.peek()?;
        self.buffer.consume(symbol.map_or(0, Symbol::size));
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
        if self.buffer.last_read_size() < FAST_READ_SIZE {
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
        // Searching only where a line ended spares input that is all on one line.
        if cursor.lines > 0 || rest.len() < unused.len() {
            let last_line = taken.iter().rev().take_while(|&&byte| byte != b'\n');
            self.position.column = 1 + last_line.count() as u64;
        } else {
            self.position.column += taken.len() as u64;
        }
        self.previous = taken.last().map(|&byte| Symbol::Char(byte.into())).or(self.previous);
        self.buffer.consume(taken.len());
    }

    #[cold]
    fn decode_utf8(&mut self) -> io::Result<Option<Symbol>> {
        let mut length = 1;
        while let Some(bytes) = self.buffer.peek(length)? {
            match str::from_utf8(bytes).map(|text| text.chars().next()) {
                Ok(c) => return Ok(c.map(Symbol::Char)),
                Err(error) if error.error_len().is_none() => length += 1,
                Err(_) => break,
            }
        }
        Ok(self.buffer.unused().first().copied().map(Symbol::Stray))
    }
}
