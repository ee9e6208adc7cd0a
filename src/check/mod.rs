//! `check`: judges someone's program, and finds why it fails.
//!
//! The work goes through these steps, in this order:
//!
//! 1. `compile` makes a program of a source.
//! 2. `judge` runs the program on the suite, as far as its first wrong value.
//! 3. `shrink` looks for a smaller input with the same verdict and symptom.
//! 4. `diagnose` looks for an earlier wrong move in Liuzichong. If there is one, it becomes the
//!    failure, and is shrunk too. Then `diagnose` makes further runs to find the cause.
//! 5. `fixes` changes a copy of the source, and takes the copy through steps 1 and 2.
//! 6. `report` prints the result, in the words of `sentences`.
//!
//! `run` starts and stops processes, `messages` reads what compilers and runtimes write, and
//! `outcome` holds what the steps have found.
//!
//! These words keep one meaning:
//!
//! - A *source* is the user's file, and a *program* is what we run.
//! - A *case* is one pair of squares, or one game. An *answer* is the values printed for one case.
//! - A *test* is one input, which holds some cases, with its right output.
//! - A *run* is what the program made of one test. A *failure* is a run that was not accepted.
//! - A *symptom* is what one run shows. A *cause* is what we conclude from all the runs.

mod compile;
mod diagnose;
mod fixes;
mod judge;
mod messages;
mod outcome;
mod progress;
mod report;
mod run;
mod shrink;
mod source;
#[cfg(test)]
mod tests;
mod trouble;

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use crate::suite::Suite;
use compile::{Build, Compiler, Executable, Second};
use diagnose::Diagnose;
pub use judge::Settings;
use judge::{Judge, Program, Symptom};
use outcome::{Failure, Search};
pub use outcome::{Note, Outcome, Report};
use progress::{Progress, Step};
pub use report::Statement;
use run::{Command, NotStarted};
pub use run::{Interrupted, Mebibytes, catch_signals, fail_if_interrupted, prepare};
pub use source::Language;
use source::Source;

const MOST_WARNINGS: usize = 2;

/// What the programs of one command line are all held to.
pub struct Checker<'a, P: Diagnose> {
    pub suite: &'a Suite<P>,
    pub settings: Settings,
    pub progress: Progress<'a>,
}

impl<P: Diagnose> Checker<'_, P> {
    /// Checks the command that the user gave after `--`.
    pub fn check_command(&self, words: &[OsString]) -> Result<Report<P>> {
        self.check_program(&Command::from_user(words))
    }

    pub fn check_source(&self, path: &Path) -> Result<Report<P>> {
        (self.progress)(Step::Building);
        let source = Source::read(path)?;
        let mut compiler = Compiler::find(source.language)?;
        let result = match compile::build(&source, &mut compiler, Second::SideBySide)? {
            Build::Failed(error) => Ok(self.report(Outcome::NotBuilt(error), Vec::new())),
            Build::Done(mut program) => self.check_executable(&mut program),
        };
        let may_be_the_tools = match &result {
            Ok(report) => !report.outcome.shows_working_tools(),
            Err(error) => error.is::<NotStarted>(),
        };
        if may_be_the_tools {
            compile::ensure_tools_work(source.language, &compiler)?;
        }
        let mut report = Report { source: Some(source.name.clone()), ..result? };
        let fixed = self.add_fix(&mut report, &source, compiler);
        match (fixed, &mut report.outcome) {
            (Err(error), Outcome::Failed(failure)) if error.is::<Interrupted>() => {
                failure.search = Search::Interrupted
            }
            (fixed, _) => fixed?,
        }
        Ok(report)
    }

    fn check_executable(&self, program: &mut Executable) -> Result<Report<P>> {
        let mut report = self.check_program(program)?;
        report.notes.extend(program.notes());
        if let Outcome::Failed(failure) = &report.outcome {
            program.warnings.retain(|warning| failure.is_unsteady() || !warning.is_doubtful);
            report.warnings.extend(program.warnings.iter().take(MOST_WARNINGS).cloned());
        }
        Ok(report)
    }

    fn check_program(&self, program: &dyn Program) -> Result<Report<P>> {
        let mut judge = Judge::new(program, self.settings, self.progress);
        let mut outcome = judge.run_suite(self.suite)?;
        if let Outcome::Failed(failure) = &mut outcome {
            (self.progress)(Step::Diagnosing);
            match investigate(&mut judge, failure) {
                // What we have so far is still worth showing.
                Err(error) if error.is::<Interrupted>() => {}
                search => failure.search = search?,
            }
        }
        Ok(self.report(outcome, judge.notes))
    }

    fn report(&self, outcome: Outcome<P>, notes: Vec<Note>) -> Report<P> {
        Report {
            problem: self.suite.problem,
            settings: self.settings,
            source: None,
            fix: None,
            warnings: Vec::new(),
            outcome,
            notes,
        }
    }
}

/// Shrinks a failure and fills in its cause.
fn investigate<P: Diagnose>(judge: &mut Judge<P>, failure: &mut Failure<P>) -> Result<Search> {
    let deadline = judge.time_spent + shrink::TIME;
    let mut search = shrink::shrink(judge, &mut failure.run, deadline)?;
    if let Some(earlier) = P::earlier_failure(judge, &failure.run)? {
        failure.run = earlier;
        search = shrink::shrink(judge, &mut failure.run, deadline)?;
    }
    failure.cause = Some(diagnose::diagnose(judge, &mut failure.run)?);
    if failure.run.symptom() == Symptom::WrongValues {
        failure.form = failure.run.answers().form.clone().or(failure.form.take());
    }
    Ok(search)
}
