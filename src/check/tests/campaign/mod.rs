//! A seeded campaign over generated programs: no cause and no lead may be false.
//!
//! A program has a wrong rule, and perhaps a bad habit of reading, printing or keeping state.
//! The programs are models that share no code with the product.

mod distance;
mod habit;
mod liuzichong;

use std::fmt::Debug;

use super::stand_in::{SETTINGS, Timed};
use crate::check::diagnose::{Cause, Diagnosis, Lead, Rule};
use crate::check::{Checker, Outcome, Report, Statement};
use crate::input::testing::{Rng, trials};
use crate::suite::{Problem, Suite};
use habit::Habit;

/// A whole check costs far more than a trial of the reader, so it takes only one of so many.
const TRIALS_PER_CHECK: usize = 40;

/// A generated wrong rule of one problem. The default is the right rule.
trait WrongRule: Debug + Default + Sync {
    type Form: Statement;

    /// The causes of the two habits that show differently in each problem.
    const SHORT_READ: &str;
    const LAST_LOST: &str;

    fn suite() -> &'static Suite<Self::Form>;

    fn random(rng: &mut Rng) -> Self;

    /// Every rule that is wrong on exactly one feature of the leads.
    fn of_one_feature() -> Vec<Self>;

    /// What a program with this rule answers, if it reads with this habit.
    fn answers(&self, habit: Option<Habit>, input: &str) -> Vec<String>;

    /// Whether a report's example shows this rule at work.
    fn explains(&self, rule: &Rule) -> bool;

    fn is_true(&self, lead: &Lead) -> bool;

    /// Whether a lead tells just where this rule is wrong.
    fn is_named_by(&self, lead: &Lead) -> bool;
}

fn check<W: WrongRule>(rule: &W, habit: Option<Habit>) -> Report<W::Form> {
    let program = Timed::new(|input| habit::output(habit, input, rule.answers(habit, input)));
    let checker =
        Checker { suite: W::suite(), settings: SETTINGS, finds_fix: false, progress: &|_| () };
    checker.check_program(&program, None).unwrap()
}

fn diagnosis<P: Statement>(report: &Report<P>) -> Option<&Diagnosis<P>> {
    let Outcome::Failed(failure) = &report.outcome else { return None };
    Some(&failure.diagnosis)
}

/// Whether all that a report says of the rule is true.
fn is_true_of<W: WrongRule>(rule: &W, report: &Report<W::Form>) -> bool {
    let Some(Diagnosis { cause, leads, .. }) = diagnosis(report) else { return true };
    let Some(example) = cause.as_ref().and_then(Cause::rule) else { return true };
    rule.explains(example) && leads.list.iter().all(|lead| rule.is_true(lead))
}

fn blames_the_form<P: Statement>(report: &Report<P>) -> bool {
    matches!(&report.outcome, Outcome::Failed(failure) if failure.form.is_some())
}

/// Such a rule does fail on long input, and not on the shorter ones that we try.
fn is_right_in_short_tests<W: WrongRule>(rule: &W) -> bool {
    let mut short = W::suite().tests().filter(|test| !test.cases.iter().any(W::Form::is_long));
    short.all(|test| rule.answers(None, &test.problem.input(&test.cases)).concat() == test.expected)
}

/// Requires that no trial has a complaint, and shows the first few.
fn require_none(complaints: impl Iterator<Item = Option<String>>) {
    let all = Vec::from_iter(complaints);
    let some = Vec::from_iter(all.iter().flatten().cloned());
    let shown = some[..some.len().min(3)].join("\n");
    assert!(some.is_empty() && !all.is_empty(), "{} of {}:\n{shown}", some.len(), all.len());
}

fn each_habit_gets_its_cause<W: WrongRule>() {
    require_none(habit::all(W::SHORT_READ, W::LAST_LOST).into_iter().map(|(habit, cause)| {
        let report = check(&W::default(), Some(habit));
        (report.summary().cause != cause).then(|| format!("{habit:?}\n{}", report.text()))
    }));
}

fn two_mistakes_get_the_cause_of_one<W: WrongRule>() {
    let habits = habit::all(W::SHORT_READ, W::LAST_LOST);
    let trials = trials().step_by(TRIALS_PER_CHECK).zip(habits.iter().cycle());
    require_none(trials.map(|((seed, mut rng), &(habit, habits_cause))| {
        let rule = W::random(&mut rng);
        let causes = [habits_cause, "rule"];
        let report = check(&rule, Some(habit));
        let summary = report.summary();
        // Wrong values that run together, such as `1121` for `2 1 2 1`, may be one number.
        let is_unreadable = habit == Habit::NoSpaces
            && summary.sentence.ends_with("no line with exactly 4 values.");
        let is_rare = summary.cause == "long-input" && is_right_in_short_tests(&rule);
        let is_one = causes.contains(&summary.cause) || is_unreadable || is_rare;
        (!is_one || !is_true_of(&rule, &report))
            .then(|| format!("seed {seed}: {habit:?}, {rule:?}, {causes:?}\n{}", report.text()))
    }));
}

fn no_lead_is_false<W: WrongRule>() {
    let (mut checks, mut with_a_lead) = (0, 0);
    require_none(trials().step_by(TRIALS_PER_CHECK).map(|(seed, mut rng)| {
        let rule = W::random(&mut rng);
        let report = check(&rule, None);
        checks += 1;
        with_a_lead +=
            usize::from(diagnosis(&report).is_some_and(|one| !one.leads.list.is_empty()));
        (!is_true_of(&rule, &report) || blames_the_form(&report))
            .then(|| format!("seed {seed}: {rule:?}\n{}", report.text()))
    }));
    // At least a fifth of the rules are made of one feature, or of two together.
    assert!(10 * with_a_lead >= checks, "{with_a_lead} of {checks} have a lead");
}

fn one_feature_gets_its_lead<W: WrongRule>() {
    require_none(W::of_one_feature().iter().map(|rule| {
        let report = check(rule, None);
        let leads = diagnosis(&report).map_or(&[][..], |diagnosis| &diagnosis.leads.list);
        let is_named = leads.iter().any(|lead| rule.is_named_by(lead));
        (!is_named || !is_true_of(rule, &report) || blames_the_form(&report))
            .then(|| format!("{rule:?}\n{}", report.text()))
    }));
}

/// The tests, for the rules of one problem.
macro_rules! campaign {
    ($rule:ty) => {
        #[test]
        fn each_habit_gets_its_cause() {
            super::each_habit_gets_its_cause::<$rule>();
        }

        #[test]
        fn two_mistakes_get_the_cause_of_one() {
            super::two_mistakes_get_the_cause_of_one::<$rule>();
        }

        #[test]
        fn no_lead_is_false() {
            super::no_lead_is_false::<$rule>();
        }

        #[test]
        fn one_feature_gets_its_lead() {
            super::one_feature_gets_its_lead::<$rule>();
        }
    };
}
use campaign;
