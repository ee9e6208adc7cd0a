//! Takes a program through a suite, as far as its first wrong value.
//!
//! A fault of form or a bad exit status does not end the suite. Otherwise it would hide a
//! wrong rule, and we could not say that the values are right.

use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;

use super::{FormFault, Judge, Run, Symptom, Verdict};
use crate::check::sentences::Stage;
use crate::suite::{Problem, Suite, Test};
use crate::terminal::Progress;

pub enum Judgement<P: Problem> {
    Accepted(Tally),
    /// With any fault of form that an earlier test showed.
    Failed(Box<Run<P>>, Option<FormFault>),
}

/// What it took to accept a program.
pub struct Tally {
    pub cases: usize,
    pub runs: usize,
    pub slowest: Duration,
}

impl<P: Problem> Judge<'_, P> {
    pub fn run_suite(&mut self, suite: &Suite<P>, progress: &Progress) -> Result<Judgement<P>> {
        let mut worst = None;
        let failure = self.first_failure(suite, &mut worst, progress)?;
        Ok(match (failure, worst) {
            (Some(failure), worst) => Judgement::Failed(
                Box::new(failure),
                worst.and_then(|run| run.answers().form.clone()),
            ),
            (None, Some(worst)) => Judgement::Failed(Box::new(worst), None),
            (None, None) => Judgement::Accepted(Tally {
                cases: suite.cases(),
                runs: self.runs,
                slowest: self.slowest.unwrap_or_default(),
            }),
        })
    }

    /// The first run without right values. `worst` becomes the worst failure before that one.
    fn first_failure(
        &mut self,
        suite: &Suite<P>,
        worst: &mut Option<Run<P>>,
        progress: &Progress,
    ) -> Result<Option<Run<P>>> {
        if let Some(failure) = self.run_each(suite.singles(), worst, progress)? {
            return Ok(Some(failure));
        }
        // The bulk is first tried as one input. That is past the judge's limit, so it can save
        // runs, but it counts against no one: if anything is wrong, each test gets a run.
        let mut all_in_one = suite.all_in_one();
        if let Some(test) = all_in_one.clone() {
            let run = self.run(test)?;
            if run.symptom() > symptom_of(worst) {
                all_in_one = None;
                if let Some(failure) =
                    self.run_each(from_the_fault(suite.bulk(), &run).map(Ok), worst, progress)?
                {
                    return Ok(Some(failure));
                }
            }
        }
        if let Some(failure) = self.run_each(suite.untidy().into_iter().map(Ok), worst, progress)? {
            return Ok(Some(failure));
        }

        progress.show(Stage::SecondBuild);
        if let Some(failure) = self.first_luck(suite.singles())? {
            return Ok(Some(failure));
        }
        let notes = self.notes.len();
        if let Some(test) = all_in_one
            && self.find_luck(&test)?.is_none()
            && self.notes.len() == notes
        {
            return Ok(None);
        }
        self.notes.truncate(notes);
        self.first_luck(suite.bulk().iter().cloned().map(Ok))
    }

    fn run_each(
        &mut self,
        tests: impl Iterator<Item = Result<Rc<Test<P>>>>,
        worst: &mut Option<Run<P>>,
        progress: &Progress,
    ) -> Result<Option<Run<P>>> {
        for test in tests {
            progress.show(Stage::Run(self.runs + 1));
            let mut run = self.run(test?)?;
            // A busy machine is not the program's fault, so a time-out must repeat.
            if run.verdict == Verdict::TimeLimitExceeded {
                run = self.run(run.test)?;
            }
            if !run.has_right_values() {
                return Ok(Some(run));
            }
            if run.symptom() > symptom_of(worst) {
                *worst = Some(run);
            }
        }
        Ok(None)
    }

    fn first_luck(
        &mut self,
        mut tests: impl Iterator<Item = Result<Rc<Test<P>>>>,
    ) -> Result<Option<Run<P>>> {
        tests.find_map(|test| test.and_then(|test| self.find_luck(&test)).transpose()).transpose()
    }
}

/// All the tests, but first the one that holds the case where the run on all of them went wrong.
fn from_the_fault<P: Problem>(
    tests: &[Rc<Test<P>>],
    run: &Run<P>,
) -> impl Iterator<Item = Rc<Test<P>>> {
    // The tests make up the end of that run's input, so count from there.
    let from_the_end = run.test.cases.len() - run.case_at_fault().unwrap_or(0);
    let mut cases = 0;
    let start = tests.iter().rposition(|test| {
        cases += test.cases.len();
        cases >= from_the_end
    });
    let (earlier, later) = tests.split_at(start.unwrap_or(0));
    later.iter().chain(earlier).cloned()
}

fn symptom_of<P: Problem>(run: &Option<Run<P>>) -> Symptom {
    run.as_ref().map_or(Symptom::None, Run::symptom)
}
