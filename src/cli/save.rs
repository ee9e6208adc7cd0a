//! `check --save`, which never replaces a file that the user needs.

use std::env::{self, consts::EXE_EXTENSION};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::check::Language;
use crate::suite::answer_files;
use crate::terminal::{quote, tr};

/// The endings of source files that we cannot build ourselves.
const OTHER_SOURCES: [&str; 11] =
    ["h", "hpp", "cs", "go", "js", "ts", "kt", "pas", "php", "rb", "sh"];

/// Fails if `file` is a source, or one of the files that are to be checked, under any name.
pub fn ensure_safe(
    file: &Path,
    sources: &[PathBuf],
    command: &[OsString],
    inputs: &[PathBuf],
) -> Result<()> {
    if !file.is_file() {
        return Ok(());
    }
    let mut in_use = sources.to_vec();
    in_use.extend(command.iter().map(PathBuf::from));
    in_use.extend(command.first().into_iter().flat_map(places_of_program));
    let is_source = is_source(file) || file.canonicalize().is_ok_and(|target| is_source(&target));
    ensure!(
        !is_source && !is_among(file, &in_use),
        refusal(tr!(
            "--save would replace {}, which is a source or a part of the program",
            "{} 是源文件或程序的一部分，不能让 --save 覆盖它",
            quote(file)
        ))
    );
    ensure_not_read(file, &Vec::from_iter(inputs.iter().flat_map(|input| answer_files(input))))
}

/// Only a failure shows whether `file` is the input that fails, or another of the `inputs`.
pub fn write(file: &Path, input: &[u8], inputs: &[PathBuf]) -> Result<()> {
    ensure_not_read(file, inputs)?;
    fs::write(file, input).with_context(|| super::cannot_write(file))
}

/// Whether it is one of these files, under any name.
pub fn is_among(file: &Path, others: &[PathBuf]) -> bool {
    let is_same =
        |other: &PathBuf| other.is_file() && same_file::is_same_file(file, other).unwrap_or(false);
    file.is_file() && others.iter().any(is_same)
}

fn ensure_not_read(file: &Path, read: &[PathBuf]) -> Result<()> {
    ensure!(
        !is_among(file, read),
        refusal(tr!(
            "--save would replace {}, which --input reads",
            "{} 是 --input 要读的文件，不能让 --save 覆盖它",
            quote(file)
        ))
    );
    Ok(())
}

fn refusal(why: String) -> String {
    why + &tr!(
        "\nhint: put a new name after --save, as in `--save failing.in`",
        "\n提示：请在 --save 后面写一个新的文件名，比如 `--save failing.in`"
    )
}

fn is_source(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    Language::of(path).is_some()
        || OTHER_SOURCES.iter().any(|other| ending.eq_ignore_ascii_case(other))
}

/// Where the system may find a program of this name.
fn places_of_program(name: &OsString) -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain([PathBuf::new()]);
    let places = folders.map(|folder| folder.join(name));
    places.flat_map(|place| [place.with_extension(EXE_EXTENSION), place]).collect()
}
