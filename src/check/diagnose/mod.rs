//! Finds a failure's cause, on evidence: the output, or further runs made to test it.
//!
//! Most causes are `symptoms`, which show on an input of any size, so shrinking
//! can keep them. The ones here need the smallest input, or many runs.

mod cause;
mod symptoms;
mod text;

use std::time::Duration;

use anyhow::Result;

use super::judge::{Judge, Run, Verdict};
use super::{Advice, Language};
use crate::suite::Suite;
pub use cause::Cause;
use symptoms::memory_error;
pub use symptoms::symptom;

/// State that one case leaves for the next shows within so many cases.
const FEW_CASES: usize = 3;
/// A failing input is run again at least once, and up to so often while that is quick.
const REPEATS: usize = 8;
const REPEAT_TIME: Duration = Duration::from_millis(200);

/// The cause of a failure that does not always happen. `None` if it does.
pub fn chance<P: Advice>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Cause>> {
    let repeats = repeats(judge, failure)?;
    chance_among(judge, failure, &repeats)
}

fn chance_among<P: Advice>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    repeats: &[Run<P>],
) -> Result<Option<Cause>> {
    if !repeats.iter().any(|again| again.has_right_output() && again.verdict != failure.verdict) {
        return Ok(None);
    }
    Ok(Some(memory_error(judge, failure)?.unwrap_or(Cause::Unsteady)))
}

/// Whether the input is too small to hide a cause deeper than its symptom.
pub fn is_plain<P: Advice>(failure: &Run<P>) -> bool {
    let cases = &failure.test.cases;
    cases.len() < 2 && !cases.iter().any(P::is_long)
}

/// The cause of a failure that has been shrunk.
pub fn conclude<P: Advice>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    symptom: Cause,
    language: Language,
) -> Result<Cause> {
    use Cause::{Crash, MemoryError, Rule, StopsEarly, TooSlow};

    let repeats = repeats(judge, failure)?;
    if let Some(cause) = chance_among(judge, failure, &repeats)? {
        return Ok(cause);
    }
    // Each of these may be only what a deeper cause looks like.
    Ok(match symptom {
        MemoryError { .. } | Crash { .. } | TooSlow | Rule { .. }
            if keeps_state(judge, failure)? =>
        {
            Cause::KeptState(language)
        }
        Crash { .. } | StopsEarly(_) | Rule { .. } if needs_long_input(judge, failure)? => {
            Cause::LongInput
        }
        Rule { .. } if output_varies(failure, &repeats) => Cause::Unsteady,
        symptom => symptom,
    })
}

fn repeats<P: Advice>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Vec<Run<P>>> {
    let most = match failure.verdict {
        // A time-out has repeated already, and a peak of memory is certain once it is seen.
        Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded => 0,
        // A sanitizer is sure, and an exit status left to chance is sometimes 0.
        _ if failure.luck.is_some() || failure.has_right_output() => 1,
        _ => REPEATS,
    };
    let deadline = judge.time_spent + REPEAT_TIME;
    let mut repeats = Vec::new();
    while repeats.len() < most && (repeats.is_empty() || judge.time_spent < deadline) {
        repeats.push(judge.run_like(failure, failure.test.clone())?);
    }
    Ok(repeats)
}

fn output_varies<P: Advice>(failure: &Run<P>, repeats: &[Run<P>]) -> bool {
    let differs = |again: &Run<P>| {
        again.verdict != Verdict::TimeLimitExceeded && again.output.stdout != failure.output.stdout
    };
    repeats.iter().any(differs)
}

/// Whether a few neighbouring cases fail together, though each is right alone.
fn keeps_state<P: Advice>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    let cases = &failure.test.cases;
    if cases.len() < 2 {
        return Ok(false);
    }
    for few in cases.windows(cases.len().min(FEW_CASES)).take(FEW_CASES) {
        if !passes(judge, failure, few)?
            && all_pass(judge, failure, few.chunks(1))?
            && !is_merely_slow(judge, failure, few)?
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Cases that each take long are in time alone, and too slow together.
fn is_merely_slow<P: Advice>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    cases: &[P::Case],
) -> Result<bool> {
    let mut time = Duration::ZERO;
    for case in cases.chunks(1) {
        time += judge.probe(failure.test.problem, case)?.output.time;
    }
    Ok(failure.verdict == Verdict::TimeLimitExceeded && time > judge.settings.time / 2)
}

/// Whether the input is still long, though the program is right on shorter ones.
fn needs_long_input<P: Advice>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    let cases = &failure.test.cases;
    if cases.len() > FEW_CASES {
        return all_pass(judge, failure, cases.chunks(cases.len().div_ceil(2)));
    }
    if !cases.iter().any(P::is_long) {
        return Ok(false);
    }
    // Shrinking can get stuck, so make sure that no rule is wrong.
    let tests = Vec::from_iter(Suite::new(failure.test.problem, 0).tests());
    let files = tests.iter().map(|test| &test.cases[..]);
    all_pass(judge, failure, files.filter(|cases| !cases.iter().any(P::is_long)))
}

/// Whether each file is right, and not just by luck.
fn all_pass<'c, P: Advice>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    files: impl Iterator<Item = &'c [P::Case]>,
) -> Result<bool>
where
    P::Case: 'c,
{
    for cases in files {
        let run = judge.probe(failure.test.problem, cases)?;
        if !judge.rule_out_luck(run)?.has_right_output() {
            return Ok(false);
        }
    }
    Ok(true)
}

fn sample_fails<P: Advice>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    Ok(!passes(judge, failure, &P::sample())?)
}

fn passes<P: Advice>(judge: &mut Judge<P>, failure: &Run<P>, cases: &[P::Case]) -> Result<bool> {
    Ok(judge.probe(failure.test.problem, cases)?.has_right_output())
}
