//! Both problems, in Python.

use super::fixes::is_fixed;
use super::*;

#[test]
#[ignore = "needs Python"]
fn right_distance() {
    accepted("distance.py", &[]);
}

#[test]
#[ignore = "needs Python"]
fn right_liuzichong() {
    accepted("liuzichong.py", &[]);
}

#[test]
#[ignore = "needs Python"]
fn full_width_bracket() {
    is_fixed("distance.py", &[("range(", "range（")], "compile", 1)
        .says("\"distance.py\", line 3")
        .says("SyntaxError");
}

#[test]
#[ignore = "needs Python"]
fn prompt() {
    is_fixed("distance.py", &[("input()", r#"input("请输入组数：")"#)], "extra-text", 1)
        .says("`请输入组数：`");
}

#[test]
#[ignore = "needs Python"]
fn split_at_one_space() {
    is_fixed("distance.py", &[("split()", "split(' ')")], "input-spacing", 1)
        .says("+ start, end = input().split()")
        .pairs(1);
}

#[test]
#[ignore = "needs Python"]
fn an_extra_line_comes_before_a_split_at_one_space() {
    let edits = [("split()", "split(' ')"), ("print(0, 0, 0, 0)", "print(0, 0, 0, 0); print(1)")];
    fails("distance.py", &edits, "extra-text").says("Wrong Answer\n").says(" 0 0 0 0 ").pairs(1);
}

#[test]
#[ignore = "needs Python"]
fn no_count_and_no_end_and_a_wrong_king() {
    let edits =
        [("for _ in range(int(input()))", "while True"), ("max(files, ranks)", "files + ranks")];
    fails("distance.py", &edits, "count-line").says("--no-count");
}

#[test]
#[ignore = "needs Python"]
fn unknown_name() {
    let judged = fails("distance.py", &[("print(0, 0, 0, 0)", "print(zeros)")], "crash");
    judged
        .says("It crashed: NameError")
        .says("\"distance.py\", line 8")
        .says("    print(zeros)\n")
        .pairs(1);
}

#[test]
#[ignore = "needs Python"]
fn end_of_input_not_caught() {
    fails("liuzichong.py", &[("except EOFError", "except KeyError")], "does-not-stop")
        .says("EOFError")
        .games(1, 1);
}

/// Python 3.12 warns of the escape, and older ones of the `is`.
#[test]
#[ignore = "needs Python"]
fn syntax_error_after_a_warning() {
    let edits = [("\nfor", "space = '\\s'; space is 1\nfor"), ("max(", "max（")];
    fails("distance.py", &edits, "compile").says("SyntaxError");
}

#[test]
#[ignore = "needs Python"]
fn six_is_white_though_that_crashes_many_games() {
    let edits = [("board[i] > 6", "board[i] >= 6"), ("piece > 6", "piece >= 6")];
    fails("liuzichong.py", &edits, "rule").says("piece 6 takes part");
}

#[test]
#[ignore = "needs Python"]
fn raw_input() {
    is_fixed("distance.py", &[("input()", "raw_input()")], "crash", 1);
}

#[test]
#[ignore = "needs Python"]
fn bare_except_that_hides_a_typo() {
    fails(
        "liuzichong.py",
        &[("except EOFError", "except"), ("int(input())", "itn(input())")],
        "no-output",
    )
    .says("+ except EOFError:\nWith this change it shows its error:\nNameError");
}

#[test]
#[ignore = "needs Python"]
fn bare_except_that_hides_only_the_end_of_the_input() {
    let edits = [
        ("except EOFError", "except"),
        ("int(input())", "int(__import__('sys').stdin.readline())"),
        ("case += 1", "continue"),
    ];
    fails("liuzichong.py", &edits, "no-output").lacks("Fix");
}

#[test]
#[ignore = "needs Python"]
fn print_with_a_comma_at_its_end() {
    let edits = [
        ("print(max(files, ranks), ", "print max(files, ranks),\n        print "),
        ("2, bishop)", "2, bishop"),
    ];
    is_fixed("distance.py", &edits, "compile", 1);
}

#[test]
#[ignore = "needs Python"]
fn print_with_a_hash_in_its_string() {
    is_fixed(
        "liuzichong.py",
        &[(r##"print(f"#Case {case}:")"##, r##"print "#Case %d:" % case"##)],
        "compile",
        1,
    );
}

#[test]
#[ignore = "needs Python"]
fn right_with_a_bare_exit() {
    accepted_with_note("liuzichong.py", &[("break", "exit()")], "liuzichong.py:7: QingdaoU");
}
