//! The verdict on one input.

use std::time::Duration;

use anyhow::Result;

use super::compare::{Difference, compare};
use super::layout::Layout;
use super::problem::Problem;
use super::run::{Program, Run};
use super::verdict::Verdict;

pub struct Failure<P: Problem> {
    pub verdict: Verdict,
    pub cases: Vec<P::Case>,
    pub layout: Layout,
    pub input: String,
    pub expected: String,
    pub run: Run,
    /// `None` if the output was right, though the run was not.
    pub difference: Option<Difference>,
}

pub fn judge<P: Problem>(
    program: &Program,
    cases: Vec<P::Case>,
    layout: Layout,
    time_limit: Duration,
) -> Result<Option<Failure<P>>> {
    let input = layout.apply(&P::input(&cases));
    let expected = P::output(&cases);
    let run = program.run(&input, time_limit)?;
    let difference = compare(expected.as_bytes(), &run.stdout);
    let verdict = match run.status {
        _ if run.flooded() => Some(Verdict::OutputLimitExceeded),
        None => Some(Verdict::TimeLimitExceeded),
        Some(status) if !status.success() => Some(Verdict::RuntimeError),
        Some(_) => difference.map(|difference| difference.verdict),
    };
    Ok(verdict.map(|verdict| Failure { verdict, cases, layout, input, expected, run, difference }))
}
