//! A wrong rule in distance: which pieces are wrong, and for what kind of pair.

mod features;
mod leads;

use anyhow::Result;

use super::{Cause, Diagnose, Leads, Misplaced, Rule};
use crate::check::judge::{Judge, Run, Symptom, Value};
use crate::distance::rules::{Distance, Pair, Piece};
use crate::suite::distance::Form;
use crate::suite::liuzichong;
pub use features::Feature;

pub struct Fault {
    pub pair: Pair,
    /// The wrong pieces, with what the program printed for each.
    pub pieces: Vec<(Piece, Value)>,
}

impl Fault {
    fn new(run: &Run<Form>, pair: Pair) -> Fault {
        let printed = Piece::ALL.into_iter().zip(run.answers().printed.iter().copied());
        let pieces = printed.filter(|&(piece, value)| !value.means(right(piece, pair))).collect();
        Fault { pair, pieces }
    }
}

impl Diagnose for Form {
    type Other = liuzichong::Form;
    const OTHER: &[liuzichong::Form] = &[liuzichong::Form::Uncounted];

    fn rule(_: &mut Judge<Form>, run: &Run<Form>, &pair: &Pair) -> Result<Option<Rule>> {
        Ok((run.symptom() == Symptom::WrongValues).then(|| Rule::Distance(Fault::new(run, pair))))
    }

    fn leads(judge: &mut Judge<Form>, run: &mut Run<Form>, cause: &mut Cause) -> Result<Leads> {
        match cause {
            _ if run.test.cases.is_empty() => leads::on_the_count(judge, run),
            Cause::Rule(Rule::Distance(fault)) => leads::on_values(judge, run, fault),
            Cause::StopsEarly
            | Cause::Crash(_)
            | Cause::ExitStatus
            | Cause::Misplaced(Misplaced::Unknown) => leads::on_the_ending(judge, run),
            _ => Ok(Leads::default()),
        }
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
