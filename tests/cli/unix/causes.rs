//! Near misses of causes that need a real process. The others are in src/check/tests.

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

#[test]
fn a_warning_is_not_compile() {
    c_gets("wording", (r#"printf("Inf\n");"#, "{\n#warning error: look\nputs(\"INF\"); }"));
}

#[test]
fn a_leak_is_not_memory_error() {
    c_gets("rule", ("x > y ? x : y", "(from[2] = !malloc(8), x)"));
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

#[test]
fn right_values_are_claimed_only_for_the_tests_that_were_run() {
    let student = Student::new().with("a.in", "1\nf5 f8\n");
    let wrong = "$0 distance | sed 's/Inf/INF/; s/^2/9/'";
    let run = student.script("distance", &["--input", "a.in"], wrong).assert();
    run.code(1).stdout(contains("\nThe values are right in the tests that were run.\n"));
}
