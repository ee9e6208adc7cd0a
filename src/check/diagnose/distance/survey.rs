//! Many pairs, and what the program answered to each.

use anyhow::Result;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::check::diagnose::leads::{Lead, SERIES_TIME, Shared, Trial, shared};
use crate::check::diagnose::pair::{Feature, features, right};
use crate::check::judge::{Judge, Run, Value};
use crate::distance::read::MAX_PAIRS;
use crate::distance::rules::{Pair, Piece};
use crate::suite::distance::Form;

/// So many pairs of the survey must get the same answer alone.
const PAIRS_ALONE: usize = 6;

/// A pair, and what the program printed for it.
type Answered = (Pair, Vec<Value>);

pub struct Survey(pub Vec<Answered>);

impl Survey {
    /// It includes the `example`. `None` if an answer depends on the pairs around it.
    pub fn new(judge: &mut Judge<Form>, example: &Run<Form>) -> Result<Option<Survey>> {
        let form = example.test.problem;
        let Some(mut all) = all_answers(judge, form)? else { return Ok(None) };
        for case in all.iter().rev().step_by(all.len() / PAIRS_ALONE + 1) {
            if answered(&judge.probe(form, &[case.0])?) != Some(vec![case.clone()]) {
                return Ok(None);
            }
        }
        if all.iter().all(|(pair, _)| !example.test.cases.contains(pair)) {
            all.extend(answered(example).into_iter().flatten());
        }
        Ok(Some(Survey(all)))
    }

    /// The first pair for which any of these pieces is wrong.
    pub fn first_wrong(&self, pieces: &[Piece]) -> Option<Pair> {
        self.0.iter().find(|case| is_wrong(case, pieces)).map(|case| case.0)
    }

    /// What the pairs share for which any of these pieces is wrong.
    pub fn shared_by(&self, pieces: &[Piece]) -> Vec<Shared<Feature>> {
        let trial = |case: &Answered| Trial {
            features: features(case.0),
            is_wrong: is_wrong(case, pieces),
        };
        shared(&Vec::from_iter(self.0.iter().map(trial)))
    }

    /// The other piece with which this one always changes places.
    pub fn swap(&self, one: Piece) -> Option<Lead> {
        let is_swap = |&other: &Piece| {
            self.0.iter().all(|case| prints(case, one, other) && prints(case, other, one))
        };
        Piece::ALL.into_iter().find(is_swap).map(|other| Lead::Swaps(one, other))
    }

    /// The one right value that the piece never gets.
    pub fn never(&self, piece: Piece) -> Option<Lead> {
        let mut missing = Vec::from_iter(self.0.iter().map(|&(pair, _)| right(piece, pair)));
        for (_, answer) in &self.0 {
            missing.retain(|&value| !answer[piece as usize].means(value));
        }
        missing.dedup();
        let [value] = missing[..] else { return None };
        Some(Lead::Never(piece, value))
    }
}

/// Whether the value in this piece's column is the right one for that piece.
fn prints((pair, answer): &Answered, column: Piece, piece: Piece) -> bool {
    answer[column as usize].means(right(piece, *pair))
}

fn is_wrong(case: &Answered, pieces: &[Piece]) -> bool {
    pieces.iter().any(|&piece| !prints(case, piece, piece))
}

/// The answers to all the pairs, or to as many as there is time for.
fn all_answers(judge: &mut Judge<Form>, form: Form) -> Result<Option<Vec<Answered>>> {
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

pub fn mixed(form: Form) -> Vec<Pair> {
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
