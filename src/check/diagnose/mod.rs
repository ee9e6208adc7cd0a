//! Finds the cause of a failure that has been shrunk.
//!
//! A cause is named only on evidence: the failing run itself, or further runs made to test it.
//! Each fact is one function, which decides nothing. `weigh` asks for the facts as it needs
//! them, and is the only place that says which cause wins.

pub mod board;
pub mod capture;
mod cases;
mod cause;
mod distance;
mod endings;
mod leads;
mod liuzichong;
mod memory;
pub mod pair;
mod reading;
mod repeats;
mod weigh;

use anyhow::Result;

use super::fixes::Fix;
use super::judge::{Judge, Run, unless_stopped};
use super::messages::Finding;
use super::run::fail_if_interrupted;
use crate::suite::Problem;
pub use cause::{Cause, Crashed, Misplaced, Rule, Unsteady};
#[cfg(all(test, unix))]
pub use leads::Shared;
pub use leads::{Lead, Leads};
pub use repeats::comes_again;

/// A fault that one case leaves for the next shows within so many cases.
const FEW_CASES: usize = 3;

/// What diagnosis must know of each problem.
pub trait Diagnose: Problem {
    /// The other problem, in each of its forms.
    type Other: Problem;
    const OTHER: &[Self::Other];

    /// A wrong answer that comes before this failure, and may be its real reason.
    fn earlier_failure(_: &mut Judge<Self>, _failure: &Run<Self>) -> Result<Option<Run<Self>>> {
        Ok(None)
    }

    /// What is wrong in a run whose only case is this one, if the run shows it.
    fn rule(judge: &mut Judge<Self>, run: &Run<Self>, case: &Self::Case) -> Result<Option<Rule>>;

    /// What the failures with this cause have in common. It may choose an example that shows that better.
    fn leads(judge: &mut Judge<Self>, run: &mut Run<Self>, cause: &mut Cause) -> Result<Leads>;
}

pub struct Diagnosis<P: Problem> {
    /// `None` only if we were interrupted.
    pub cause: Option<Cause>,
    /// The run that shows the cause best: the failure, or a clearer one that was found.
    pub run: Run<P>,
    pub leads: Leads,
    /// What the second build found there, if that is not the cause.
    pub undefined: Option<Finding>,
    /// Whether there was time for every fact that was asked for.
    pub is_complete: bool,
}

/// Gathers facts about one failure, for as long as the budget lasts.
struct Evidence<'a, 'b, P: Problem> {
    judge: &'a mut Judge<'b, P>,
    failure: &'a Run<P>,
    /// This was settled before the failure was shrunk.
    comes_again: bool,
    /// What the second build found, if that is not the cause.
    undefined: Option<Finding>,
    clearer_run: Option<Run<P>>,
    is_complete: bool,
}

impl<P: Problem> Evidence<'_, '_, P> {
    /// A fact for which there is no time counts as not seen.
    fn of<T: Default>(
        &mut self,
        fact: impl FnOnce(&mut Judge<P>, &Run<P>) -> Result<T>,
    ) -> Result<T> {
        let found = unless_stopped(fact(self.judge, self.failure))?;
        fail_if_interrupted()?;
        self.is_complete &= found.is_some();
        Ok(found.unwrap_or_default())
    }
}

pub fn diagnose<P: Diagnose>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    comes_again: bool,
    fix: Option<&Fix>,
) -> Result<Diagnosis<P>> {
    let mut seen = Evidence {
        judge,
        failure,
        comes_again,
        undefined: None,
        clearer_run: None,
        is_complete: true,
    };
    let mut cause = unless_stopped(weigh::weigh(&mut seen, fix))?;
    let Evidence { undefined, clearer_run, is_complete, .. } = seen;
    let mut run = clearer_run.unwrap_or_else(|| failure.clone());
    let leads = match &mut cause {
        Some(cause) if !fix.is_some_and(Fix::cures) => {
            unless_stopped(P::leads(judge, &mut run, cause))?
        }
        _ => None,
    };
    Ok(Diagnosis { cause, run, leads: leads.unwrap_or_default(), undefined, is_complete })
}
