//! FILE or standard input, with its name in every error.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::terminal::quote;

pub struct InputFile {
    name: String,
    bytes: Box<dyn Read>,
}

impl InputFile {
    /// No path means standard input.
    pub fn open(path: Option<&Path>) -> io::Result<InputFile> {
        let Some(path) = path else {
            return Ok(InputFile {
                name: "standard input".to_owned(),
                bytes: Box::new(io::stdin().lock()),
            });
        };
        let name = quote(path);
        let bytes = Box::new(File::open(path).map_err(|error| cannot_read(&name, error))?);
        Ok(InputFile { name, bytes })
    }
}

impl Read for InputFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.read(buffer).map_err(|error| cannot_read(&self.name, error))
    }
}

fn cannot_read(name: &str, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot read {name}: {error}"))
}
