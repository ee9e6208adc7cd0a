//! Why a check could not be done. None of these is the program's fault.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Debug)]
pub enum Trouble {
    NoTemporaryFile,
    ClashOfDlls,
    /// With the limit that the compiler passed, twice.
    SlowBuild(Duration),
    UnknownLanguage(PathBuf),
    Unreadable(PathBuf, io::Error),
    /// None of these starts.
    NoCompiler(&'static [&'static str]),
    /// The variable's name, and what it holds.
    WrongVariable(&'static str, OsString),
    /// The language's name, and the lines that its tools wrote.
    BrokenTools(&'static str, Vec<String>),
}
