//! Why a program did not start. The system's own message seldom says.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::{Command, Ending};
use crate::check::source::Language;

#[derive(Debug)]
pub struct NotStarted {
    pub name: OsString,
    pub error: io::Error,
    pub reason: Reason,
}

#[derive(Debug)]
pub enum Reason {
    /// We made the command ourselves, so the user has nothing to correct in it.
    OurOwn,
    OneWord,
    NoSuchFile,
    CrLfScript,
    SourceFile,
    NeedsFolder,
    NotAllowed,
    NoInterpreter,
    NotAProgram,
}

impl NotStarted {
    pub fn new(command: &Command, error: io::Error) -> NotStarted {
        let path = Path::new(&command.name);
        let script = first_line_of_script(path);
        let is_bare = path.parent() == Some("".as_ref());
        let reason = match error.kind() {
            _ if command.folder.is_some() => Reason::OurOwn,
            _ if !path.is_file() && command.name.as_encoded_bytes().contains(&b' ') => {
                Reason::OneWord
            }
            _ if !path.is_file() => Reason::NoSuchFile,
            _ if script.as_ref().is_some_and(|line| line.ends_with(b"\r")) => Reason::CrLfScript,
            _ if Language::of(path).is_some() => Reason::SourceFile,
            ErrorKind::NotFound if is_bare => Reason::NeedsFolder,
            ErrorKind::PermissionDenied if cfg!(unix) => Reason::NotAllowed,
            _ if script.is_some() => Reason::NoInterpreter,
            _ => Reason::NotAProgram,
        };
        NotStarted { name: command.name.clone(), error, reason }
    }
}

/// With `#!/usr/bin/env python3` and CRLF, `env` does start, but finds no `python3\r`.
pub fn refuse_crlf_script(command: &Command, ending: Ending) -> Result<(), NotStarted> {
    const NOT_FOUND: Option<i32> = Some(127);
    if !matches!(ending, Ending::Exited(status) if status.code() == NOT_FOUND) {
        return Ok(());
    }
    let refusal = NotStarted::new(command, ErrorKind::NotFound.into());
    if matches!(refusal.reason, Reason::CrLfScript) { Err(refusal) } else { Ok(()) }
}

fn first_line_of_script(path: &Path) -> Option<Vec<u8>> {
    let path = path.is_file().then_some(path)?;
    let mut start = Vec::new();
    File::open(path).ok()?.take(256).read_to_end(&mut start).ok()?;
    start.strip_prefix(b"#!")?.split(|&byte| byte == b'\n').next().map(<[u8]>::to_vec)
}
