//! `check --input`.

use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use super::student::{Student, report};

#[test]
fn a_folder_is_tried_in_natural_order_byte_for_byte() {
    let files = ["\u{feff}a1,c3", "1\r\nb2 b2\r\n", "Input\n0\n"];
    let student = Student::new()
        .with("t/1.in", files[0])
        .with("t/2.in", files[1])
        .with("t/10.in", files[2])
        .with("t/1.out", "?");
    let run = student.script("distance", &["--input", "t"], "tee -a log | $0 distance").assert();
    run.success().stdout(starts_with("Accepted: 2 cases in 3 runs\n"));
    assert_eq!(student.read("log"), files.concat());
}

#[test]
fn an_answer_file_that_differs_is_named_with_its_line() {
    let utf16 = Vec::from_iter(
        "\u{feff}2 1 2 1 \r\n3 1 1 Inf\r\n\r\n".encode_utf16().flat_map(u16::to_le_bytes),
    );
    let student = Student::new()
        .with("t/1.in", "a1 c3\nf5 f8\n")
        .with("t/1.out", utf16)
        .with("t/1.ans", "2 1 2 1\n3 1 1 inf\n")
        .with("t/2.in", "a1 c3\n")
        .with("t/2.out", "");
    let text =
        report(&student.script("distance", &["--input", "t"], "$0 distance").assert().success());
    let notes = Vec::from_iter(
        text.lines().filter_map(|line| line.strip_prefix("Note: ")?.split(". ").next()),
    );
    assert_eq!(
        notes,
        [
            "`t/1.ans` differs from the right output at line 2",
            "`t/2.out` differs from the right output at line 1"
        ]
    );
}

#[test]
fn the_files_of_a_folder_are_read_when_their_turn_comes() {
    let student = Student::new().with("t/1.in", "a1 c3\n").with("t/2.in", "a1 c3\n");
    let text = "echo b2 b2 > t/2.in; tee -a log | $0 distance";
    student.script("distance", &["--input", "t"], text).assert().success();
    assert_eq!(student.read("log"), "a1 c3\nb2 b2\n");
}

#[test]
fn one_file_may_be_a_pipe() {
    let mut check = Student::new().script("distance", &["--input", "/dev/stdin"], "$0 distance");
    check
        .current_dir("/")
        .write_stdin("a1 c3\n")
        .assert()
        .success()
        .stdout(starts_with("Accepted: 1 cases"));
}

#[test]
fn a_failure_names_its_file_and_is_shrunk() {
    let student = Student::new().with("t/1.in", "a1 c3\n").with("t/2.in", "3  A1 C3, f5 f8, b2 b2");
    let run = student
        .script("distance", &["--input", "t", "--save", "s"], "$0 distance | sed s/Inf/2/")
        .assert();
    run.code(1).stdout(contains("Cause (rule)").and(contains("It fails on `t/2.in`")));
    assert_eq!(student.read("s"), "1\nf5 f8\n");
}

#[test]
fn a_saved_failure_gets_the_same_verdict_and_cause() {
    let student = Student::new();
    let [saved, again] = ["--save", "--input"].map(|flag| {
        let run = student.script("liuzichong", &[flag, "s"], r"tr '\r' 0 | $0 liuzichong").assert();
        String::from_iter(report(&run.code(1)).split_inclusive('\n').take(2))
    });
    assert!(saved.contains("input-spacing") && saved == again, "{saved}{again}");
}

#[test]
fn a_layout_of_the_files_own_is_shown_as_it_is() {
    let student = Student::new().with("a.in", "1\na1,c3\n");
    let run = student.script("distance", &["--input", "a.in"], "tr , x | $0 distance").assert();
    run.code(1).stdout(contains("fails with the layout of your").and(contains(r"a1,c3\n")));
}

#[test]
fn no_count_is_not_blamed_where_it_was_not_given() {
    let student = Student::new().with("a.in", "a1 c3\n");
    let run =
        student.script("distance", &["--input", "a.in"], "read count; $0 distance; true").assert();
    run.stdout(contains("Cause (count-line)").and(contains("--no-count").not()));
}

/// Requires exit status 2 and this message, with the program never started.
fn refuses(student: Student, flags: &[&str], message: &str) {
    student
        .script("distance", flags, "touch ran")
        .assert()
        .code(2)
        .stdout("")
        .stderr(contains(message));
    assert!(!student.path("ran").exists());
}

#[test]
fn a_file_that_the_solver_refuses_stops_everything() {
    let student = Student::new().with("t/1.in", "0\n").with("t/2.in", "1\na1 i9\n");
    refuses(student, &["--input", "t"], "`t/2.in`: line 2, column 4: `i9` is not a square");
}

#[test]
fn an_endless_file_is_refused() {
    refuses(Student::new(), &["--input", "/dev/zero"], "`/dev/zero`: it is larger than 16 MiB");
}

#[test]
fn a_folder_without_tests_is_refused() {
    refuses(Student::new(), &["--input", "."], "holds no `*.in` file");
}

#[test]
fn files_without_any_value_test_nothing() {
    let student = Student::new().with("t/1.in", "").with("t/2.in", "\u{feff} \r\n\n\x1a");
    for path in ["t/1.in", "t/2.in", "t"] {
        let run = student.script("liuzichong", &["--input", path], "touch ran").assert();
        run.code(2).stdout("").stderr(contains(format!("`{path}`: it holds no value")));
    }
    assert!(!student.path("ran").exists());
}

#[test]
fn one_value_among_the_files_makes_a_test() {
    let student = Student::new().with("t/1.in", "").with("t/2.in", "0\n");
    student.script("liuzichong", &["--input", "t"], "$0 liuzichong").assert().success();
    student.script("liuzichong", &["--input", "t"], "true").assert().code(1);
    student.script("distance", &["--input", "t/2.in"], "true").assert().success();
    student.script("distance", &["--input", "t/2.in"], "echo 0").assert().code(1);
}

#[test]
fn a_count_contradicts_no_count() {
    refuses(
        Student::new().with("a.in", "0\n"),
        &["--no-count", "--input", "a.in"],
        "it has a count",
    );
}

#[test]
fn the_output_limit_grows_with_the_right_output() {
    let student = Student::new().with("a.in", "1\n7 3\n".repeat(40_000));
    student.script("liuzichong", &["--input", "a.in"], "$0 liuzichong").assert().success();
}
