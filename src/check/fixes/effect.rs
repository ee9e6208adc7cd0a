//! A fix, and how much better its copy does.

use super::table::{Kind, Row};
use super::{Change, TokenEdit};
use crate::check::judge::{Luck, Run, Verdict};
use crate::check::messages;
use crate::check::run::Crash;
use crate::suite::Problem;

pub struct Fix {
    pub slips: Vec<&'static Row>,
    /// What `--find-fix` has changed besides.
    pub token: Option<TokenEdit>,
    pub changes: Vec<Change>,
    pub effect: Effect,
}

/// From the least to the most. Each step changes what a report says.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// A silent failure now names its exception, in these lines.
    ShowsError(Vec<String>),
    /// It builds, but gets this verdict on the sample.
    Builds(Verdict),
    /// The failure is the same, but the form or the exit status has become right.
    MendsAnother,
    /// It fails more mildly on the failing input, with the same values.
    FailsMoreMildly,
    /// It passes that input, or has more right values there. It then replaces our advice.
    Cures,
    /// More values are right on every input that we compare, so that is no chance.
    CuresEverywhere,
    /// It had failed no test when the time ran out.
    PassesSoFar,
    Accepted,
}

impl Effect {
    /// The runs of the source and of a copy on the same inputs, the failing one first.
    /// `None` if the copy does no better there, or does worse on another.
    pub fn of<P: Problem>(runs: &[(&Run<P>, Run<P>)]) -> Option<Effect> {
        let first @ (old, new) = runs.first()?;
        // Some libraries abort at an overflow. A copy that only hides it from them is no better.
        if old.output.crash() == Some(Crash::Abort)
            && matches!(new.luck, Some(Luck::MemoryError(_)))
        {
            return None;
        }
        let has_more_values = |(old, new): &(&Run<P>, Run<P>)| reach(new).0 > reach(old).0;
        let does_worse = runs.iter().any(|(old, new)| reach(new) < reach(old));
        Some(if runs.len() > 1 && runs.iter().all(has_more_values) {
            Effect::CuresEverywhere
        } else if new.does_better_than(old) {
            Effect::Cures
        } else if does_worse || reach(new) == reach(old) {
            Effect::ShowsError(uncovered_error(old, new)?)
        } else if has_more_values(first) {
            Effect::Cures
        } else if new.symptom() == old.symptom() {
            Effect::MendsAnother
        } else {
            Effect::FailsMoreMildly
        })
    }
}

/// How far a run gets: its right values count first, then its end, and then its form.
fn reach<P: Problem>(run: &Run<P>) -> (usize, bool, bool) {
    let answers = run.answers();
    let has_the_form = answers.is_whole() && answers.form.is_none();
    (answers.right_values(0), run.output.ending.is_success(), has_the_form)
}

/// The exception with which the copy ends where the original only left answers out.
fn uncovered_error<P: Problem>(old: &Run<P>, new: &Run<P>) -> Option<Vec<String>> {
    let lacks_answers = |run: &Run<P>| run.answers().printed.len() < run.answers().right.len();
    let was_silent = old.output.ends_quietly() && lacks_answers(old);
    let is_error = lacks_answers(new) && !messages::is_end_of_input(&new.output.stderr);
    messages::exception(&new.output.stderr).filter(|_| was_silent && is_error)
}

impl Fix {
    /// A program that is unsteady may do better on one input by chance.
    pub fn is_proven(&self, is_unsteady: bool) -> bool {
        let may_be_chance = (Effect::MendsAnother..=Effect::Cures).contains(&self.effect)
            || self.effect == Effect::PassesSoFar;
        !is_unsteady || !may_be_chance
    }

    /// Whether it mends the failure that the report shows, or some of its wrong values.
    pub fn cures(&self) -> bool {
        self.effect >= Effect::Cures
    }

    /// Whether it shows that the fault lay in the reading or the printing.
    pub fn cures_input_output(&self, is_unsteady: bool) -> bool {
        self.cures()
            && self.is_proven(is_unsteady)
            && self.slips.iter().any(|slip| slip.kind == Kind::ReadingOrPrinting)
    }
}
