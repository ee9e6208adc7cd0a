//! `check`: judges someone's program, and finds why it fails.
//!
//! This file builds a source, judges it, and searches for a fix. `investigate.rs` has the steps
//! between the first failure and its cause. Each step returns what it found, and `report` puts
//! that into words. A part imports only from the rows below its own.
//!
//! ```text
//! report/                  the layout and the sentences of a report
//! investigate.rs           the steps after the first failure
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
mod investigate;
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
use std::time::Duration;

use anyhow::{Result, bail};

use crate::suite::Suite;
use compile::{Build, Compiler, Place, Second, live_code};
use diagnose::{Cause, Diagnose};
use fixes::{Copies, Effect, Fix, Search};
use investigate::investigate;
pub use judge::Settings;
use judge::{Budget, Judge, Judgement, Program, unless_stopped};
pub use outcome::{Note, Outcome, Report};
use progress::{Progress, Step};
pub use report::{Statement, Summary};
use run::{Command, NotStarted};
pub use run::{
    Interrupted, Mebibytes, catch_signals, cores, fail_if_interrupted, prepare, side_by_side,
};
pub use source::Language;
use source::Source;
use trouble::Trouble;

/// What the programs of one command line are all held to.
pub struct Checker<'a, P: Diagnose> {
    pub suite: &'a Suite<P>,
    pub settings: Settings,
    pub finds_fix: bool,
    pub progress: Progress<'a>,
}

impl<P: Diagnose> Checker<'_, P> {
    /// Checks the command that the user gave after `--`.
    pub fn check_command(&self, words: &[OsString]) -> Result<Report<P>> {
        self.check_program(&Command::from_user(words), None).map(Report::finished)
    }

    pub fn check_source(&self, path: &Path) -> Result<Report<P>> {
        let Checker { suite, settings, progress, .. } = *self;
        progress(Step::Building);
        let source = Source::read(path)?;
        let mut compiler = Compiler::find(source.language)?;
        let build = compile::build(&source, &mut compiler, Second::soonest(settings))?;
        let our_own = suite.our_own()?;
        let (suite, files) =
            our_own.as_ref().map_or((suite, None), |our_own| (our_own, Some(suite)));
        let live = &live_code(&source, &compiler, Place::Here)?;
        let copies =
            Copies { source: &source, live, compiler: &compiler, suite, files, settings, progress };
        let report = match build {
            Build::Done(program) => {
                self.check_program(&*program, Some(&copies))?.on(&source, &compiler, &program)?
            }
            Build::TooSlow => bail!(Trouble::SlowBuild(compile::LIMITS.time)),
            Build::Failed(error) => {
                compile::ensure_tools_work(source.language, &compiler)?;
                let is_cpp = copies.builds_as_cpp()?;
                let budget = &mut Budget::after_a_failure(settings);
                let fix = if is_cpp {
                    None
                } else {
                    copies.fix_slips(copies.slips(false)?, &[], budget)?
                };
                fail_if_interrupted()?;
                let notes = Note::on_build_error(&error, is_cpp, fix.as_ref());
                let mut report =
                    Report::new(self.suite, settings, Outcome::NotBuilt(error), fix, notes);
                self.find_fix(&copies, &mut report, settings.time)?;
                report
            }
        };
        Ok(Report { source: Some(source.name), ..report.finished() })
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
        let (outcome, fix) = match judgement? {
            Judgement::Accepted(tally) => (Outcome::Accepted(tally), None),
            Judgement::Failed(first, form) => {
                (self.progress)(Step::Diagnosing);
                let (mut failure, fix) = investigate(&mut judge, &first, copies)?;
                let is_the_cause = matches!(failure.diagnosis.cause, Some(Cause::Form(_)));
                failure.form = failure.form.or(form).filter(|_| !is_the_cause);
                (Outcome::Failed(Box::new(failure)), fix)
            }
        };
        let fix = fix.filter(|fix| fix.is_proven(outcome.is_unsteady()));
        let notes = Note::on_doubts(judge.doubts.clone(), &outcome);
        let mut report = Report::new(self.suite, self.settings, outcome, fix, notes);
        if let Some(copies) = copies {
            self.find_fix(copies, &mut report, judge.glance_limit())?;
        }
        Ok(report)
    }

    /// `limit` is enough for a run that does not hang.
    fn find_fix(&self, copies: &Copies<P>, report: &mut Report<P>, limit: Duration) -> Result<()> {
        let search = match (&report.fix, &report.outcome) {
            (Some(Fix { effect: Effect::Accepted | Effect::PassesSoFar, .. }), _) => None,
            _ if !self.finds_fix => {
                report.suggests_search =
                    report.outcome.cause().is_some_and(Cause::may_be_one_token);
                None
            }
            (Some(fix @ Fix { effect: Effect::GetsFurther(_) | Effect::Builds(_), .. }), _) => {
                unless_stopped(copies.search_after(fix))?.flatten()
            }
            (_, Outcome::Failed(failure)) => Some(copies.search(failure.run(), limit)?),
            _ => None,
        };
        match search {
            Some(Search::Found(fix)) => report.fix = Some(fix),
            Some(Search::Nothing(tried)) => report.tried = Some(tried),
            None => {}
        }
        Ok(())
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
