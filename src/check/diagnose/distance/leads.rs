//! The leads of distance.

use anyhow::Result;

use super::survey::{Survey, mixed};
use crate::check::diagnose::leads::{Lead, Leads, MOST_LEADS, SERIES_TIME, Shared, Trial, shared};
use crate::check::diagnose::pair::{Fault, Feature, features, is_possible};
use crate::check::judge::{Judge, Run, Symptom, Value, Verdict};
use crate::distance::rules::{Pair, Piece};
use crate::suite::Suite;
use crate::suite::distance::Form;

/// So many pairs with each feature are tried in place of the one that ends a run, and so many without.
const PAIRS_PER_FEATURE: usize = 16;

/// A pair whose wrong piece has a lead, if no wrong piece of this example has one.
pub fn clearer_example(survey: &Survey, fault: &Fault) -> Option<Pair> {
    let has_feature = |piece| !survey.shared_by(&[piece]).is_empty();
    let is_clear = |&(piece, value): &(Piece, Value)| {
        has_feature(piece) || survey.never(piece).is_some() || !is_possible(piece, value)
    };
    if fault.pieces.iter().any(is_clear) {
        return None;
    }
    survey.first_wrong(&Vec::from_iter(Piece::ALL.into_iter().filter(|&piece| has_feature(piece))))
}

/// The leads on one wrong piece of the example: the one whose feature is the narrowest.
pub fn on_values(survey: &Survey, fault: &Fault) -> Vec<Lead> {
    if let Some(swap) = fault.pieces.iter().find_map(|&(piece, _)| survey.swap(piece)) {
        return vec![swap];
    }
    let narrowness = |list: &[Shared<Feature>]| list.first().map_or(0.0, |one| one.wrong_part);
    let pieces = fault.pieces.iter().rev().map(|&wrong| (wrong, survey.shared_by(&[wrong.0])));
    let narrowest = pieces.max_by(|one, other| narrowness(&one.1).total_cmp(&narrowness(&other.1)));
    let Some(((piece, value), own)) = narrowest else { return Vec::new() };

    // If other pieces are wrong in the same place, the lead is about them all.
    let others = Vec::from_iter(Piece::ALL.into_iter().filter(|&other| other != piece));
    let together = survey.shared_by(&Piece::ALL);
    let first = |list: &[Shared<Feature>]| list.first().map(|one| one.feature);
    let is_about_all = survey.first_wrong(&others).is_some() && first(&together) == first(&own);
    let (subject, list) = if is_about_all { (None, together) } else { (Some(piece), own) };

    let mut features = list.into_iter().map(|one| Lead::Wrong(subject, one));
    let impossible = (!is_possible(piece, value)).then_some(Lead::Impossible(piece, value));
    let leads = [survey.never(piece), features.next(), impossible, features.next()];
    leads.into_iter().flatten().take(MOST_LEADS).collect()
}

/// Puts other pairs in place of the one that ends the run, and sees which of them end it too.
pub fn on_the_ending(judge: &mut Judge<Form>, run: &Run<Form>) -> Result<Leads> {
    let (form, stops) = (run.test.problem, run.symptom() == Symptom::TooFew);
    let mut cases = run.test.cases.clone();
    if cases.len() != 1 + usize::from(stops) {
        return Ok(Leads::default());
    }
    let own = features(cases[0]);
    let mixed = mixed(form);
    let mut trials = vec![Trial { features: own.clone(), is_wrong: true }];
    let mut tried = vec![cases[0]];
    let deadline = judge.budget.spent() + SERIES_TIME;
    let kinds = own.iter().flat_map(|feature| [(feature, true), (feature, false)]);
    for (feature, has_it) in kinds.cycle().take(2 * own.len() * PAIRS_PER_FEATURE) {
        let fits =
            |&&pair: &&Pair| !tried.contains(&pair) && features(pair).contains(feature) == has_it;
        let may_be_exact =
            |one| trials.iter().all(|trial| trial.features.contains(one) == trial.is_wrong);
        if !own.iter().any(may_be_exact) {
            break;
        }
        let Some(&pair) = mixed.iter().find(fits).filter(|_| judge.budget.spent() < deadline)
        else {
            break;
        };
        cases[0] = pair;
        tried.push(pair);
        let other = judge.probe(form, &cases)?;
        // A crash after one answer is a stop too, but a hang is not a crash.
        let is_wrong =
            if stops { other.answers().each_printed().len() == 1 } else { other.fails_like(run) };
        trials.push(Trial { features: features(pair), is_wrong });
    }
    let exact = shared(&trials).into_iter().take(1).filter(|one| one.is_exact());
    let lead = if stops { Lead::StopsAfter } else { Lead::FailsOn };
    Ok(Leads { list: exact.map(|one| lead(one.feature)).collect(), tried: tried.len() })
}

/// For a failure on an input with no pairs.
pub fn on_the_count(judge: &mut Judge<Form>, run: &Run<Form>) -> Result<Leads> {
    let mut tried = 1;
    // The first tests of the suite have every edge count.
    for test in Suite::new(run.test.problem, 0).singles() {
        let test = test?;
        if test.cases.is_empty() {
            continue;
        }
        if judge.probe(test.problem, &test.cases)?.verdict != Verdict::Accepted {
            return Ok(Leads::default());
        }
        tried += 1;
    }
    Ok(Leads { list: vec![Lead::CountIsZero], tried })
}
