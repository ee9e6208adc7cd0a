//! Takes a program through a suite, as far as its first wrong value.
//!
//! A fault of form or a bad exit status does not end the suite. Otherwise it would hide a
//! wrong rule, and we could not say that the values are right.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::{FormFault, Judge, Run, Symptom, Verdict};
use crate::check::progress::Step;
use crate::check::run::without_builds;
use crate::suite::{Kibibytes, Problem, Suite, Test};

pub enum Judgement<P: Problem> {
    Accepted(Tally),
    /// The failure, and a fault of form that the runs before it have shown.
    Failed(Box<Run<P>>, Option<FormFault>),
}

/// What it took to accept a program.
pub struct Tally {
    pub cases: usize,
    pub runs: usize,
    pub slowest: Duration,
    /// The most on any small input. Our other tests may be larger than the judge's.
    pub memory: Kibibytes,
}

impl<P: Problem> Judge<'_, P> {
    pub fn run_suite(&mut self, suite: &Suite<P>) -> Result<Judgement<P>> {
        Ok(match (self.first_failure(suite)?, self.worst.take()) {
            (Some(failure), worst) => {
                let form = worst.and_then(|run| run.answers().form.clone());
                Judgement::Failed(Box::new(failure), form)
            }
            (None, Some(worst)) => Judgement::Failed(Box::new(worst), None),
            (None, None) => Judgement::Accepted(Tally {
                cases: suite.cases(),
                runs: self.runs,
                slowest: self.slowest.unwrap_or_default(),
                memory: self.memory_on_small_inputs(),
            }),
        })
    }

    fn memory_on_small_inputs(&self) -> Kibibytes {
        // The runs that we remember have too few moves to pass a limit of the statement.
        let small = self.known.values().filter(|run| run.test.cases.len() <= P::USUAL_CASES);
        small.map(|run| run.output.memory).max().unwrap_or_default()
    }

    /// The first run without right values.
    fn first_failure(&mut self, suite: &Suite<P>) -> Result<Option<Run<P>>> {
        if let Some(failure) = self.first_of(suite.singles(), Self::judge)? {
            return Ok(Some(failure));
        }
        // The bulk is first tried as one input. That is past the judge's limit, so it can save
        // runs, but it counts against no one: if anything is wrong, each test gets a run.
        let mut all_in_one = suite.all_in_one();
        let mut tests = suite.bulk().to_vec();
        if let Some(test) = all_in_one.clone() {
            let run = self.run(test, self.settings.time)?;
            if self.is_worst(&run) {
                all_in_one = None;
                tests = from_the_fault(suite.bulk(), &run);
            } else {
                tests.clear();
            }
        }
        if let Some(failure) = self.first_of(tests.into_iter().map(Ok), Self::judge)? {
            return Ok(Some(failure));
        }
        if self.has_second_build()
            && let Some(failure) = self.run_second_build(suite, all_in_one)?
        {
            return Ok(Some(failure));
        }
        // Every judge would see a failure on clean input, so untidy input must not hide one.
        if self.worst.is_some() {
            return Ok(None);
        }
        self.first_of(suite.untidy().into_iter().map(Ok), Self::judge)
    }

    /// The first run that was right only by luck. `all_in_one` is given if the first build passed it.
    fn run_second_build(
        &mut self,
        suite: &Suite<P>,
        all_in_one: Option<Arc<Test<P>>>,
    ) -> Result<Option<Run<P>>> {
        (self.progress)(Step::SecondBuild);
        if let Some(failure) = self.first_of(suite.singles(), Self::find_luck)? {
            return Ok(Some(failure));
        }
        // A doubt from that one input would count against the program too.
        let doubts = self.doubts.clone();
        if let Some(test) = all_in_one
            && self.find_luck(&test)?.is_none()
            && self.doubts == doubts
        {
            return Ok(None);
        }
        self.doubts = doubts;
        self.first_of(suite.bulk().iter().cloned().map(Ok), Self::find_luck)
    }

    /// The run on a test, if its values are not right.
    fn judge(&mut self, test: &Arc<Test<P>>) -> Result<Option<Run<P>>> {
        (self.progress)(Step::Run(self.runs + 1));
        let mut run = self.run(Arc::clone(test), self.settings.time)?;
        // A busy machine is not the program's fault, so a time-out must repeat.
        if run.verdict == Verdict::TimeLimitExceeded {
            self.program.build_second()?;
            run = without_builds(|| self.run(run.test, self.settings.time))?;
        }
        if !run.has_right_values() {
            return Ok(Some(run));
        }
        self.keep_if_worst(run);
        Ok(None)
    }

    fn first_of(
        &mut self,
        tests: impl Iterator<Item = Result<Arc<Test<P>>>>,
        failure_on: impl Fn(&mut Self, &Arc<Test<P>>) -> Result<Option<Run<P>>>,
    ) -> Result<Option<Run<P>>> {
        for test in tests {
            if let Some(failure) = failure_on(self, &test?)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    pub(super) fn keep_if_worst(&mut self, run: Run<P>) {
        if self.is_worst(&run) {
            self.worst = Some(run);
        }
    }

    fn is_worst(&self, run: &Run<P>) -> bool {
        self.worst.as_ref().map_or(Symptom::None, Run::symptom) < run.symptom()
    }
}

/// All the tests, but first the one that holds the case where the run on all of them went wrong.
fn from_the_fault<P: Problem>(tests: &[Arc<Test<P>>], run: &Run<P>) -> Vec<Arc<Test<P>>> {
    // The tests make up the end of that run's input, so count from there.
    let from_the_end = run.test.cases.len() - run.case_at_fault().unwrap_or(0);
    let mut cases = 0;
    let start = tests.iter().rposition(|test| {
        cases += test.cases.len();
        cases >= from_the_end
    });
    let (earlier, later) = tests.split_at(start.unwrap_or(0));
    [later, earlier].concat()
}
