//! `export`: the suite as numbered files, for a judge to import.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::{Mode, SuiteArguments};
use crate::suite::{Problem, Suite, distance, liuzichong};
use crate::terminal::quote;

/// The most that Hydro imports.
const MAX_TESTS: usize = 49;

pub const HELP: &str = "\
Example:
  boardjudge export liuzichong tests";

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    pub(super) suite: SuiteArguments,
    /// A new or an empty folder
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
    let tests = Vec::from_iter(Suite::new(problem, seed).tests());
    let files = (1..=MAX_TESTS).zip(&tests).flat_map(|(number, test)| {
        [("in", &test.input[..]), ("out", test.expected.as_bytes())]
            .map(|(extension, bytes)| (folder.join(format!("{number}.{extension}")), bytes))
    });
    let files: Vec<(PathBuf, &[u8])> = files.collect();

    let is_new = !folder.exists();
    let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
    let mut entries =
        entries.with_context(|| format!("cannot make the folder {}", quote(folder)))?;
    ensure!(
        entries.next().is_none(),
        "{} is not empty\nhint: name a new or an empty folder",
        quote(folder)
    );

    // Past a limit on file size, let the write fail: by default the signal would end us at once.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;
    let written = files.iter().try_for_each(|(path, bytes)| {
        fs::write(path, bytes).with_context(|| format!("cannot write {}", quote(path)))
    });
    if written.is_err() {
        // A judge would take half a set without a word.
        files.iter().for_each(|(path, _)| drop(fs::remove_file(path)));
        if is_new {
            let _ = fs::remove_dir(folder);
        }
    }
    written
}
