//! A wrong rule in distance: which pieces are wrong, and for what kind of pair.

use anyhow::Result;

use super::{Diagnose, Rule};
use crate::check::judge::{Judge, Run, Symptom, Value};
use crate::distance::rules::{Distance, Pair, Piece};
use crate::suite::distance::Form;
use crate::suite::liuzichong;

pub struct Fault {
    pub pair: Pair,
    /// The wrong pieces, with what the program printed for each.
    pub pieces: Vec<(Piece, Value)>,
}

impl Diagnose for Form {
    type Other = liuzichong::Form;
    const OTHER: &[liuzichong::Form] = &[liuzichong::Form::Uncounted];
    const RULE_COMES_FIRST: bool = false;

    fn rule(_: &mut Judge<Form>, run: &Run<Form>, &pair: &Pair) -> Result<Option<Rule>> {
        if run.symptom() != Symptom::WrongValues {
            return Ok(None);
        }
        let pieces = wrong_pieces(pair, &run.answers().printed);
        Ok(Some(Rule::Distance(Fault { pair, pieces })))
    }
}

fn wrong_pieces(pair: Pair, answer: &[Value]) -> Vec<(Piece, Value)> {
    let right = |piece: Piece| match piece.distance(pair.from, pair.to) {
        Distance::Moves(moves) => Value::from(moves),
        Distance::Unreachable => Value::INF,
    };
    let printed = Piece::ALL.into_iter().zip(answer.iter().copied());
    printed.filter(|&(piece, value)| !value.means(right(piece))).collect()
}
