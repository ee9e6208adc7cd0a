//! Evidence from the second build's run on the failing input.

use anyhow::Result;

use super::{Diagnose, cases};
use crate::check::fixes::Fix;
use crate::check::judge::{Judge, Run, SecondRun};
use crate::check::messages::{Finding, FindingKind, has_fill_value};
use crate::check::run::Ending;
use crate::suite::{Layout, Problem, Test};

pub fn second_run<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Option<SecondRun>> {
    let limit = judge.settings.time;
    let hangs = failure.output.ending == Ending::TimedOut;
    // A program that hangs would only use up any longer time.
    let first_limit =
        if hangs { limit / 4 } else { (limit / 2).saturating_add(10 * failure.output.time) };
    let second = judge.run_second(&failure.test, first_limit)?;
    let needs_another_try = second.as_ref().is_some_and(|SecondRun { output, finding, .. }| {
        output.ending == Ending::TimedOut
            && match finding {
                // A sanitizer that has begun its report gets the time to name the line.
                Some(finding) => finding.line.is_none(),
                // The strange first values of its variables may have led it away from the error.
                None => !hangs && judge.program.drop_pattern(),
            }
    });
    if needs_another_try {
        judge.run_second(&failure.test, limit.max(first_limit))
    } else {
        Ok(second)
    }
}

/// What that run has found, if it is enough to make the program fail.
pub fn error<P: Problem>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    second: Option<&SecondRun>,
) -> Result<Option<Finding>> {
    let Some(SecondRun { output, finding: Some(finding), has_sanitizers }) = second else {
        return Ok(None);
    };
    let is_harmful = match finding.kind {
        FindingKind::Undefined => false,
        // The second build may be the only one that runs out of stack.
        FindingKind::FullStack(_) => !failure.output.ends_quietly(),
        // An index may be past its row, and yet inside the whole array.
        FindingKind::Index if *has_sanitizers && output.ending.is_success() => false,
        FindingKind::Index => !is_also_on_the_sample(judge, failure, finding)?,
        _ => true,
    };
    Ok(is_harmful.then(|| finding.clone()))
}

/// Whether another mistake that we have seen would lead to this error.
pub fn is_only_a_symptom<P: Diagnose>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    error: &Finding,
    fix: Option<&Fix>,
) -> Result<bool> {
    // A read that fails leaves a variable unset.
    let has_misread =
        failure.answers().has_surplus() || fix.is_some_and(|fix| fix.cures_input_output(false));
    if has_misread && has_fill_value(&error.words) {
        return Ok(true);
    }
    // A piece that goes astray, or a board from the case before, may leave the array.
    Ok(error.kind != FindingKind::MissingReturn
        && (cases::wrong_rule(judge, failure)?.is_some_and(|rule| rule.goes_astray())
            || cases::keeps_state(judge, failure)?))
}

/// What that run has found, if the language only leaves it undefined.
pub fn undefined(second: &SecondRun) -> Option<Finding> {
    second.finding.clone().filter(|finding| finding.kind.may_be_harmless())
}

/// What the second build finds, for a note beside another cause.
pub fn any_finding<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Finding>> {
    let finding = second_run(judge, failure)?.and_then(|second| second.finding);
    Ok(finding.filter(|finding| !matches!(finding.kind, FindingKind::FullStack(_))))
}

/// Whether the program does the same on its way to the right values for the sample.
fn is_also_on_the_sample<P: Problem>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    finding: &Finding,
) -> Result<bool> {
    let (sample, limit) =
        (Test::new(failure.test.problem, &P::sample(), Layout::Clean), judge.settings.time);
    Ok(judge.recall(sample.clone(), limit)?.has_right_values()
        && judge
            .run_second(&sample, limit)?
            .is_some_and(|second| second.finding.as_ref() == Some(finding)))
}
