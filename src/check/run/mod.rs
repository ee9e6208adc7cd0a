//! One run of someone else's program, which may hang, flood, crash or leave children.

mod cores;
mod ending;
mod pipe;
mod process;
mod start;
mod system;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};

use super::messages;
use super::trouble::Trouble;
use crate::suite::Kibibytes;
pub use cores::{among_builds, cores, in_turn, own_clock, side_by_side, without_builds};
pub use ending::{Crash, Ending};
use pipe::Pipe;
pub use process::Process;
pub use start::{NotStarted, Reason, refuse_crlf_script};
pub use system::{Interrupted, catch_signals, fail_if_interrupted, is_interrupted, prepare};

/// A judge's stack.
pub const STACK: Mebibytes = Mebibytes(256);
/// The most that a program which we built may write to one file.
pub const FILE_LIMIT: Mebibytes = Mebibytes(64);

#[derive(Clone, Copy)]
pub struct Mebibytes(pub u64);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: Mebibytes,
    pub output: Mebibytes,
}

#[derive(Default)]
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
    /// The most that we saw it use. It is 0 where the system does not show it.
    pub memory: Kibibytes,
    pub stdout: String,
    /// Only its start and its end, if it was long.
    pub stderr: String,
}

impl Output {
    pub fn is_silent(&self) -> bool {
        self.stdout.trim().is_empty()
    }

    pub fn crash(&self) -> Option<Crash> {
        // On Windows, `abort` and a failed `assert` only write a message, and exit with this status.
        let has_aborted = matches!(self.ending, Ending::Exited(status) if status.code() == Some(3))
            && messages::is_abort(&self.stderr);
        self.ending.crash().or(has_aborted.then_some(Crash::Abort))
    }

    /// Whether the program ended by itself, with no signal and no exception, whatever its status.
    pub fn ends_quietly(&self) -> bool {
        match self.ending {
            Ending::Exited(status) if status.success() => true,
            Ending::Exited(_) => {
                self.crash().is_none() && messages::exception(&self.stderr).is_none()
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
        Command { name, args: words.collect(), ..Command::default() }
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
        let output = Process::start(self, input, limits)?.wait()?;
        ensure!(!output.ending.is_clash_of_dlls(), Trouble::ClashOfDlls);
        Ok(output)
    }
}
