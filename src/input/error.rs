//! What is wrong with the input, and where.

use std::fmt;

use crate::terminal::tr;

/// Lines and columns count from 1. Columns count characters, not bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: u64,
    pub column: u64,
}

impl Position {
    pub const START: Position = Position { line: 1, column: 1 };

    pub fn error(self, message: impl Into<String>) -> InputError {
        let message = message.into();
        InputError { position: self, message, hint: None, refused: Vec::new(), file: None }
    }
}

/// The input's fault, as opposed to a read or a write that failed.
#[derive(Debug)]
pub struct InputError {
    position: Position,
    message: String,
    pub hint: Option<String>,
    /// The value that was refused, if there was one: it may suit the other mode.
    pub refused: Vec<u8>,
    /// The input's quoted name. Under `xargs`, nothing else says which file is meant.
    pub file: Option<String>,
}

impl InputError {
    /// Gives the error a hint, in place of any earlier one.
    pub fn hint(self, hint: String) -> InputError {
        InputError { hint: Some(hint), ..self }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Position { line, column } = self.position;
        write!(f, "line {line}, column {column}: {}", self.message)?;
        self.hint
            .as_ref()
            .map_or(Ok(()), |hint| f.write_str(&tr!("\nhint: {hint}", "\n提示：{hint}")))?;
        self.file
            .as_ref()
            .map_or(Ok(()), |file| f.write_str(&tr!("\nfile: {file}", "\n文件：{file}")))
    }
}

impl std::error::Error for InputError {}
