//! One run of someone else's program, which may hang, flood, crash or leave children.

mod ending;
mod pipe;
mod process;
mod start;
mod system;

use std::ffi::OsString;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use process_wrap::std::CommandWrap;

use super::messages;
use super::sentences::Trouble;
pub use ending::{Crash, Ending};
use pipe::Pipe;
pub use process::Process;
pub use start::{NotStarted, Reason, refuse_crlf_script};
pub use system::{Interrupted, catch_signals, fail_if_interrupted, prepare};

/// A judge's stack.
pub const STACK: Mebibytes = Mebibytes(256);
/// The most that a program which we built may write to one file.
pub const FILE_LIMIT: Mebibytes = Mebibytes(64);
/// So many bytes at the start of standard error are kept, for a compiler's first error.
const STDERR_KEPT: usize = 64 * 1024;

#[derive(Clone, Copy)]
pub struct Mebibytes(pub u64);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: Mebibytes,
    pub output: Mebibytes,
}

pub struct Command {
    name: OsString,
    args: Vec<OsString>,
    /// Where it runs, if not in our own folder.
    pub folder: Option<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
    /// Whether the files that it writes are held to `FILE_LIMIT`.
    pub limits_files: bool,
}

#[derive(Clone)]
pub struct Output {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: String,
    /// Only its start and its end, if it was long.
    pub stderr: String,
}

impl Output {
    pub fn is_silent(&self) -> bool {
        self.stdout.trim().is_empty()
    }

    /// Whether the program ended by itself, with no signal and no exception, whatever its status.
    pub fn ends_quietly(&self) -> bool {
        match self.ending {
            Ending::Exited(status) if status.success() => true,
            Ending::Exited(_) => {
                self.ending.crash().is_none() && messages::exception(&self.stderr).is_none()
            }
            _ => false,
        }
    }
}

impl Mebibytes {
    pub fn bytes(self) -> u64 {
        self.0.saturating_mul(1 << 20)
    }
}

impl Command {
    pub fn new(words: impl IntoIterator<Item = OsString>) -> Command {
        let mut words = words.into_iter();
        let name = words.next().unwrap_or_default();
        Command {
            name,
            args: words.collect(),
            folder: None,
            variables: Vec::new(),
            limits_files: false,
        }
    }

    /// The command that the user gave after `--`.
    pub fn from_user(words: &[OsString]) -> Command {
        let mut command = Command::new(words.iter().cloned());
        // Windows users expect a program in the current folder to be found first.
        if cfg!(windows) && Path::new(&command.name).with_extension("exe").is_file() {
            command.name = Path::new(".").join(&command.name).into();
        }
        command
    }

    pub fn with(mut self, argument: impl Into<OsString>) -> Command {
        self.args.push(argument.into());
        self
    }

    /// Runs the command to its end.
    pub fn output(&self, input: &[u8], limits: Limits) -> Result<Output> {
        self.start(input, limits)?.wait()
    }

    pub fn start(&self, input: &[u8], limits: Limits) -> Result<Process> {
        // A regular file, as on a judge, so that `mmap` and `fseek` work. It goes when it is closed.
        let file = tempfile::tempfile().and_then(|mut file| {
            file.write_all(input)?;
            file.rewind().map(|()| file)
        });
        let stdout = Pipe::new(limits.output.bytes().try_into()?)?;
        let stderr = Pipe::new(STDERR_KEPT)?;
        let mut command = std::process::Command::new(&self.name);
        command.args(&self.args).envs(self.variables.iter().cloned());
        command.stdin(file.context(Trouble::NoTemporaryFile)?);
        command.stdout(stdout.writer()?).stderr(stderr.writer()?);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = if self.limits_files {
            system::with_file_limit(|| command.spawn())?
        } else {
            command.spawn()
        };
        let child = child.map_err(|error| NotStarted::new(self, error))?;
        let watched = self.folder.clone().filter(|_| self.limits_files);
        Ok(Process::new(child, limits, [stdout, stderr], watched))
    }
}
