//! `check`: judges someone's program, and finds why it fails.
//!
//! This file takes the steps, in order. Each step returns what it found, and only `report` has
//! words for that. A part imports only from the rows below its own.
//!
//! ```text
//! report/                  the layout, and every sentence
//! outcome.rs               what the steps found
//! diagnose/                the evidence, and the one function that weighs it
//! fixes/                   changed copies of the source
//! shrink.rs                a smaller input that fails in the same way
//! compile/                 a source becomes a program
//! judge/                   runs, answers and verdicts
//! run/                     a process within its limits
//! messages/                what compilers and runtimes write
//! source/                  the user's file, and its language
//! progress.rs  trouble.rs  what we are doing, and why we cannot go on
//! ```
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
use compile::{Build, Compiler, Second};
use diagnose::{Diagnose, diagnose};
use fixes::Copies;
pub use judge::Settings;
use judge::{Budget, Judge, Judgement, Program, Share, Symptom, unless_stopped};
use outcome::Failure;
pub use outcome::{Note, Outcome, Report};
use progress::{Progress, Step};
pub use report::Statement;
use run::{Command, NotStarted, is_interrupted};
pub use run::{Interrupted, Mebibytes, catch_signals, fail_if_interrupted, prepare};
use shrink::shrink;
pub use source::Language;
use source::Source;

/// What the programs of one command line are all held to.
pub struct Checker<'a, P: Diagnose> {
    pub suite: &'a Suite<P>,
    pub settings: Settings,
    pub progress: Progress<'a>,
}

impl<P: Diagnose> Checker<'_, P> {
    /// Checks the command that the user gave after `--`.
    pub fn check_command(&self, words: &[OsString]) -> Result<Report<P>> {
        self.check_program(&Command::from_user(words), None)
    }

    pub fn check_source(&self, path: &Path) -> Result<Report<P>> {
        let Checker { suite, settings, progress } = *self;
        progress(Step::Building);
        let source = Source::read(path)?;
        let mut compiler = Compiler::find(source.language)?;
        let build = compile::build(&source, &mut compiler, Second::SideBySide)?;
        let copies = Copies { source: &source, compiler: &compiler, suite, settings, progress };
        let report = match build {
            Build::Done(program) => self.check_program(&*program, Some(&copies))?.on(&program),
            Build::Failed(error) => {
                compile::ensure_tools_work(source.language, &compiler)?;
                let is_cpp = copies.builds_as_cpp()?;
                let budget = &mut Budget::after_a_failure(settings);
                let fix = if is_cpp { None } else { copies.fix_slips(None, budget)? };
                fail_if_interrupted()?;
                let notes = Note::on_build_error(&error, is_cpp, fix.as_ref());
                Report::new(self.suite, settings, Outcome::NotBuilt(error), fix, notes)
            }
        };
        Ok(Report { source: Some(source.name), ..report })
    }

    /// Only a program that we built has `copies`.
    fn check_program(
        &self,
        program: &dyn Program,
        copies: Option<&Copies<P>>,
    ) -> Result<Report<P>> {
        let mut judge = Judge::new(program, self.settings, self.progress);
        let judgement = judge.run_suite(self.suite);
        if let Some(copies) = copies.filter(|_| may_be_the_tools(&judgement)) {
            compile::ensure_tools_work(copies.source.language, copies.compiler)?;
        }
        let (first, form) = match judgement? {
            Judgement::Failed(first, form) => (first, form),
            Judgement::Accepted(tally) => {
                let notes = Note::on_doubts(judge.doubts);
                let outcome = Outcome::Accepted(tally);
                return Ok(Report::new(self.suite, self.settings, outcome, None, notes));
            }
        };

        (self.progress)(Step::Diagnosing);
        judge.budget = Budget::after_a_failure(self.settings);
        judge.budget.open(Share::Shrinking);
        let mut shrunk = shrink(&mut judge, &first)?;
        judge.budget.open(Share::EarlierFailure);
        if let Some(earlier) =
            unless_stopped(P::earlier_failure(&mut judge, &shrunk.run))?.flatten()
        {
            shrunk = shrink(&mut judge, &earlier)?;
        }
        judge.budget.open(Share::Fixes);
        let fix = copies
            .map_or(Ok(None), |copies| copies.fix_slips(Some(&shrunk.run), &mut judge.budget))?;
        judge.budget.open(Share::All);
        let diagnosis = unless_stopped(diagnose(&mut judge, &shrunk.run, fix.as_ref()))?;

        let mut doubts = judge.doubts;
        let is_weighed = diagnosis.as_ref().is_some_and(|found| found.is_complete);
        let (run, cause, undefined) = diagnosis.map_or((shrunk.run, None, None), |found| {
            (found.run, Some(found.cause), found.undefined)
        });
        doubts.undefined = doubts.undefined.or(undefined);
        let own_form = run.answers().form.clone().filter(|_| run.symptom() == Symptom::WrongValues);
        let outcome = Outcome::Failed(Box::new(Failure {
            file: first.test.file.clone(),
            form: own_form.or(form),
            run,
            cause,
            is_shrunk: shrunk.is_finished,
            is_weighed,
            is_interrupted: is_interrupted(),
        }));
        let fix = fix.filter(|fix| fix.is_proven(outcome.is_unsteady()));
        Ok(Report::new(self.suite, self.settings, outcome, fix, Note::on_doubts(doubts)))
    }
}

/// Whether the program has not run well enough to show that its tools work.
fn may_be_the_tools<P: Diagnose>(judgement: &Result<Judgement<P>>) -> bool {
    match judgement {
        Ok(Judgement::Accepted(_)) => false,
        Ok(Judgement::Failed(run, _)) => run.answers().printed.is_empty(),
        Err(error) => error.is::<NotStarted>(),
    }
}
