//! The verdict on one input.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::compare::{Difference, Verdict, compare};
use super::compile::Solution;
use super::messages;
use super::run::{Ending, Limits, Mebibytes, Output};
use crate::check::advice::Advice;
use crate::suite::{Problem, Test};

/// How much more time and memory a build with sanitizers gets.
const SANITIZER_ALLOWANCE: u32 = 10;

#[derive(Clone, Copy)]
pub struct Settings {
    /// For each run.
    pub time: Duration,
    pub memory: Mebibytes,
    /// For all the shrinking of one failure.
    pub shrinking: Duration,
}

/// A test, and what the program made of it.
#[derive(Clone)]
pub struct Run<P: Advice> {
    pub test: Test<P>,
    pub output: Output,
    pub verdict: Verdict,
    /// `None` if the output was right, however the run ended.
    pub difference: Option<Difference>,
    /// The sanitizer's finding, if nothing else was wrong.
    pub finding: Option<String>,
}

pub struct Judge<'a> {
    pub solution: &'a mut Solution,
    pub settings: Settings,
    /// A run that is still going then fails with `OutOfTime`.
    pub deadline: Option<Instant>,
    /// Of the program as a judge builds it.
    pub runs: usize,
}

#[derive(Debug)]
pub struct OutOfTime;

impl fmt::Display for OutOfTime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("out of time")
    }
}

impl Judge<'_> {
    pub fn judge<P: Advice>(&mut self, test: Test<P>) -> Result<Run<P>> {
        let run = self.solution.run(&test.input, self.limits(&test, 1))?;
        self.runs += 1;
        self.keep_deadline()?;
        let difference = compare(&test.expected, &run.stdout);
        let verdict = match (run.ending, difference) {
            (Ending::TooMuchOutput, _) => Verdict::OutputLimitExceeded,
            (Ending::TimedOut, _) => Verdict::TimeLimitExceeded,
            (Ending::OutOfMemory, _) => Verdict::MemoryLimitExceeded,
            (ending, _) if ending.is_success() => {
                difference.map_or(Verdict::Accepted, |found| found.verdict)
            }
            // Values decide before the exit status does, which `void main` leaves to chance.
            (_, Some(found)) if ends_quietly(&run) && !run.stdout.trim().is_empty() => {
                found.verdict
            }
            _ => Verdict::RuntimeError,
        };
        Ok(Run { test, output: run, verdict, difference, finding: None })
    }

    /// Fails a run that had passed, if a sanitizer objects.
    pub fn sanitize<P: Advice>(&mut self, run: Run<P>) -> Result<Run<P>> {
        if run.has_right_output()
            && let finding @ Some(_) = self.finding(&run)?
        {
            return Ok(Run { verdict: Verdict::RuntimeError, finding, ..run });
        }
        Ok(run)
    }

    /// The same way that led to `run`, on another test or the same.
    pub fn judge_like<P: Advice>(&mut self, run: &Run<P>, test: Test<P>) -> Result<Run<P>> {
        let judged = self.judge(test)?;
        if run.finding.is_some() { self.sanitize(judged) } else { Ok(judged) }
    }

    /// What the sanitizers find on a run's input.
    pub fn finding<P: Advice>(&mut self, run: &Run<P>) -> Result<Option<String>> {
        // A program that was stopped would only use up any allowance.
        let allowance =
            if matches!(run.output.ending, Ending::Exited(_)) { SANITIZER_ALLOWANCE } else { 1 };
        let limits = self.limits(&run.test, allowance);
        let Some(output) = self.solution.run_sanitized(&run.test.input, limits)? else {
            return Ok(None);
        };
        self.keep_deadline()?;
        let finding =
            self.solution.source_name().and_then(|name| messages::finding(&output.stderr, name));
        let answered =
            ends_quietly(&output) && output.stdout.is_empty() == run.output.stdout.is_empty();
        if finding.is_none() && run.has_right_output() && !answered {
            self.solution.give_up_sanitizing("With sanitizers it does not finish here");
        }
        Ok(finding)
    }

    fn limits<P: Advice>(&self, test: &Test<P>, allowance: u32) -> Limits {
        let Settings { time, memory, .. } = self.settings;
        let left = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        Limits {
            time: time.saturating_mul(allowance).min(left.unwrap_or(Duration::MAX)),
            memory: Mebibytes(memory.0.saturating_mul(allowance.into())),
            output: output_limit(test),
        }
    }

    /// A run that the deadline cut short proves nothing, least of all a time-out.
    fn keep_deadline(&self) -> Result<()> {
        ensure!(self.deadline.is_none_or(|deadline| Instant::now() < deadline), OutOfTime);
        Ok(())
    }
}

impl<P: Advice> Run<P> {
    /// Whether all is right but, perhaps, the exit status.
    pub fn has_right_output(&self) -> bool {
        self.difference.is_none() && self.finding.is_none() && ends_quietly(&self.output)
    }

    /// The index of the case that holds the first difference, or of the last case.
    pub fn case_at_fault(&self) -> Option<usize> {
        let last = self.test.cases.len().checked_sub(1)?;
        Some(self.difference.map_or(last, |found| last.min(found.expected.line / P::ANSWER_LINES)))
    }
}

/// Whether a program ended by itself, with no signal and no exception, whatever its status.
pub fn ends_quietly(run: &Output) -> bool {
    let crashed = || run.ending.fault().is_some() || messages::exception(&run.stderr).is_some();
    run.ending.is_success() || matches!(run.ending, Ending::Exited(_)) && !crashed()
}

/// The right output four times over, rounded up: room for a prompt, but not for a flood.
pub fn output_limit<P: Problem>(test: &Test<P>) -> Mebibytes {
    Mebibytes(1 + ((4 * test.expected.len() as u64) >> 20))
}
