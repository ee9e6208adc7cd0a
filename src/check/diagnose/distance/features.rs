//! The features by which the wrong pairs may differ from the others.

use std::cmp::Ordering;

use crate::distance::rules::{Distance, Pair, Piece};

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
