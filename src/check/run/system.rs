//! What running programs asks of the operating system: signals, limits, and memory in use.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::{fmt, fs};

use anyhow::{Result, ensure};
#[cfg(unix)]
use nix::sys::resource::{Resource::*, getrlimit, setrlimit};
use signal_hook::consts::signal;

use super::Mebibytes;
use crate::suite::Kibibytes;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The user pressed Ctrl-C, or we were told to end.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("interrupted")
    }
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub fn fail_if_interrupted() -> Result<()> {
    ensure!(!is_interrupted(), Interrupted);
    Ok(())
}

/// Catches the signals that would end us, so that we can tidy up first.
pub fn catch_signals() -> Result<()> {
    let mut signals = vec![signal::SIGINT, signal::SIGTERM];
    #[cfg(windows)]
    signals.push(signal::SIGBREAK);
    #[cfg(unix)]
    {
        signals.push(signal::SIGQUIT);
        if !may_be_ignored(signal::SIGHUP) {
            signals.push(signal::SIGHUP);
        }
        // Past a limit on file size, let our write fail: by default this signal would end us.
        signal_hook::flag::register(signal::SIGXFSZ, Arc::default())?;
    }
    for signal in signals {
        signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED))?;
    }
    Ok(())
}

/// Gets ready to run programs. They inherit our limits: a judge's stack, and no core file.
pub fn prepare() -> Result<()> {
    #[cfg(unix)]
    for (resource, wanted) in [(RLIMIT_STACK, super::STACK.bytes()), (RLIMIT_CORE, 0)] {
        let (_, most) = getrlimit(resource)?;
        setrlimit(resource, most.min(wanted), most)?;
    }
    catch_signals()
}

/// `nohup` starts us with a signal ignored, and catching it would undo that.
#[cfg(unix)]
fn may_be_ignored(signal: i32) -> bool {
    let ignored = status("self", "SigIgn:").and_then(|set| u64::from_str_radix(&set, 16).ok());
    // Only Linux shows that set. But `nohup` also takes standard error away from the terminal.
    let is_terminal = std::io::IsTerminal::is_terminal(&std::io::stderr());
    ignored.map_or(!is_terminal, |set| set >> (signal - 1) & 1 == 1)
}

/// Starts a program with a limit on the size of its files, which it inherits from us.
#[cfg(unix)]
pub fn start_with<T>(file_limit: Option<Mebibytes>, start: impl FnOnce() -> T) -> Result<T> {
    // All our threads share the limit, so only one of them may start a program at a time.
    static STARTING: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _starting = STARTING.lock();
    let (usual, most) = getrlimit(RLIMIT_FSIZE)?;
    setrlimit(RLIMIT_FSIZE, file_limit.map_or(usual, |limit| usual.min(limit.bytes())), most)?;
    let started = start();
    setrlimit(RLIMIT_FSIZE, usual, most)?;
    Ok(started)
}

/// Windows has no such limit.
#[cfg(not(unix))]
pub fn start_with<T>(_file_limit: Option<Mebibytes>, start: impl FnOnce() -> T) -> Result<T> {
    Ok(start())
}

#[cfg(unix)]
pub fn passed_file_limit(status: std::process::ExitStatus) -> bool {
    std::os::unix::process::ExitStatusExt::signal(&status) == Some(signal::SIGXFSZ)
}

/// The most resident memory that a process and its children have held so far.
/// A limit on address space would be simpler, but Java and the sanitizers reserve terabytes.
pub fn peak_memory(process: u32) -> Kibibytes {
    // Only Linux shows it in a file.
    if !cfg!(target_os = "linux") || runs_our_file(process) {
        return Kibibytes(0);
    }
    let kibibytes = status(process, "VmHWM:").and_then(|size| size.parse().ok()).unwrap_or(0);
    let children = fs::read_to_string(format!("/proc/{process}/task/{process}/children"));
    let children = children.unwrap_or_default();
    let children = children.split_whitespace().flat_map(str::parse).map(peak_memory);
    Kibibytes(kibibytes + children.map(|child| child.0).sum::<u64>())
}

/// For a moment after its start, a child may still share our memory, and would be blamed for it.
/// Its file changes together with its memory, so this must be asked before the memory is read.
fn runs_our_file(process: u32) -> bool {
    let files = (fs::read_link(format!("/proc/{process}/exe")), fs::read_link("/proc/self/exe"));
    matches!(files, (Ok(theirs), Ok(ours)) if theirs == ours)
}

/// A field of a process's status file.
fn status(process: impl fmt::Display, field: &str) -> Option<String> {
    let text = fs::read(format!("/proc/{process}/status")).ok()?;
    let text = String::from_utf8_lossy(&text);
    text.split_whitespace().skip_while(|&word| word != field).nth(1).map(String::from)
}

#[cfg(target_os = "linux")]
#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::process::{self, Command, Stdio};

    use super::*;

    #[test]
    fn a_process_that_runs_our_own_file_is_not_measured() {
        assert!(status("self", "VmHWM:").is_some_and(|size| size != "0"));
        assert_eq!(peak_memory(process::id()).0, 0);
    }

    #[test]
    fn any_other_process_is() {
        let mut shell = Command::new("sh");
        shell.args(["-c", "echo; read line"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut shell = shell.spawn().unwrap();
        // Once it has printed, it surely runs its own file.
        shell.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let memory = peak_memory(shell.id());
        shell.wait().unwrap();
        assert!(memory.0 > 0);
    }

    #[test]
    fn a_file_that_cannot_be_read_is_not_taken_for_ours() {
        assert!(!runs_our_file(u32::MAX));
    }
}
