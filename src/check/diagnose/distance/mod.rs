//! A wrong rule in distance: which pieces are wrong, and for what kind of pair.

mod leads;

use anyhow::Result;

use super::pair::Fault;
use super::{Cause, Diagnose, Leads, Misplaced, Rule};
use crate::check::judge::{Judge, Run, Symptom};
use crate::distance::rules::Pair;
use crate::suite::distance::Form;
use crate::suite::liuzichong;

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
