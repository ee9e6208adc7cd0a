//! `check`: judges someone's program, and finds why it fails.
//!
//! The work goes through these steps, and `investigate` joins the middle three:
//!
//! 1. `compile` makes a program of a source.
//! 2. `judge` runs the program on the suite, as far as its first failure.
//! 3. `diagnose` names the failure's symptom.
//! 4. `shrink` looks for a smaller input, and asks `diagnose` for the symptom of each.
//! 5. `diagnose` looks for a deeper cause on the smallest input.
//! 6. `report` prints the result, in the words of `sentences`.
//!
//! `run` starts and stops processes, and `messages` reads what compilers and runtimes write.
//!
//! These words keep one meaning:
//!
//! - A *source* is the user's file, and a *program* is what we run.
//! - A *case* is one pair of squares, or one game.
//! - A *test* is one input, which holds some cases, with its right output.
//! - A *run* is what the program made of one test. A *failure* is a run that was not accepted.

mod compile;
mod diagnose;
mod judge;
mod messages;
pub mod report;
mod run;
mod sentences;
mod shrink;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::suite::Suite;
use crate::terminal::Progress;
pub use compile::Language;
use compile::{Build, Compiler, Second, Source};
use diagnose::Cause;
pub use judge::Settings;
use judge::{Judge, Judgement, Program, Run, Tally};
use messages::Finding;
use run::{Command, NotStarted};
pub use run::{Interrupted, Mebibytes, catch_signals, fail_if_interrupted, prepare};
pub use sentences::Advice;
use sentences::Stage;

/// What the user asks us to judge.
pub enum Target<'a> {
    Source(&'a Path),
    Command(&'a [OsString]),
}

pub struct Report<P: Advice> {
    pub outcome: Outcome<P>,
    pub notes: Vec<Note>,
}

pub enum Outcome<P: Advice> {
    Accepted(Tally),
    NotBuilt(Cause),
    Failed(Box<Failure<P>>),
}

pub struct Failure<P: Advice> {
    /// The run on the smallest input that was found.
    pub run: Run<P>,
    /// The user's file on which it first failed.
    pub file: Option<PathBuf>,
    /// `None` only if we were interrupted.
    pub cause: Option<Cause>,
    pub search: Search,
}

/// How the search for a smaller input and its cause ended.
#[derive(PartialEq, Eq)]
pub enum Search {
    Finished,
    OutOfTime,
    Interrupted,
}

/// What the user should know of how the program was judged.
pub enum Note {
    BuiltWith(String),
    SanitizersDoNotBuild,
    SanitizersDoNotFinish,
    Undefined(Finding),
    SaveAfterDashes,
}

pub fn check<P: Advice>(target: Target, suite: &Suite<P>, settings: Settings) -> Result<Report<P>> {
    let progress = Progress;
    let source = match target {
        Target::Source(source) => source,
        Target::Command(words) => {
            let mut command = Command::from_user(words);
            return check_program(&mut command, Language::guess(words), suite, settings, &progress);
        }
    };
    progress.show(Stage::Building);
    let source = Source::read(source)?;
    let language = source.language;
    let compiler = Compiler::find(language)?;
    let report = match compile::build(source.clone(), &compiler, Second::SideBySide)? {
        Build::Failed(error) => {
            let outcome = Outcome::NotBuilt(Cause::Compile { error, language });
            Ok(Report { outcome, notes: Vec::new() })
        }
        Build::Done(mut program) => {
            let report = check_program(&mut *program, language, suite, settings, &progress);
            report.map(|report| Report {
                notes: program.notes().into_iter().chain(report.notes).collect(),
                ..report
            })
        }
    };
    let may_be_the_tools = match &report {
        Ok(report) => !report.outcome.shows_that_it_runs(),
        Err(error) => error.is::<NotStarted>(),
    };
    if may_be_the_tools {
        compile::ensure_tools_work(language, &compiler)?;
    }
    report
}

impl<P: Advice> Outcome<P> {
    fn shows_that_it_runs(&self) -> bool {
        match self {
            Outcome::Accepted(_) => true,
            Outcome::NotBuilt(_) => false,
            // A runtime that cannot start may say so on standard output, but prints no answer.
            Outcome::Failed(failure) => {
                failure.search == Search::Interrupted
                    || failure.run.output.ending.is_success()
                        && !failure.run.output.stdout.is_empty()
            }
        }
    }
}

fn check_program<P: Advice>(
    program: &mut dyn Program,
    language: Language,
    suite: &Suite<P>,
    settings: Settings,
    progress: &Progress,
) -> Result<Report<P>> {
    let mut judge = Judge::new(program, settings);
    let outcome = match judge.run_suite(suite, progress)? {
        Judgement::Accepted(tally) => Outcome::Accepted(tally),
        Judgement::Failed(run) => {
            progress.show(Stage::Diagnosing);
            let file = run.test.file.clone();
            let mut failure = Failure { run, file, cause: None, search: Search::Interrupted };
            match investigate(&mut judge, language, &mut failure) {
                // What we have so far is still worth showing.
                Err(error) if error.is::<Interrupted>() => {}
                search => failure.search = search?,
            }
            Outcome::Failed(Box::new(failure))
        }
    };
    Ok(Report { outcome, notes: judge.notes })
}

/// Shrinks a failure and fills in its cause.
fn investigate<P: Advice>(
    judge: &mut Judge<P>,
    language: Language,
    failure: &mut Failure<P>,
) -> Result<Search> {
    failure.cause = diagnose::chance(judge, &failure.run)?;
    if failure.cause.is_some() {
        // Where luck decides, a smaller input that passes proves nothing.
        return Ok(Search::Finished);
    }
    shrink::hurry(judge, &failure.run);
    let mut symptom = diagnose::symptom(judge, &failure.run, language)?;
    let search = shrink::shrink(judge, &mut failure.run, &mut symptom, language);
    // We may be interrupted, and get no further than this.
    failure.cause = diagnose::is_plain(&failure.run).then(|| symptom.clone());
    let search = search?;
    failure.cause = Some(diagnose::conclude(judge, &failure.run, symptom, language)?);
    Ok(search)
}
