//! `check` from source files: building, names, and a class.

use std::fs;

use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

use super::student::{Student, edited, report};
use crate::support::{boardjudge, stdout};

fn right() -> String {
    edited("distance.c", &[])
}

fn wrong() -> String {
    edited("distance.c", &[("x > y ? x : y", "x + y")])
}

fn gbk(text: &str) -> Vec<u8> {
    encoding_rs::GBK.encode(text).0.into_owned()
}

#[test]
fn our_rust_submission_is_accepted() {
    let student =
        Student::new().with("my answer.rs", stdout(&mut boardjudge(&["source", "distance"])));
    student.check(&["distance", "my answer.rs"]).assert().success();
}

#[test]
fn a_panic_shows_its_message_and_the_users_line() {
    let student = Student::new().with("作业.rs", "fn main() {\n    panic!(\"no way\");\n}\n");
    let run = student.check(&["distance", "作业.rs"]).assert();
    run.code(1)
        .stdout(contains("Cause (crash): It crashed: no way\n").and(contains("at 作业.rs:2:5")));
}

#[test]
fn the_users_files_are_safe_and_nothing_is_left_behind() {
    let source =
        edited("distance.c", &[("int count", r#"freopen("out.txt", "w", stdout); int count"#)]);
    let (student, scratch) =
        (Student::new().with("a.c", source).with("out.txt", "mine"), Student::new());
    student.check(&["distance", "a.c"]).env("TMPDIR", scratch.path("")).assert().code(1);
    assert_eq!(
        (student.read("out.txt").as_str(), student.files(), scratch.files()),
        ("mine", 2, 0)
    );
}

#[test]
fn a_gbk_source_with_a_chinese_name_shows_its_prompt() {
    let source = gbk(&edited("distance.c", &[("int count", r#"puts("请输入組數"); int count"#)]));
    let run = Student::new()
        .with("张 三/第一题.c", source)
        .check(&["distance", "张 三/第一题.c"])
        .assert();
    run.code(1).stdout(contains("Cause (extra-text): It prints `请输入組數`"));
}

/// A right source with these lines on top. In UTF-8, the comment below them is not valid GBK.
fn python_under(top: &str) -> String {
    format!("{top}\n# 正确的程序\n{}", edited("distance.py", &[]))
}

#[test]
#[ignore = "needs Python"]
fn python_in_gbk_or_utf16_is_accepted_with_and_without_a_declaration() {
    for top in ["", "# coding: gbk", "#!python\n  # coding=gbk", "# coding: utf-16"] {
        let source = python_under(top);
        let utf16 = "\u{feff}".encode_utf16().chain(source.encode_utf16());
        let student = Student::new()
            .with("a.py", gbk(&source))
            .with("b.py", Vec::from_iter(utf16.flat_map(u16::to_le_bytes)));
        student.check(&["distance", "a.py", "b.py"]).assert().success();
    }
}

#[test]
#[ignore = "needs Python"]
fn python_in_utf8_builds_only_if_python_itself_starts_it() {
    for (top, error) in [
        ("# coding: uft-8", Some("unknown encoding: uft-8")),
        ("# coding=gbk", Some("'gbk' codec can't decode")),
        ("\u{feff}# coding: uft-8", Some("unknown encoding: uft-8")),
        ("\u{feff}# -*- coding: utf-8 -*-", None),
        ("# coding: latin-1", None),
    ] {
        let student = Student::new().with("a.py", python_under(top));
        let mut python = assert_cmd::Command::new("python3");
        python
            .arg(student.path("a.py"))
            .write_stdin("0\n")
            .assert()
            .code(i32::from(error.is_some()));
        let run = student.check(&["distance", "a.py"]).assert();
        match error {
            Some(error) => run.code(1).stdout(starts_with("Compile Error\n").and(contains(error))),
            None => run.success(),
        };
    }
}

#[test]
#[ignore = "needs Python"]
fn python_is_found_once_through_its_shim() {
    let real = stdout(
        assert_cmd::Command::new("python3").args(["-c", "import sys; print(sys.executable)"]),
    );
    let shim = format!("#!/bin/sh\necho >> \"$PATH/calls\"\nexec {} \"$@\"\n", real.trim());
    let student =
        Student::new().with("a.py", edited("distance.py", &[])).with_program("python", &shim);
    student.check(&["distance", "a.py"]).env("PATH", student.path("")).assert().success();
    assert_eq!(student.read("calls"), "\n");
}

#[test]
#[ignore = "needs Java"]
fn java_in_gbk_is_accepted() {
    let source = gbk(&edited("distance.java", &[("A right solution", "正确的程序")]));
    Student::new().with("第 一.java", source).check(&["distance", "第 一.java"]).assert().success();
}

#[test]
fn globals_named_data_and_index_build_under_an_older_standard() {
    let edits = [
        (
            "int main(void) {",
            "#include <array>\nusing namespace std;\nint data, index;\nint main() { data = index;",
        ),
        ("x > y ? x : y", "x + y"),
    ];
    let run = Student::new()
        .with("a.cxx", edited("distance.c", &edits))
        .check(&["distance", "a.cxx"])
        .assert();
    run.stdout(starts_with("Wrong Answer").and(contains("-std=gnu++14")));
}

#[test]
fn undeclared_abs_and_memset_build_as_they_did_on_old_compilers() {
    let edits = [("#include <stdlib.h>", ""), ("int x =", "memset(to + 2, 0, 1); int x =")];
    let student = Student::new().with("a.cc", edited("distance.c", &edits));
    let run = student.check(&["distance", "a.cc"]).assert();
    run.success().stdout(contains("-include stdlib.h").and(contains("-include string.h")));
}

#[test]
fn cc_is_honoured_and_a_lack_of_sanitizers_is_said() {
    let cc = "#!/bin/sh\ncase \"$*\" in *sanitize*) exit 1;; esac\nexec cc \"$@\"\n";
    let student = Student::new().with("a.c", right()).with_program("plain-cc", cc);
    let run = student.check(&["distance", "a.c"]).env("CC", "./plain-cc -w").assert();
    run.success().stdout(starts_with("Accepted").and(contains("does not build with sanitizers")));
}

#[test]
fn a_memory_error_with_right_answers_is_a_runtime_error_again_when_saved() {
    let source = edited(
        "distance.c",
        &[("int x =", "static volatile int seen[7]; (void)seen[from[0] - 'a']; int x =")],
    );
    let student = Student::new().with("a.c", source);
    for flag in ["--save", "--input"] {
        let run = student.check(&["distance", flag, "failing.in", "a.c"]).assert();
        run.code(1).stdout(starts_with("Runtime Error").and(contains("\na.c:11: index 7")));
    }
    assert!(student.read("failing.in").starts_with("1\nh"));
}

#[test]
fn a_missing_compiler_is_named() {
    let run = Student::new()
        .with("a.cpp", right())
        .check(&["distance", "a.cpp"])
        .env("PATH", "/missing")
        .env_remove("CXX")
        .assert();
    run.code(2).stdout("").stderr(contains("cannot find `g++`").and(contains("hint: install it")));
}

#[test]
fn a_wrong_cxx_is_named() {
    let run = Student::new()
        .with("a.cpp", right())
        .check(&["distance", "a.cpp"])
        .env("CXX", "missing++")
        .assert();
    run.code(2).stderr(contains("`missing++`").and(contains("hint: CXX names it")));
}

#[test]
fn a_missing_source_is_named() {
    Student::new()
        .check(&["distance", "a.c"])
        .assert()
        .code(2)
        .stderr(contains("cannot read `a.c`"));
}

#[test]
fn an_unknown_extension_points_to_the_other_form() {
    Student::new()
        .with("a.out", "")
        .check(&["distance", "a.out"])
        .assert()
        .code(2)
        .stderr(contains("after `--`"));
}

#[test]
fn one_source_saved_as_text_gets_the_hint_of_a_class() {
    let run = Student::new().with("a.c.txt", "").check(&["distance", "a.c.txt"]).assert();
    run.code(2).stdout("").stderr(contains("remove `.txt`").and(contains("--").not()));
}

#[test]
fn a_class_gets_a_line_each_with_names_that_nothing_acts_on() {
    let files =
        [("=a.c", wrong()), ("-b.c", "?".to_owned()), ("+c\t.c", wrong()), ("@d.c", right())];
    let student =
        files.iter().fold(Student::new(), |student, (name, text)| student.with(name, text));
    student
        .check(&["distance"])
        .args(files.map(|(name, _)| name))
        .assert()
        .code(1)
        .stderr(starts_with("totals: "))
        .stdout(
            "./=a.c\tWrong Answer\trule\n./-b.c\tCompile Error\tcompile\n\
         ./+c\\t.c\tWrong Answer\trule\n./@d.c\tAccepted\t\n",
        );
}

#[test]
fn a_class_with_no_failure_exits_with_0() {
    let run = Student::new().with("a.c", right()).check(&["distance", "a.c", "a.c"]).assert();
    assert_eq!(report(&run.success()), "a.c\tAccepted\t\n".repeat(2));
}

#[test]
fn a_file_that_cannot_be_checked_does_not_stop_a_class() {
    let run = Student::new().with("b.c", wrong()).check(&["distance", "a.docx", "b.c"]).assert();
    run.code(2)
        .stdout(starts_with("a.docx\tNot Checked\t\n").and(ends_with("rule\n")))
        .stderr(contains("`a.docx`"));
}

#[test]
fn save_takes_one_source() {
    let student = Student::new().with("a.c", wrong());
    student.check(&["distance", "--save", "x", "a.c", "a.c"]).assert().code(2).stdout("");
    assert!(!fs::exists(student.path("x")).unwrap());
}
