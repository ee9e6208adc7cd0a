//! `check --reports`: each source's whole report, as a text file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};

use anstream::adapter::strip_str;
use anyhow::{Context, Result};

use super::ensure_new_or_empty;
use crate::terminal::quote;

/// Without a folder, it writes nothing.
pub struct Reports(Option<PathBuf>);

impl Reports {
    pub fn new(folder: Option<&Path>) -> Result<Reports> {
        if let Some(folder) = folder {
            ensure_new_or_empty(folder)?;
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make the folder {}", quote(folder)))?;
        }
        Ok(Reports(folder.map(Path::to_owned)))
    }

    pub fn write(&self, source: &Path, text: &str) -> Result<()> {
        let Some(folder) = &self.0 else { return Ok(()) };
        // A drive, a root or a `..` would lead out of the folder.
        let names = source.components().filter(|part| matches!(part, Component::Normal(_)));
        let mirror = Some(PathBuf::from_iter(names)).filter(|path| path.file_name().is_some());
        let stem = folder.join(mirror.unwrap_or("report".into()));
        let written = create(&stem).and_then(|mut file| write!(file, "{}", strip_str(text)));
        written.with_context(|| format!("cannot write the report on {}", quote(source)))
    }
}

/// Makes `STEM.txt`. If another source has taken that name, it makes `STEM.2.txt`, and so on.
fn create(stem: &Path) -> io::Result<File> {
    fs::create_dir_all(stem.parent().unwrap_or(stem))?;
    let mut number = 1;
    loop {
        let mut name = stem.as_os_str().to_owned();
        name.push(if number == 1 { ".txt".to_owned() } else { format!(".{number}.txt") });
        match File::create_new(name) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            result => return result,
        }
    }
}
