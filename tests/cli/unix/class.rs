//! A folder of students' work, and `--reports`.

use std::fs;
use std::os::unix::fs::symlink;

use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use super::student::{Student, edited, report};

/// It fails on the sample, which is quick.
const WRONG: &str = "#include <stdio.h>\nint main() { puts(\"2 1 2 1\"); }";

#[test]
fn a_folder_gives_a_line_for_each_source_and_for_each_student_without_one() {
    let student = Student::new()
        .with("class/s10/deep/er/a.c", WRONG)
        .with("class/s10/Debug/a.obj", "")
        .with("class/s2/b.c", edited("distance.c", &[]))
        .with("class/s2/._b.c", "")
        .with("class/s3/essay.docx", "")
        .with("class/.git/x.c", "")
        .with("class/__MACOSX/s2/b.c", "")
        .with("elsewhere/y.c", "");
    symlink("../elsewhere", student.path("class/link")).unwrap();
    student.check(&["distance", "class"]).assert().code(2).stdout(
        "class/s2/b.c\tAccepted\t\nclass/s3\tNot Checked\t\nclass/s10/deep/er/a.c\tWrong Answer\tignores-input\n",
    ).stderr(
        "note: skipped 3 other files; a source ends in .c, .cpp, .cc, .cxx, .c++, .rs, .py or .java\n\
         error: `class/s3` holds no source file\nerror: 1 of 3 could not be checked\n",
    );
}

#[test]
fn a_folder_with_one_source_gives_a_line_too() {
    let run = Student::new().with("class/a.c", WRONG).check(&["distance", "class"]).assert();
    run.code(1).stdout("class/a.c\tWrong Answer\tignores-input\n").stderr("");
}

#[test]
fn a_folder_with_no_source_at_all_is_refused() {
    let run = Student::new().with("class/s1/a.docx", "").check(&["distance", "class"]).assert();
    run.code(2).stdout("").stderr("error: `class` holds no source file\n");
}

#[test]
fn a_missing_compiler_is_named_once() {
    let student = Student::new().with("a.java", "").with("b.java", "");
    let run = student.check(&["distance", "."]).env("PATH", "/missing").assert();
    run.code(2)
        .stdout(contains("Not Checked").count(2))
        .stderr(contains("cannot find `javac`").count(1));
}

#[test]
fn reports_mirror_the_paths_and_stay_in_their_folder() {
    let student = Student::new()
        .with("a.c", WRONG)
        .with("here/a.c", "?")
        .with("here/s/1/b.txt", "")
        .with("here/s/2/c.c", WRONG);
    let check = |args: &[&str]| student.check(args).current_dir(student.path("here")).assert();
    let whole = student.path("a.c");
    check(&["distance", "--reports", "out", "../a.c", "a.c", "s", whole.to_str().unwrap()])
        .code(2)
        .stdout(starts_with("../a.c\tWrong Answer\tignores-input\n"));
    assert_eq!(student.read("here/out/a.c.txt"), report(&check(&["distance", "../a.c"])));
    assert!(student.read("here/out/a.c.2.txt").starts_with("Compile Error\n"));
    assert!(student.read("here/out/s/1.txt").starts_with("Not Checked\n"));
    assert!(student.read("here/out/s/2/c.c.txt").starts_with("Wrong Answer\n"));
    assert!(
        student.read(&format!("here/out{}.txt", whole.display())).starts_with("Wrong Answer\n")
    );
    assert_eq!(student.files(), 2);
}

#[test]
fn one_source_gets_its_report_on_the_screen_and_in_the_folder() {
    let student = Student::new().with("a.c", WRONG);
    let run = student.check(&["distance", "--reports", "out", "a.c"]).assert();
    run.code(1).stdout(student.read("out/a.c.txt"));
}

#[test]
fn reports_need_a_new_or_an_empty_folder() {
    let student = Student::new().with("a.c", WRONG).with("out/a.c.txt", "mine");
    let run = student.check(&["distance", "--reports", "out", "a.c"]).assert();
    run.code(2).stdout("").stderr(contains("not empty").and(contains("`out`")));
    assert_eq!(fs::read_dir(student.path("out")).unwrap().count(), 1);
}
