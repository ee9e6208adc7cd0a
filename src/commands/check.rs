//! `check`, for one solution or for a class.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::check::{
    self, Finding, Interrupted, Outcome, Problem, Search, Settings, Submission, Suite, report,
};
use crate::cli::{Checking, Mode};
use crate::terminal::{Output, escape, is_closed_pipe, quote, tell};
use crate::{distance, liuzichong};

const SHRINKING: Duration = Duration::from_secs(10);

/// Returns whether everything was accepted.
pub fn check(args: &Checking) -> Result<bool> {
    match args.suite.mode {
        Mode::Distance => check_as(distance::Form::new(args.suite.no_count), args),
        Mode::Liuzichong => check_as(liuzichong::Form::Uncounted, args),
    }
}

fn check_as<P: Problem>(problem: P, args: &Checking) -> Result<bool> {
    let sources = Vec::from_iter(args.sources.iter().flat_map(|source| expand(source)));
    ensure!(sources.len() < 2 || args.save.is_none(), "--save takes one SOURCE only");
    let suite = match &args.input {
        Some(path) => Suite::load(problem, path)?,
        None => Suite::new(problem, args.suite.seed),
    };
    check::prepare()?;
    let settings =
        Settings { time: args.time_limit, memory: args.memory_limit, shrinking: SHRINKING };
    let submission = match &sources[..] {
        [] => Submission::Command(&args.command),
        [source] => Submission::Source(source),
        _ => return check_class(&sources, &suite, settings),
    };
    let mut finding = check::check(submission, &suite, settings)?;
    let misplaced =
        args.command.iter().any(|word| word.to_string_lossy().split('=').next() == Some("--save"));
    if misplaced && args.save.is_none() && matches!(finding.outcome, Outcome::Failed(_)) {
        finding.notes.push("Nothing was saved: put `--save FILE` before the `--`.".to_owned());
    }

    // The report and the file are each worth having if the other fails.
    let mut text = Vec::new();
    report::full(&finding, settings, &mut text)?;
    let printed = print(text);
    if let (Some(path), Outcome::Failed(failure)) = (&args.save, &finding.outcome) {
        fs::write(path, &failure.trial.test.input)
            .with_context(|| format!("cannot write {}", quote(path)))?;
    }
    printed.and(is_accepted(&finding))
}

fn check_class<P: Problem>(
    sources: &[PathBuf],
    suite: &Suite<P>,
    settings: Settings,
) -> Result<bool> {
    let (mut all_accepted, mut unchecked) = (true, 0);
    for source in sources {
        let name = escape(source.as_os_str().as_encoded_bytes());
        // A spreadsheet would take these for the start of a formula.
        let name = if name.starts_with(['=', '+', '-', '@']) { format!("./{name}") } else { name };
        let summary = match check::check(Submission::Source(source), suite, settings) {
            Ok(finding) => {
                all_accepted &= is_accepted(&finding)?;
                finding.notes.iter().for_each(|note| tell(format_args!("note: {name}: {note}")));
                report::summary(&finding.outcome)
            }
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(error) => {
                tell(format_args!("error: {error:#}"));
                unchecked += 1;
                "Not Checked\t".to_owned()
            }
        };
        print(format!("{name}\t{summary}\n"))?;
    }
    ensure!(unchecked == 0, "{unchecked} of {} files could not be checked", sources.len());
    Ok(all_accepted)
}

/// Fails if the check was interrupted.
fn is_accepted<P: Problem>(finding: &Finding<P>) -> Result<bool> {
    match &finding.outcome {
        Outcome::Failed(failure) if failure.search == Search::Interrupted => bail!(Interrupted),
        outcome => Ok(matches!(outcome, Outcome::Accepted(_))),
    }
}

/// A closed pipe must not change the exit status, which is the verdict.
fn print(text: impl AsRef<[u8]>) -> Result<()> {
    Output::styled()
        .print(text)
        .or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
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
