//! Collects a program's two outputs, within bounds.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use process_wrap::std::ChildWrapper;

use super::Mebibytes;

/// At each end of standard error: a compiler's first error tells, and Python's last line.
const STDERR_KEPT: usize = 64 * 1024;
/// Only a child that left the group holds a pipe open this long.
const LAST_WAIT: Duration = Duration::from_millis(250);

pub struct Pipes {
    chunks: Receiver<Chunk>,
    limit: usize,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl Pipes {
    /// Gives each pipe a thread, so that a full one cannot block the other.
    pub fn new(child: &mut dyn ChildWrapper, limit: Mebibytes) -> Result<Pipes> {
        let (sender, chunks) = mpsc::sync_channel(4);
        forward(child.stdout().take(), Chunk::Stdout, sender.clone())?;
        forward(child.stderr().take(), Chunk::Stderr, sender)?;
        let limit = limit.bytes().try_into()?;
        Ok(Pipes { chunks, limit, stdout: Vec::new(), stderr: Vec::new() })
    }

    pub fn has_too_much_output(&self) -> bool {
        self.stdout.len() > self.limit
    }

    pub fn receive_for(&mut self, time: Duration) {
        if !self.receive_until(Instant::now() + time) {
            // With both pipes closed, the exit is usually a moment away.
            thread::sleep(time / 4);
        }
    }

    pub fn receive_the_rest(&mut self) {
        self.receive_until(Instant::now() + LAST_WAIT);
    }

    /// Returns whether more may come.
    fn receive_until(&mut self, deadline: Instant) -> bool {
        while let Some(time) = deadline.checked_duration_since(Instant::now()) {
            match self.chunks.recv_timeout(time) {
                Ok(Chunk::Stdout(bytes)) => {
                    self.stdout.extend(bytes);
                    self.stdout.truncate(self.limit + 1);
                }
                Ok(Chunk::Stderr(bytes)) => {
                    self.stderr.extend(bytes);
                    if self.stderr.len() > 2 * STDERR_KEPT {
                        self.stderr.drain(STDERR_KEPT..self.stderr.len() - STDERR_KEPT);
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return false,
            }
        }
        true
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    label: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> Result<()> {
    let mut pipe = pipe.context("no pipe from the program")?;
    thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; 64 * 1024];
        loop {
            match pipe.read(&mut buffer) {
                Ok(size @ 1..) if sender.send(label(buffer[..size].to_vec())).is_ok() => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => break,
            }
        }
    })?;
    Ok(())
}
