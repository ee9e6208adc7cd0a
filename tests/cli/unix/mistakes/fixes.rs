//! Tried fixes, hints and compiler warnings.

use predicates::prelude::*;
use predicates::str::contains;

use super::distance::{COUNT, PAIR};
use super::*;
use crate::support::tests;

const C: &str = "distance.c";
const CPP: &str = "distance.cpp";
const PERCENT_C: (&str, &str) = (PAIR, r#"scanf("%c%c %c%c", from, from + 1, to, to + 1);"#);
const WRONG_KING: (&str, &str) = ("x > y ? x : y", "x == 7 ? 6 : x > y ? x : y");
const WHOLE_LINE: &str = "Fix (tried): Reading a whole line skips no spaces or line ends.";
const ACCEPTED: &str = "With this change it is Accepted.";

/// Makes the changes that a report prints, as a student would.
pub fn apply(report: &str, name: &str, source: &str) -> String {
    let mut lines = Vec::from_iter(source.lines().map(String::from));
    let mut printed =
        report.lines().skip_while(|line| !line.starts_with("Fix (tried): ")).peekable();
    while let Some(line) = printed.next() {
        let Some(Ok(number)) = line.strip_prefix(&format!("{name}:")).map(str::parse::<usize>)
        else {
            continue;
        };
        let old = printed.next().unwrap().strip_prefix("- ").unwrap();
        let new = std::iter::from_fn(|| printed.next_if(|line| line.starts_with("+ ")));
        let new = Vec::from_iter(new.map(|line| &line[2..])).join("\n");
        let old = &old.replace(r"\u{a0}", "\u{a0}").replace(r"\u{200b}", "\u{200b}");
        assert_eq!(lines[number - 1].trim_ascii(), old);
        lines[number - 1] = lines[number - 1].replace(old, &new);
    }
    lines.join("\n")
}

/// Requires this cause with so many slips fixed, and that the printed changes give Accepted.
pub fn is_fixed(solution: &str, edits: &[(&str, &str)], cause: &str, slips: usize) -> Judged {
    let judged = fails(solution, edits, cause).says(ACCEPTED);
    assert_eq!(judged.report.matches("Fix (tried): ").count(), slips, "{}", judged.report);
    let student =
        Student::new().with(solution, apply(&judged.report, solution, &edited(solution, edits)));
    check(student, solution, Given::Program).0.success();
    judged
}

tests! {
    percent_c: is_fixed(C, &[PERCENT_C], "input-output", 1).lacks("a b c d e f g h"),
    one_getchar_after_each_square: is_fixed(
        C,
        &[(COUNT, r#"scanf("%d", &count); getchar(); int m, n;"#),
          (PAIR, r#"scanf("%c%d", from, &m); getchar(); scanf("%c%d", to, &n); getchar(); from[1] = m; to[1] = n;"#)],
        "input-spacing",
        1
    ).says(r#"+ scanf(" %c%d", from, &m)"#),
    one_getchar_and_a_bad_status: is_fixed(
        C,
        &[PERCENT_C, ("scanf(\"%c", "getchar(); scanf(\"%c"), ("return 0", "return 1")],
        "exit-status",
        2
    ),
    slash_n: is_fixed(C, &[(r"0 0 0 0\n", "0 0 0 0/n")], "extra-text", 1).says("It prints `/n`"),
    chinese_comma_in_a_format: is_fixed(C, &[("%s%s", "%s，%s")], "input-output", 1),
    chinese_comma_and_a_wrong_king: fails(C, &[("%s%s", "%s，%s"), ("x > y ? x : y", "x + y")], "input-output")
        .says("With this change it gets further."),
    #[ignore = "slow"]
    chinese_colon_in_the_heading: is_fixed("liuzichong.c", &[("%d:", "%d：")], "wording", 1),
    fgets_after_the_count: is_fixed(
        C,
        &[("char from[5], to[5];", "char from[10] = \"\", *to = from + 3;"), (PAIR, "fgets(from, 10, stdin);")],
        "input-output",
        1
    ).says(WHOLE_LINE),
    fixed_places_in_a_line: is_fixed(
        C,
        &[("char from[5], to[5];", "char from[32], *to = from + 3;"),
          (COUNT, r#"scanf("%d ", &count);"#),
          (PAIR, "fgets(from, 32, stdin);")],
        "input-spacing",
        1
    ).says(WHOLE_LINE),
    fgets_with_no_room_for_the_line_end: is_fixed(
        C,
        &[("char from[5], to[5];", "char from[6], *to = from + 3;"),
          (COUNT, "fgets(from, sizeof from, stdin);\ncount = atoi(from);"),
          (PAIR, "fgets(from, sizeof from, stdin);")],
        "input-output",
        1
    ),
    return_true: is_fixed(CPP, &[("return 0", "return true")], "exit-status", 1),
    misspelt_main: is_fixed(C, &[("int main", "int mian")], "compile", 1).says("found no function `main`"),
    a_paste_without_line_ends: fails(C, &[("<stdio.h>\n", "<stdio.h> int main() {}\n#if 0\n"), ("0;\n}", "0;\n}\n#endif")], "compile")
        .says("The compiler found no function `main`")
        .says("warning: extra tokens"),
    freopen: is_fixed(C, &[("int count", r#"freopen("out.txt", "w", stdout); int count"#)], "no-output", 1).lacks("A judge sees only"),
    freopen_under_a_name_that_the_source_defines: is_fixed(
        C,
        &[("int count", "\n#define LOCAL\n#ifdef LOCAL\nfreopen(\"out\", \"w\", stdout);\n#endif\nint count")],
        "no-output",
        1
    ),
    code_for_home_stops_no_fix_and_gets_none: is_fixed(
        C,
        &[PERCENT_C, ("int count", "\n#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\nfopen(\"log\", \"w\");\n#endif\nint count")],
        "input-output",
        1
    ).lacks("open"),
    #[ignore = "slow"]
    loop_on_scanf: is_fixed("liuzichong.c", &[(" == 1) {", ") {")], "does-not-stop", 1),
    windows_habits_and_slips_of_typing: is_fixed(
        C,
        &[("int count,", "__int64 count; int"), ("%d", "%I64d"),
          ("<stdlib.h>", "<stdlib.h>\n#include <conio.h>"), ("return 0;", "getch();"),
          ("int main", "#include <math.h>\nint y1;\nint main"),
          ("to[5];", "to[5]；")],
        "compile",
        6
    ),
    #[ignore = "slow"]
    old_book: is_fixed(CPP, &[("<stdlib.h>", "<iostream.h>"), ("int main", "void main")], "compile", 2),
    visual_studio: is_fixed(
        CPP,
        &[("<stdio.h>", "\"stdafx.h\""), ("main(void)", "_tmain(int, _TCHAR **)"), ("scanf", "scanf_s")],
        "compile",
        3
    ),
    #[ignore = "slow"]
    stdafx_that_supplied_the_includes: is_fixed(
        CPP,
        &[("<stdio.h>", "\"stdafx.h\""), ("x > y ? x : y", "std::max(x, y)"), (COUNT, "std::cin >> count;")],
        "compile",
        1
    ),
    #[ignore = "slow"]
    backslash_in_a_header: is_fixed(CPP, &[("<stdio.h>", r"<bits\stdc++.h>")], "compile", 1),
    pasted_from_a_web_page: is_fixed(C, &[("    int count", "\u{a0} \u{a0} int count"), ("return 0", "return\u{200b} 0")], "compile", 1)
        .says(r"- return\u{200b} 0;"),
    scanf_s_with_sizes: is_fixed(
        C,
        &[(PAIR, r#"enum { N = 5 }; scanf_s("%s %s", from, N, to, N);"#)],
        "compile",
        1
    ),
    #[ignore = "slow"]
    sync_off: is_fixed(
        CPP,
        &[("<stdlib.h>", "<iostream>"),
          (COUNT, r#"std::ios::sync_with_stdio(false); scanf("%d", &count);"#),
          (r#"printf("0 0 0 0\n")"#, r#"std::cout << "0 0 0 0\n""#)],
        "misplaced-answers",
        1
    ),
    #[ignore = "slow"]
    sync_off_with_a_heading: fails(
        "liuzichong.cpp",
        &[("<cstring>", "<cstring>\n#include <iostream>"), ("int count", "ios::sync_with_stdio(false); int count"),
          (r##"printf("#Case %d:\n", ++game)"##, r##"cout << "#Case " << ++game << ":" << endl"##)],
        "input-output"
    ).lacks("besides").lacks("form"),
    a_slip_that_was_not_needed_is_left_out: is_fixed(
        C,
        &[PERCENT_C, ("int count", "if (0) fflush(stdin);\n;int count")],
        "input-output",
        1
    ).lacks("fflush"),
    a_call_that_would_stop_the_copy_is_removed_and_shown: is_fixed(
        C,
        &[PERCENT_C, ("return 0;", "system(\"pause\");\nreturn 0;")],
        "input-output",
        2
    ),
    a_second_fault_makes_it_only_get_further: fails(C, &[PERCENT_C, WRONG_KING], "input-output")
        .says("With this change it gets further."),
    a_copy_need_not_cure_the_input_to_get_further: fails(C, &[PERCENT_C, ("x > y ? x : y", "x + y + 1")], "input-output")
        .says("+ scanf(\" %c%c")
        .says("With this change it gets further.")
        .lacks("impossible"),
    #[ignore = "slow"]
    a_milder_failure_gets_further: fails("liuzichong.c", &[(" == 1) {", ") {"), ("capture(at % 4, 4, white);", "")], "does-not-stop")
        .says("With this change it gets further.")
        .lacks("right answers"),
    a_fix_that_leaves_the_failure_is_a_second_matter: fails(C, &[("return 0", "return 1"), ("if (odd)", "if (!diagonal)")], "rule")
        .says("This mends a second mistake.")
        .lacks("gets further"),
    a_copy_that_only_builds_does_not_get_further: fails(C, &[("to[5];", "to[5]；"), ("x > y ? x : y", "x + y")], "compile")
        .says("With this change it builds, and the sample gets Wrong Answer."),
    #[ignore = "slow"]
    an_innocent_match_is_no_fix: fails(
        CPP,
        &[("<stdlib.h>", "<ios>"),
          ("int count", "std::ios::sync_with_stdio(false);\n#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif\nint count"),
          WRONG_KING],
        "rule"
    ).lacks("Fix").lacks("freopen"),

    assignment_in_a_condition: fails(C, &[("if (odd)", "if (odd = 1)")], "rule").says("Compiler warning: distance.c:17: "),
    chained_comparison: fails(C, &[("if (odd)", "if (1 <= odd <= 6)")], "rule").says("Compiler warning: distance.c:17: "),
    comparison_for_an_assignment: fails("liuzichong.c", &[("board[at] = 0", "board[at] == 0")], "rule")
        .says("Compiler warning: liuzichong.c:28: "),
    no_ampersand: fails(C, &[("&count", "count"), ("int count,", "int count = 0,")], "memory-error")
        .says("Compiler warning: distance.c:8: format"),
    stray_semicolon: fails("liuzichong.c", &[("i < 16; i++)\n", "i < 16; i++);\n"), ("int at =", "int i = 0, at =")], "rule")
        .says("Compiler warning: liuzichong.c:26: "),
    style_is_no_warning: fails(C, &[WRONG_KING, ("int straight =", "int unused, straight = 0 && x || y && 0 ||")], "rule")
        .lacks("warning"),
    a_warning_changes_no_verdict: accepted(C, &[("if (odd)", "if (odd = odd + 0)")]),
}

/// The cause depends on the compiler, whose sanitizers may not see into `cin`.
#[test]
#[ignore = "slow"]
fn cin_into_arrays_of_two() {
    let edits = [
        ("<stdio.h>", "<stdio.h>\n#include <iostream>"),
        ("from[5], to[5]", "from[2], to[2]"),
        (PAIR, "std::cin >> from >> to;"),
    ];
    let student = Student::new().with(CPP, edited(CPP, &edits));
    let run = student.check(&["distance", CPP]).assert().code(1);
    run.stdout(contains("+ char from[3], to[3];\n".to_owned() + ACCEPTED));
}

#[test]
fn at_most_two_warnings_are_shown() {
    let judged = fails(
        C,
        &[("int x =", &("if (to[4] = 0) abort();\n".repeat(3) + "int x =")), WRONG_KING],
        "rule",
    );
    assert_eq!(judged.report.matches("Compiler warning: ").count(), 2, "{}", judged.report);
}

#[test]
fn many_changed_lines_still_fit_the_screen() {
    let many = "int count;\n".to_owned() + &"count = 0；\n".repeat(30) + "int i;";
    fails(
        C,
        &[("int count, i;", &many), ("scanf", "scanf_s"), ("return 0;", "getch();")],
        "compile",
    )
    .says("Make the same change in these lines too: 8, 9, ")
    .says(" and 36.\ndistance.c:39\n- scanf_s(")
    .says("\n+ getchar();\n")
    .says(ACCEPTED);
}

#[test]
fn a_source_in_gbk_with_crlf_gets_its_own_lines_and_stays_as_it_was() {
    let source =
        edited(C, &[(PAIR, &format!("{} // 读入\x1b", PERCENT_C.1))]).replace('\n', "\r\n");
    let source = encoding_rs::GBK.encode(&source).0;
    let student = Student::new().with("a.c", &source);
    let change =
        "a.c:10\n- scanf(\"%c%c %c%c\", from, from + 1, to, to + 1); // 读入\\x1b\n+ scanf(\" %c";
    student.check(&["distance", "a.c"]).assert().code(1).stdout(contains(change));
    assert!(fs::read(student.path("a.c")).unwrap() == *source);
    student.check(&["distance", "."]).assert().stdout("./a.c\tWrong Answer\tinput-output\n");
}

/// How many optimised builds a check of this source makes.
fn builds(edits: &[(&str, &str)]) -> usize {
    let counting = "#!/bin/sh\ncase \"$*\" in *-O0*) ;; *-O2*) echo >> \"${0%/*}/log\";; esac\nexec cc \"$@\"\n";
    let student = Student::new().with("a.c", edited(C, edits)).with_program("counting", counting);
    student.check(&["distance", "a.c"]).env("CC", "./counting").assert().code(1);
    student.read("log").len()
}

#[test]
fn fixes_cost_no_build_if_no_slip_matches_and_at_most_four() {
    assert_eq!(builds(&[WRONG_KING]), 1);
    let innocent = r#"char c; if (0) { fflush(stdin); while (scanf("%c", &c)); printf("%I64d", 1); getch(); } int count"#;
    assert_eq!(
        builds(&[WRONG_KING, ("int count", innocent), ("int main", "int getch(void); int main")]),
        1 + 4
    );
}

#[test]
fn cpp_in_a_c_file_is_told_so() {
    fails(C, &[("<stdio.h>", "<cstdio>")], "compile")
        .says("This file builds as C++.")
        .lacks("one file");
    fails(C, &[("<stdio.h>", "<cstdio>"), ("count, i;", "count, i")], "compile").lacks("Note");
}

#[test]
fn a_header_of_ones_own_is_told_that_a_judge_takes_one_file() {
    let student =
        Student::new().with("a.c", edited(C, &[("<stdlib.h>", "\"mine.h\"")])).with("mine.h", "");
    student
        .check(&["distance", "a.c"])
        .assert()
        .code(1)
        .stdout(contains("A judge takes one file only."));
}

#[test]
fn no_construct_is_named_on_a_guess() {
    let run = Student::new().script("distance", &[], "true").assert();
    run.stdout(contains("(no-output)").and(contains("freopen").not()).and(contains("Fix").not()));
    fails(C, &[("i < count", "0")], "no-output").lacks("freopen");
}
