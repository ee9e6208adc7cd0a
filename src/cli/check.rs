//! `check`: its arguments, and the check of one program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;

use super::class::{self, List};
use super::reports::{Reports, print};
use super::{Mode, Status, SuiteArguments, save};
use crate::check::{self, Checker, Interrupted, Mebibytes, Note, Outcome, Settings, Statement};
use crate::suite::{Suite, distance, liuzichong};
use crate::terminal::{Progress, tr};

pub const USAGE: &str = "\
boardjudge check [OPTIONS] <MODE> <SOURCE>...
       boardjudge check [OPTIONS] <MODE> -- <PROGRAM> [ARG]...";

pub fn help() -> String {
    let words = tr!(
        "\
Your program must read standard input and write standard output, as on a judge.
One source gets a whole report. Several sources, or a folder, get one line each.

Examples (the last one is for Windows):",
        "\
和在 OJ 上一样，你的程序要从标准输入读，向标准输出写。
给一个源文件，会得到完整的报告；给多个源文件或一个文件夹，每份代码得到一行结果。

例子（最后一个用于 Windows）："
    );
    words
        + r"
  boardjudge check distance main.cpp
  boardjudge check liuzichong --save failing.in main.py
  boardjudge check distance --reports reports class
  boardjudge check distance -- ./a.out
  boardjudge check distance -- .\a.exe"
}

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    pub(super) suite: SuiteArguments,
    #[arg(value_name = "SOURCE", required_unless_present = "command")]
    #[arg(help = tr!("A .c, .cpp, .rs, .py or .java file, or a folder of such files", "源文件（.c、.cpp、.rs、.py、.java），或者装着源文件的文件夹"))]
    sources: Vec<PathBuf>,
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    #[arg(help = tr!("The time allowed for each run", "每次运行的时间限制，单位是秒"))]
    time_limit: Duration,
    #[arg(long, value_name = "MIB", default_value = "1024", value_parser = mebibytes)]
    #[arg(help = tr!("The memory allowed for each run (measured on Linux only)", "每次运行的内存限制（只在 Linux 上检查）"))]
    memory_limit: Mebibytes,
    #[arg(long, value_name = "PATH")]
    #[arg(help = tr!("Use this file, or this folder's *.in files, in place of our tests", "不用自带的测试，改用这个文件，或这个文件夹里的 *.in"))]
    input: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    #[arg(help = tr!("Write the failing input to this file", "把出错的输入保存到这个文件"))]
    save: Option<PathBuf>,
    #[arg(long, conflicts_with = "command")]
    #[arg(help = tr!("If a source fails, try small changes to a copy, for up to 60 seconds", "程序有错时，在副本上逐个尝试小改动，最多试 60 秒"))]
    find_fix: bool,
    #[arg(long, value_name = "DIR", conflicts_with = "command")]
    #[arg(help = tr!("Also write each report, and summary.csv, into this new or empty folder", "把每份报告和汇总表 summary.csv 写进这个新的或空的文件夹"))]
    reports: Option<PathBuf>,
    #[arg(last = true, conflicts_with = "sources", value_name = "PROGRAM")]
    #[arg(help = tr!("The command that runs your program, if you give no SOURCE", "不给源文件时，写出运行你的程序的命令"))]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or_else(|| tr!("expected a number of seconds above 0", "应该是大于 0 的秒数"))
}

fn mebibytes(text: &str) -> Result<Mebibytes, String> {
    let size = text.parse().ok().filter(|&size| size > 0);
    size.map(Mebibytes).ok_or_else(|| tr!("expected a whole number above 0", "应该是大于 0 的整数"))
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
    ensure!(
        !is_class || args.save.is_none(),
        tr!(
            "--save takes one SOURCE only, and no folder",
            "用 --save 时只能给一个源文件，不能给文件夹"
        )
    );
    if let [source] = &sources[..]
        && let Some(error) = class::stand_in(source).filter(|_| source.is_file())
    {
        return Err(error);
    }
    let list = is_class.then(|| List::new(&sources, args.reports.as_deref())).transpose()?;
    let suite = Arc::new(match &args.input {
        Some(path) => Suite::load(problem, path)?,
        None => Suite::new(problem, args.suite.seed),
    });
    if let Some(file) = &args.save {
        save::ensure_safe(file, &sources, &args.command, &suite.input_files())?;
    }
    let mut reports = Reports::new(args.reports.as_deref())?;
    check::prepare()?;
    let settings = Settings {
        time: args.time_limit,
        memory: args.memory_limit,
        threads: check::cores(),
        is_only_check: true,
    };
    if settings.threads > 1 {
        suite.make_ahead();
    }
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
