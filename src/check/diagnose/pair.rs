//! A wrong answer to a pair, and the features by which the wrong pairs may differ from the others.

use std::cmp::Ordering;

use crate::check::judge::{Run, Value};
use crate::distance::rules::{Distance, Pair, Piece};
use crate::suite::distance::Form;

pub struct Fault {
    pub pair: Pair,
    /// The wrong pieces, with what the program printed for each.
    pub pieces: Vec<(Piece, Value)>,
}

impl Fault {
    pub fn new(run: &Run<Form>, pair: Pair) -> Fault {
        let printed = Piece::ALL.into_iter().zip(run.answers().printed.iter().copied());
        let pieces = printed.filter(|&(piece, value)| !value.means(right(piece, pair))).collect();
        Fault { pair, pieces }
    }
}

/// Whether a value is the piece's answer to some pair. Any piece may be thought unable to get there.
pub fn is_possible(piece: Piece, value: Value) -> bool {
    value == Value::INF || Pair::all().any(|pair| value.means(right(piece, pair)))
}

pub fn right(piece: Piece, pair: Pair) -> Value {
    match piece.distance(pair.from, pair.to) {
        Distance::Moves(moves) => Value::from(moves),
        Distance::Unreachable => Value::INF,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Equal,
    SameFile,
    SameRank,
    Diagonal,
    OtherColour,
    NoneOfThese,
    /// One of the squares is on this file, or this rank. Both count from 0.
    OnFile(u8),
    OnRank(u8),
    /// How the end's file and rank compare with the start's. `Equal` stands for any way.
    Way(Ordering, Ordering),
}

pub fn features(Pair { from, to }: Pair) -> Vec<Feature> {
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
    for square in [from, to] {
        features.extend([Feature::OnFile(square.file), Feature::OnRank(square.rank)]);
    }
    let (across, up, any) = (to.file.cmp(&from.file), to.rank.cmp(&from.rank), Ordering::Equal);
    let ways =
        [(across, any), (any, up), (across, up)].into_iter().filter(|&way| way != (any, any));
    features.extend(ways.map(|(across, up)| Feature::Way(across, up)));
    features
}
