//! Why a check could not be done. None of these is the program's fault.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::{error, fmt, io};

use crate::check::Language;
use crate::check::run::{NotStarted, Reason};
use crate::terminal::{escape, quote};

#[derive(Debug)]
pub enum Trouble {
    UnknownLanguage(PathBuf),
    Unreadable(PathBuf, io::Error),
    NoTemporaryFile,
    /// The language's name, and what its tools said.
    BrokenTools(&'static str, Vec<String>),
    NoCompiler(&'static [&'static str]),
    WrongVariable {
        variable: &'static str,
        value: OsString,
    },
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Trouble::UnknownLanguage(path) => write!(
                f,
                "cannot build {}: its name does not end in {}\n\
                 hint: for anything else, put the command that runs it after `--`",
                quote(path),
                Language::EXTENSIONS
            ),
            Trouble::Unreadable(path, error) => {
                write!(
                    f,
                    "cannot read {}: {error}\nhint: check its name and its folder",
                    quote(path)
                )
            }
            Trouble::NoTemporaryFile => write!(f, "cannot write a temporary file"),
            Trouble::BrokenTools(language, words) => {
                writeln!(f, "cannot build and run {language} programs here")?;
                words.iter().try_for_each(|line| writeln!(f, "  {}", escape(line)))?;
                write!(
                    f,
                    "hint: your source is not the reason; check the {language} tools, and that the\n\
                     temporary folder has free space and may hold programs"
                )
            }
            Trouble::NoCompiler(names) => write!(
                f,
                "cannot find {}\n\
                 hint: install it and put it on the PATH, or give your own command after `--`",
                Vec::from_iter(names.iter().map(quote)).join(" or ")
            ),
            Trouble::WrongVariable { variable, value } => write!(
                f,
                "cannot start {}\nhint: {variable} names it; correct that variable, or unset it",
                quote(value)
            ),
        }
    }
}

impl error::Error for Trouble {}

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
