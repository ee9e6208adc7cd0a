//! Looks for a smaller input that fails in the same way: fewer cases first, then smaller ones.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;

use super::diagnose::{self, Cause};
use super::judge::{Judge, Run, Verdict};
use super::{Advice, Language, Search};
use crate::suite::{Layout, Test, fewer};

pub const TIME_FOR_SHRINKING: Duration = Duration::from_secs(10);

/// Lowers the time limit for the further runs on a failure.
pub fn hurry<P: Advice>(judge: &mut Judge<P>, failure: &Run<P>) {
    // A program that hangs does so on most of them, so every wait counts. For any other,
    // a time-out is rare, and a false one on a busy machine would hide evidence.
    let hangs = failure.verdict == Verdict::TimeLimitExceeded;
    judge.hurry(Duration::from_millis(if hangs { 50 } else { 1000 }));
}

/// Replaces `best` by a smaller failure with the same verdict and symptom.
pub fn shrink<P: Advice>(
    judge: &mut Judge<P>,
    best: &mut Run<P>,
    symptom: &mut Cause,
    language: Language,
) -> Result<Search> {
    if best.verdict != Verdict::TimeLimitExceeded {
        return search(judge, best, symptom, language);
    }
    // A time-out under the short limit is only a guess, until it repeats under the full one.
    let mut guess = best.clone();
    let mut result = search(judge, &mut guess, symptom, language)?;
    judge.stop_hurrying();
    if !Rc::ptr_eq(&guess.test, &best.test) {
        let run = judge.run(guess.test)?;
        if run.verdict == guess.verdict {
            *best = run;
        } else {
            result = search(judge, best, symptom, language)?;
        }
    }
    hurry(judge, best);
    Ok(result)
}

fn search<P: Advice>(
    judge: &mut Judge<P>,
    best: &mut Run<P>,
    symptom: &mut Cause,
    language: Language,
) -> Result<Search> {
    let deadline = judge.time_spent + TIME_FOR_SHRINKING;
    // It holds hashes, because the inputs themselves could fill the memory.
    let mut tried = HashSet::new();
    'smaller: loop {
        let current = best.clone();
        for test in candidates(&current) {
            if judge.time_spent >= deadline {
                return Ok(Search::OutOfTime);
            }
            if !tried.insert(tried.hasher().hash_one(&test.input)) {
                continue;
            }
            let run = judge.run_like(&current, Rc::new(test))?;
            // Once a game has gone wrong, its later moves may crash the program. Show the root.
            let may_be_root = run.verdict == Verdict::WrongAnswer
                && matches!(
                    symptom,
                    Cause::MemoryError { .. } | Cause::Crash { .. } | Cause::TooSlow
                )
                && current.test.cases.iter().any(|case| P::smaller(case).next().is_some());
            if run.verdict != current.verdict && !may_be_root {
                continue;
            }
            let found = diagnose::symptom(judge, &run, language)?;
            let is_same = run.verdict == current.verdict && found.name() == symptom.name();
            let is_root = may_be_root && matches!(found, Cause::Rule { .. });
            if is_same || is_root {
                *best = run;
                *symptom = found;
                continue 'smaller;
            }
        }
        return Ok(Search::Finished);
    }
}

fn candidates<P: Advice>(run: &Run<P>) -> impl Iterator<Item = Test<P>> {
    let Test { problem, cases, layout, .. } = &*run.test;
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
