//! Buffered output that is flushed whenever the program may have to wait for input.

use std::cell::RefCell;
use std::io::{self, BufWriter, IsTerminal, Read, Write};

use anstream::AutoStream;

use super::tr;

const BUFFER_SIZE: usize = 64 * 1024;

/// The solver writes to it and the input flushes it, so both hold a shared reference.
pub struct Stdout(RefCell<BufWriter<Box<dyn Write>>>);

impl Stdout {
    /// Standard output, byte for byte.
    pub fn plain() -> Stdout {
        Stdout::new(stdout())
    }

    /// Standard output, with styles removed unless it is a terminal that wants them.
    pub fn styled() -> Stdout {
        if io::stdout().is_terminal() {
            return Stdout::new(Box::new(AutoStream::auto(io::stdout())));
        }
        Stdout::new(Box::new(AutoStream::never(stdout())))
    }

    fn new(sink: Box<dyn Write>) -> Stdout {
        Stdout(RefCell::new(BufWriter::with_capacity(BUFFER_SIZE, sink)))
    }

    /// Writes a finished text.
    pub fn print(&self, text: impl AsRef<[u8]>) -> anyhow::Result<()> {
        let mut out = self;
        out.write_all(text.as_ref())?;
        Ok(out.flush()?)
    }

    /// Flushes before every read of `source`, as C++ ties `cin` to `cout`.
    pub fn tie<R: Read>(&self, source: R) -> impl Read {
        Tied { output: self, source }
    }
}

impl Write for &Stdout {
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

fn stdout() -> Box<dyn Write> {
    // `io::stdout` calls a write to a read-only descriptor a success. A file tells the truth.
    #[cfg(unix)]
    if let Ok(copy) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(copy));
    }
    Box::new(io::stdout())
}

/// Keeps the error's kind, by which a closed pipe is known.
fn cannot_write(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), tr!("cannot write the output: {error}", "无法写出结果：{error}"))
}

/// Whether the output's reader has gone, which is no fault.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that fails.
pub fn print_to_stderr(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

struct Tied<'a, R> {
    output: &'a Stdout,
    source: R,
}

impl<R: Read> Read for Tied<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.output.flush()?;
        self.source.read(buffer)
    }
}
