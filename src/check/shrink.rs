//! Looks for a smaller input that fails in the same way: fewer cases first, then smaller ones.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::judge::{Judge, Run, Verdict, unless_stopped};
use crate::suite::{Layout, Problem, Test, fewer};

/// A program that hangs does so on most smaller inputs too, so every wait counts.
const LEAST_WAIT_FOR_A_HANG: Duration = Duration::from_millis(25);
/// Any other program seldom times out, and a false time-out on a busy machine would hide evidence.
const LEAST_WAIT: Duration = Duration::from_secs(1);

pub struct Shrunk<P: Problem> {
    pub run: Run<P>,
    /// Whether every smaller input that we can think of was tried.
    pub is_finished: bool,
}

/// A smaller failure with the same verdict and symptom.
pub fn shrink<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Shrunk<P>> {
    if failure.verdict != Verdict::TimeLimitExceeded {
        return search(judge, failure, judge.short_limit(LEAST_WAIT));
    }
    // A time-out under the short limit is only a guess, until it repeats under the full one.
    let guess = search(judge, failure, judge.short_limit(LEAST_WAIT_FOR_A_HANG))?;
    if Arc::ptr_eq(&guess.run.test, &failure.test) {
        return Ok(guess);
    }
    let full_limit = judge.settings.time;
    match unless_stopped(judge.recall(guess.run.test, full_limit))? {
        Some(run) if run.fails_like(failure) => Ok(Shrunk { run, ..guess }),
        _ => search(judge, failure, full_limit),
    }
}

/// Takes the first smaller input that fails alike, and starts again from it, until none does.
fn search<P: Problem>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    limit: Duration,
) -> Result<Shrunk<P>> {
    let mut best = failure.clone();
    // It holds hashes, because the inputs themselves could fill the memory.
    let mut tried = HashSet::new();
    'smaller: loop {
        let test = Arc::clone(&best.test);
        for candidate in candidates(&test, best.case_at_fault()) {
            if !tried.insert(tried.hasher().hash_one(&candidate.input)) {
                continue;
            }
            let run = judge.recall(candidate, limit);
            let run = run.and_then(|run| judge.rule_out_luck_like(&best, run));
            let Some(run) = unless_stopped(run)? else {
                return Ok(Shrunk { run: best, is_finished: false });
            };
            if run.fails_like(&best) {
                best = run;
                continue 'smaller;
            }
        }
        return Ok(Shrunk { run: best, is_finished: true });
    }
}

/// The same cases in a plainer layout, then fewer cases, then smaller ones.
fn candidates<P: Problem>(
    test: &Test<P>,
    at_fault: Option<usize>,
) -> impl Iterator<Item = Arc<Test<P>>> {
    let Test { problem, cases, layout, .. } = test;
    let plainer = match layout {
        Some(Layout::Clean) => &[][..],
        Some(_) => &[Layout::Clean],
        None => &Layout::ALL,
    };
    let same_cases = plainer.iter().map(|&layout| Test::new(*problem, cases, layout));
    let lists = guesses(cases, at_fault).chain(fewer(cases)).chain(smaller::<P>(cases));
    // A user's file can be cut down only once it fails in a layout that we can write.
    same_cases.chain(lists.map_while(|cases| Some(Test::new(*problem, &cases, (*layout)?))))
}

/// The best guesses are the case at fault alone, with the one before, and with all before.
fn guesses<T: Clone>(cases: &[T], at_fault: Option<usize>) -> impl Iterator<Item = Vec<T>> {
    let parts = at_fault.into_iter().flat_map(|at| [at..=at, at.saturating_sub(1)..=at, 0..=at]);
    parts.map(|part| cases[part].to_vec()).filter(|part| part.len() < cases.len())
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
