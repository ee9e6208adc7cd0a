//! Why a check could not be done. None of these is the program's fault.

use std::path::MAIN_SEPARATOR;
use std::{error, fmt};

use crate::check::run::{NotStarted, Reason};
use crate::check::source::Language;
use crate::check::trouble::Trouble;
use crate::terminal::{escape, quote};

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Trouble::NoTemporaryFile => "cannot write a temporary file".to_owned(),
            Trouble::ClashOfDlls => "the program cannot start: Windows gave it a DLL of another compiler (0xC0000139)\n\
                 hint: your source is not the reason; put your compiler's `bin` folder first on the PATH".to_owned(),
Trouble::UnknownLanguage(path) => {
                let (path, endings) = (quote(path), Language::EXTENSIONS);
                format!(
                    "cannot build {path}: its name does not end in {endings}\n\
                     hint: for anything else, put the command that runs it after `--`"
                )
            }
            Trouble::Unreadable(path, error) => {
                let path = quote(path);
                format!("cannot read {path}: {error}\nhint: check its name and its folder")
            }
            Trouble::NoCompiler(names) => {
                let names = Vec::from_iter(names.iter().map(quote)).join(" or ");
                format!(
                    "cannot find {names}\n\
                     hint: install it and put it on the PATH, or give your own command after `--`"
                )
            }
            Trouble::WrongVariable(variable, value) => {
                let value = quote(value);
                format!(
                    "cannot start {value}\n\
                     hint: {variable} names it; correct that variable, or unset it"
                )
            }
            Trouble::BrokenTools(language, words) => {
                let words =
                    String::from_iter(words.iter().map(|line| format!("  {}\n", escape(line))));
                format!(
                    "cannot build and run {language} programs here\n{words}\
                     hint: your source is not the reason; check the {language} tools, and that the\n\
                     temporary folder has free space and may hold programs"
                )
            }
        })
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
