//! Looks for a smaller input that fails in the same way: fewer cases first, then smaller ones.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::Instant;

use anyhow::Result;

use super::judge::{Judge, OutOfTime, Run};
use crate::check::advice::Advice;
use crate::suite::{Layout, Test, fewer};

/// Replaces `best` by ever smaller trials that `is_better` prefers to it.
/// Returns whether every candidate was tried within the time for shrinking.
pub fn shrink<P: Advice>(
    judge: &mut Judge,
    best: &mut Run<P>,
    mut is_better: impl FnMut(&mut Judge, &Run<P>, &Run<P>) -> Result<bool>,
) -> Result<bool> {
    judge.deadline = Instant::now().checked_add(judge.settings.shrinking);
    let mut tried = HashSet::new();
    let mut improve = |judge: &mut Judge, best: &Run<P>| {
        for test in candidates(best) {
            // The inputs themselves could fill the memory.
            if tried.insert(tried.hasher().hash_one(&test.input)) {
                let run = judge.judge_like(best, test)?;
                if is_better(judge, best, &run)? {
                    return anyhow::Ok(Some(run));
                }
            }
        }
        Ok(None)
    };
    let finished = loop {
        match improve(judge, best) {
            Ok(Some(run)) => *best = run,
            Ok(None) => break Ok(true),
            Err(error) if error.is::<OutOfTime>() => break Ok(false),
            Err(error) => break Err(error),
        }
    };
    judge.deadline = None;
    finished
}

fn candidates<P: Advice>(run: &Run<P>) -> impl Iterator<Item = Test<P>> {
    let Test { problem, cases, layout, .. } = &run.test;
    // A user's file can be cut down only once it fails in a layout that we can write.
    let plainer = Layout::ALL.into_iter().filter(move |&other| match layout {
        Some(layout) => other == Layout::Clean && other != *layout,
        None => true,
    });
    let fewer_or_smaller = layout.iter().flat_map(move |&layout| {
        // The best guesses: the case at fault alone, with the one before, and with all before.
        let guesses = run
            .case_at_fault()
            .into_iter()
            .flat_map(|at| [at..=at, at.saturating_sub(1)..=at, 0..=at]);
        let guesses =
            guesses.map(|part| cases[part].to_vec()).filter(|part| part.len() < cases.len());
        let all = guesses.chain(fewer(cases)).chain(smaller::<P>(cases));
        all.map(move |cases| Test::new(*problem, &cases, layout))
    });
    plainer.map(|layout| Test::new(*problem, cases, layout)).chain(fewer_or_smaller)
}

/// The list with one case made smaller.
fn smaller<P: Advice>(cases: &[P::Case]) -> impl Iterator<Item = Vec<P::Case>> {
    cases.iter().enumerate().flat_map(move |(index, case)| {
        P::smaller(case).map(move |case| {
            let mut cases = cases.to_vec();
            cases[index] = case;
            cases
        })
    })
}
