//! A wrong rule in distance: which pieces are wrong, and for what kind of pair.

mod leads;
mod survey;

use anyhow::Result;

use super::pair::Fault;
use super::{Cause, Diagnose, Leads, Misplaced, Rule};
use crate::check::judge::{Judge, Run, Symptom};
use crate::distance::rules::Pair;
use crate::suite::distance::Form;
use crate::suite::liuzichong;
use survey::Survey;

impl Diagnose for Form {
    type Other = liuzichong::Form;
    const OTHER: &[liuzichong::Form] = &[liuzichong::Form::Uncounted];

    fn rule(_: &mut Judge<Form>, run: &Run<Form>, &pair: &Pair) -> Result<Option<Rule>> {
        Ok((run.symptom() == Symptom::WrongValues).then(|| Rule::Distance(Fault::new(run, pair))))
    }

    fn leads(judge: &mut Judge<Form>, run: &mut Run<Form>, cause: &mut Cause) -> Result<Leads> {
        match cause {
            _ if run.test.cases.is_empty() => leads::on_the_count(judge, run),
            Cause::Rule(Rule::Distance(fault)) => {
                let Some(survey) = Survey::new(judge, run)? else { return Ok(Leads::default()) };
                if let Some(pair) = leads::clearer_example(&survey, fault)
                    && let clearer = judge.probe(run.test.problem, &[pair])?
                    && clearer.verdict == run.verdict
                    && survey.0.contains(&(pair, clearer.answers().printed.clone()))
                {
                    (*fault, *run) = (Fault::new(&clearer, pair), clearer);
                }
                Ok(Leads { list: leads::on_values(&survey, fault), tried: survey.0.len() })
            }
            Cause::StopsEarly
            | Cause::Crash(_)
            | Cause::ExitStatus
            | Cause::Misplaced(Misplaced::Unknown) => leads::on_the_ending(judge, run),
            _ => Ok(Leads::default()),
        }
    }
}
