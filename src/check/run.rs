//! One run of someone else's program, which may hang, flood, crash or leave children.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use anyhow::{Context, Result, anyhow, ensure};
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::escape::quote;

/// Over ten times the longest right output.
pub const OUTPUT_LIMIT: usize = 1 << 20;
const STDERR_KEPT: usize = 4096;
const POLL: Duration = Duration::from_millis(5);
/// Polls to wait for the last output. Only a child that left the group holds a pipe that long.
const LAST_POLLS: usize = 50;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The user pressed Ctrl-C, or the process was told to end.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("interrupted")
    }
}

pub struct Program {
    name: OsString,
    args: Vec<OsString>,
    pub time_limit: Duration,
}

#[derive(Default)]
pub struct Run {
    /// `None` if the program had to be stopped.
    pub status: Option<ExitStatus>,
    pub stdout: Vec<u8>,
    /// Only its end.
    pub stderr: Vec<u8>,
}

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl Program {
    /// Takes over Ctrl-C, which does not reach a program in a group of its own.
    pub fn new(command: Vec<OsString>, time_limit: Duration) -> Result<Program> {
        let mut words = command.into_iter();
        let (name, args) = (words.next().context("no program")?, words.collect());
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
        Ok(Program { name, args, time_limit })
    }

    pub fn run(&self, input: &str, time_limit: Duration) -> Result<Run> {
        let mut group = self.start()?;
        let started = Instant::now();
        let chunks = group.connect(input)?;
        let mut run = Run::default();
        while run.status.is_none() && !run.flooded() && started.elapsed() < time_limit {
            ensure!(!INTERRUPTED.load(Ordering::Relaxed), Interrupted);
            if !run.receive(&chunks) {
                // With both pipes closed, the exit is usually a moment away.
                thread::sleep(POLL / 50);
            }
            // Only the program itself: children that it leaves must not hold up the verdict.
            run.status = group.0.inner_mut().try_wait()?;
        }
        drop(group);
        for _ in 0..LAST_POLLS {
            if !run.receive(&chunks) {
                break;
            }
        }
        Ok(run)
    }

    fn start(&self) -> Result<Group> {
        let mut command = CommandWrap::with_new(&self.name, |command| {
            command
                .args(&self.args)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Group).map_err(|error| {
            anyhow!(
                "cannot start {}: {error}\n\
                 hint: give the command that runs it, such as `./a.out` or `python3 main.py`",
                quote(&self.name)
            )
        })
    }
}

impl Run {
    pub fn flooded(&self) -> bool {
        self.stdout.len() > OUTPUT_LIMIT
    }

    /// Waits one poll for output, and returns whether more may come.
    fn receive(&mut self, chunks: &Receiver<Chunk>) -> bool {
        match chunks.recv_timeout(POLL) {
            Ok(Chunk::Stdout(bytes)) => self.stdout.extend(bytes),
            Ok(Chunk::Stderr(bytes)) => {
                self.stderr.extend(bytes);
                self.stderr.drain(..self.stderr.len().saturating_sub(STDERR_KEPT));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return false,
        }
        true
    }
}

/// A program with all its children. Dropping it ends them.
struct Group(Box<dyn ChildWrapper>);

impl Group {
    /// Gives each pipe a thread, so that a full one cannot block the others.
    fn connect(&mut self, input: &str) -> Result<Receiver<Chunk>> {
        let mut stdin = self.0.stdin().take().context("no pipe to the program")?;
        let input = input.to_owned();
        // The write fails if the program never reads, which is its own affair.
        thread::Builder::new().spawn(move || stdin.write_all(input.as_bytes()))?;

        let (sender, receiver) = mpsc::sync_channel(4);
        drain(self.0.stdout().take(), Chunk::Stdout, sender.clone())?;
        drain(self.0.stderr().take(), Chunk::Stderr, sender)?;
        Ok(receiver)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only for what has ended already. The second kill is for a
        // program that left its own group, for which `wait` would wait for ever.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

fn drain(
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
