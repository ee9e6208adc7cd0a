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

/// The signal or the Windows exception that ended a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    BadAddress,
    Arithmetic,
    Abort,
    IllegalInstruction,
    StackOverflow,
    MissingDll,
    /// Any other bad end. The verdict's line gives its number.
    Other,
}

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Ending::Exited(status) if status.success())
    }

    /// Windows found a DLL of the right name, which lacks a function. The program never began.
    pub fn is_clash_of_dlls(self) -> bool {
        const ENTRY_POINT_NOT_FOUND: i32 = 0xC000_0139_u32.cast_signed();
        matches!(self, Ending::Exited(status) if status.code() == Some(ENTRY_POINT_NOT_FOUND))
    }

    pub(super) fn crash(self) -> Option<Crash> {
        let Ending::Exited(status) = self else { return None };
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Some(from_signal(signal));
        }
        from_exception(status.code()?.cast_unsigned())
    }
}

#[cfg(unix)]
fn from_signal(signal: i32) -> Crash {
    use signal_hook::consts::signal::*;

    match signal {
        SIGSEGV | SIGBUS => Crash::BadAddress,
        SIGFPE => Crash::Arithmetic,
        SIGABRT => Crash::Abort,
        SIGILL | SIGTRAP => Crash::IllegalInstruction,
        _ => Crash::Other,
    }
}

/// Windows ends a program that crashes with the exception's code as its exit status.
fn from_exception(code: u32) -> Option<Crash> {
    Some(match code {
        0xC000_0005 => Crash::BadAddress,
        0xC000_001D => Crash::IllegalInstruction,
        0xC000_0094 => Crash::Arithmetic,
        0xC000_00FD => Crash::StackOverflow,
        0xC000_0135 => Crash::MissingDll,
        0xC000_0409 => Crash::Abort,
        0xC000_0000..=0xC000_FFFF => Crash::Other,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::Crash::*;
    use super::from_exception;

    #[test]
    fn windows_exceptions_are_crashes_and_plain_statuses_are_not() {
        let codes = [0xC0000005, 0xC0000094, 0xC00000FD, 0xC0000135, 0xC0000374];
        let crashes = [BadAddress, Arithmetic, StackOverflow, MissingDll, Other];
        assert_eq!(codes.map(from_exception), crashes.map(Some));
        assert_eq!([0, 3, u32::MAX].map(from_exception), [None, None, None]);
    }
}
