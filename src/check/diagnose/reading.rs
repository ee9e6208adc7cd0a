//! Evidence on how the program reads: what it makes of other input.

use anyhow::Result;

use super::Diagnose;
use crate::check::judge::{FormFault, Judge, Run, Symptom};
use crate::check::messages;
use crate::check::run::Ending;
use crate::suite::Problem;

/// It does better on the same cases when they are tidy, and not just by luck.
pub fn needs_tidy_input<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    if failure.test.is_clean() {
        return Ok(false);
    }
    let tidy = judge.probe(failure.test.problem, &failure.test.cases)?;
    Ok(judge.rule_out_luck(tidy)?.does_better_than(failure))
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

/// It does better once the count is added or left out.
pub fn wants_other_count<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    let form = failure.test.problem;
    let as_given = judge.probe(form, &P::sample())?;
    if !fails(&as_given) {
        return Ok(false);
    }
    let other = judge.probe(form.other_form(), &P::sample())?;
    // Right values count, however the run ends after them.
    if other.has_right_values() || (other.answers().is_whole() && !fails(&other)) {
        return Ok(true);
    }
    // With a second fault it fails in both forms. A better result may then be chance, so
    // another input counts too. Wrong values before a crash or a hang show nothing.
    for cases in [P::sample(), P::unlike_sample()] {
        let other = judge.probe(form.other_form(), &cases)?;
        // But a program that only reads on after its last answer has understood the input.
        let reads_on = messages::is_end_of_input(&other.output.stderr);
        if !other.answers().is_whole() || (other.symptom() == Symptom::BadEnd && !reads_on) {
            return Ok(false);
        }
    }
    Ok(right_values(judge, form.other_form())? > right_values(judge, form)?)
}

/// How many values are right on two inputs of this form, if each case gets one answer.
fn right_values<P: Problem>(judge: &mut Judge<P>, form: P) -> Result<Option<usize>> {
    let mut total = 0;
    for cases in [P::sample(), P::unlike_sample()] {
        let run = judge.probe(form, &cases)?;
        if !run.answers().is_whole() {
            return Ok(None);
        }
        total += run.answers().right_values(0);
    }
    Ok(Some(total))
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

/// It gives the same answer to each of several cases alone, though their right answers differ.
pub fn has_one_answer<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    // A board that never changes is better shown as a wrong move.
    if !P::HAS_SQUARES || failure.symptom() != Symptom::WrongValues {
        return Ok(false);
    }
    for case in [P::sample(), P::unlike_sample()].concat().chunks(1) {
        if judge.probe(failure.test.problem, case)?.output.stdout != failure.output.stdout {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether its answers are wrong or missing, however the run ends after them.
fn fails<P: Problem>(run: &Run<P>) -> bool {
    run.answers().right_from_the_start() < run.test.cases.len()
}
