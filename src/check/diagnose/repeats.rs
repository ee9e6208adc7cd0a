//! Evidence from running the same input again, or with the second build.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::endings::unless_memory_error;
use super::{Cause, Unsteady};
use crate::check::judge::{Judge, Luck, Run, Symptom};
use crate::check::run::Ending;
use crate::suite::Problem;

/// A failing input is run again at least once, and up to so often while that is quick.
const REPEATS: usize = 8;
const REPEAT_TIME: Duration = Duration::from_millis(200);

pub fn luck<P: Problem>(_: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Cause>> {
    Ok(failure.luck.clone().map(|luck| match luck {
        Luck::MemoryError(finding) => Cause::MemoryError(finding),
        Luck::OtherAnswers => Cause::Unsteady(Unsteady::BetweenBuilds),
    }))
}

/// The failure does not always happen.
pub fn chance<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Cause>> {
    // A time-out has repeated already, and a peak of memory is certain once it is seen.
    if !matches!(failure.output.ending, Ending::Exited(_)) {
        return Ok(None);
    }
    let deadline = judge.budget.spent() + REPEAT_TIME;
    for _ in 0..REPEATS {
        if judge.run(Arc::clone(&failure.test), judge.settings.time)?.has_right_values() {
            return unless_memory_error(judge, failure, Cause::Unsteady(Unsteady::BetweenRuns));
        }
        if judge.budget.spent() >= deadline {
            break;
        }
    }
    Ok(None)
}

/// The wrong values change from run to run, or from build to build.
pub fn other_answers<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Cause>> {
    if failure.symptom() != Symptom::WrongValues {
        return Ok(None);
    }
    let differs = |other: &Run<P>| {
        other.output.ends_quietly() && other.output.stdout != failure.output.stdout
    };
    // `chance` has just run this input again.
    if differs(&judge.recall(Arc::clone(&failure.test), judge.settings.time)?) {
        return unless_memory_error(judge, failure, Cause::Unsteady(Unsteady::BetweenRuns));
    }
    let Some(second) = judge.run_second(&failure.test, judge.settings.time)? else {
        return Ok(None);
    };
    let has_finished = second.finding.is_none() && second.output.ending.is_success();
    let shown = has_finished && differs(&Run::new(Arc::clone(&failure.test), second.output));
    Ok(shown.then_some(Cause::Unsteady(Unsteady::BetweenBuilds)))
}
