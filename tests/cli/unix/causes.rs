//! Each cause's near miss, which must not get it, and the causes that `mistakes` cannot show.

use predicates::str::{contains, starts_with};

use super::student::{Student, edited, report, script};

/// Requires this cause of a script that stands for a solution of distance.
fn gets(cause: &str, flags: &[&str], text: &str) -> String {
    let report = report(&script(flags, text).code(1));
    assert!(report.contains(&format!("\nCause ({cause}): ")), "{report}");
    report
}

fn c_gets(cause: &str, edit: (&str, &str)) {
    let student = Student::new().with("main.c", edited("distance.c", &[edit]));
    student
        .check(&["distance", "main.c"])
        .assert()
        .code(1)
        .stdout(contains(format!("\nCause ({cause}): ")));
}

const QUICK: [&str; 2] = ["--time-limit", "0.3"];

#[test]
fn a_warning_is_not_compile() {
    c_gets("wording", (r#"printf("Inf\n");"#, "{\n#warning error: look\nputs(\"INF\"); }"));
}

#[test]
fn a_leak_is_not_memory_error() {
    c_gets("rule", ("x > y ? x : y", "(from[2] = !malloc(8), x)"));
}

#[test]
fn a_failure_that_does_not_repeat_is_unsteady() {
    let report = gets("unsteady", &[], "[ -e ran ] && exec $0 distance; touch ran; echo 1");
    assert!(report.starts_with("Wrong Answer\n"));
}

#[test]
fn wrong_values_that_keep_changing_are_unsteady() {
    gets("unsteady", &[], r#"$0 distance | sed "s/^./$$/""#);
}

#[test]
fn changing_standard_error_is_not_unsteady() {
    gets("rule", &[], "echo $$ >&2; $0 distance | sed 's/^./9/'");
}

#[test]
fn a_time_out_that_does_not_repeat_is_forgiven() {
    script(&["--time-limit", "1"], "[ -e ran ] && exec $0 distance; touch ran; sleep 600")
        .success();
}

#[test]
fn a_child_past_the_memory_limit_is_too_much_memory() {
    let report = gets(
        "too-much-memory",
        &["--memory-limit", "30", "--time-limit", "30"],
        "tail /dev/zero; true",
    );
    assert!(report.starts_with("Memory Limit Exceeded: more than 30 MiB\n"));
}

#[test]
fn memory_that_is_never_touched_is_not_too_much_memory() {
    c_gets("rule", ("x > y ? x : y", "({ static volatile char big[1500 << 20]; big[x]; })"));
}

#[test]
fn a_hang_before_the_answers_is_too_slow() {
    gets("too-slow", &QUICK, "sleep 600");
}

#[test]
fn a_hang_after_the_answers_is_not_too_slow() {
    gets("does-not-stop", &QUICK, "$0 distance; sleep 600");
}

#[test]
fn a_signal_is_a_crash_in_words_and_not_no_output() {
    assert!(gets("crash", &[], "kill -FPE $$").contains("division by zero"));
}

#[test]
fn a_bad_status_with_wrong_values_is_not_crash_or_exit_status() {
    assert!(gets("rule", &[], "$0 distance | sed 's/^./9/'; exit 3").starts_with("Wrong Answer\n"));
}

#[test]
fn a_signal_after_right_answers_is_not_exit_status() {
    gets("crash", &[], "$0 distance; kill -SEGV $$");
}

#[test]
fn an_unrelated_exception_at_the_end_is_not_does_not_stop() {
    let trace =
        r#"Traceback (most recent call last):\n  File "a.py", line 9\n    bye()\nNameError: bye\n"#;
    gets("crash", &[], &format!("$0 distance; printf '{trace}' >&2; exit 1"));
}

#[test]
fn a_farewell_is_not_does_not_stop() {
    gets("extra-text", &[], "$0 distance; echo Press any key");
}

#[test]
fn a_last_case_that_is_never_answered_is_not_stops_early_or_no_output() {
    gets("rule", &[], "$0 distance | grep -v Inf; true");
}

#[test]
fn one_answer_for_every_pair_is_not_ignores_input() {
    gets("rule", &[], "$0 distance | sed 's/.*/2 1 2 1/'");
}

#[test]
fn a_counted_solution_without_the_count_is_count_line() {
    let report = gets("count-line", &["--no-count"], "read count; $0 distance");
    assert!(report.contains("leave out `--no-count`"));
}

#[test]
fn wrong_in_both_forms_is_not_count_line() {
    gets("rule", &["--no-count"], "$0 distance | sed 's/^./9/'");
}

#[test]
fn a_fifth_value_is_not_extra_text() {
    gets("rule", &[], "$0 distance | sed 's/1$/1 2/'");
}

#[test]
fn a_minus_sign_is_not_extra_text() {
    gets("rule", &[], "$0 distance | sed 's/^/-/'");
}

#[test]
fn a_word_for_a_number_is_not_wording() {
    gets("rule", &[], "$0 distance | sed 's/1$/inf/'");
}

#[test]
fn the_same_digits_on_other_points_are_not_spacing() {
    let run =
        Student::new().script("liuzichong", &[], "$0 liuzichong | sed 's/  2 12/ 21  2/'").assert();
    run.stdout(starts_with("Wrong Answer\nCause (rule): "));
}

#[test]
fn wrong_on_the_tidy_input_too_is_not_input_spacing() {
    let student = Student::new().with("crlf.in", "1\r\na1 c3\r\n");
    let run =
        student.script("distance", &["--input", "crlf.in"], "$0 distance | sed 's/^./9/'").assert();
    run.stdout(starts_with("Wrong Answer\nCause (rule): "));
}

#[test]
fn a_second_case_that_is_wrong_alone_is_not_kept_state() {
    gets("rule", &[], "$0 distance | sed 's/Inf/2/'");
}

#[test]
fn cases_that_are_only_too_slow_together_are_not_kept_state() {
    gets(
        "too-slow",
        &["--time-limit", "0.5"],
        "read n; while [ $((n -= 1)) -ge 0 ]; do sleep 0.3; done; $0 distance",
    );
}

#[test]
fn a_rule_that_fails_in_a_long_file_is_not_long_input() {
    let moves = "7 3\n7 4\n".repeat(200);
    let student = Student::new().with("long.in", format!("402\n{moves}1 4\n1 3\n"));
    let student = student.with("main.c", edited("liuzichong.c", &[(" || !strchr(line, '.')", "")]));
    let run = student.check(&["liuzichong", "--input", "long.in", "main.c"]).assert();
    run.stdout(starts_with("Wrong Answer\nCause (rule): "));
}

#[test]
fn a_crash_that_follows_from_a_wrong_board_is_not_memory_error() {
    // 12 is wrongly captured, and its next move then leaves the array.
    let student = Student::new().with("game.in", "4\n1 4\n1 3\n12 4\n12 3\n");
    let student = student.with(
        "main.c",
        edited("liuzichong.c", &[(" || !strchr(line, '.')", ""), ("at = 0,", "at = 1 << 28,")]),
    );
    let run = student.check(&["liuzichong", "--input", "game.in", "main.c"]).assert();
    run.stdout(starts_with("Wrong Answer\nCause (rule): "));
}
