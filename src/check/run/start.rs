//! Why a program did not start. The system's own message seldom says.

use std::fs::File;
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path};
use std::{error, fmt};

use super::{Command, Ending};
use crate::check::compile::Language;
use crate::terminal::{escape, quote};

const CRLF: &str = "its first line ends in CRLF; save it with LF line ends";
const EXAMPLES: &str =
    if cfg!(windows) { r"`.\a.exe` or `py main.py`" } else { "`./a.out` or `python3 main.py`" };

#[derive(Debug)]
pub struct NotStarted(String);

impl NotStarted {
    pub fn new(program: &Command, error: &io::Error) -> NotStarted {
        let path = Path::new(&program.name);
        let name = escape(program.name.as_encoded_bytes());
        let script = first_line_of_script(path);
        let is_bare = path.parent() == Some("".as_ref());
        let hint = if !path.is_file() && name.contains(' ') {
            "the whole command is one word here; remove the quotes round it".to_owned()
        } else if !path.is_file() {
            format!("give the command that runs it, such as {EXAMPLES}")
        } else if script.as_ref().is_some_and(|line| line.ends_with(b"\r")) {
            CRLF.to_owned()
        } else if Language::of(path).is_some() {
            format!("it is a source file; leave out the `--`, as in `boardjudge check MODE {name}`")
        } else if is_bare && error.kind() == io::ErrorKind::NotFound {
            format!(
                "the file is here, but a program in this folder is named `.{MAIN_SEPARATOR}{name}`"
            )
        } else if cfg!(unix) && error.kind() == io::ErrorKind::PermissionDenied {
            format!("allow it to run, with `chmod +x {name}`")
        } else if script.is_some() {
            "the program that its first line names is missing".to_owned()
        } else {
            "it is not a program for this system".to_owned()
        };
        NotStarted(format!("cannot start `{name}`: {error}\nhint: {hint}"))
    }
}

/// With `#!/usr/bin/env python3` and CRLF, `env` does start, but finds no `python3\r`.
pub fn refuse_crlf_script(program: &Command, ending: Ending) -> Result<(), NotStarted> {
    const NOT_FOUND: Option<i32> = Some(127);
    if matches!(ending, Ending::Exited(status) if status.code() == NOT_FOUND)
        && first_line_of_script(program.name.as_ref()).is_some_and(|line| line.ends_with(b"\r"))
    {
        return Err(NotStarted(format!("cannot start {}\nhint: {CRLF}", quote(&program.name))));
    }
    Ok(())
}

fn first_line_of_script(path: &Path) -> Option<Vec<u8>> {
    let mut start = Vec::new();
    File::open(Some(path).filter(|path| path.is_file())?)
        .ok()?
        .take(256)
        .read_to_end(&mut start)
        .ok()?;
    start.strip_prefix(b"#!")?.split(|&byte| byte == b'\n').next().map(<[u8]>::to_vec)
}

impl fmt::Display for NotStarted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl error::Error for NotStarted {}
