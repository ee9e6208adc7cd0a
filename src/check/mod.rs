//! `check`: judges someone's program, and finds why it fails.
//!
//! This file builds a source, judges it, and searches for a fix. `investigate.rs` has the steps
//! between the first failure and its cause. Each step returns what it found, and `report` puts
//! that into words. A part imports only from the rows below its own.
//!
//! ```text
//! report/                  the layout and the sentences of a report
//! notes.rs                 which notes a report gets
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
mod notes;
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
use compile::{Build, BuildError, Compiler, Second};
use diagnose::{Cause, Diagnose, Unsteady};
use fixes::{Copies, Effect, Fix, Search};
use investigate::investigate;
pub use judge::Settings;
use judge::{Budget, Judge, Judgement, Program, unless_stopped};
pub use outcome::{Note, Outcome, Report};
use progress::{Progress, Step};
pub use report::{Statement, Summary};
use run::{Command, NotStarted, is_interrupted};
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
        self.check_program(&Command::from_user(words), None).map(finished)
    }

    pub fn check_source(&self, path: &Path) -> Result<Report<P>> {
        (self.progress)(Step::Building);
        let source = Source::read(path)?;
        let mut compiler = Compiler::find(source.language)?;
        let build = compile::build(&source, &mut compiler, Second::soonest(self.settings))?;
        let built = (&source, &compiler);
        let report = match build {
            Build::Done(program) => {
                let mut report = self.check_program(&*program, Some(built))?;
                report.notes.extend(notes::on_build(&report, built, &program)?);
                Report { warnings: notes::warnings(&report.outcome, &program), ..report }
            }
            Build::TooSlow => bail!(Trouble::SlowBuild(compile::LIMITS.time)),
            Build::Failed(error) => self.explain_error(error, built)?,
        };
        Ok(Report { source: Some(source.name), ..finished(report) })
    }

    fn explain_error(&self, error: BuildError, built: (&Source, &Compiler)) -> Result<Report<P>> {
        let Checker { suite, settings, progress, .. } = *self;
        compile::ensure_tools_work(built.0.language, built.1)?;
        let copies = Copies::new(built, false, suite, settings, progress)?;
        let lacks_header = messages::lacks_local_header(error.lines());
        let mut report = Report::new(suite.problem, settings, Outcome::NotBuilt(error));
        if copies.builds_as_cpp()? {
            return Ok(Report { notes: vec![Note::BuildsAsCpp], ..report });
        }
        report.fix = copies.fix_slips(&[], &mut Budget::after_a_failure(settings))?;
        fail_if_interrupted()?;
        report.notes.extend((lacks_header && report.fix.is_none()).then_some(Note::OneFileOnly));
        let search = self.find_fix(&copies, &report, settings.time)?;
        Ok(report.with_search(search))
    }

    /// Only a program that we `built` has a source and a compiler.
    fn check_program(
        &self,
        program: &dyn Program,
        built: Option<(&Source, &Compiler)>,
    ) -> Result<Report<P>> {
        let Checker { suite, settings, progress, .. } = *self;
        let mut judge = Judge::new(program, settings, progress);
        let judgement = judge.run_suite(suite);
        if let Some((source, compiler)) = built.filter(|_| may_be_the_tools(&judgement)) {
            compile::ensure_tools_work(source.language, compiler)?;
        }
        let (first, form) = match judgement? {
            Judgement::Accepted(tally) => {
                let report = Report::new(suite.problem, settings, Outcome::Accepted(tally));
                return Ok(Report { notes: notes::on_doubts(judge.doubts), ..report });
            }
            Judgement::Failed(first, form) => (first, form),
        };
        progress(Step::Diagnosing);
        let copies = built.map(|built| Copies::new(built, true, suite, settings, progress));
        let copies = unless_stopped(copies.transpose())?.flatten();
        let (failure, fix) = investigate(&mut judge, &first, form, copies.as_ref())?;
        let mut doubts = judge.doubts.clone();
        doubts.undefined = doubts.undefined.or(failure.diagnosis.undefined.clone());
        let mut report = Report::new(suite.problem, settings, Outcome::Failed(Box::new(failure)));
        report.fix = fix;
        report.notes = notes::on_doubts(doubts);
        let Some(copies) = &copies else { return Ok(report) };
        let search = self.find_fix(copies, &report, judge.glance_limit())?;
        // A fix, or the note on what stopped the copies, says more than a note on a file.
        if report.fix.is_none() && !matches!(search, Search::Found(_) | Search::Stopped(_)) {
            report.notes.extend(notes::on_file(copies, &mut judge, first.test.problem)?);
        }
        Ok(report.with_search(search))
    }

    /// `limit` is enough for a run that does not hang.
    fn find_fix(&self, copies: &Copies<P>, report: &Report<P>, limit: Duration) -> Result<Search> {
        if let Some(obstacle) = copies.obstacle()?.filter(|_| report.fix.is_none()) {
            let was_wanted = self.finds_fix || copies.has_slips();
            return Ok(if was_wanted { Search::Stopped(obstacle) } else { Search::NotMade });
        }
        let slips = match (&report.fix, report.outcome.cause()) {
            (Some(fix), _) if fix.effect >= Effect::PassesSoFar => return Ok(Search::NotMade),
            // Any copy of such a program may pass by chance.
            (_, Some(Cause::Unsteady(Unsteady::BetweenRuns))) => return Ok(Search::NotMade),
            (_, cause) if !self.finds_fix => {
                let may_help = cause.is_some_and(Cause::may_be_one_token);
                return Ok(if may_help { Search::Suggested } else { Search::NotMade });
            }
            (Some(Fix { effect: Effect::ShowsError(_), .. }) | None, _) => copies.removals(),
            (Some(partial), _) => partial.slips.clone(),
        };
        Ok(match &report.outcome {
            _ if !slips.is_empty() => {
                unless_stopped(copies.search_after(&slips))?.unwrap_or(Search::NotMade)
            }
            Outcome::Failed(failure) => copies.search(failure.run(), limit)?,
            _ => Search::NotMade,
        })
    }
}

/// The last step of a check, because Ctrl-C may come during any of the others.
fn finished<P: Diagnose>(report: Report<P>) -> Report<P> {
    let is_interrupted = is_interrupted() && !matches!(report.outcome, Outcome::Accepted(_));
    Report { is_interrupted, ..report }
}

/// Whether the program has not run well enough to show that its tools work.
fn may_be_the_tools<P: Diagnose>(judgement: &Result<Judgement<P>>) -> bool {
    match judgement {
        Ok(Judgement::Accepted(_)) => false,
        Ok(Judgement::Failed(run, _)) => run.answers().printed.is_empty(),
        Err(error) => error.is::<NotStarted>(),
    }
}
