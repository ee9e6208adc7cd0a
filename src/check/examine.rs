//! Takes a program through a suite, as far as its first failure.

use std::time::Duration;

use anyhow::Result;

use super::judge::{Judge, Trial};
use super::progress::Progress;
use super::verdict::Verdict;
use crate::check::advice::Advice;
use crate::suite::{Suite, Test};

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
) -> Result<Result<Tally, Trial<P>>> {
    let mut exam = Exam { judge, progress, passed: Vec::new() };
    if let Some(failure) = exam.first_failure(suite)? {
        return Ok(Err(failure));
    }
    // The exit status comes last, so that it hides no other fault.
    if let Some(trial) = exam.passed.iter().find(|trial| trial.verdict != Verdict::Accepted) {
        return Ok(Err(trial.clone()));
    }
    Ok(Ok(Tally {
        cases: suite.tests().map(|test| test.cases.len()).sum(),
        runs: exam.judge.runs,
        slowest: exam.passed.iter().map(|trial| trial.run.time).max().unwrap_or_default(),
    }))
}

struct Exam<'a, 'b, P: Advice> {
    judge: &'a mut Judge<'b>,
    progress: &'a mut Progress,
    passed: Vec<Trial<P>>,
}

impl<P: Advice> Exam<'_, '_, P> {
    fn first_failure(&mut self, suite: &Suite<P>) -> Result<Option<Trial<P>>> {
        if let failure @ Some(_) = self.try_each(suite.singles().cloned())? {
            return Ok(failure);
        }
        let mut shortcut = None;
        if let Some((tests, all)) = suite.bulk() {
            // It is past the judge's limit, so it can save runs, but cannot count against anyone.
            let trial = self.judge.judge(all)?;
            let trial = self.judge.sanitize(trial)?;
            // Accepted, or the same bad exit status that the others had.
            if trial.passes() && self.passed.iter().all(|other| other.verdict == trial.verdict) {
                shortcut = Some(trial);
            } else if let failure @ Some(_) = self.try_each(from_the_fault(tests, &trial))? {
                return Ok(failure);
            }
        }
        let to_sanitize = self.passed.clone();
        if let failure @ Some(_) = self.try_each(suite.untidy())? {
            return Ok(failure);
        }
        self.passed.extend(shortcut);

        self.progress.show("Looking for memory errors");
        for trial in to_sanitize {
            let trial = self.judge.sanitize(trial)?;
            if !trial.passes() {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    fn try_each(&mut self, tests: impl Iterator<Item = Test<P>>) -> Result<Option<Trial<P>>> {
        for test in tests {
            self.progress.show(&format!("Test {}", self.passed.len() + 1));
            let mut trial = self.judge.judge(test)?;
            // A busy machine is not the program's fault, so a time-out must repeat.
            if trial.verdict == Verdict::TimeLimitExceeded {
                trial = self.judge.judge(trial.test)?;
            }
            if !trial.passes() {
                return Ok(Some(trial));
            }
            self.passed.push(trial);
        }
        Ok(None)
    }
}

/// All the tests, but first the one that holds the case where the shortcut went wrong.
fn from_the_fault<P: Advice>(
    tests: &[Test<P>],
    shortcut: &Trial<P>,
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
