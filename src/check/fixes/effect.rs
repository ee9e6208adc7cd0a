//! A fix, and how much better its copy does.

use super::table::{Kind, Row};
use super::{Change, TokenEdit};
use crate::check::judge::{Run, Verdict};
use crate::check::messages;
use crate::suite::Problem;

pub struct Fix {
    pub slips: Vec<&'static Row>,
    /// What `--find-fix` has changed besides.
    pub token: Option<TokenEdit>,
    pub changes: Vec<Change>,
    pub effect: Effect,
}

/// From the least to the most.
#[derive(PartialEq, Eq)]
pub enum Effect {
    /// A silent failure now names its exception, in these lines.
    ShowsError(Vec<String>),
    /// It builds, but gets this verdict on the sample.
    Builds(Verdict),
    /// The failure is the same, but the form or the exit status has become right.
    MendsAnother,
    GetsFurther(Gain),
    /// It had failed no test when the time ran out.
    PassesSoFar,
    Accepted,
}

/// What is better in a copy that still fails, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gain {
    /// It fails more mildly on the failing input, with the same values.
    Form,
    /// More values are right there.
    Values,
    /// It passes the failing input or, if the source did not build, the sample.
    Input,
    /// More values are right on every input that we compare, so that is no chance.
    Everywhere,
}

impl Effect {
    /// The runs of the source and of a copy on the same inputs, the failing one first.
    /// `None` if the copy does no better there, or does worse on another.
    pub fn of<P: Problem>(runs: &[(&Run<P>, Run<P>)]) -> Option<Effect> {
        let (old, new) = runs.first()?;
        let has_more_values = |(old, new): &(&Run<P>, Run<P>)| reach(new).0 > reach(old).0;
        let gain = if runs.len() > 1 && runs.iter().all(has_more_values) {
            Gain::Everywhere
        } else if new.has_right_values() && new.symptom().is_milder_than(old.symptom()) {
            Gain::Input
        } else if reach(new) <= reach(old) || runs.iter().any(|(old, new)| reach(new) < reach(old))
        {
            return uncovered_error(old, new).map(Effect::ShowsError);
        } else if runs.first().is_some_and(has_more_values) {
            Gain::Values
        } else if new.symptom() == old.symptom() {
            return Some(Effect::MendsAnother);
        } else {
            Gain::Form
        };
        Some(Effect::GetsFurther(gain))
    }

    pub fn rank(&self) -> u8 {
        match *self {
            Effect::ShowsError(_) | Effect::Builds(_) => 0,
            Effect::MendsAnother => 1,
            Effect::GetsFurther(gain) => 2 + gain as u8,
            Effect::PassesSoFar => u8::MAX - 1,
            Effect::Accepted => u8::MAX,
        }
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
        let may_be_chance = matches!(
            self.effect,
            Effect::GetsFurther(Gain::Form | Gain::Values | Gain::Input)
                | Effect::PassesSoFar
                | Effect::MendsAnother
        );
        !is_unsteady || !may_be_chance
    }

    /// Whether it mends the failure that the report shows, or some of its wrong values.
    pub fn cures(&self) -> bool {
        self.effect.rank() >= Effect::GetsFurther(Gain::Values).rank()
    }

    /// Whether it shows that the fault lay in the reading or the printing.
    pub fn cures_input_output(&self, is_unsteady: bool) -> bool {
        self.cures()
            && self.is_proven(is_unsteady)
            && self.slips.iter().any(|slip| slip.kind == Kind::ReadingOrPrinting)
    }
}
