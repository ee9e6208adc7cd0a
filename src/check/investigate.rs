//! The steps after the first failure: a smaller input, the known slips, and the cause.

use anyhow::Result;

use super::diagnose::{Cause, Diagnose, Diagnosis, comes_again, diagnose};
use super::fixes::{Copies, Effect, Fix};
use super::judge::{Budget, FormFault, Judge, Run, Share, Symptom, unless_stopped};
use super::outcome::Failure;
use super::shrink::shrink;

/// `earlier_form` is a fault of form that the runs before the `first` failure have shown.
pub fn investigate<P: Diagnose>(
    judge: &mut Judge<P>,
    first: &Run<P>,
    earlier_form: Option<FormFault>,
    copies: Option<&Copies<P>>,
) -> Result<(Failure<P>, Option<Fix>)> {
    judge.budget = Budget::after_a_failure(judge.settings);
    judge.budget.open(Share::Shrinking);
    let comes_again = unless_stopped(comes_again(judge, first))?.unwrap_or(true);
    let mut shrunk = shrink(judge, first)?;

    judge.budget.open(Share::EarlierFailure);
    if comes_again
        && let Some(earlier) = unless_stopped(P::earlier_failure(judge, &shrunk.run))?.flatten()
    {
        shrunk = shrink(judge, &earlier)?;
    }

    judge.budget.open(Share::Fixes);
    // Where the failure does not come again, any copy may pass by chance.
    let copies = copies.filter(|copies| comes_again && copies.has_slips());
    let fix = copies.map_or(Ok(None), |copies| fix_slips(judge, &shrunk.run, copies))?;

    judge.budget.open(Share::All);
    let diagnosis = diagnose(judge, &shrunk.run, comes_again, fix.as_ref())?;
    let Diagnosis { cause, run, .. } = &diagnosis;
    let fix = fix.filter(|fix| fix.is_proven(cause.as_ref().is_some_and(Cause::is_unsteady)));

    // The first difference may be in the form, so a wrong value must not hide that.
    let is_told = matches!(cause, Some(Cause::Form(_)))
        || fix.as_ref().is_some_and(|fix| fix.effect == Effect::Accepted);
    let form_of =
        |run: &Run<P>| run.answers().form.clone().filter(|_| run.symptom() == Symptom::WrongValues);
    // Shrinking may have removed the only case that shows it, such as a pair with `Inf`.
    let form = form_of(run).or(form_of(first)).or(earlier_form).filter(|_| !is_told);

    let file = first.test.file.clone();
    Ok((Failure { file, form, diagnosis, is_shrunk: shrunk.is_finished }, fix))
}

/// A copy is compared with the program on the failing input, and on two more.
fn fix_slips<P: Diagnose>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    copies: &Copies<P>,
) -> Result<Option<Fix>> {
    let mut runs = vec![failure.clone()];
    for cases in [P::sample(), P::unlike_sample()] {
        runs.extend(unless_stopped(judge.glance(failure.test.problem, &cases))?);
    }
    copies.fix_slips(&runs, &mut judge.budget)
}
