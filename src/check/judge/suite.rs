//! Takes a program through a suite, as far as its first failure.

use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;

use super::{Judge, Run, Verdict};
use crate::check::sentences::Stage;
use crate::suite::{Problem, Suite, Test};
use crate::terminal::Progress;

pub enum Judgement<P: Problem> {
    Accepted(Tally),
    Failed(Run<P>),
}

/// What it took to accept a program.
pub struct Tally {
    pub cases: usize,
    pub runs: usize,
    pub slowest: Duration,
}

impl<P: Problem> Judge<'_, P> {
    pub fn run_suite(&mut self, suite: &Suite<P>, progress: &Progress) -> Result<Judgement<P>> {
        let mut passed = Vec::new();
        if let Some(failure) = self.first_failure(suite, &mut passed, progress)? {
            return Ok(Judgement::Failed(failure));
        }
        // The exit status comes last, so that it hides no other fault.
        if let Some(run) = passed.iter().find(|run| run.verdict != Verdict::Accepted) {
            return Ok(Judgement::Failed(run.clone()));
        }
        Ok(Judgement::Accepted(Tally {
            cases: suite.tests().map(|test| test.cases.len()).sum(),
            runs: self.runs,
            slowest: passed.iter().map(|run| run.output.time).max().unwrap_or_default(),
        }))
    }

    fn first_failure(
        &mut self,
        suite: &Suite<P>,
        passed: &mut Vec<Run<P>>,
        progress: &Progress,
    ) -> Result<Option<Run<P>>> {
        if let Some(failure) = self.run_each(suite.singles(), passed, progress)? {
            return Ok(Some(failure));
        }
        let mut shortcut = None;
        if let Some(all) = suite.all_in_one() {
            // It is past the judge's limit, so it can save runs, but cannot count against anyone.
            let run = self.run(all)?;
            let run = self.rule_out_luck(run)?;
            let ends_as_before = passed.iter().all(|other| other.verdict == run.verdict);
            if run.has_right_output() && ends_as_before {
                shortcut = Some(run);
            } else if let Some(failure) =
                self.run_each(from_the_fault(suite.bulk(), &run), passed, progress)?
            {
                return Ok(Some(failure));
            }
        }
        let to_sanitize = passed.clone();
        if let Some(failure) = self.run_each(suite.untidy().into_iter(), passed, progress)? {
            return Ok(Some(failure));
        }
        passed.extend(shortcut);

        progress.show(Stage::Sanitizing);
        for run in to_sanitize {
            let run = self.rule_out_luck(run)?;
            if !run.has_right_output() {
                return Ok(Some(run));
            }
        }
        Ok(None)
    }

    fn run_each(
        &mut self,
        tests: impl Iterator<Item = Rc<Test<P>>>,
        passed: &mut Vec<Run<P>>,
        progress: &Progress,
    ) -> Result<Option<Run<P>>> {
        for test in tests {
            progress.show(Stage::Test(passed.len() + 1));
            let mut run = self.run(test)?;
            // A busy machine is not the program's fault, so a time-out must repeat.
            if run.verdict == Verdict::TimeLimitExceeded {
                run = self.run(run.test)?;
            }
            if !run.has_right_output() {
                return Ok(Some(run));
            }
            passed.push(run);
        }
        Ok(None)
    }
}

/// All the tests, but first the one that holds the case where the shortcut went wrong.
fn from_the_fault<P: Problem>(
    tests: &[Rc<Test<P>>],
    shortcut: &Run<P>,
) -> impl Iterator<Item = Rc<Test<P>>> {
    // The tests make up the end of the shortcut, so count from there.
    let from_the_end = shortcut.test.cases.len() - shortcut.case_at_fault().unwrap_or(0);
    let mut cases = 0;
    let start = tests.iter().rposition(|test| {
        cases += test.cases.len();
        cases >= from_the_end
    });
    let (earlier, later) = tests.split_at(start.unwrap_or(0));
    later.iter().chain(earlier).cloned()
}
