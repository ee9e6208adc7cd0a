//! Bytes that have been read but not yet used.
//!
//! It never asks for a byte that is not needed yet, so that someone typing is
//! never kept waiting for an answer.

use std::io::{self, Read};

pub const BUFFER_SIZE: usize = 128 * 1024;
const PAGE_SIZE: usize = 4096;

pub struct Buffer<'a> {
    source: Box<dyn Read + 'a>,
    /// `bytes[start..end]` is unused.
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    last_read_size: usize,
}

impl<'a> Buffer<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        let bytes = vec![0; PAGE_SIZE + BUFFER_SIZE];
        Buffer { source, bytes, start: 0, end: 0, last_read_size: 0 }
    }

    pub fn unused(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    pub fn consume(&mut self, length: usize) {
        self.start += length;
    }

    pub fn last_read_size(&self) -> usize {
        self.last_read_size
    }

    /// The next few bytes, or `None` if the input ends before them.
    pub fn peek(&mut self, length: usize) -> io::Result<Option<&[u8]>> {
        while self.unused().len() < length {
            // Move the unused bytes to the front, to make room. Our front is the start of
            // a memory page: on some processors, reading to there is several times faster.
            let page = self.bytes.as_ptr().addr().wrapping_neg() % PAGE_SIZE;
            self.bytes.copy_within(self.start..self.end, page);
            self.end = page + self.unused().len();
            self.start = page;
            match self.source.read(&mut self.bytes[self.end..page + BUFFER_SIZE]) {
                Ok(0) => break,
                Ok(size) => {
                    self.end += size;
                    self.last_read_size = size;
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.unused().get(..length))
    }
}
