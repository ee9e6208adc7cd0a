//! How a run ended.

use std::process::ExitStatus;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    OutOfMemory,
    TooMuchOutput,
    FilledFile,
}

const BAD_ADDRESS: &str = "a bad index or pointer, or endless recursion";
const BY_ZERO: &str = "a division by zero";
const ABORTED: &str = "it stopped itself, as after a failed check";
const NO_CODE: &str = "it ran past its code, as after a missing `return`";

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Ending::Exited(status) if status.success())
    }

    /// The signal or the Windows exception that ended the program, in words.
    pub fn fault(self) -> Option<String> {
        let Ending::Exited(status) = self else { return None };
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Some(name_signal(signal));
        }
        name_exception(status.code()?.cast_unsigned())
    }
}

#[cfg(unix)]
fn name_signal(signal: i32) -> String {
    use signal_hook::consts::signal::*;

    match signal {
        SIGSEGV => format!("segmentation fault ({BAD_ADDRESS})"),
        SIGBUS => format!("bus error ({BAD_ADDRESS})"),
        SIGFPE => format!("arithmetic error ({BY_ZERO})"),
        SIGABRT => format!("abort ({ABORTED})"),
        SIGILL | SIGTRAP => format!("illegal instruction ({NO_CODE})"),
        SIGKILL => "killed (the system may have run out of memory)".to_owned(),
        _ => format!("signal {signal}"),
    }
}

/// Windows ends a program that crashes with the exception's code as its exit status.
fn name_exception(code: u32) -> Option<String> {
    Some(match code {
        0xC000_0005 => format!("access violation ({BAD_ADDRESS})"),
        0xC000_001D => format!("illegal instruction ({NO_CODE})"),
        0xC000_0094 => format!("arithmetic error ({BY_ZERO})"),
        0xC000_00FD => "stack overflow (endless recursion, or a huge local array)".to_owned(),
        0xC000_0135 => "a DLL is missing (build with `-static`)".to_owned(),
        0xC000_0409 => format!("abort ({ABORTED})"),
        0xC000_0000..=0xC000_FFFF => format!("exception {code:#X}"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::name_exception;

    #[test]
    fn windows_exceptions_are_named_and_plain_statuses_are_not() {
        let codes = [0xC0000005, 0xC0000094, 0xC00000FD, 0xC0000135, 0xC0000374];
        let words = ["access violation", "division by zero", "stack overflow", "DLL", "0xC0000374"];
        for (code, words) in codes.into_iter().zip(words) {
            assert!(name_exception(code).unwrap().contains(words), "{words}");
        }
        assert_eq!([0, 3, u32::MAX].map(name_exception), [None, None, None]);
    }
}
