//! Buffered output that is flushed whenever the program may have to wait for input.

use std::cell::RefCell;
use std::io::{self, BufWriter, Read, Write};

const BUFFER_SIZE: usize = 64 * 1024;

/// The solver writes to it and the input flushes it, so both hold a shared reference.
pub struct Output(RefCell<BufWriter<Box<dyn Write>>>);

impl Output {
    pub fn new(sink: impl Write + 'static) -> Output {
        let sink: Box<dyn Write> = Box::new(sink);
        Output(RefCell::new(BufWriter::with_capacity(BUFFER_SIZE, sink)))
    }

    /// Flushes before every read of `source`, as C++ ties `cin` to `cout`.
    pub fn tie<R: Read>(&self, source: R) -> impl Read {
        Tied {
            output: self,
            source,
        }
    }
}

impl Write for &Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().write_all(bytes).map_err(cannot_write)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.borrow_mut().flush().map_err(cannot_write)
    }
}

/// Keeps the error's kind, by which a closed pipe is known.
pub fn cannot_write(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write the output: {error}"))
}

/// Writes a finished text to standard output.
pub fn print(text: impl AsRef<[u8]>) -> io::Result<()> {
    let mut out = &Output::new(io::stdout());
    out.write_all(text.as_ref())?;
    out.flush()
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that fails.
pub fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

struct Tied<'a, R> {
    output: &'a Output,
    source: R,
}

impl<R: Read> Read for Tied<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.output.flush()?;
        self.source.read(buffer)
    }
}
