//! `export`: the suite as numbered files, for a judge to import.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use tempfile::TempDir;

use super::{Mode, SuiteArguments, ensure_new_or_empty};
use crate::check::{catch_signals, fail_if_interrupted};
use crate::suite::{Problem, Suite, distance, liuzichong};
use crate::terminal::tr;

/// These have all the coverage. More could fail a right Java program where the times add up.
const MAX_TESTS: usize = 25;

pub fn help() -> String {
    tr!("Example:", "例子：") + "\n  boardjudge export liuzichong tests"
}

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    pub(super) suite: SuiteArguments,
    #[arg(help = tr!("The folder for the files; it must be new or empty", "存放数据的文件夹，必须是新的或空的"))]
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Arguments { suite, folder }: &Arguments) -> Result<()> {
    match suite.mode {
        Mode::Distance => export_as(distance::Form::new(suite.no_count), suite.seed, folder),
        Mode::Liuzichong => export_as(liuzichong::Form::Uncounted, suite.seed, folder),
    }
}

fn export_as<P: Problem>(problem: P, seed: u64, folder: &Path) -> Result<()> {
    let tests = Vec::from_iter(Suite::new(problem, seed).tests().take(MAX_TESTS));
    let mut files = Vec::new();
    for (number, test) in (1..).zip(&tests) {
        files.push((format!("{number}.in"), &test.input[..]));
        files.push((format!("{number}.out"), test.expected.as_bytes()));
    }
    ensure_new_or_empty(folder)?;
    catch_signals()?;
    write_all_or_nothing(folder, &files)
}

/// A judge would take half a set without a word. So the files go to a hidden folder first,
/// which is removed if anything fails, and they move into place only when all are written.
fn write_all_or_nothing(folder: &Path, files: &[(String, &[u8])]) -> Result<()> {
    let cannot_make = || super::cannot_make(folder);
    let is_new = !folder.exists();
    let parent = if is_new { folder.parent().unwrap_or(folder) } else { folder };
    fs::create_dir_all(parent).with_context(cannot_make)?;
    let hidden = TempDir::with_prefix_in(".boardjudge-", parent).with_context(cannot_make)?;
    for (name, bytes) in files {
        let written = fs::write(hidden.path().join(name), bytes);
        written.with_context(|| super::cannot_write(&folder.join(name)))?;
        fail_if_interrupted()?;
    }
    if is_new {
        return fs::rename(&hidden, folder).with_context(cannot_make);
    }
    for (name, _) in files {
        fs::rename(hidden.path().join(name), folder.join(name)).with_context(cannot_make)?;
    }
    Ok(())
}
