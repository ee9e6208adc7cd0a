//! How the second build is used: its time, and how often it runs.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::Result;

use super::causes::{pairs, wrong_king};
use super::stand_in::{Text, prints, report_on, right, within};
use crate::check::judge::{Program, SecondRun};
use crate::check::messages::{Finding, FindingKind};
use crate::check::run::{Limits, Output};
use crate::suite::Suite;
use crate::suite::distance::Form;

/// A program whose second build takes `seconds`. It prints the same as the first, unless a test says otherwise.
struct TwoBuilds {
    first: fn(&str) -> Output,
    second: fn(&str) -> Output,
    seconds: f64,
    /// What the sanitizers have written about an input by the end of a time limit.
    finding: fn(&str, Duration) -> Option<Finding>,
    has_sanitizers: bool,
    second_runs: AtomicUsize,
}

impl TwoBuilds {
    fn new(first: fn(&str) -> Output, seconds: f64) -> TwoBuilds {
        TwoBuilds {
            first,
            second: first,
            seconds,
            finding: |_, _| None,
            has_sanitizers: true,
            second_runs: 0.into(),
        }
    }

    fn check(&self) -> Text {
        report_on(&Suite::new(Form::Counted, 0), self)
    }
}

impl Program for TwoBuilds {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Output> {
        Ok(within(limits, (self.first)(str::from_utf8(input)?)))
    }

    fn has_second_build(&self) -> bool {
        true
    }

    fn run_second(&self, input: &[u8], limits: Limits) -> Result<Option<SecondRun>> {
        self.second_runs.fetch_add(1, Ordering::Relaxed);
        let input = str::from_utf8(input)?;
        let output = within(limits, (self.second)(input).taking(self.seconds));
        let finding = (self.finding)(input, limits.time);
        Ok(Some(SecondRun { output, finding, has_sanitizers: self.has_sanitizers }))
    }
}

fn finding(kind: FindingKind, line: Option<u32>) -> Finding {
    Finding { kind, file: "a.c".to_owned(), line, words: "found".to_owned() }
}

fn overflow_past<const SIZE: usize>(input: &str, _: Duration) -> Option<Finding> {
    (pairs(input) > SIZE).then(|| finding(FindingKind::OutsideArray, Some(7)))
}

#[test]
fn an_array_must_hold_the_judges_twenty_pairs_and_no_more() {
    let program = || TwoBuilds::new(|input| prints(right(input)), 0.001);
    TwoBuilds { finding: overflow_past::<20>, ..program() }
        .check()
        .says("Accepted: ")
        .lacks("Note");
    TwoBuilds { finding: overflow_past::<19>, ..program() }.check().gets("memory-error");
}

#[test]
fn untidy_input_is_the_cause_only_if_nothing_else_fails() {
    fn needs_lf(input: &str) -> Output {
        prints(if input.contains('\r') { String::new() } else { right(input) })
    }
    let program = |first| TwoBuilds::new(first, 0.001);
    program(needs_lf).check().gets("input-spacing");
    TwoBuilds { finding: overflow_past::<19>, ..program(needs_lf) }.check().gets("memory-error");
    program(|input| needs_lf(input).exiting(1, "")).check().gets("exit-status");
    program(|input| prints(needs_lf(input).stdout.to_lowercase())).check().gets("wording");
}

#[test]
fn sanitizers_get_ten_times_the_limit_and_are_never_a_time_out() {
    let program = |seconds| TwoBuilds::new(|input| prints(right(input)), seconds);
    program(19.0).check().says("Accepted: ").lacks("Note");
    program(21.0).check().says("Accepted: ").says("does not finish");
}

#[test]
fn without_sanitizers_an_index_is_the_cause_unless_a_right_run_has_it_too() {
    let always = |_: &str, _| Some(finding(FindingKind::Index, Some(7)));
    let on_equal_squares =
        |input: &str, _| right(input).contains("0 0").then(|| finding(FindingKind::Index, Some(7)));
    let wrong = || TwoBuilds::new(|input| prints(right(input).replace("0 0", "1 1")), 0.001);
    let plain = || TwoBuilds { has_sanitizers: false, ..wrong() };
    TwoBuilds { finding: on_equal_squares, ..plain() }.check().gets("memory-error");
    TwoBuilds { finding: on_equal_squares, ..wrong() }.check().gets("rule").says("Note: a.c:7");
    TwoBuilds { finding: always, ..plain() }.check().gets("rule").says("Note: a.c:7");
}

#[test]
fn a_missing_return_comes_before_the_surplus_that_follows_from_it() {
    let goes_on = TwoBuilds::new(|input| prints(wrong_king(input).stdout + "0 0 0 0\n"), 0.001);
    TwoBuilds { finding: |_, _| Some(finding(FindingKind::MissingReturn, Some(7))), ..goes_on }
        .check()
        .gets("memory-error");
}

#[test]
fn a_wrong_value_costs_one_run_of_the_second_build() {
    let program = TwoBuilds::new(wrong_king, 0.1);
    program.check().gets("rule");
    assert_eq!(program.second_runs.into_inner(), 1);
}

#[test]
fn a_hang_gets_more_time_only_if_a_sanitizer_was_cut_short() {
    let hangs = || TwoBuilds::new(|_| prints("").hanging(), 1e6);
    let silent = hangs();
    silent.check().gets("too-slow");
    assert_eq!(silent.second_runs.into_inner(), 1);

    let slow_report = |_: &str, time: Duration| {
        let line = (time >= Duration::from_secs(1)).then_some(7);
        Some(finding(FindingKind::FullStack(None), line))
    };
    TwoBuilds { finding: slow_report, ..hangs() }.check().says("a.c:7: found");
}

#[test]
fn both_builds_must_print_the_same_words() {
    let check = |first, second| TwoBuilds { second, ..TwoBuilds::new(first, 0.001) }.check();
    let good = |input: &str| prints(right(input));
    let lower = |input: &str| prints(right(input).to_lowercase());
    let upper = |input: &str| prints(right(input).to_uppercase());
    check(good as fn(&str) -> Output, lower as fn(&str) -> Output)
        .says("Wrong Answer: ")
        .gets("unsteady");
    check(upper, lower).says("Wrong Answer\n").gets("unsteady");
    check(lower, good).says("Wrong Answer\n").gets("unsteady");
    check(lower, lower).gets("wording");
}
