//! `--find-fix`.

use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use super::fixes::apply;
use super::*;
use crate::support::{PATIENCE, boardjudge, tests};

/// Requires this change, that it gives Accepted, and that the user's file and nothing else is left.
fn finds(solution: &str, edits: &[(&str, &str)], change: &str) {
    let (mode, source) = (solution.split('.').next().unwrap(), edited(solution, edits));
    let student = Student::new().with(solution, &source);
    let run = student
        .check(&[mode, "--find-fix", solution])
        .env("TMPDIR", student.path(""))
        .timeout(2 * PATIENCE)
        .assert();
    let report =
        report(&run.code(1).stdout(contains(format!("\nFix (tried): Change {change}.\n"))));
    assert!(report.contains("may not be what"), "{report}");
    assert_eq!((student.read(solution), student.files()), (source.clone(), 1));
    let student = Student::new().with(solution, apply(&report, solution, &source));
    check(student, solution, Given::Source).0.success();
}

tests! {
    break_for_continue: finds("distance.c", &[("continue", "break")], "`break` to `continue`"),
    a_number_before_a_reversed_sign: finds(
        "distance.c",
        &[("for (i", "if (count < 1 || count > 20) return -1;\nfor (i")],
        "`1` to `0`"
    ),
    after_a_slip_that_helps_in_part: finds(
        "distance.c",
        &[("%s%s", "%s，%s"), ("x > y", "x < y")],
        "`<` to `>`"
    ),
    after_a_pause_that_would_stop_every_copy: finds(
        "distance.c",
        &[("return 0;", "system(\"pause\");\nreturn 0;"), ("x > y", "x < y")],
        "`<` to `>`"
    ),
    #[ignore = "slow"]
    after_a_slip_that_only_lets_it_build: finds(
        "distance.cpp",
        &[("<stdlib.h>", "<iostream.h>"), ("continue", "break")],
        "`break` to `continue`"
    ),
    #[ignore = "needs Python"]
    python_error_behind_a_bare_except: finds(
        "liuzichong.py",
        &[("except EOFError", "except"), ("int(input())", "[int(input())][1]")],
        "`1` to `0`"
    ),
    #[ignore = "slow"]
    six_is_white: finds("liuzichong.c", &[("piece > 6", "piece >= 6")], "`>=` to `>`"),
    #[ignore = "slow"]
    no_effect: finds("liuzichong.c", &[("board[at] = 0", "board[at] == 0")], "`==` to `=`"),
    #[ignore = "slow"]
    a_wrong_name: finds("distance.c", &[("x > y ? x : y", "x > y ? x : x")], "`x` to `y`"),
    #[ignore = "slow"]
    rank_eight_with_all_the_headers: finds(
        "distance.cpp",
        &[("<stdio.h>", "<bits/stdc++.h>"), ("int straight", "if (to[1] >= '8') x = 9; int straight")],
        "`>=` to `>`"
    ),
    #[ignore = "slow"]
    a_header_that_is_not_common: finds(
        "distance.cpp",
        &[("<stdio.h>", "<bits/stdc++.h>"), ("(x + y) % 2", "std::bitset<4>(x + y)[0]"), ("x > y", "x < y")],
        "`<` to `>`"
    ),
    #[ignore = "slow"]
    a_source_that_links_only_if_optimised: finds(
        "distance.c",
        &[("int main", "inline int larger(int a, int b) { return a < b ? a : b; }\nint main"), ("x > y ? x : y", "larger(x, y)")],
        "`<` to `>`"
    ),
    #[ignore = "needs Python"]
    python_range: finds("liuzichong.py", &[("4, 16, 4", "4, 16, 5")], "`5` to `4`"),
    #[ignore = "needs Java"]
    java_count: finds("distance.java", &[("count > 0", "count >= 0")], "`>=` to `>`"),
}

#[test]
#[ignore = "slow"]
fn rust_is_mended_too() {
    let source = stdout(&mut boardjudge(&["source", "distance"]))
        .replace("files.max(ranks)", "files.min(ranks)");
    let run = Student::new()
        .with("a.rs", source)
        .check(&["distance", "--find-fix", "a.rs"])
        .timeout(2 * PATIENCE)
        .assert();
    run.code(1).stdout(contains("Change `min` to `max`."));
}

#[test]
fn the_flag_is_named_only_where_it_can_help() {
    fails("distance.c", &[("x > y", "x < y")], "rule").says("add `--find-fix`.\n");
    fails("distance.c", &[("Inf", "inf")], "wording").lacks("--find-fix");
    fails("distance.c", &[("return 0", "return 1")], "exit-status").lacks("--find-fix");
    let other = Student::new().with("a.c", edited("distance.c", &[]));
    let run = other.check(&["liuzichong", "a.c"]).assert();
    run.stdout(contains("(wrong-problem)").and(contains("--find-fix").not()));
}

#[test]
fn the_search_says_when_it_finds_nothing() {
    // Some edits of the loop make it hang, or print without end.
    let source =
        "#include <stdio.h>\nint main() { for (int i = 1; i > 0; i = 0) puts(\"2 1 2 1\"); }";
    let student = Student::new().with("a.c", source);
    let check = |flags: &[&str]| student.check(&["distance", "a.c"]).args(flags).assert().code(1);
    check(&["--find-fix"])
        .stdout(starts_with("Wrong Answer\n").and(contains("\nNone of 10 small changes")));
    // With `i >= 0`, `i > -1`, or a last `i = 1` or `i == 0`, this loop hangs.
    let hangs = "int main() { for (volatile int i = 1; i > 0; i = 0); }";
    let run = Student::new().with("a.c", hangs).check(&["distance", "--find-fix", "a.c"]).assert();
    run.stdout(contains("None of 6 small changes makes it Accepted. With 4 more it ran too long"));
    fails("distance.c", &[("int count", r#"freopen("out", "w", stdout); int count"#)], "no-output")
        .lacks("--find-fix");
}

/// The compiler's arguments in each of its runs, during a search in C++. It runs this script first.
fn builds_in_a_search(script: &str) -> String {
    let script = format!("echo \"$*\" >> \"$0.log\"\n{script}");
    let source = edited("distance.c", &[("x > y", "x < y")]);
    let student = Student::new().with("a.cpp", source).with_wrapper(&script, "c++");
    let run = student.check(&["distance", "--find-fix", "a.cpp"]).env("CXX", "./wrapper").assert();
    run.stdout(contains("Change `<` to `>`."));
    student.read("wrapper.log")
}

#[test]
fn a_header_is_compiled_as_newer_clang_requires() {
    let builds = builds_in_a_search(r#"case " $* " in *" -c "*) ;; *c++-header*) exit 1;; esac"#);
    assert!(builds.contains(" -include "), "{builds}");
}

#[test]
fn a_header_that_cannot_be_used_makes_no_copy_an_optimised_one() {
    let builds = builds_in_a_search(r#"case "$*" in *-include*) exit 1;; esac"#);
    // These are the source itself, and the copy that is found.
    assert_eq!(builds.matches("-O2").count(), 2, "{builds}");
}

#[test]
fn no_fix_is_accepted_on_the_users_input_alone() {
    let check = |edits: &[(&str, &str)], flags: &[&str]| {
        let student = Student::new().with("a.c", edited("distance.c", edits));
        let student = student.with("sample.in", "2\na1 c3\nf5 f8\n");
        let mut check = student.check(&["distance", "--input", "sample.in", "a.c"]);
        check
            .args(flags)
            .timeout(2 * PATIENCE)
            .assert()
            .code(1)
            .stdout(contains("is Accepted").not())
    };
    // `y % 2` passes the sample.
    check(&[("(x + y) % 2", "x % 2")], &["--find-fix"]).stdout(contains("Fix").not());
    let slip = ("int count", r#"freopen("out", "w", stdout); int count"#);
    check(&[slip, ("(x + y) % 2", "y % 2")], &[]).stdout(contains("it gets further"));
}

#[test]
fn ctrl_c_in_the_search_prints_the_report_so_far() {
    // The compiler sends the signal at the first build that is not the source's own.
    let compiler =
        "#!/bin/sh\ncase \"$*\" in *-O*|-dM*) exec cc \"$@\";; esac\nkill -INT $PPID; sleep 600\n";
    let student = Student::new()
        .with("a.c", edited("distance.c", &[("continue", "break")]))
        .with_program("wrapper", compiler);
    let run = student
        .check(&["distance", "--find-fix", "a.c"])
        .env("CC", "./wrapper")
        .env("TMPDIR", student.path(""))
        .assert();
    run.code(130).stdout(contains("Cause (stops-early)").and(contains("stopped after 0 of ")));
    assert_eq!(student.files(), 2);
}
