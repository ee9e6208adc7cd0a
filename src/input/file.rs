//! Files, folders and standard input, with the name in every error.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::terminal::{quote, reason, tr};

pub struct InputFile {
    name: String,
    bytes: Box<dyn Read>,
    /// We remember the end, because a terminal that is asked again would wait for more typing.
    has_ended: bool,
}

impl InputFile {
    /// No path means standard input.
    pub fn open(path: Option<&Path>) -> io::Result<InputFile> {
        let name = path.map_or_else(|| tr!("standard input", "标准输入"), quote);
        let bytes: Box<dyn Read> = match path {
            Some(path) => Box::new(File::open(path).map_err(|error| cannot_read(&name, error))?),
            None => Box::new(io::stdin().lock()),
        };
        Ok(InputFile { name, bytes, has_ended: false })
    }
}

impl Read for InputFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.has_ended {
            return Ok(0);
        }
        let size = self.bytes.read(buffer).map_err(|error| cannot_read(&self.name, error))?;
        self.has_ended = size == 0;
        Ok(size)
    }
}

/// What a folder holds, in natural order: 2 comes before 10.
pub fn list_folder(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let listed = fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|error| cannot_read(&quote(folder), error))?;
    let natural = |a: &Path, b: &Path| natord::compare(&a.to_string_lossy(), &b.to_string_lossy());
    paths.sort_unstable_by(|a, b| natural(a, b).then(a.cmp(b)));
    Ok(paths)
}

fn cannot_read(name: &str, error: io::Error) -> io::Error {
    io::Error::new(
        error.kind(),
        tr!("cannot read {name}: {}", "无法读取 {name}：{}", reason(&error)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_source_is_not_asked_again_after_its_end() {
        let mut file =
            InputFile { name: String::new(), bytes: Box::new(io::empty()), has_ended: false };
        assert_eq!(file.read(&mut [0]).unwrap(), 0);
        file.bytes = Box::new(io::repeat(b'1'));
        assert_eq!(file.read(&mut [0]).unwrap(), 0);
    }
}
