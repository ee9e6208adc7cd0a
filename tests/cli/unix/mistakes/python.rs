//! Both problems, in Python.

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
    fails("distance.py", &[("range(", "range（")], "compile")
        .says("\"distance.py\", line 3")
        .says("SyntaxError");
}

#[test]
#[ignore = "needs Python"]
fn prompt() {
    fails("distance.py", &[("input()", r#"input("请输入组数：")"#)], "extra-text")
        .says("`请输入组数：`");
}

#[test]
#[ignore = "needs Python"]
fn split_at_one_space() {
    fails("distance.py", &[("split()", "split(' ')")], "input-spacing")
        .says("trailing spaces")
        .pairs(1);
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
