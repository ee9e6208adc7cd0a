//! Evidence from running the cases apart, or in another order.

use std::time::Duration;

use anyhow::Result;

use super::{Diagnose, FEW_CASES, Misplaced, Rule};
use crate::check::judge::{Judge, Run, Symptom, Value, Verdict, agree, values};
use crate::suite::{Problem, Suite};

/// Its values run together, as they do on other input too.
pub fn runs_together<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    let (form, others) = (failure.test.problem, [P::sample(), P::unlike_sample()]);
    if !failure.output.ends_quietly() || !failure.answers().is_joined {
        return Ok(false);
    }
    for cases in &others {
        if !judge.probe(form, cases)?.answers().is_joined {
            return Ok(false);
        }
    }
    // One large number, such as a sum, has as many digits. So some case alone must show it:
    // its digits can be cut into the right values, or nothing follows its last value.
    for case in others.iter().flat_map(|cases| cases.chunks(1)) {
        let alone = judge.probe(form, case)?;
        let ends_open = !alone.output.stdout.ends_with(char::is_whitespace);
        if alone.answers().is_whole() && (alone.answers().is_joined || ends_open) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// It prints the same, whatever follows the cases that it answers.
pub fn stops_early<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    if failure.symptom() != Symptom::TooFew {
        return Ok(false);
    }
    let (mut cases, answers) = (failure.test.cases.clone(), failure.answers());
    for other in P::unlike_sample() {
        cases[answers.each_printed().len()..].fill(other);
        if judge.probe(failure.test.problem, &cases)?.answers().printed != answers.printed {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A row of numbers that it prints besides the right answers, as it does on other input too.
pub fn extra_row<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Option<String>> {
    let Some(row) = failure.answers().extra_row().filter(|_| failure.output.ends_quietly()) else {
        return Ok(None);
    };
    for cases in [P::sample(), P::unlike_sample()] {
        if judge.probe(failure.test.problem, &cases)?.answers().extra_row().is_none() {
            return Ok(None);
        }
    }
    Ok(Some(failure.text_of(row).to_owned()))
}

/// Every answer that it prints is right for some case, or for some move.
pub fn misplaced<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Misplaced>> {
    let test = &failure.test;
    let may_be_misplaced = match failure.symptom() {
        Symptom::TooFew | Symptom::TooMany | Symptom::WrongCount => true,
        Symptom::WrongValues => test.cases.len() > 1,
        _ => false,
    };
    if !may_be_misplaced {
        return Ok(None);
    }
    let Some(places) = places_among(failure, &right_answers::<P>(&test.cases)) else {
        let [case] = &test.cases[..] else { return Ok(None) };
        // A program that makes no move prints the board "after 0 moves", but that is another fault.
        let last = failure.answers().each_printed().last();
        let ends_rightly = last.is_some_and(|last| agree(last, &failure.answers().right));
        let moves =
            places_among(failure, &right_answers::<P>(&P::starts(case))).filter(|_| ends_rightly);
        return Ok(moves.map(Misplaced::Moves));
    };
    // Few answers exist, so a wrong one may suit another case by chance. The same must hold
    // for the first cases alone, and for these cases with others after them.
    for case in test.cases.chunks(1).take(FEW_CASES) {
        if places_among(&judge.probe(test.problem, case)?, &right_answers::<P>(case)).is_none() {
            return Ok(None);
        }
    }
    // A second mistake may spoil those others, so we expect what it answers to each of them alone.
    let mut answers = right_answers::<P>(&test.cases);
    for case in P::unlike_sample().chunks(1) {
        let alone = judge.probe(test.problem, case)?;
        answers.extend(alone.answers().each_printed().next().map(Vec::from));
    }
    let longer = judge.probe(test.problem, &[&test.cases[..], &P::unlike_sample()].concat())?;
    if places_among(&longer, &answers).is_none() {
        return Ok(None);
    }
    let numbers = places.iter().map(|index| index + 1).collect();
    Ok(Some(Misplaced::Cases(numbers)))
}

fn right_answers<P: Problem>(cases: &[P::Case]) -> Vec<Vec<Value>> {
    cases.chunks(1).map(|case| values(&P::output(case))).collect()
}

/// For each printed answer, its index among the `right` ones. `None` if one is not there.
fn places_among<P: Problem>(run: &Run<P>, right: &[Vec<Value>]) -> Option<Vec<usize>> {
    let mut places = Vec::new();
    for (index, printed) in run.answers().each_printed().enumerate() {
        let is_right = |&place: &usize| right.get(place).is_some_and(|right| agree(printed, right));
        // Two cases may have one answer, so the answer's own place is tried first.
        places.push([index].into_iter().chain(0..right.len()).find(is_right)?);
    }
    let is_whole = run.answers().printed.len() == places.len() * right.first()?.len();
    (is_whole && !places.is_empty()).then_some(places)
}

/// A few cases fail together, though each is right alone.
pub fn keeps_state<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    let test = &failure.test;
    let is_few = (2..=FEW_CASES).contains(&test.cases.len());
    if !is_few || !all_pass(judge, test.problem, test.cases.chunks(1))? {
        return Ok(false);
    }
    // Cases that each take long are in time alone, and too slow together.
    let mut time = Duration::ZERO;
    for case in test.cases.chunks(1) {
        time += judge.probe(test.problem, case)?.output.time;
    }
    let is_only_slow =
        failure.verdict == Verdict::TimeLimitExceeded && time > judge.settings.time / 2;
    Ok(!is_only_slow)
}

/// The input is still long, and shorter ones do not fail in this way.
pub fn fails_only_when_long<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    let test = &failure.test;
    let has_long_case = |cases: &[P::Case]| cases.iter().any(P::is_long);
    Ok(if failure.verdict == Verdict::TimeLimitExceeded {
        false
    } else if test.cases.len() > FEW_CASES {
        let size = test.cases.len().div_ceil(2).min(P::USUAL_CASES);
        for part in test.cases.chunks(size).take(FEW_CASES) {
            // Wrong values in a part that ends well are a second mistake, and no reason for a crash.
            let does_better = if failure.symptom().ends_badly() {
                !judge.probe(test.problem, part)?.symptom().ends_badly()
            } else {
                all_pass(judge, test.problem, [part].into_iter())?
            };
            if !does_better {
                return Ok(false);
            }
        }
        true
    } else if has_long_case(&test.cases) {
        // Shrinking can get stuck, so make sure that no rule is wrong.
        let suite = Suite::new(test.problem, 0);
        let tests = Vec::from_iter(suite.tests().filter(|test| !has_long_case(&test.cases)));
        all_pass(judge, test.problem, tests.iter().map(|test| &test.cases[..]))?
    } else {
        false
    })
}

/// The rule that it breaks, if the input has only one case.
pub fn wrong_rule<P: Diagnose>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Rule>> {
    let [case] = &failure.test.cases[..] else { return Ok(None) };
    P::rule(judge, failure, case)
}

/// The run on one of several cases, which fails alone too, though in another way.
/// A wrong value does not stand for answers that are missing or extra.
pub fn fails_alone<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Run<P>>> {
    let test = &failure.test;
    let Some(index) = failure.case_at_fault().filter(|_| test.cases.len() > 1) else {
        return Ok(None);
    };
    // A case that prints too much makes the next one look wrong, and a wrong value may come first.
    for case in test.cases[index.saturating_sub(1)..].chunks(1).take(FEW_CASES) {
        let alone = judge.probe(test.problem, case)?;
        let hides_the_shape =
            alone.symptom() == Symptom::WrongValues && failure.symptom() != Symptom::WrongValues;
        if alone.symptom().has_other_values() && !hides_the_shape {
            return Ok(Some(alone));
        }
    }
    Ok(None)
}

/// Whether the values are right for each list of cases, and not just by luck.
fn all_pass<'a, P: Problem>(
    judge: &mut Judge<P>,
    form: P,
    lists: impl Iterator<Item = &'a [P::Case]>,
) -> Result<bool> {
    for cases in lists {
        let run = judge.probe(form, cases)?;
        if !judge.rule_out_luck(run)?.has_right_values() {
            return Ok(false);
        }
    }
    Ok(true)
}
