//! Evidence on how the program reads: what it makes of other input.

use anyhow::Result;

use super::Diagnose;
use crate::check::judge::{FormFault, Judge, Run, Symptom};
use crate::check::run::Ending;
use crate::suite::Problem;

/// It does better on the same cases when they are tidy, and not just by luck.
pub fn needs_tidy_input<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    if failure.test.is_clean() {
        return Ok(false);
    }
    let tidy = judge.probe(failure.test.problem, &failure.test.cases)?;
    let tidy = judge.rule_out_luck(tidy)?;
    Ok(tidy.has_right_values() && tidy.symptom().is_milder_than(failure.symptom()))
}

/// It fails this problem's sample, and passes the other's.
pub fn solves_other_problem<P: Diagnose>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    let sample = judge.probe(failure.test.problem, &P::sample())?;
    let has_this_problems_form = sample.symptom() == Symptom::WrongValues
        && matches!(sample.answers().form, None | Some(FormFault::Spacing));
    // Many programs hang on the other problem's input, so it is tried only where there is doubt.
    if has_this_problems_form || !fails(&sample) {
        return Ok(false);
    }
    for &other in P::OTHER {
        if judge.passes_sample_of(other)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// It does better on the sample once the count is added or left out.
pub fn wants_other_count<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    let form = failure.test.problem;
    let as_given = judge.probe(form, &P::sample())?;
    if !fails(&as_given) {
        return Ok(false);
    }
    let other = judge.probe(form.other_form(), &P::sample())?;
    if other.has_right_values() {
        return Ok(true);
    }
    // With a second fault it fails in both forms. A better result may then be chance, so it
    // must also give one answer for each case of another input.
    Ok(right_values(&other) > right_values(&as_given)
        && right_values(&judge.probe(form.other_form(), &P::unlike_sample())?).is_some())
}

/// How many values are right, if there is one answer for each case.
fn right_values<P: Problem>(run: &Run<P>) -> Option<usize> {
    let answers = run.answers();
    (answers.printed.len() == answers.right.len()).then(|| answers.right_values(0))
}

/// It prints the same answers for inputs whose right answers differ.
pub fn ignores_input<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    let Run { test, output, .. } = failure;
    let has_run_on = output.ends_quietly() || output.ending == Ending::TooMuchOutput;
    if !has_run_on || failure.answers().printed.is_empty() {
        return Ok(false);
    }
    // A program that answers only one case may give two inputs the same wrong answer by chance.
    let backwards = P::unlike_sample().into_iter().rev().collect();
    for cases in [P::sample(), P::unlike_sample(), backwards] {
        if judge.probe(test.problem, &cases)?.output.stdout != output.stdout {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether its answers are wrong or missing, however the run ends after them.
fn fails<P: Problem>(run: &Run<P>) -> bool {
    run.answers().right_from_the_start() < run.test.cases.len()
}
