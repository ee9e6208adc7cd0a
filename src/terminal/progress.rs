//! One line of progress on standard error, if that is a terminal.

use std::io::{self, IsTerminal, Write};

pub struct Progress {
    /// How many characters the last text had.
    width: usize,
}

impl Progress {
    pub fn new() -> Progress {
        Progress { width: 0 }
    }

    pub fn show(&mut self, text: &str) {
        if io::stderr().is_terminal() {
            // `\r` goes back to the start of the line, and padding with spaces covers the old text.
            let line = format!("\r{text:0$}\r", self.width);
            let _ = io::stderr().write_all(line.as_bytes());
            self.width = text.len();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}
