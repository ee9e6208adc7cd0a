//! The leads of distance, and the runs that they come from.

use std::slice;

use anyhow::Result;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::check::diagnose::leads::{Lead, Leads, MOST_LEADS, SERIES_TIME, Shared, Trial, shared};
use crate::check::diagnose::pair::{Fault, Feature, features, is_possible, right};
use crate::check::judge::{Judge, Run, Symptom, Value, Verdict};
use crate::distance::read::MAX_PAIRS;
use crate::distance::rules::{Pair, Piece};
use crate::suite::Suite;
use crate::suite::distance::Form;

/// So many pairs with each feature are tried in place of the one that ends a run, and so many without.
const PAIRS_PER_FEATURE: usize = 16;
/// So many pairs of the survey must get the same answer alone.
const PAIRS_ALONE: usize = 6;

/// A pair, and what the program printed for it.
type Answered = (Pair, Vec<Value>);

/// If only another piece has a lead, the example becomes one about that piece.
pub fn on_values(judge: &mut Judge<Form>, run: &mut Run<Form>, fault: &mut Fault) -> Result<Leads> {
    let Some(mut all) = survey(judge, run.test.problem)? else { return Ok(Leads::default()) };
    // If an answer depends on the pairs around it, the survey says nothing about a rule.
    for case in all.iter().rev().step_by(all.len() / PAIRS_ALONE + 1) {
        if answered(&judge.probe(run.test.problem, &[case.0])?).as_deref()
            != Some(slice::from_ref(case))
        {
            return Ok(Leads::default());
        }
    }
    if all.iter().all(|&(pair, _)| pair != fault.pair) {
        all.push((fault.pair, run.answers().printed.clone()));
    }
    let tried = all.len();
    let prints = |(pair, answer): &Answered, column: Piece, piece| {
        answer[column as usize].means(right(piece, *pair))
    };

    for &(one, _) in &fault.pieces {
        let is_swap = |&other: &Piece| {
            all.iter().all(|case| prints(case, one, other) && prints(case, other, one))
        };
        if let Some(other) = Piece::ALL.into_iter().find(is_swap) {
            return Ok(Leads { list: vec![Lead::Swaps(one, other)], tried });
        }
    }

    let shared_by = |pieces: &[Piece]| {
        let trial = |case: &Answered| Trial {
            features: features(case.0),
            is_wrong: !pieces.iter().all(|&piece| prints(case, piece, piece)),
        };
        shared(&Vec::from_iter(all.iter().map(trial)))
    };
    let by_piece = Piece::ALL.map(|piece| shared_by(&[piece]));
    let own = |piece: Piece| &by_piece[piece as usize];
    let clear = Vec::from_iter(Piece::ALL.into_iter().filter(|&piece| !own(piece).is_empty()));
    let is_clear = |&(piece, value): &(Piece, Value)| {
        clear.contains(&piece) || never(&all, piece).is_some() || !is_possible(piece, value)
    };
    let shows_one = |case: &&Answered| clear.iter().any(|&piece| !prints(case, piece, piece));
    if let Some(case) = all.iter().find(shows_one).filter(|_| !fault.pieces.iter().any(is_clear)) {
        let other = judge.probe(run.test.problem, &[case.0])?;
        if other.answers().printed == case.1 && other.verdict == run.verdict {
            (*fault, *run) = (Fault::new(&other, case.0), other);
        }
    }

    // Every lead is about one piece of the example: the one whose feature is the narrowest.
    let narrowness = |piece| own(piece).first().map_or(0.0, |one| one.wrong_part);
    let pieces = fault.pieces.iter().rev();
    let Some(&(piece, value)) =
        pieces.max_by(|one, other| narrowness(one.0).total_cmp(&narrowness(other.0)))
    else {
        return Ok(Leads::default());
    };
    // If other pieces are wrong in the same place, the lead is about them all.
    let others = Vec::from_iter(Piece::ALL.into_iter().filter(|&other| other != piece));
    let has_others = all.iter().any(|case| others.iter().any(|&other| !prints(case, other, other)));
    let together = shared_by(&Piece::ALL);
    let first = |list: &[Shared<Feature>]| list.first().map(|one| one.feature);
    let (subject, list) = if has_others && first(&together) == first(own(piece)) {
        (None, &together)
    } else {
        (Some(piece), own(piece))
    };

    let mut features = list.iter().map(|&one| Lead::Wrong(subject, one));
    let impossible = (!is_possible(piece, value)).then_some(Lead::Impossible(piece, value));
    let leads = [never(&all, piece), features.next(), impossible, features.next()];
    Ok(Leads { list: leads.into_iter().flatten().take(MOST_LEADS).collect(), tried })
}

/// The one right value that the piece never gets.
fn never(all: &[Answered], piece: Piece) -> Option<Lead> {
    let mut missing = Vec::from_iter(all.iter().map(|&(pair, _)| right(piece, pair)));
    for (_, answer) in all {
        missing.retain(|&value| !answer[piece as usize].means(value));
    }
    missing.dedup();
    let [value] = missing[..] else { return None };
    Some(Lead::Never(piece, value))
}

/// The answers to all the pairs, or to as many as there is time for.
fn survey(judge: &mut Judge<Form>, form: Form) -> Result<Option<Vec<Answered>>> {
    let pairs = form.all_pairs();
    // One input is quickest. But it is past the judge's limit, so its two ends must agree with small ones.
    if let Some(all) = answered(&judge.glance(form, &pairs)?) {
        let mut agrees = true;
        for part in [0..MAX_PAIRS, pairs.len() - MAX_PAIRS..pairs.len()] {
            agrees &=
                answered(&judge.probe(form, &pairs[part.clone()])?).as_deref() == Some(&all[part]);
        }
        if agrees {
            return Ok(Some(all));
        }
    }
    let mut all = Vec::new();
    let deadline = judge.budget.spent() + SERIES_TIME;
    for part in mixed(form).chunks(MAX_PAIRS) {
        let Some(answers) = answered(&judge.probe(form, part)?) else { return Ok(None) };
        all.extend(answers);
        if judge.budget.spent() >= deadline {
            break;
        }
    }
    Ok(Some(all))
}

fn mixed(form: Form) -> Vec<Pair> {
    form.mixed_pairs(&mut Pcg64Mcg::seed_from_u64(0))
}

/// `None` unless there is one answer for each pair.
fn answered(run: &Run<Form>) -> Option<Vec<Answered>> {
    let answers = run.answers();
    let is_whole = run.output.ends_quietly() && answers.is_whole();
    is_whole.then(|| {
        run.test.cases.iter().copied().zip(answers.each_printed().map(Vec::from)).collect()
    })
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
        trials.push(Trial {
            features: features(pair),
            is_wrong: judge.probe(form, &cases)?.symptom() == run.symptom(),
        });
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
