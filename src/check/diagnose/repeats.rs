//! Evidence from running the same input again, or with the second build.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::{Unsteady, memory};
use crate::check::judge::{Judge, Run, SecondRun, Symptom};
use crate::check::run::Ending;
use crate::suite::Problem;

/// A failing input is run again at least once, and up to so often while that is quick.
const REPEATS: usize = 8;
const REPEAT_TIME: Duration = Duration::from_millis(200);

pub fn is_sometimes_right<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    // A time-out has repeated already, and a peak of memory is certain once it is seen.
    if !matches!(failure.output.ending, Ending::Exited(_)) {
        return Ok(false);
    }
    let deadline = judge.budget.spent() + REPEAT_TIME;
    for _ in 0..REPEATS {
        if judge.run(Arc::clone(&failure.test), judge.settings.time)?.has_right_values() {
            return Ok(true);
        }
        if judge.budget.spent() >= deadline {
            break;
        }
    }
    Ok(false)
}

/// A wrong word, such as a heading with its number, is not the same each time.
pub fn words_vary<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Unsteady>> {
    if failure.symptom() != Symptom::Wording {
        return Ok(None);
    }
    judge.run(Arc::clone(&failure.test), judge.settings.time)?;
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
    // This is the latest of the repeated runs.
    let again = judge.recall(Arc::clone(&failure.test), judge.settings.time)?.output;
    let differs = again.ends_quietly() && again.stdout != failure.output.stdout;
    Ok(if differs && !matches!(how, Some(Unsteady::Unset)) {
        Some(Unsteady::BetweenRuns)
    } else {
        how
    })
}
