//! The steps after the first failure: a smaller input, the known slips, and the cause.

use anyhow::Result;

use super::diagnose::{Diagnose, comes_again, diagnose, goes_on_after_wrong_answers};
use super::fixes::{Copies, Fix};
use super::judge::{Budget, Judge, Run, Share, Symptom, unless_stopped};
use super::outcome::Failure;
use super::shrink::shrink;

type Found<P> = (Failure<P>, Option<Fix>);

pub fn investigate<P: Diagnose>(
    judge: &mut Judge<P>,
    first: &Run<P>,
    copies: Option<&Copies<P>>,
) -> Result<Found<P>> {
    judge.budget = Budget::after_a_failure(judge.settings);
    judge.budget.open(Share::Shrinking);
    if unless_stopped(comes_again(judge, first))? == Some(false) {
        // A copy may well pass by chance, so none is tried.
        steps(judge, first, false, None)
    } else if unless_stopped(goes_on_after_wrong_answers(judge, first))? == Some(true) {
        steps(&mut judge.without_surplus(), &first.clone().without_surplus(), true, copies)
    } else {
        steps(judge, first, true, copies)
    }
}

fn steps<P: Diagnose>(
    judge: &mut Judge<P>,
    first: &Run<P>,
    comes_again: bool,
    copies: Option<&Copies<P>>,
) -> Result<Found<P>> {
    let mut shrunk = shrink(judge, first)?;

    judge.budget.open(Share::EarlierFailure);
    if comes_again
        && let Some(earlier) = unless_stopped(P::earlier_failure(judge, &shrunk.run))?.flatten()
    {
        shrunk = shrink(judge, &earlier)?;
    }

    judge.budget.open(Share::Fixes);
    let copies = copies.filter(|copies| copies.has_slips());
    let fix = copies.map_or(Ok(None), |copies| fix_slips(judge, &shrunk.run, copies))?;

    judge.budget.open(Share::All);
    let diagnosis = diagnose(judge, &shrunk.run, comes_again, fix.as_ref())?;

    let run = &diagnosis.run;
    let form = run.answers().form.clone().filter(|_| run.symptom() == Symptom::WrongValues);
    let file = first.test.file.clone();
    Ok((Failure { file, form, diagnosis, is_shrunk: shrunk.is_finished }, fix))
}

/// A copy is compared with the program on the failing input, and on two more.
fn fix_slips<P: Diagnose>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    copies: &Copies<P>,
) -> Result<Option<Fix>> {
    let mut runs = vec![failure.as_a_whole().clone()];
    for cases in [P::sample(), P::unlike_sample()] {
        let run = unless_stopped(judge.glance(failure.test.problem, &cases))?;
        runs.extend(run.as_ref().map(Run::as_a_whole).cloned());
    }
    copies.fix_slips(&runs, &mut judge.budget)
}
