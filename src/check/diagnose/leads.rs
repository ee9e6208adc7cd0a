//! Leads: what all the wrong cases have in common.
//!
//! One example seldom shows where a mistake is. So the program gets many small cases, and we
//! look for the narrowest feature that all the wrong ones share. A lead comes from runs alone.

use std::time::Duration;

use super::{capture, pair};
use crate::check::judge::Value;
use crate::distance::rules::Piece;

pub const MOST_LEADS: usize = 2;
/// Fewer wrong cases than this share many features by chance.
const FEWEST_WRONG: usize = 4;
/// A feature is named only if all the wrong cases would have it by chance less often than this.
const MOST_CHANCE: f64 = 1e-4;
/// A lead is not worth a long wait, so a series of runs ends after this time.
pub const SERIES_TIME: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Leads {
    /// The narrowest first.
    pub list: Vec<Lead>,
    /// How many cases ran. Every lead is true of them all.
    pub tried: usize,
}

pub enum Lead {
    Swaps(Piece, Piece),
    Never(Piece, Value),
    Impossible(Piece, Value),
    /// The pairs for which this piece is wrong, or any piece.
    Wrong(Option<Piece>, Shared<pair::Feature>),
    /// Exactly the pairs after which it stops answering.
    StopsAfter(pair::Feature),
    /// Exactly the pairs on which it ends badly, or gives no single answer.
    FailsOn(pair::Feature),
    CountIsZero,
    CapturesLate,
    MissesAll,
    Misses(Shared<capture::Feature>),
    Removes(Shared<capture::Feature>),
}

/// One thing that the program has got right or wrong.
pub struct Trial<Feature> {
    pub features: Vec<Feature>,
    pub is_wrong: bool,
}

/// A feature that all the wrong trials have.
#[derive(Clone, Copy)]
pub struct Shared<Feature> {
    pub feature: Feature,
    /// The part of the trials with this feature that are wrong.
    pub wrong_part: f64,
}

impl<Feature> Shared<Feature> {
    pub fn is_exact(&self) -> bool {
        self.wrong_part >= 1.0
    }
}

/// The narrowest feature that the wrong trials share, and then one that narrows it further.
pub fn shared<Feature: Copy + PartialEq>(trials: &[Trial<Feature>]) -> Vec<Shared<Feature>> {
    let wrong = Vec::from_iter(trials.iter().filter(|trial| trial.is_wrong));
    let Some(example) = wrong.first().filter(|_| wrong.len() >= FEWEST_WRONG) else {
        return Vec::new();
    };
    let mut candidates = example.features.clone();
    candidates.retain(|feature| wrong.iter().all(|trial| trial.features.contains(feature)));

    let having = |features: &[Feature]| {
        trials
            .iter()
            .filter(|trial| features.iter().all(|one| trial.features.contains(one)))
            .count()
    };
    let mut chosen = Vec::new();
    while chosen.len() < MOST_LEADS {
        let with = |feature: &Feature| having(&[&chosen[..], &[*feature]].concat());
        let chance =
            |feature| (with(feature) as f64 / having(&chosen) as f64).powf(wrong.len() as f64);
        match candidates.iter().min_by_key(|feature| with(feature)) {
            Some(best) if chance(best) < MOST_CHANCE => chosen.push(*best),
            _ => break,
        }
    }
    let wrong_part = |feature| wrong.len() as f64 / having(&[feature]) as f64;
    chosen.into_iter().map(|feature| Shared { feature, wrong_part: wrong_part(feature) }).collect()
}
