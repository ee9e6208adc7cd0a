//! A wrong rule in Liuzichong.

use anyhow::Result;

use super::{Diagnose, Rule};
use crate::check::judge::{Judge, Run, Symptom};
use crate::suite::distance;
use crate::suite::liuzichong::{Form, Game};

impl Diagnose for Form {
    type Other = distance::Form;
    const OTHER: &[distance::Form] = &[distance::Form::Counted, distance::Form::Uncounted];
    const RULE_COMES_FIRST: bool = true;

    fn rule(_: &mut Judge<Form>, run: &Run<Form>, _: &Game) -> Result<Option<Rule>> {
        Ok((run.symptom() == Symptom::WrongValues).then_some(Rule::Case(1)))
    }
}
