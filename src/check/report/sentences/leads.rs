//! The sentences about leads. Each names its sample, because it is true only of what ran.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::liuzichong::name;
use crate::check::diagnose::{Lead, Shared, distance, liuzichong};

pub fn lead(lead: &Lead, tried: usize) -> String {
    match *lead {
        Lead::Swaps(one, other) => format!(
            "In {tried} pairs it swaps the {}'s and the {}'s answers.",
            one.name(),
            other.name()
        ),
        Lead::Never(piece, value) => {
            format!("In {tried} pairs the {}'s answer is never {value}.", piece.name())
        }
        Lead::Impossible(piece, value) => format!(
            "No pair needs {value} moves of the {}. That value is impossible.",
            piece.name()
        ),
        Lead::Wrong(None, shared) => {
            format!("In {tried} pairs it is wrong {} when {}.", how(&shared), pair(shared.feature))
        }
        Lead::Wrong(Some(piece), shared) => {
            format!(
                "In {tried} pairs the {} is wrong {} when {}.",
                piece.name(),
                how(&shared),
                pair(shared.feature)
            )
        }
        Lead::StopsAfter(distance::Feature::Equal) => {
            format!("Of {tried} pairs, it stops after equal squares, and after no others.")
        }
        Lead::StopsAfter(feature) => {
            format!("In {tried} tries it stops after a pair exactly when {}.", pair(feature))
        }
        Lead::FailsOn(feature) => {
            format!("In {tried} pairs this happens exactly when {}.", pair(feature))
        }
        Lead::CountIsZero => format!(
            "In {tried} inputs it fails only when the count is 0. The statement allows that count."
        ),
        Lead::CapturesLate => {
            "One move later its board is right, so this capture comes late.".to_owned()
        }
        Lead::MissesAll => {
            format!("In {tried} short games it misses every capture of the last move.")
        }
        Lead::Misses(shared) => format!(
            "In {tried} short games it misses a capture {} where {}.",
            how(&shared),
            capture(shared.feature)
        ),
        Lead::Removes(shared) => format!(
            "In {tried} short games it removes a piece wrongly only where {}.",
            capture(shared.feature)
        ),
    }
}

fn how<Feature>(shared: &Shared<Feature>) -> &'static str {
    if shared.is_exact() { "exactly" } else { "only" }
}

fn pair(feature: distance::Feature) -> String {
    use distance::Feature;
    match feature {
        Feature::Equal => "the squares are equal".into(),
        Feature::SameFile => "the squares share a file (the same letter)".into(),
        Feature::SameRank => "the squares share a rank (the same number)".into(),
        Feature::Diagonal => "the squares share a diagonal".into(),
        Feature::OtherColour => "the squares have different colours".into(),
        Feature::NoneOfThese => "the squares have the same colour, but share no line".into(),
        Feature::OnFile(file) => format!("a square is on file {}", char::from(b'a' + file)),
        Feature::OnRank(rank) => format!("a square is on rank {}", rank + 1),
        Feature::Way(Less, Equal) => "the end is to the left of the start".into(),
        Feature::Way(Greater, Equal) => "the end is to the right of the start".into(),
        Feature::Way(Equal, Less) => "the end is below the start".into(),
        Feature::Way(Equal, _) => "the end is above the start".into(),
        Feature::Way(Less, Less) => "the end is below the start and to its left".into(),
        Feature::Way(Greater, Less) => "the end is below the start and to its right".into(),
        Feature::Way(Less, Greater) => "the end is above the start and to its left".into(),
        Feature::Way(Greater, Greater) => "the end is above the start and to its right".into(),
    }
}

fn capture(feature: liuzichong::Feature) -> String {
    use liuzichong::Feature;
    match feature {
        Feature::InRow(true) => "the line is a row".into(),
        Feature::InRow(false) => "the line is a column".into(),
        Feature::Side(side) => format!("{} moves", name(side)),
        Feature::Direction(direction) => format!("the mover goes {}", name(direction)),
        Feature::Along(true) => "the mover goes along the line".into(),
        Feature::Along(false) => "the mover comes from beside the line".into(),
        Feature::InFront(true) => "the mover is next to the victim".into(),
        Feature::InFront(false) => "the mover is not next to the victim".into(),
        Feature::Double => "one move captures in both its row and its column".into(),
        Feature::Row(row) => format!("the victim is in row {}", row + 1),
        Feature::Column(column) => format!("the victim is in column {}", column + 1),
        Feature::Place(place) => {
            format!("the victim is on point {} of the line, from the left or the top", place + 1)
        }
        Feature::Victim(piece) => format!("the victim is piece {}", piece.number()),
        Feature::TakesPart(piece) => format!("piece {} takes part", piece.number()),
    }
}
