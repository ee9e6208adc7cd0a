//! Why a check could not be done. None of these is the program's fault.

use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR, Path};
use std::{error, fmt, io};

use anyhow::{Error, anyhow};

use crate::check::Language;
use crate::check::run::{NotStarted, Reason};
use crate::terminal::{escape, quote};

pub const NO_TEMPORARY_FILE: &str = "cannot write a temporary file";

pub fn unknown_language(path: &Path) -> Error {
    let (path, endings) = (quote(path), Language::EXTENSIONS);
    anyhow!(
        "cannot build {path}: its name does not end in {endings}\n\
         hint: for anything else, put the command that runs it after `--`"
    )
}

pub fn unreadable(path: &Path, error: io::Error) -> Error {
    anyhow!("cannot read {}: {error}\nhint: check its name and its folder", quote(path))
}

/// The `words` are the lines that the language's tools wrote.
pub fn broken_tools(language: &str, words: &[String]) -> Error {
    let words = String::from_iter(words.iter().map(|line| format!("  {}\n", escape(line))));
    anyhow!(
        "cannot build and run {language} programs here\n{words}\
         hint: your source is not the reason; check the {language} tools, and that the\n\
         temporary folder has free space and may hold programs"
    )
}

pub fn no_compiler(names: &[&str]) -> Error {
    let names = Vec::from_iter(names.iter().map(quote)).join(" or ");
    anyhow!(
        "cannot find {names}\n\
         hint: install it and put it on the PATH, or give your own command after `--`"
    )
}

pub fn wrong_variable(variable: &str, value: &OsStr) -> Error {
    let value = quote(value);
    anyhow!("cannot start {value}\nhint: {variable} names it; correct that variable, or unset it")
}

impl fmt::Display for NotStarted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const EXAMPLES: &str = if cfg!(windows) {
            r"`.\a.exe` or `py main.py`"
        } else {
            "`./a.out` or `python3 main.py`"
        };
        let name = escape(self.name.as_encoded_bytes());
        write!(f, "cannot start `{name}`: {}", self.error)?;
        let hint = match self.reason {
            Reason::OurOwn => return Ok(()),
            Reason::OneWord => "the whole command is one word here; remove the quotes around it",
            Reason::NoSuchFile => &format!("give the command that runs it, such as {EXAMPLES}"),
            Reason::CrLfScript => "its first line ends in CRLF; save it with LF line ends",
            Reason::SourceFile => &format!(
                "it is a source file; leave out the `--`, as in `boardjudge check MODE {name}`"
            ),
            Reason::NeedsFolder => &format!(
                "the file is here, but a program in this folder is named `.{MAIN_SEPARATOR}{name}`"
            ),
            Reason::NotAllowed => &format!("allow it to run, with `chmod +x {name}`"),
            Reason::NoInterpreter => "the program that its first line names is missing",
            Reason::NotAProgram => "it is not a program for this system",
        };
        write!(f, "\nhint: {hint}")
    }
}

impl error::Error for NotStarted {}
