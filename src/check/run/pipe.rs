//! Collects one of a program's outputs, within a bound.
//!
//! We cannot read until the pipe closes, because a child that left the program's group may
//! keep it open for ever. We cannot wait for a fixed time, because a busy machine may pause us
//! for longer. So when the program has ended, we write a mark into the pipe ourselves. A pipe
//! keeps its order, so all that the program wrote comes before that mark.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

/// Past the limit, this much of the end is kept too: Python names its exception last.
const END_KEPT: usize = 64 * 1024;

/// It is random, so that no program writes it.
type Mark = [u8; 8];

pub struct Pipe {
    writer: PipeWriter,
    mark: Mark,
    is_past_limit: Arc<AtomicBool>,
    /// Each pipe has a thread, so that a full one cannot block the other.
    thread: JoinHandle<io::Result<Vec<u8>>>,
}

impl Pipe {
    pub fn new(limit: usize) -> io::Result<Pipe> {
        let (reader, writer) = io::pipe()?;
        let mark = RandomState::new().hash_one(()).to_ne_bytes();
        let is_past_limit = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_past_limit);
        let thread = thread::Builder::new().spawn(move || collect(reader, mark, limit, &flag))?;
        Ok(Pipe { writer, mark, is_past_limit, thread })
    }

    /// The end that the program writes to.
    pub fn writer(&self) -> io::Result<PipeWriter> {
        self.writer.try_clone()
    }

    pub fn is_past_limit(&self) -> bool {
        self.is_past_limit.load(Ordering::Relaxed)
    }

    /// All that has been written so far, without the middle if it is past the limit.
    pub fn finish(mut self) -> io::Result<Vec<u8>> {
        // The program may have made the pipe non-blocking.
        let is_full = |error: io::Error| error.kind() == ErrorKind::WouldBlock;
        while self.writer.write_all(&self.mark).is_err_and(is_full) {
            thread::yield_now();
        }
        drop(self.writer);
        self.thread.join().map_err(|_| io::Error::from(ErrorKind::UnexpectedEof))?
    }
}

fn collect(
    mut reader: PipeReader,
    mark: Mark,
    limit: usize,
    is_past_limit: &AtomicBool,
) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut buffer = vec![0; END_KEPT];
    loop {
        let size = match reader.read(&mut buffer) {
            Ok(0) => return Ok(bytes),
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            size => size?,
        };
        // The mark may have begun in the last read.
        let start = bytes.len().saturating_sub(mark.len());
        bytes.extend(&buffer[..size]);
        if let Some(index) = bytes[start..].windows(mark.len()).position(|part| part == mark) {
            bytes.truncate(start + index);
            return Ok(bytes);
        }
        if bytes.len() > limit + END_KEPT {
            is_past_limit.store(true, Ordering::Relaxed);
            bytes.drain(limit..bytes.len() - END_KEPT);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_arrives_though_a_writer_stays_open() {
        for size in [0, 1, END_KEPT - 4, END_KEPT, 1 << 20] {
            let pipe = Pipe::new(1 << 20).unwrap();
            let mut writer = pipe.writer().unwrap();
            let bytes = Vec::from_iter((0..size).map(|index| index as u8));
            writer.write_all(&bytes).unwrap();
            assert!(pipe.finish().unwrap() == bytes, "{size}");
        }
    }

    #[test]
    fn a_flood_keeps_its_start_and_its_end() {
        let pipe = Pipe::new(5).unwrap();
        write!(pipe.writer().unwrap(), "start{}end", "-".repeat(1 << 21)).unwrap();
        assert!(pipe.is_past_limit());
        let bytes = pipe.finish().unwrap();
        assert!(
            bytes.starts_with(b"start") && bytes.ends_with(b"end") && bytes.len() < 3 * END_KEPT
        );
    }
}
