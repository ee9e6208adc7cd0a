//! Bytes that have been read but not yet used.
//!
//! It never asks for a byte that is not needed yet, so that someone typing is
//! never kept waiting for an answer.

use std::io::{self, Read};

pub const BUFFER_SIZE: usize = 128 * 1024;
const PAGE_SIZE: usize = 4096;

pub struct Buffer<'a> {
    source: &'a mut dyn Read,
    /// `bytes[start..end]` is unused.
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    /// A read of zero bytes is the end of the input. We remember it, because a
    /// terminal that is asked again would wait for more typing.
    last_read_size: Option<usize>,
}

impl<'a> Buffer<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Buffer {
            source,
            bytes: vec![0; PAGE_SIZE + BUFFER_SIZE],
            start: 0,
            end: 0,
            last_read_size: None,
        }
    }

    pub fn unused(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    pub fn consume(&mut self, length: usize) {
        self.start += length;
    }

    pub fn last_read_size(&self) -> usize {
        self.last_read_size.unwrap_or(0)
    }

    /// The next few bytes, or `None` if the input ends before them.
    pub fn peek(&mut self, length: usize) -> io::Result<Option<&[u8]>> {
        while self.unused().len() < length && self.last_read_size != Some(0) {
            // Move the unused bytes to the front, to make room. Our front is the start of
            // a memory page: on some processors, reading to there is several times faster.
            let page = self.bytes.as_ptr().addr().wrapping_neg() % PAGE_SIZE;
            self.bytes.copy_within(self.start..self.end, page);
            (self.start, self.end) = (page, page + self.end - self.start);
            match self.source.read(&mut self.bytes[self.end..page + BUFFER_SIZE]) {
                Ok(size) => (self.end, self.last_read_size) = (self.end + size, Some(size)),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.unused().get(..length))
    }

    /// Consumes `prefix` if it comes next.
    pub fn skip_prefix(&mut self, prefix: &[u8]) -> io::Result<bool> {
        for length in 1..=prefix.len() {
            if self.peek(length)? != Some(&prefix[..length]) {
                return Ok(false);
            }
        }
        self.consume(prefix.len());
        Ok(true)
    }
}
