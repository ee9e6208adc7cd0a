//! The sentences about distance.

use super::{Statement, list};
use crate::check::diagnose::distance::{Fault, is_possible};
use crate::distance::rules::{Pair, Piece};
use crate::suite::distance::Form::{self, Counted, Uncounted};

impl Statement for Form {
    const CASE: &str = "pair";
    const ANSWER: &str = "Each answer is one line of four values: king, queen, rook and bishop.";
    const SPACING: &str = "Print one line for each pair, with one space between the values.";
    const OTHER_MODE: &str = "liuzichong";

    fn input_rule(self, pairs: &[Pair]) -> &'static str {
        match self {
            Counted if pairs.is_empty() => {
                "The first line says how many pairs follow. That count may be 0."
            }
            Counted => "The first line says how many pairs follow.",
            Uncounted => "This input has no count. Read pairs until a read fails, and then stop.",
        }
    }

    fn count_advice(self, asked: Form) -> Option<&'static str> {
        Some(match (self, asked) {
            (Counted, _) => {
                "Nowcoder's input has no count. For that judge, check with `--no-count`."
            }
            (_, Uncounted) => "POJ's input has a count. For that judge, leave out `--no-count`.",
            (_, Counted) => "POJ's input has a count. For that judge, add one to your file.",
        })
    }
}

pub fn fault(Fault { pair, pieces }: &Fault) -> String {
    match pieces[..] {
        [(piece, printed)] => {
            let right = piece.distance(pair.from, pair.to);
            format!("For {pair}, the {}'s answer is {right}, not {printed}.", piece.name())
        }
        _ => format!(
            "For {pair}, the {} are wrong.",
            list(pieces.iter().map(|(piece, _)| piece.name()))
        ),
    }
}

/// How a piece moves does not help a program that prints what no pair needs.
pub fn advice(fault: &Fault) -> Option<&'static str> {
    match fault.pieces[..] {
        _ if fault.pair.from == fault.pair.to => {
            Some("Equal squares need no move, so every answer is 0.")
        }
        [(piece, printed)] if is_possible(piece, printed) => Some(rule(piece)),
        _ => None,
    }
}

fn rule(piece: Piece) -> &'static str {
    match piece {
        Piece::King => "The king goes one square in a move, straight or diagonally.",
        Piece::Queen => "The queen goes any distance in a move, straight or diagonally.",
        Piece::Rook => "The rook goes any distance in a move, but only straight.",
        Piece::Bishop => "The bishop goes any distance in a move, but only diagonally.",
    }
}
