//! A wrong rule in distance: which pieces are wrong, and for what kind of pair.

use anyhow::Result;

use super::{Diagnose, Rule, features};
use crate::check::judge::{Judge, Run, Symptom, Value};
use crate::distance::rules::{Distance, Pair, Piece};
use crate::suite::distance::Form;
use crate::suite::liuzichong;

pub struct Fault {
    pub pair: Pair,
    /// The wrong pieces, with what the program printed for each.
    pub pieces: Vec<(Piece, Value)>,
    /// Exactly the pairs with this feature are wrong for the first of those pieces.
    pub feature: Option<Feature>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Feature {
    Equal,
    SameFile,
    SameRank,
    Diagonal,
    OtherColour,
    NoneOfThese,
}

impl Diagnose for Form {
    type Other = liuzichong::Form;
    const OTHER: &[liuzichong::Form] = &[liuzichong::Form::Uncounted];

    fn rule(judge: &mut Judge<Form>, run: &Run<Form>, &pair: &Pair) -> Result<Option<Rule>> {
        if run.symptom() != Symptom::WrongValues {
            return Ok(None);
        }
        let pieces = wrong_pieces(pair, &run.answers().printed);
        let Some(&(first, _)) = pieces.first() else { return Ok(None) };
        let is_wrong = |&pair: &Pair, answer: &[Value]| {
            wrong_pieces(pair, answer).iter().any(|&(piece, _)| piece == first)
        };
        let form = run.test.problem;
        let feature =
            features::separating(judge, form, &pair, &form.all_pairs(), features, is_wrong)?;
        Ok(Some(Rule::Distance(Fault { pair, pieces, feature })))
    }
}

/// Whether a value is the piece's answer to some pair. Any piece may be thought unable to get there.
pub fn is_possible(piece: Piece, value: Value) -> bool {
    value == Value::INF || Pair::all().any(|pair| value.means(right(piece, pair)))
}

fn right(piece: Piece, pair: Pair) -> Value {
    match piece.distance(pair.from, pair.to) {
        Distance::Moves(moves) => Value::from(moves),
        Distance::Unreachable => Value::INF,
    }
}

fn wrong_pieces(pair: Pair, answer: &[Value]) -> Vec<(Piece, Value)> {
    let printed = Piece::ALL.into_iter().zip(answer.iter().copied());
    printed.filter(|&(piece, value)| !value.means(right(piece, pair))).collect()
}

fn features(&Pair { from, to }: &Pair) -> Vec<Feature> {
    let mut features = match from.gap(to) {
        (0, 0) => vec![Feature::Equal],
        (0, _) => vec![Feature::SameFile],
        (_, 0) => vec![Feature::SameRank],
        (files, ranks) if files == ranks => vec![Feature::Diagonal],
        _ => Vec::new(),
    };
    if Piece::Bishop.distance(from, to) == Distance::Unreachable {
        features.push(Feature::OtherColour);
    }
    if features.is_empty() {
        features.push(Feature::NoneOfThese);
    }
    features
}
