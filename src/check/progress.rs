//! One line of progress on standard error, if that is a terminal.

use std::io::{self, IsTerminal, Write};

pub struct Progress {
    /// Of the text on the screen.
    width: usize,
}

impl Progress {
    pub fn new() -> Progress {
        Progress { width: 0 }
    }

    pub fn show(&mut self, text: &str) {
        if io::stderr().is_terminal() {
            // Spaces rub out the last text on any console, with no escape codes.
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
