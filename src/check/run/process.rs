//! A command that has started, and is held to its limits until it ends.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{
    Command, Ending, FILE_LIMIT, Limits, NotStarted, Output, Pipe, fail_if_interrupted, system,
};
use crate::check::trouble::Trouble;
use crate::suite::Kibibytes;
use crate::terminal::decode_lines;

/// So many bytes at the start of standard error are kept, for a compiler's first error.
const STDERR_KEPT: usize = 64 * 1024;
/// A young program is looked at often, so that a short run and its memory are not missed.
const FIRST_POLL: Duration = Duration::from_micros(200);
const LAST_POLL: Duration = Duration::from_millis(10);

/// Dropping it ends it.
pub struct Process {
    group: Group,
    started: Instant,
    limits: Limits,
    memory: Kibibytes,
    stdout: Pipe,
    stderr: Pipe,
    /// The folder in which to look for a file that has reached the limit.
    watched: Option<PathBuf>,
}

impl Process {
    pub fn start(command: &Command, input: &[u8], limits: Limits) -> Result<Process> {
        let stdout = Pipe::new(limits.output.bytes().try_into()?)?;
        let stderr = Pipe::new(STDERR_KEPT)?;
        let mut child = std::process::Command::new(&command.name);
        child.args(&command.args).envs(command.variables.iter().cloned());
        // With `FORCE_COLOR`, Python would colour the traceback that we read.
        child.env("PYTHON_COLORS", "0");
        child.stdin(as_file(input).context(Trouble::NoTemporaryFile)?);
        child.stdout(stdout.writer()?).stderr(stderr.writer()?);
        if let Some(folder) = &command.folder {
            child.current_dir(folder);
        }
        let mut child = CommandWrap::from(child);
        #[cfg(unix)]
        child.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        child.wrap(process_wrap::std::JobObject);
        let child =
            system::start_with(command.limits_files.then_some(FILE_LIMIT), || child.spawn())?;
        let group = Group(child.map_err(|error| NotStarted::new(command, error))?);
        let watched = command.folder.clone().filter(|_| command.limits_files);
        Ok(Process {
            group,
            started: Instant::now(),
            limits,
            memory: Kibibytes(0),
            stdout,
            stderr,
            watched,
        })
    }

    pub fn wait(mut self) -> Result<Output> {
        let mut ending = loop {
            if let Some(ending) = self.poll()? {
                break ending;
            }
            thread::sleep((self.started.elapsed() / 16).clamp(FIRST_POLL, LAST_POLL));
        };
        let time = self.started.elapsed();
        drop(self.group);
        let stdout = self.stdout.finish()?;
        if stdout.len() as u64 > self.limits.output.bytes() {
            ending = Ending::TooMuchOutput;
        }
        let stderr = decode_lines(&self.stderr.finish()?);
        Ok(Output { ending, time, memory: self.memory, stdout: decode_lines(&stdout), stderr })
    }

    /// How the run has ended, or why it must end now.
    fn poll(&mut self) -> Result<Option<Ending>> {
        // The clock is read first, so that a pause between these lines cannot count as a time-out.
        let is_late = self.started.elapsed() >= self.limits.time;
        // Only the program itself counts: children that it leaves must not hold up the verdict.
        let status = self.group.0.inner_mut().try_wait()?;
        fail_if_interrupted()?;
        if status.is_none() {
            self.memory = self.memory.max(system::peak_memory(self.group.0.id()));
        }
        Ok(match status {
            _ if self.watched.as_deref().is_some_and(has_full_file) => Some(Ending::FilledFile),
            #[cfg(unix)]
            Some(status) if self.watched.is_some() && system::passed_file_limit(status) => {
                Some(Ending::FilledFile)
            }
            Some(status) => Some(Ending::Exited(status)),
            None if self.stdout.is_past_limit() => Some(Ending::TooMuchOutput),
            None if 1024 * self.memory.0 > self.limits.memory.bytes() => Some(Ending::OutOfMemory),
            None => is_late.then_some(Ending::TimedOut),
        })
    }
}

/// A regular file, as on a judge, so that `mmap` and `fseek` work. It goes when it is closed.
fn as_file(input: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    Ok(file)
}

/// Windows has no limit on files, and Java and Python live on past it, so we also look ourselves.
fn has_full_file(folder: &Path) -> bool {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files = entries.flat_map(|entry| fs::metadata(entry.path()));
    files.any(|file| file.len() >= FILE_LIMIT.bytes())
}

/// A program with all its children. Dropping it ends them.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only for what has ended already. The second kill is for a
        // program that left its own group, for which `wait` would wait for ever.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().start_kill();
        let _ = self.0.inner_mut().wait();
    }
}
