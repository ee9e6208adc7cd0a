//! A failure that was seen beside other work must repeat alone.
//!
//! A busy machine makes a run slow. And a program may keep a file at a fixed path, which a
//! program beside it overwrites. Neither is the program's fault.

use std::mem;
use std::sync::Arc;

use anyhow::Result;

use super::{Judge, Run, Settings, Verdict};
use crate::check::run::{Company, Ending, run_beside};
use crate::suite::{Problem, Test};

impl<P: Problem> Judge<'_, P> {
    /// Runs the program with the full limit, while nothing else of ours goes on.
    pub(super) fn run_alone(&mut self, test: Arc<Test<P>>) -> Result<Run<P>> {
        self.program.build_second()?;
        let output = run_beside(Company::None, || self.output(&test, self.settings.time))?;
        Ok(self.record(Run::new(test, output), self.settings.time))
    }

    /// Whether a failure had other programs beside it, and is not the same without them.
    pub fn was_disturbed(&mut self, failure: &Run<P>) -> Result<bool> {
        // A time-out has repeated already.
        if !self.had_company || failure.verdict == Verdict::TimeLimitExceeded {
            return Ok(false);
        }
        let company = mem::replace(&mut self.settings.company, Company::Builds);
        let again = self.run(Arc::clone(&failure.test), self.settings.time);
        let again = again.and_then(|run| self.rule_out_luck_like(failure, run));
        self.settings.company = company;
        let again = again?;
        // A flood is cut at a place that depends on chance.
        let has_ended = matches!(failure.output.ending, Ending::Exited(_));
        Ok(again.verdict != failure.verdict
            || (has_ended && again.output.stdout != failure.output.stdout))
    }

    /// Forgets all the runs so far. The next ones have no other program beside them, as on one core.
    pub fn start_again_alone(&mut self) {
        let settings = Settings { threads: 1, company: Company::Builds, ..self.settings };
        let Judge { budget, slowest, .. } = *self;
        *self = Judge { budget, slowest, ..Judge::new(self.program, settings, self.progress) };
    }
}
