//! Takes a program through a suite, as far as its first failure.

use std::time::Duration;

use anyhow::Result;

use super::compare::Verdict;
use super::judge::{Judge, Run};
use crate::check::advice::Advice;
use crate::suite::{Suite, Test};
use crate::terminal::Progress;

#[derive(Default)]
pub struct Tally {
    pub cases: usize,
    pub runs: usize,
    pub slowest: Duration,
}

/// The first failure, or what it took to find none.
pub fn examine<P: Advice>(
    judge: &mut Judge,
    suite: &Suite<P>,
    progress: &mut Progress,
) -> Result<Result<Tally, Run<P>>> {
    let mut exam = Exam { judge, progress, passed: Vec::new() };
    if let Some(failure) = exam.first_failure(suite)? {
        return Ok(Err(failure));
    }
    // The exit status comes last, so that it hides no other fault.
    if let Some(run) = exam.passed.iter().find(|run| run.verdict != Verdict::Accepted) {
        return Ok(Err(run.clone()));
    }
    Ok(Ok(Tally {
        cases: suite.tests().map(|test| test.cases.len()).sum(),
        runs: exam.judge.runs,
        slowest: exam.passed.iter().map(|run| run.output.time).max().unwrap_or_default(),
    }))
}

struct Exam<'a, 'b, P: Advice> {
    judge: &'a mut Judge<'b>,
    progress: &'a mut Progress,
    passed: Vec<Run<P>>,
}

impl<P: Advice> Exam<'_, '_, P> {
    fn first_failure(&mut self, suite: &Suite<P>) -> Result<Option<Run<P>>> {
        if let failure @ Some(_) = self.try_each(suite.singles().cloned())? {
            return Ok(failure);
        }
        let mut shortcut = None;
        if let Some((tests, all)) = suite.bulk() {
            // It is past the judge's limit, so it can save runs, but cannot count against anyone.
            let run = self.judge.judge(all)?;
            let run = self.judge.sanitize(run)?;
            // Accepted, or the same bad exit status that the others had.
            if run.has_right_output()
                && self.passed.iter().all(|other| other.verdict == run.verdict)
            {
                shortcut = Some(run);
            } else if let failure @ Some(_) = self.try_each(from_the_fault(tests, &run))? {
                return Ok(failure);
            }
        }
        let to_sanitize = self.passed.clone();
        if let failure @ Some(_) = self.try_each(suite.untidy())? {
            return Ok(failure);
        }
        self.passed.extend(shortcut);

        self.progress.show("Looking for memory errors");
        for run in to_sanitize {
            let run = self.judge.sanitize(run)?;
            if !run.has_right_output() {
                return Ok(Some(run));
            }
        }
        Ok(None)
    }

    fn try_each(&mut self, tests: impl Iterator<Item = Test<P>>) -> Result<Option<Run<P>>> {
        for test in tests {
            self.progress.show(&format!("Test {}", self.passed.len() + 1));
            let mut run = self.judge.judge(test)?;
            // A busy machine is not the program's fault, so a time-out must repeat.
            if run.verdict == Verdict::TimeLimitExceeded {
                run = self.judge.judge(run.test)?;
            }
            if !run.has_right_output() {
                return Ok(Some(run));
            }
            self.passed.push(run);
        }
        Ok(None)
    }
}

/// All the tests, but first the one that holds the case where the shortcut went wrong.
fn from_the_fault<P: Advice>(
    tests: &[Test<P>],
    shortcut: &Run<P>,
) -> impl Iterator<Item = Test<P>> {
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
