//! Looks for a smaller input with the same verdict: fewer cases first, then smaller ones.

use std::collections::HashSet;
use std::iter;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::judge::{Failure, judge};
use super::problem::Problem;
use super::run::Program;

pub const BUDGET: Duration = Duration::from_secs(10);

pub struct Shrunk<P: Problem> {
    pub failure: Failure<P>,
    /// Whether every candidate was tried before the time ran out.
    pub finished: bool,
}

pub fn shrink<P: Problem>(program: &Program, mut failure: Failure<P>) -> Result<Shrunk<P>> {
    let started = Instant::now();
    let mut tried = HashSet::new();
    'smaller: loop {
        let cases = failure.cases.clone();
        for candidate in fewer(&cases).chain(smaller::<P>(&cases)) {
            let time_limit = program.time_limit.min(BUDGET.saturating_sub(started.elapsed()));
            let found = match tried.insert(P::input(&candidate)) {
                true => judge(program, candidate, failure.layout, time_limit)?,
                false => None,
            };
            // A run that the budget cut short proves nothing, least of all a time-out.
            if started.elapsed() >= BUDGET {
                return Ok(Shrunk { failure, finished: false });
            }
            if let Some(found) = found.filter(|found| found.verdict == failure.verdict) {
                failure = found;
                continue 'smaller;
            }
        }
        return Ok(Shrunk { failure, finished: true });
    }
}

/// The list without a half of it, then without a quarter, down to without one item.
/// The end goes first, since a suite puts its simplest cases at the start.
pub fn fewer<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let sizes = iter::successors(Some(items.len()), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.skip(1).flat_map(move |size| {
        let without =
            move |start: usize| [&items[..start], &items[items.len().min(start + size)..]].concat();
        (0..items.len()).step_by(size).rev().map(without)
    })
}

/// The list with one case made smaller.
fn smaller<P: Problem>(cases: &[P::Case]) -> impl Iterator<Item = Vec<P::Case>> {
    cases.iter().enumerate().flat_map(move |(index, case)| {
        P::smaller(case).map(move |case| {
            let mut cases = cases.to_vec();
            cases[index] = case;
            cases
        })
    })
}
