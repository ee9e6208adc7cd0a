//! Finds the cause of a failure that has been shrunk.
//!
//! A cause is named only on evidence: the failing run itself, or further runs made to test it.
//! Each kind of evidence is one function, and `diagnose` lists them in the order in which a
//! student should fix them. A wrong rule is what remains.

mod cases;
mod cause;
pub mod distance;
mod endings;
mod features;
pub mod liuzichong;
mod reading;
mod repeats;

use std::slice;
use std::sync::Arc;

use anyhow::Result;

use super::fixes::Fix;
use super::judge::{FormFault, Judge, Run, Symptom};
use crate::suite::Problem;
pub use cause::{Cause, Crashed, Misplaced, Rule, Unsteady};

/// A fault that one case leaves for the next shows within so many cases.
const FEW_CASES: usize = 3;

/// What diagnosis must know of each problem.
pub trait Diagnose: Problem {
    /// The other problem, in each of its forms.
    type Other: Problem;
    const OTHER: &[Self::Other];

    /// Whether a wrong answer to a short case goes on to cause memory errors, and so comes first.
    const RULE_COMES_FIRST: bool;

    /// A wrong answer that comes before this failure, and may be its real reason.
    fn earlier_failure(_: &mut Judge<Self>, _failure: &Run<Self>) -> Result<Option<Run<Self>>> {
        Ok(None)
    }

    /// What is wrong in a run whose only case is this one, if the run shows it.
    fn rule(judge: &mut Judge<Self>, run: &Run<Self>, case: &Self::Case) -> Result<Option<Rule>>;
}

type Evidence<P> = fn(&mut Judge<P>, &Run<P>) -> Result<Option<Cause>>;

pub struct Diagnosis<P: Problem> {
    pub cause: Cause,
    /// The run that shows the cause best: the failure, or the run on one of its cases.
    pub run: Run<P>,
}

pub fn diagnose<P: Diagnose>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    fix: Option<&Fix>,
) -> Result<Diagnosis<P>> {
    let mut run = failure.clone();
    let cause = first_cause(judge, &mut run)?;
    let is_cured = fix.is_some_and(|fix| fix.cures_input_output(cause.is_unsteady()));
    if is_cured && matches!(cause, Cause::Rule(_) | Cause::KeptState | Cause::Unsteady(_)) {
        return Ok(Diagnosis { cause: Cause::InputOutput, run });
    }
    Ok(Diagnosis { cause, run })
}

fn first_cause<P: Diagnose>(judge: &mut Judge<P>, failure: &mut Run<P>) -> Result<Cause> {
    let in_order: [Evidence<P>; 19] = [
        repeats::luck,
        reading::input_spacing,
        right_values,
        repeats::chance,
        reading::wrong_problem,
        reading::count_line,
        endings::too_much_memory,
        endings::does_not_stop,
        reading::ignores_input,
        cases::stops_early,
        cases::misplaced,
        repeats::other_answers,
        endings::missing_return,
        wrong_move,
        cases::kept_state,
        endings::memory_error,
        endings::no_output,
        cases::long_input,
        endings::bad_end,
    ];
    for evidence in in_order {
        if let Some(cause) = evidence(judge, failure)? {
            return Ok(cause);
        }
    }
    rule(judge, failure).map(Cause::Rule)
}

/// The suite hands on such a failure only if the values were right in all its tests.
fn right_values<P: Diagnose>(_: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Cause>> {
    Ok(match failure.symptom() {
        Symptom::ExitStatus => Some(Cause::ExitStatus),
        Symptom::Spacing => Some(Cause::Form(FormFault::Spacing)),
        Symptom::Wording | Symptom::ExtraText => failure.answers().form.clone().map(Cause::Form),
        _ => None,
    })
}

fn wrong_move<P: Diagnose>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Cause>> {
    match &failure.test.cases[..] {
        [case] if P::RULE_COMES_FIRST && !P::is_long(case) => {
            Ok(P::rule(judge, failure, case)?.map(Cause::Rule))
        }
        _ => Ok(None),
    }
}

fn rule<P: Diagnose>(judge: &mut Judge<P>, failure: &mut Run<P>) -> Result<Rule> {
    let Some(index) = failure.case_at_fault() else { return Ok(Rule::NumberOfValues) };
    let test = Arc::clone(&failure.test);
    // A case that prints too much makes the next one look wrong.
    for case in &test.cases[index.saturating_sub(1)..=index] {
        if test.cases.len() > 1 {
            let alone = judge.probe(test.problem, slice::from_ref(case))?;
            if !alone.symptom().has_other_values() {
                continue;
            }
            *failure = alone;
        }
        return Ok(P::rule(judge, failure, case)?.unwrap_or(Rule::NumberOfValues));
    }
    let has_one_each = failure.symptom() == Symptom::WrongValues;
    Ok(if has_one_each { Rule::Case(index + 1) } else { Rule::NumberOfValues })
}
