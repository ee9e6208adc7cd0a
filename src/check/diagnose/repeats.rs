//! Evidence from running the same input again, or with the second build.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::{Unsteady, memory};
use crate::check::judge::{Judge, Luck, Run, SecondRun, Symptom};
use crate::check::run::Ending;
use crate::suite::Problem;

/// A failing input is run again at least once, and up to so often while that is quick.
const REPEATS: usize = 8;
const REPEAT_TIME: Duration = Duration::from_millis(200);

/// Whether the same bytes fail each time.
pub fn comes_again<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    // A time-out has repeated already. A peak of memory and a sanitizer's finding are certain.
    if matches!(failure.output.ending, Ending::TimedOut | Ending::OutOfMemory)
        || matches!(failure.luck, Some(Luck::MemoryError(_)))
    {
        return Ok(true);
    }
    let deadline = judge.budget.spent() + REPEAT_TIME;
    for _ in 0..REPEATS {
        let again = judge.run(Arc::clone(&failure.test), judge.settings.time)?;
        if judge.rule_out_luck_like(failure, again)?.does_better_than(failure) {
            return Ok(false);
        }
        if judge.budget.spent() >= deadline {
            break;
        }
    }
    Ok(true)
}

/// A wrong word, such as a heading with its number, is not the same each time.
pub fn words_vary<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Unsteady>> {
    if failure.symptom() != Symptom::Wording {
        return Ok(None);
    }
    let second = memory::second_run(judge, failure)?;
    varies(judge, failure, second.as_ref())
}

/// The wrong values, or the wrong words, change from run to run, or from build to build.
pub fn varies<P: Problem>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    second: Option<&SecondRun>,
) -> Result<Option<Unsteady>> {
    if !matches!(failure.symptom(), Symptom::WrongValues | Symptom::Wording) {
        return Ok(None);
    }
    let other_build = second.filter(|SecondRun { output, finding, .. }| {
        finding.is_none() && output.ending.is_success() && output.stdout != failure.output.stdout
    });
    let how = other_build.map(|second| Unsteady::between_builds(&second.output.stdout));
    let again = judge.run(Arc::clone(&failure.test), judge.settings.time)?.output;
    let differs = again.ends_quietly() && again.stdout != failure.output.stdout;
    Ok(if differs && !matches!(how, Some(Unsteady::Unset)) {
        Some(Unsteady::BetweenRuns)
    } else {
        how
    })
}
