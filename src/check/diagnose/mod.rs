//! Finds a failure's cause, on evidence: the output, or further runs made to test it.
//!
//! Most causes are `symptoms`, which show on an input of any size, so shrinking
//! can keep them. The ones here need the smallest input, or many runs.

mod cause;
mod symptoms;
mod text;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Language;
use super::compare::Verdict;
use super::judge::{Judge, Run};
use crate::check::advice::Advice;
use crate::suite::{Layout, Suite, Test};
pub use cause::Cause;

/// State that one case leaves for the next shows within so many cases.
const FEW_CASES: usize = 3;
/// A failing input is run again at least once, and up to so often while that is quick.
const REPEATS: usize = 8;
const REPEAT_TIME: Duration = Duration::from_millis(200);

/// The further runs so far, by their input: a slow program should not repeat them.
pub type Attempts<P> = HashMap<Vec<u8>, Run<P>>;

/// The search for one failure's cause.
pub struct Inquiry<'a, 'b, P: Advice> {
    pub judge: &'a mut Judge<'b>,
    pub attempts: &'a mut Attempts<P>,
    pub failure: &'a Run<P>,
}

impl<P: Advice> Inquiry<'_, '_, P> {
    /// The cause of a failure that does not always happen. `None` if it does.
    pub fn chance(&mut self) -> Result<Option<Cause>> {
        let repeats = self.repeats()?;
        self.chance_among(&repeats)
    }

    fn chance_among(&mut self, repeats: &[Run<P>]) -> Result<Option<Cause>> {
        if !repeats
            .iter()
            .any(|again| again.has_right_output() && again.verdict != self.failure.verdict)
        {
            return Ok(None);
        }
        Ok(Some(self.memory_error()?.unwrap_or(Cause::Unsteady)))
    }

    /// Whether the input is too small to hide a cause deeper than its symptom.
    pub fn is_plain(&self) -> bool {
        let cases = &self.failure.test.cases;
        cases.len() < 2 && !cases.iter().any(P::is_long)
    }

    /// The cause of a failure that has been shrunk.
    pub fn conclude(&mut self, symptom: Cause) -> Result<Cause> {
        use Cause::{Crash, MemoryError, Rule, StopsEarly, TooSlow};

        let repeats = self.repeats()?;
        if let Some(cause) = self.chance_among(&repeats)? {
            return Ok(cause);
        }
        // Each of these may be only what a deeper cause looks like.
        Ok(match symptom {
            MemoryError { .. } | Crash { .. } | TooSlow | Rule { .. } if self.keeps_state()? => {
                Cause::KeptState(self.language())
            }
            Crash { .. } | StopsEarly(_) | Rule { .. } if self.needs_long_input()? => {
                Cause::LongInput
            }
            Rule { .. } if self.output_varies(&repeats) => Cause::Unsteady,
            symptom => symptom,
        })
    }

    fn repeats(&mut self) -> Result<Vec<Run<P>>> {
        let most = match self.failure.verdict {
            // A time-out has repeated already, and a peak of memory is certain once it is seen.
            Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded => 0,
            // A sanitizer is sure, and an exit status left to chance is sometimes 0.
            _ if self.failure.finding.is_some() || self.failure.has_right_output() => 1,
            _ => REPEATS,
        };
        let (started, mut repeats) = (Instant::now(), Vec::new());
        while repeats.len() < most && (repeats.is_empty() || started.elapsed() < REPEAT_TIME) {
            repeats.push(self.judge.judge_like(self.failure, self.failure.test.clone())?);
        }
        Ok(repeats)
    }

    fn output_varies(&self, repeats: &[Run<P>]) -> bool {
        let differs = |again: &Run<P>| {
            again.verdict != Verdict::TimeLimitExceeded
                && again.output.stdout != self.failure.output.stdout
        };
        repeats.iter().any(differs)
    }

    /// Whether a few neighbouring cases fail together, though each is right alone.
    fn keeps_state(&mut self) -> Result<bool> {
        let cases = &self.failure.test.cases;
        if cases.len() < 2 {
            return Ok(false);
        }
        for few in cases.windows(cases.len().min(FEW_CASES)).take(FEW_CASES) {
            if !self.passes(few)? && self.all_pass(few.chunks(1))? && !self.is_merely_slow(few)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Cases that each take long are in time alone, and too slow together.
    fn is_merely_slow(&mut self, cases: &[P::Case]) -> Result<bool> {
        let mut time = Duration::ZERO;
        for case in cases.chunks(1) {
            time += self.attempt(self.problem(), case)?.output.time;
        }
        Ok(self.failure.verdict == Verdict::TimeLimitExceeded
            && time > self.judge.settings.time / 2)
    }

    /// Whether the input is still long, though the program is right on shorter ones.
    fn needs_long_input(&mut self) -> Result<bool> {
        let cases = &self.failure.test.cases;
        if cases.len() > FEW_CASES {
            return self.all_pass(cases.chunks(cases.len().div_ceil(2)));
        }
        if !cases.iter().any(P::is_long) {
            return Ok(false);
        }
        // Shrinking can get stuck, so make sure that no rule is wrong.
        let suite = Suite::new(self.problem(), 0);
        self.all_pass(
            suite.tests().map(|test| &test.cases[..]).filter(|cases| !cases.iter().any(P::is_long)),
        )
    }

    /// Whether each file is right, and not just by luck.
    fn all_pass<'c>(&mut self, files: impl Iterator<Item = &'c [P::Case]>) -> Result<bool>
    where
        P::Case: 'c,
    {
        for cases in files {
            let run = self.attempt(self.problem(), cases)?;
            if !self.judge.sanitize(run)?.has_right_output() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn sample_fails(&mut self) -> Result<bool> {
        Ok(!self.passes(&P::sample())?)
    }

    fn passes(&mut self, cases: &[P::Case]) -> Result<bool> {
        Ok(self.attempt(self.problem(), cases)?.has_right_output())
    }

    /// What the program makes of these cases, in clean input of this form.
    fn attempt(&mut self, form: P, cases: &[P::Case]) -> Result<Run<P>> {
        let test = Test::new(form, cases, Layout::Clean);
        if test.input == self.failure.test.input && self.failure.finding.is_none() {
            self.attempts.insert(test.input.clone(), self.failure.clone());
        }
        if let Some(run) = self.attempts.get(&test.input) {
            return Ok(run.clone());
        }
        let run = self.judge.judge(test)?;
        self.attempts.insert(run.test.input.clone(), run.clone());
        Ok(run)
    }

    fn problem(&self) -> P {
        self.failure.test.problem
    }

    fn language(&self) -> Language {
        self.judge.solution.language
    }
}
