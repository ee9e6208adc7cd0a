//! Asks the second build whether a right run was right only by luck.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::{Judge, Run, SecondRun, Verdict};
use crate::check::messages::{Finding, FindingKind};
use crate::check::run::{Ending, Limits, Mebibytes, own_clock};
use crate::suite::{Problem, Test};

/// How much more time and memory the second build gets.
const ALLOWANCE: u32 = 10;

/// Why a run fails, though the first build's answers were right.
#[derive(Clone)]
pub enum Luck {
    MemoryError(Finding),
    /// The run holds the second build's output.
    OtherAnswers,
}

/// What the second build has shown that changes no verdict.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Doubts {
    /// The first thing that the program did, and that its language does not define.
    pub undefined: Option<Finding>,
    /// The second build has failed to finish, so it is not run again.
    pub is_unfinished: bool,
}

impl<P: Problem> Judge<'_, P> {
    /// Fails a run whose values were right, if the second build shows that to be luck.
    pub fn rule_out_luck(&mut self, run: Run<P>) -> Result<Run<P>> {
        if !run.has_right_values() {
            return Ok(run);
        }
        Ok(self.find_luck(&run.test)?.unwrap_or(run))
    }

    /// The same, but only if it took the second build to find `failure`.
    pub fn rule_out_luck_like(&mut self, failure: &Run<P>, run: Run<P>) -> Result<Run<P>> {
        if failure.luck.is_some() { self.rule_out_luck(run) } else { Ok(run) }
    }

    /// The failure that the second build shows, on a test that the first build has passed.
    pub(super) fn find_luck(&mut self, test: &Arc<Test<P>>) -> Result<Option<Run<P>>> {
        let Some(SecondRun { output, finding, .. }) = self.run_second(test, Duration::MAX)? else {
            return Ok(None);
        };
        match finding {
            // Without optimising, each call takes more of the stack than it will on the judge.
            Some(Finding { kind: FindingKind::FullStack(_), .. }) => return Ok(None),
            Some(finding) if finding.kind.may_be_harmless() => {
                self.doubts.undefined.get_or_insert(finding);
            }
            Some(finding) => {
                let luck = Luck::MemoryError(finding);
                let first = self.recall(Arc::clone(test), self.settings.time)?;
                return Ok(Some(first.with_luck(Verdict::RuntimeError, luck)));
            }
            None => {}
        }
        let second = Run::new(Arc::clone(test), output);
        if second.has_right_values() && second.difference.is_none() {
            return Ok(None);
        }
        // Where the first build's text is wrong too, that is the failure.
        if second.has_right_values() {
            let first = self.recall(Arc::clone(test), self.settings.time)?;
            if first.difference.is_some() {
                self.keep_if_worst(first);
                return Ok(None);
            }
        }
        // A sanitizer that stops the run, or that cannot start, leaves with a status of its own.
        if second.output.ending.is_success() || second.output.ending == Ending::TooMuchOutput {
            return Ok(Some(second.with_luck(Verdict::WrongAnswer, Luck::OtherAnswers)));
        }
        self.doubts.is_unfinished = true;
        Ok(None)
    }

    /// What the second build makes of a test within at most this time, if there is such a build.
    pub fn run_second(&mut self, test: &Test<P>, most: Duration) -> Result<Option<SecondRun>> {
        if !self.has_second_build() {
            return Ok(None);
        }
        let memory = Mebibytes(self.settings.memory.0.saturating_mul(ALLOWANCE.into()));
        let limit = self.settings.time.saturating_mul(ALLOWANCE).min(most);
        let limits = Limits { memory, ..self.limits(test, limit)? };
        let started = own_clock();
        self.program.build_second()?;
        let second = self.program.run_second(&test.input, limits)?;
        let time = second.as_ref().map(|second| second.output.time).unwrap_or_default();
        self.budget.charge(time.max(own_clock() - started))?;
        Ok(second)
    }

    pub(super) fn has_second_build(&self) -> bool {
        self.program.has_second_build() && !self.doubts.is_unfinished
    }
}
