//! One line of progress on standard error, if that is a terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use super::shorten;

/// One column is left free, so that no terminal starts a new line.
const WIDTH: usize = 79;

/// Dropping it clears the line.
#[derive(Default)]
pub struct Progress {
    /// What every text starts with.
    label: String,
}

impl Progress {
    pub fn new(label: String) -> Progress {
        Progress { label }
    }

    pub fn show(&self, text: impl Display) {
        if io::stderr().is_terminal() {
            let text = shorten(&format!("{}{text}", self.label), WIDTH);
            // `\r` goes back to the start of the line, and the spaces cover the old text.
            let _ = io::stderr().write_all(format!("\r{:WIDTH$}\r{text}\r", "").as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.label.clear();
        self.show("");
    }
}
