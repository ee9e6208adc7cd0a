//! Causes on distance, each with a near miss that must not get it.

use std::cell::Cell;
use std::collections::HashSet;

use signal_hook::consts::{SIGFPE, SIGSEGV};

use super::stand_in::{Text, Timed, checked, distance, edited, prints, report_on, right};
use crate::check::run::{Ending, Output};
use crate::suite::distance::Form;
use crate::suite::{Problem, Suite};

/// How many pairs the input holds.
pub fn pairs(input: &str) -> usize {
    input.matches(char::is_alphabetic).count() / 2
}

pub fn wrong_king(input: &str) -> Output {
    edited(input, |line| format!("9{}", &line[1..]))
}

#[test]
fn a_failure_that_does_not_repeat_is_unsteady() {
    let has_run = Cell::new(false);
    distance(move |input| if has_run.replace(true) { prints(right(input)) } else { prints("1") })
        .says("Wrong Answer\n")
        .gets("unsteady");
}

#[test]
fn one_failing_run_is_unsteady_whatever_its_place_and_its_symptom() {
    let failures: [fn(&str) -> Output; 4] = [
        |input| prints(right(input) + "9 9 9 9\n"),
        |input| prints(format!("?{}", right(input))),
        |input| prints(right(input)).exiting(1, ""),
        |_| Output { ending: Ending::TooMuchOutput, ..prints("y") },
    ];
    // Run 7 is past the judge's limit.
    for (failure, number) in failures.into_iter().flat_map(|one| [1, 4, 8, 11].map(|n| (one, n))) {
        let mut runs = 0;
        distance(|input| {
            runs += 1;
            if runs == number { failure(input) } else { prints(right(input)) }
        })
        .gets("unsteady");
    }
}

#[test]
fn wrong_values_that_keep_changing_are_unsteady() {
    let king = Cell::new(10);
    distance(move |input| {
        edited(input, |line| format!("{}{}", king.replace(king.get() + 1), &line[1..]))
    })
    .gets("unsteady");
}

#[test]
fn changing_standard_error_is_not_unsteady() {
    let runs = Cell::new(0);
    distance(move |input| wrong_king(input).exiting(0, &runs.replace(runs.get() + 1).to_string()))
        .gets("rule");
}

#[test]
fn a_time_out_that_does_not_repeat_is_forgiven() {
    let has_run = Cell::new(false);
    distance(
        move |input| {
            if has_run.replace(true) { prints(right(input)) } else { prints("").hanging() }
        },
    )
    .says("Accepted: ");
}

#[test]
fn a_hang_before_the_answers_is_too_slow() {
    distance(|_| prints("").hanging()).gets("too-slow");
}

#[test]
fn a_hang_after_the_answers_is_not_too_slow() {
    distance(|input| prints(right(input)).hanging()).gets("does-not-stop");
}

#[test]
fn a_signal_is_a_crash_in_words_and_not_no_output() {
    distance(|_| prints("").killed(SIGFPE)).gets("crash").says("division by zero");
}

#[test]
fn the_status_3_is_a_crash_only_after_a_failed_assert() {
    let ends_with =
        |words: &'static str| distance(move |input| prints(right(input)).exiting(3, words));
    ends_with("Assertion failed: n > 0, file a.c, line 7\n").gets("crash").says("stopped itself");
    ends_with("").gets("exit-status");
}

#[test]
fn a_bad_status_with_wrong_values_is_not_crash_or_exit_status() {
    distance(|input| wrong_king(input).exiting(3, "")).says("Wrong Answer\n").gets("rule");
}

#[test]
fn a_signal_after_right_answers_is_not_exit_status() {
    distance(|input| prints(right(input)).killed(SIGSEGV)).gets("crash");
}

fn raises_at_the_end(exception: &str) -> impl Fn(&str) -> Output {
    let trace =
        format!("Traceback (most recent call last):\n  File \"a.py\", line 9\n{exception}\n");
    move |input| prints(right(input)).exiting(1, &trace)
}

#[test]
fn an_exception_at_the_end_of_the_input_is_does_not_stop() {
    distance(raises_at_the_end("EOFError: EOF when reading a line")).gets("does-not-stop");
}

#[test]
fn the_same_exception_after_wrong_answers_is_too_but_before_them_it_is_a_crash() {
    let trace = "Traceback (most recent call last):\nEOFError\n";
    distance(|input| wrong_king(input).exiting(1, trace))
        .gets("does-not-stop")
        .lacks("right answers");
    distance(|_| prints("").exiting(1, trace))
        .gets("crash")
        .says("found nothing left")
        .lacks("may be 0")
        .lacks("right answers");
}

#[test]
fn a_hang_after_wrong_answers_on_only_some_input_is_not_does_not_stop() {
    distance(|input| match input.contains("c3") {
        true => wrong_king(input).hanging(),
        false => prints(right(input)),
    })
    .lacks("does-not-stop");
}

#[test]
fn one_row_and_then_a_hang_or_a_read_is_not_an_answer_for_each_pair() {
    let debug_row = || prints("97 49 99 51\n");
    distance(|_| debug_row().hanging()).gets("too-slow");
    distance(|_| debug_row().exiting(1, "Traceback (most recent call last):\nEOFError\n"))
        .gets("crash");
    distance(|input| wrong_king(input).hanging()).gets("does-not-stop");
}

#[test]
fn an_unrelated_exception_at_the_end_is_not_does_not_stop() {
    for exception in ["NameError: bye", "ValueError: math domain error", "IndexError: list index"] {
        distance(raises_at_the_end(exception)).gets("crash").says("after it had printed all");
    }
}

#[test]
fn a_farewell_is_not_does_not_stop() {
    distance(|input| prints(right(input) + "Press any key\n")).gets("extra-text");
}

#[test]
fn a_last_case_that_is_never_answered_is_not_stops_early_or_no_output() {
    let finite = |line: &&str| !line.contains("Inf");
    distance(|input| prints(String::from_iter(right(input).split_inclusive('\n').filter(finite))))
        .gets("misplaced-answers")
        .says("For 1 pair it prints no line with exactly 4 values.");
}

#[test]
fn one_answer_for_every_pair_is_ignores_input_but_not_for_most_pairs() {
    distance(|input| prints("0 0 0 0\n".repeat(pairs(input)))).gets("ignores-input");
    distance(|input| {
        edited(input, |line| if line.ends_with('1') { line } else { "0 0 0 0" }.into())
    })
    .gets("rule");
}

#[test]
fn a_counted_solution_without_the_count_is_count_line() {
    let skips_a_line = |input: &str| prints(right(input.split_once('\n').unwrap().1));
    checked(&Suite::new(Form::Uncounted, 0), skips_a_line)
        .gets("count-line")
        .says("leave out `--no-count`");
}

#[test]
fn a_probe_gets_the_whole_time_limit_though_shrinking_was_in_a_hurry() {
    let waits_for_a_count = |input: &str| match input.starts_with(char::is_numeric) {
        true => prints(right(input)).taking(1.5),
        false => prints("").hanging(),
    };
    checked(&Suite::new(Form::Uncounted, 0), waits_for_a_count).gets("count-line");
}

/// Checks without a count a program that has two wrong pieces there, and does this with a count.
fn with_a_count(program: fn(&str) -> Output) -> Text {
    checked(&Suite::new(Form::Uncounted, 0), |input| match input.starts_with(char::is_numeric) {
        true => program(input),
        false => edited(input, |line| format!("9 9{}", &line[3..])),
    })
}

#[test]
fn fewer_wrong_values_are_count_line_only_if_the_runs_end_normally() {
    with_a_count(wrong_king).gets("count-line");
    with_a_count(|input| wrong_king(input).exiting(1, "")).gets("count-line");
    with_a_count(|input| wrong_king(input).hanging()).gets("rule");
    // The sample has two pairs, and the other input that is tried has three.
    with_a_count(crashes_on::<2>).gets("rule");
    with_a_count(crashes_on::<3>).gets("rule");
}

#[test]
fn a_read_past_the_end_after_every_answer_does_not_hide_count_line() {
    const READ: &str = "Traceback (most recent call last):\nEOFError\n";
    const OTHER: &str = "Traceback (most recent call last):\nIndexError\n";
    with_a_count(|input| wrong_king(input).exiting(1, READ)).gets("count-line");
    with_a_count(|input| wrong_king(input).exiting(1, OTHER)).gets("rule");
    with_a_count(|_| prints("2 1 2 1\n").exiting(1, READ)).gets("rule");
}

fn crashes_on<const PAIRS: usize>(input: &str) -> Output {
    if pairs(input) == PAIRS { wrong_king(input).killed(SIGSEGV) } else { wrong_king(input) }
}

#[test]
fn right_values_are_count_line_however_the_run_ends() {
    with_a_count(|input| prints(right(input)).hanging()).gets("count-line");
    // A second mistake spoils the other input, but not the sample.
    with_a_count(|input| prints(right(input).replace('7', "6")).killed(SIGSEGV)).gets("count-line");
}

#[test]
fn wrong_in_both_forms_is_not_count_line() {
    checked(&Suite::new(Form::Uncounted, 0), wrong_king).gets("rule");
}

#[test]
fn a_fifth_value_is_not_extra_text_and_no_incomplete_answer() {
    for (end, longer) in [("1\n", "1 2\n"), ("Inf\n", "Inf 2\n")] {
        distance(|input| prints(right(input).replace(end, longer)))
            .gets("misplaced-answers")
            .says("For 1 pair it prints no line with exactly 4 values.");
    }
}

#[test]
fn a_minus_sign_is_not_extra_text() {
    distance(|input| edited(input, |line| format!("-{line}"))).gets("rule");
}

#[test]
fn a_word_for_a_number_is_not_wording() {
    distance(|input| prints(right(input).replace("1\n", "inf\n"))).gets("rule");
}

#[test]
fn a_second_case_that_is_wrong_alone_is_not_kept_state() {
    distance(|input| prints(right(input).replace("Inf", "2"))).gets("rule");
}

#[test]
fn cases_that_are_only_too_slow_together_are_not_kept_state() {
    let slow = |input: &str| {
        let text = if pairs(input) < 2 { right(input) } else { String::new() };
        prints(text).taking(1.2 * pairs(input) as f64)
    };
    distance(slow).gets("too-slow");
}

#[test]
fn shrinking_gives_up_in_time_and_keeps_a_real_failure() {
    // It is wrong on the first file of 20 pairs, and slow on all the smaller ones.
    let slow = |input: &str| match pairs(input) {
        20 => wrong_king(input),
        _ => prints(right(input)).taking(1.9),
    };
    distance(slow).says("Wrong Answer\n").says("time ran out in the search").says("\n20  ");
}

#[test]
fn all_the_work_after_a_failure_takes_20_seconds_and_says_when_it_runs_out() {
    let program = Timed::new(|input| {
        if pairs(input) == 2 { wrong_king(input).taking(1.9) } else { prints("").hanging() }
    });
    let both = Form::Counted.read(b"2 b2 c4 a1 h8").unwrap().1;
    report_on(&Suite::of(Form::Counted, &both), &program).says("Wrong Answer\n");
    assert!(program.total.lock().unwrap().as_secs_f64() <= 1.9 + 20.0);

    let slow = Timed::new(|input| {
        if pairs(input) == 20 { wrong_king(input) } else { prints(right(input)) }.taking(1.99)
    });
    report_on(&Suite::new(Form::Counted, 0), &slow).says("The time ran out");
    assert!(slow.total.lock().unwrap().as_secs_f64() <= 2.0 * 1.99 + 20.0);
}

#[test]
fn a_program_that_fails_past_the_judges_limit_gets_all_pairs_within_it() {
    let mut tried = HashSet::new();
    let program = |input: &str| {
        if pairs(input) > 20 {
            return prints("");
        }
        let clean = input.split('\n').filter(|line| pairs(line) == 1 && line.len() == 5);
        tried.extend(clean.map(String::from));
        prints(right(input))
    };
    distance(program).says("Accepted: ");
    assert_eq!(tried.len(), 64 * 64);
}

#[test]
fn without_a_count_there_is_no_limit_on_the_pairs() {
    for room in [20, 1000] {
        let stops =
            |input: &str| prints(String::from_iter(right(input).split_inclusive('\n').take(room)));
        let crashes = |input: &str| {
            if pairs(input) > room { prints("").killed(SIGSEGV) } else { prints(right(input)) }
        };
        let suite = Suite::new(Form::Uncounted, 0);
        for report in [checked(&suite, stops), checked(&suite, crashes)] {
            report.gets("long-input").says("no limit on the number of pairs");
        }
    }
}

#[test]
fn a_hang_is_shrunk_in_three_whole_limits_and_a_little_more() {
    let program =
        Timed::new(
            |input| if input.contains("h8") { prints("").hanging() } else { prints(right(input)) },
        );
    report_on(&Suite::new(Form::Counted, 0), &program).gets("too-slow").says("\n1    ");
    assert!(
        (6.0..7.0).contains(&program.total.lock().unwrap().as_secs_f64()),
        "{:?}",
        program.total
    );
}

#[test]
fn a_run_that_passes_only_the_short_limit_is_not_shown_as_a_time_out() {
    let program = |input: &str| match pairs(input) {
        ..=2 => prints(right(input)),
        3..=10 => prints(right(input)).taking(0.5),
        _ => prints("").hanging(),
    };
    let text = distance(program).gets("too-slow").0;
    let count = text.split_once("Actual\n").unwrap().1.split(' ').next().unwrap();
    assert!(count.parse::<usize>().unwrap() > 10, "{text}");
}

#[test]
fn a_flood_gets_no_advice_on_the_time_limit() {
    let flood = |_: &str| Output { ending: Ending::TooMuchOutput, ..prints("y\n".repeat(99)) };
    distance(flood).gets("too-slow").says("It prints far too much").lacks("--time-limit");
}

#[test]
fn endless_recursion_is_called_that() {
    let trace = "Traceback (most recent call last):\nRecursionError: maximum recursion depth\n";
    distance(|_| prints("").exiting(1, trace)).gets("crash").says("calls itself without end");
}
