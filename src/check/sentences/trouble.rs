//! Why a check could not be done. None of these is the program's fault.

use std::ffi::OsString;
use std::path::PathBuf;
use std::{error, fmt, io};

use crate::check::Language;
use crate::terminal::quote;

#[derive(Debug)]
pub enum Trouble {
    UnknownLanguage(PathBuf),
    Unreadable(PathBuf, io::Error),
    NoTemporaryFile,
    NoCompiler(&'static [&'static str]),
    WrongVariable { variable: &'static str, value: OsString },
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
