//! `check`: its arguments, and the check of one program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;

use super::class::{self, List};
use super::reports::Reports;
use super::{Mode, Status, SuiteArguments, save};
use crate::check::{self, Checker, Interrupted, Mebibytes, Note, Outcome, Settings, Statement};
use crate::suite::{Suite, distance, liuzichong};
use crate::terminal::{Progress, Stdout, is_closed_pipe};

pub const USAGE: &str = "\
boardjudge check [OPTIONS] <MODE> <SOURCE>...
       boardjudge check [OPTIONS] <MODE> -- <PROGRAM> [ARG]...";

pub const HELP: &str = r"Your program must read standard input and write standard output, as on a judge.
One source gets a whole report. Several sources, or a folder, get one line each.

Examples (the last one is for Windows):
  boardjudge check distance main.cpp
  boardjudge check liuzichong --save failing.in main.py
  boardjudge check distance --reports reports class
  boardjudge check distance -- ./a.out
  boardjudge check distance -- .\a.exe";

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    pub(super) suite: SuiteArguments,
    /// A .c, .cpp, .rs, .py or .java file, or a folder of such files
    #[arg(value_name = "SOURCE", required_unless_present = "command")]
    sources: Vec<PathBuf>,
    /// The time allowed for each run
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    time_limit: Duration,
    /// The memory allowed for each run (measured on Linux only)
    #[arg(long, value_name = "MIB", default_value = "1024", value_parser = mebibytes)]
    memory_limit: Mebibytes,
    /// Use this file, or this folder's *.in files, in place of our tests
    #[arg(long, value_name = "PATH")]
    input: Option<PathBuf>,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// If a source fails, try small changes to a copy, for up to 60 seconds
    #[arg(long, conflicts_with = "command")]
    find_fix: bool,
    /// Also write each source's whole report, and summary.csv, into this new or empty folder
    #[arg(long, value_name = "DIR", conflicts_with = "command")]
    reports: Option<PathBuf>,
    /// The command that runs your program, if you give no SOURCE
    #[arg(last = true, conflicts_with = "sources", value_name = "PROGRAM")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

fn mebibytes(text: &str) -> Result<Mebibytes, &'static str> {
    let size = text.parse().ok().filter(|&size| size > 0);
    size.map(Mebibytes).ok_or("expected a whole number above 0")
}

pub fn run(args: &Arguments) -> Result<Status> {
    let accepted = match args.suite.mode {
        Mode::Distance => check_as(distance::Form::new(args.suite.no_count), args),
        Mode::Liuzichong => check_as(liuzichong::Form::Uncounted, args),
    };
    Ok(if accepted? { Status::Done } else { Status::Wrong })
}

fn check_as<P: Statement>(problem: P, args: &Arguments) -> Result<bool> {
    let sources = Vec::from_iter(args.sources.iter().flat_map(|source| expand(source)));
    let is_class = sources.len() > 1 || sources.iter().any(|source| source.is_dir());
    ensure!(!is_class || args.save.is_none(), "--save takes one SOURCE only, and no folder");
    let list = is_class.then(|| List::new(&sources, args.reports.as_deref())).transpose()?;
    let suite = match &args.input {
        Some(path) => Suite::load(problem, path)?,
        None => Suite::new(problem, args.suite.seed),
    };
    if let Some(file) = &args.save {
        save::ensure_safe(file, &sources, &args.command, &suite.input_files())?;
    }
    let mut reports = Reports::new(args.reports.as_deref())?;
    check::prepare()?;
    let settings =
        Settings { time: args.time_limit, memory: args.memory_limit, threads: check::cores() };
    let checker = Checker { suite: &suite, settings, finds_fix: args.find_fix, progress: &|_| () };
    if let Some(list) = list {
        return class::check(&list, &checker, &mut reports);
    }
    let line = Progress::default();
    let checker = Checker { progress: &|step| line.show(step), ..checker };
    let mut report = match sources.first() {
        Some(source) => checker.check_source(source)?,
        None => checker.check_command(&args.command)?,
    };
    drop(line);
    report.notes.extend(suite.wrong_answer_files.iter().cloned().map(Note::WrongAnswerFile));
    let is_save = |word: &OsString| word.to_string_lossy().split('=').next() == Some("--save");
    let is_misplaced = args.save.is_none() && args.command.iter().any(is_save);
    if is_misplaced && matches!(report.outcome, Outcome::Failed(_)) {
        report.notes.push(Note::SaveAfterDashes);
    }

    let mut to_save = None;
    if let (Some(path), Outcome::Failed(failure)) = (&args.save, &report.outcome) {
        if save::is_among(path, failure.file.as_slice()) {
            report.notes.push(Note::InputKept(path.clone()));
        } else {
            to_save = Some((path, &failure.run().test.input));
        }
    }

    // The report and the file are each worth having if the other fails.
    let text = report.text();
    let printed = print(&text);
    if let Some((path, input)) = to_save {
        save::write(path, input, &suite.input_files())?;
    }
    if let Some(source) = sources.first() {
        reports.write(source, &report.summary(), &text)?;
    }
    printed?;
    ensure!(!report.is_interrupted, Interrupted);
    Ok(matches!(report.outcome, Outcome::Accepted(_)))
}

/// A closed pipe must not change the exit status, which is the verdict.
pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    match Stdout::styled().print(text) {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        result => result,
    }
}

/// Windows shells leave `*.cpp` to the program.
fn expand(source: &Path) -> Vec<PathBuf> {
    #[cfg(windows)]
    if let Some(pattern) = source.to_str().filter(|text| text.contains(['*', '?'])) {
        let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
        // Brackets are plain characters in a Windows name.
        let paths = glob::glob_with(&pattern.replace('[', "[[]"), options);
        let paths = Vec::from_iter(paths.into_iter().flatten().flatten());
        if !paths.is_empty() {
            return paths;
        }
    }
    vec![source.to_owned()]
}
