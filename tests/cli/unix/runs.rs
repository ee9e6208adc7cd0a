//! How `check` runs a program, and programs that misbehave or do not start.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use super::student::{Student, report, script};
use crate::support::{BINARY, PATIENCE, read, tests};

/// It is only for programs that never end, so no result depends on the speed of the machine.
const QUICK: [&str; 2] = ["--time-limit", "0.05"];

fn eventually(what: &str, condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < PATIENCE, "{what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Requires the end of every process listed in a file.
pub fn assert_ended(list: &Path) {
    let list = read(list);
    assert!(!list.is_empty());
    for id in list.lines() {
        let state = || fs::read_to_string(format!("/proc/{id}/stat")).ok();
        eventually("a child lives on", || state().is_none_or(|state| state.contains(") Z ")));
    }
}

fn gets(flags: &[&str], text: &str, verdict: &str) {
    let student = Student::new();
    student
        .script("distance", flags, text)
        .assert()
        .code(1)
        .stdout(starts_with(verdict))
        .stderr("");
    assert_eq!(student.files(), 0, "written without --save");
}

tests! {
    silence_is_a_wrong_answer: gets(&[], "true", "Wrong Answer\n"),
    a_bad_status_is_a_runtime_error: gets(&[], "$0 distance; exit 3", "Runtime Error (exit status: 3)"),
    a_bad_status_with_no_output_is_one_too: gets(&[], "exit 3", "Runtime Error (exit status: 3)"),
    a_signal_is_a_runtime_error: gets(&[], "kill -KILL $$", "Runtime Error (signal: 9"),
    endless_lines_exceed_the_output_limit: gets(&[], "yes", "Output Limit Exceeded"),
    an_endless_line_exceeds_the_output_limit: gets(&[], "cat /dev/zero", "Output Limit Exceeded"),
    endless_standard_error_times_out: gets(&QUICK, "yes >&2", "Time Limit Exceeded"),
    a_hang_with_closed_streams_times_out: gets(&QUICK, "exec <&- >&- 2>&-; sleep 600", "Time Limit Exceeded"),
}

#[test]
fn untidy_output_and_a_noisy_standard_error_are_forgiven() {
    let text = r"head -c 200000 /dev/zero >&2; $0 distance | sed 's/$/  \r/'; echo; echo";
    script(&[], text)
        .success()
        .stdout(starts_with("Accepted: 4098 cases in 11 runs\nSlowest run: "));
}

#[test]
fn the_runs_of_a_command_take_turns() {
    // It takes only the judge's 20 pairs, and keeps them in a file that all its runs share.
    let text = "head -n 21 > shared; $0 distance shared";
    script(&[], text).success().stdout(starts_with("Accepted: 4098 cases"));
}

#[test]
fn standard_input_is_a_regular_file_that_is_gone_afterwards() {
    let student = Student::new();
    let mut check = student.script("distance", &[], "[ -f /dev/stdin ] && $0 distance");
    check.env("TMPDIR", student.path("")).assert().success();
    assert_eq!(student.files(), 0);
}

/// Requires this stack, in KiB, when `check` starts under these limits.
fn has_stack(limits: &str, stack: &str) {
    let solution = format!("[ $(ulimit -s) = {stack} ] && $0 distance");
    let start = format!(r#"ulimit {limits}; exec $0 check distance -- sh -c "$1" $0"#);
    Command::new("sh").args(["-c", &start, BINARY, &solution]).assert().success();
}

tests! {
    the_stack_is_256_mib: has_stack("-S -s 8192", "262144"),
    or_else_the_most_allowed: has_stack("-s 20000; ulimit -S -s 8192", "20000"),
}

#[test]
fn stopping_a_program_ends_the_whole_group() {
    let student = Student::new();
    let run = student.script("distance", &[], "sleep 600 & echo $! >> children; yes").assert();
    run.code(1).stdout(starts_with("Output Limit Exceeded"));
    assert_ended(&student.path("children"));
}

#[test]
fn children_left_behind_are_ended_and_do_not_change_the_verdict() {
    let student = Student::new();
    student
        .script("distance", &[], "sleep 600 & echo $! >> children; $0 distance")
        .assert()
        .success();
    assert_ended(&student.path("children"));
}

#[test]
fn a_child_that_leaves_the_group_cannot_hold_up_the_verdict() {
    // It keeps our pipe open for as long as we keep the other end.
    let text = "setsid sh -c 'touch left; while echo >&2; do sleep 0.1; done' &
                until rm left 2> /dev/null; do sleep 0.01; done";
    script(&[], text).code(1).stdout(starts_with("Wrong Answer"));
}

#[test]
fn output_that_is_written_while_we_are_paused_is_read() {
    // The helper wakes us only after the program has written its answers and ended.
    let text = "kill -STOP $PPID; $0 distance
                (until grep -q ') Z' /proc/$$/stat; do sleep 0.01; done; kill -CONT $PPID) &";
    let student = Student::new().with("a.in", "a1 c3\n".repeat(5000));
    student.script("distance", &["--input", "a.in"], text).assert().success();
}

const HANG: &str = "sleep 600 & echo $! > children; wait";

/// Starts a check through `launcher`, and signals it once its program has listed a child.
fn signalled(student: &Student, launcher: &str, text: &str, signal: &str) -> Child {
    signalled_with(student, &[launcher], Stdio::piped(), text, signal)
}

fn signalled_with(
    student: &Student,
    launcher: &[&str],
    stderr: Stdio,
    text: &str,
    signal: &str,
) -> Child {
    let mut check = Command::new("env");
    check.arg("--default-signal").args(launcher);
    check.args([
        BINARY,
        "check",
        "distance",
        "--time-limit",
        "600",
        "--save",
        "saved",
        "--",
        "sh",
        "-c",
        text,
        BINARY,
    ]);
    check.current_dir(&student.0).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(stderr);
    let child = check.spawn().unwrap();
    eventually("no start", || {
        fs::read(student.path("children")).is_ok_and(|list| list.ends_with(b"\n"))
    });
    Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).assert().success();
    child
}

fn ends_everything(signal: &str) {
    let student = Student::new();
    let child = signalled(&student, "env", HANG, signal);
    child.wait_with_output().unwrap().assert().code(130).stdout("").stderr("");
    assert_ended(&student.path("children"));
}

tests! {
    ctrl_c_ends_the_whole_group: ends_everything("INT"),
    ctrl_backslash_ends_the_whole_group: ends_everything("QUIT"),
    a_hang_up_ends_the_whole_group: ends_everything("HUP"),
    a_request_to_end_ends_the_whole_group: ends_everything("TERM"),
}

const WAIT: &str = "echo > children; until [ -e go ]; do sleep 0.01; done; $0 distance";

#[test]
fn nohup_is_respected() {
    let student = Student::new();
    let child = signalled(&student, "nohup", WAIT, "HUP");
    fs::write(student.path("go"), "").unwrap();
    child.wait_with_output().unwrap().assert().success();
}

/// A library that hides `/proc`, which macOS does not have. It leaves a file to show that it did.
const WITHOUT_PROC: &str = r#"
#include <fcntl.h>
#include <string.h>
int open64(const char *path, int flags, int mode) {
    if (strncmp(path, "/proc/", 6) != 0) return openat(AT_FDCWD, path, flags, mode);
    if (strcmp(path, "/proc/self/status") == 0) creat("hidden", 0600);
    return openat(AT_FDCWD, "missing", O_RDONLY);
}"#;

/// Hangs up on a check that runs in a terminal, on a system without `/proc`.
fn hung_up_without_proc(launcher: &str, text: &str) -> (Assert, Student) {
    let student = Student::new().with("hide.c", WITHOUT_PROC);
    let mut compiler = Command::new("cc");
    compiler
        .args(["-shared", "-fPIC", "hide.c", "-o", "hide.so"])
        .current_dir(&student.0)
        .assert()
        .success();
    let terminal = nix::pty::openpty(None, None).unwrap();
    let launcher = ["LD_PRELOAD=./hide.so", launcher];
    let child = signalled_with(&student, &launcher, terminal.slave.into(), text, "HUP");
    fs::write(student.path("go"), "").unwrap();
    assert!(student.path("hidden").exists());
    (child.wait_with_output().unwrap().assert(), student)
}

#[test]
fn without_proc_a_hang_up_of_the_terminal_ends_the_whole_group() {
    let (run, student) = hung_up_without_proc("env", HANG);
    run.code(130);
    assert_ended(&student.path("children"));
}

#[test]
fn without_proc_nohup_is_respected() {
    hung_up_without_proc("nohup", WAIT).0.success();
}

#[test]
fn ctrl_c_after_a_failure_prints_and_saves_the_best_so_far() {
    let student = Student::new();
    let text = format!("read count; [ $count = 1 ] && {{ {HANG}; }}; $0 distance | sed s/Inf/2/");
    let child = signalled(&student, "env", &text, "INT");
    child
        .wait_with_output()
        .unwrap()
        .assert()
        .code(130)
        .stdout(starts_with("Wrong Answer\n").and(contains("Interrupted")));
    assert_eq!(student.read("saved"), "2\na1 c3\nf5 f8\n");
}

#[test]
fn the_report_marks_the_difference_and_escapes_the_programs_text() {
    let text = r"printf '2 1 \033[2J 1\n'; seq 9 >&2; printf 'last\007\n' >&2";
    let panels = "\
Input             Expected          Actual
1                 2 1 2 1           2 1 \\x1b[2J 1
a1 c3                 ^                 ^

From its standard error
7
8
9
last\\x07
";
    Student::new()
        .with("a.in", "1\na1 c3\n")
        .script("distance", &["--input", "a.in"], text)
        .assert()
        .stdout(contains(panels));
}

#[test]
fn gbk_output_is_shown_as_chinese() {
    script(&[], r"printf '\307\353\312\344\310\353\n'; $0 distance")
        .stdout(contains("It prints `请输入`"));
}

#[test]
fn a_long_input_and_a_late_difference_still_fit_the_screen() {
    let report = report(&script(&[], "$0 distance | sed '19s/^/9/; 19s/$/00000000000000000000000000000000000000000000000000000000/'").code(1));
    assert!(report.contains("... 4 lines") && report.contains("--save FILE"), "{report}");
    assert!(report.contains("^                 ^"), "{report}");
    assert!(
        report.lines().count() <= 24 && report.lines().all(|line| line.len() <= 80),
        "{report}"
    );
}

fn does_not_start(student: Student, program: &str, hint: &str) {
    let run: Assert = student.check(&["distance", "--", program]).assert();
    run.code(2)
        .stdout("")
        .stderr(contains(format!("cannot start `{program}`")).and(contains(hint)));
}

tests! {
    a_missing_program_is_named: does_not_start(Student::new(), "./missing;true", "give the command"),
    a_program_here_needs_its_folder: does_not_start(Student::new().with_program("mine", "#!/bin/sh\n"), "mine", "`./mine`"),
    a_source_is_no_program: does_not_start(Student::new().with("a.cpp", ""), "./a.cpp", "it is a source file"),
    a_quoted_command_is_one_word: does_not_start(Student::new(), "python3 main.py", "remove the quotes"),
    a_script_may_not_be_allowed_to_run: does_not_start(Student::new().with("a", "#!/bin/sh\n"), "./a", "chmod +x"),
    a_script_in_crlf_is_named: does_not_start(Student::new().with_program("a", "#!/bin/sh\r\n"), "./a", "CRLF"),
    also_through_env: does_not_start(Student::new().with_program("a.py", "#!/usr/bin/env sh\r\n"), "./a.py", "CRLF"),
}

#[test]
fn a_save_after_the_dashes_is_pointed_out() {
    let run = Student::new().check(&["distance", "--", "true", "--save", "a.in"]).assert();
    run.code(1).stdout(contains("put `--save FILE` before the `--`"));
}

#[test]
fn a_failed_save_exits_with_2_after_the_report() {
    let run = script(&["--save", "missing/failing.in"], "true");
    run.code(2).stdout(starts_with("Wrong Answer")).stderr(contains("cannot write"));
}

#[test]
fn a_closed_pipe_keeps_the_verdicts_status() {
    let (_, writer) = std::io::pipe().unwrap();
    let mut check = Command::new(BINARY);
    check.args(["check", "distance", "--", "true"]).stdout(writer).assert().code(1).stderr("");
}
