//! A test, what the program made of it, and the verdict.

use std::rc::Rc;

use super::Luck;
use super::compare::{Difference, Verdict, compare};
use crate::check::run::{Ending, Output};
use crate::suite::{Problem, Test};

#[derive(Clone)]
pub struct Run<P: Problem> {
    pub test: Rc<Test<P>>,
    pub output: Output,
    pub verdict: Verdict,
    /// `None` if the output was right, however the run ended.
    pub difference: Option<Difference>,
    pub luck: Option<Luck>,
}

impl<P: Problem> Run<P> {
    pub fn new(test: Rc<Test<P>>, output: Output) -> Run<P> {
        let difference = compare(&test.expected, &output.stdout);
        let has_printed = !output.stdout.trim().is_empty();
        let verdict = match (output.ending, difference) {
            (Ending::TooMuchOutput | Ending::FilledFile, _) => Verdict::OutputLimitExceeded,
            (Ending::TimedOut, _) => Verdict::TimeLimitExceeded,
            (Ending::OutOfMemory, _) => Verdict::MemoryLimitExceeded,
            (ending, None) if ending.is_success() => Verdict::Accepted,
            (ending, Some(found)) if ending.is_success() => found.verdict,
            // Values decide before the exit status does, which `void main` leaves to chance.
            (_, Some(found)) if output.ends_quietly() && has_printed => found.verdict,
            _ => Verdict::RuntimeError,
        };
        Run { test, output, verdict, difference, luck: None }
    }

    /// Whether all is right but, perhaps, the exit status.
    pub fn has_right_output(&self) -> bool {
        self.difference.is_none() && self.luck.is_none() && self.output.ends_quietly()
    }

    /// The index of the case that holds the first difference, or of the last case.
    pub fn case_at_fault(&self) -> Option<usize> {
        let last = self.test.cases.len().checked_sub(1)?;
        Some(self.difference.map_or(last, |found| last.min(found.expected.line / P::ANSWER_LINES)))
    }
}
