//! Looks for the one feature that separates the wrong cases from the right ones.
//!
//! One example seldom shows what kind of mistake it is. So the program gets one input of many
//! small cases. If it is wrong on all the cases with some feature, and on no other case, we
//! name that feature. Otherwise we say nothing.

use anyhow::Result;

use crate::check::judge::{Judge, Value};
use crate::suite::Problem;

/// A feature of `example` that exactly the wrong ones among `cases` have.
pub fn separating<P: Problem, Feature: PartialEq>(
    judge: &mut Judge<P>,
    form: P,
    example: &P::Case,
    cases: &[P::Case],
    features: impl Fn(&P::Case) -> Vec<Feature>,
    is_wrong: impl Fn(&P::Case, &[Value]) -> bool,
) -> Result<Option<Feature>> {
    let run = judge.probe(form, cases)?;
    let answers = run.answers();
    if !run.output.ends_quietly() || answers.printed.len() != answers.right.len() {
        return Ok(None);
    }
    let separates = |feature: &Feature| {
        let mut results = cases.iter().zip(answers.each_printed());
        results.all(|(case, answer)| features(case).contains(feature) == is_wrong(case, answer))
    };
    Ok(features(example).into_iter().find(separates))
}
