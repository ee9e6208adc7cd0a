//! `check` against programs that misbehave.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use tempfile::TempDir;

use crate::support::{BINARY, PATIENCE, boardjudge, read, spawn};

/// Checks a shell script, in which `$0` is the solver, as a solution of distance.
fn check(folder: &TempDir, flags: &[&str], script: &str) -> Assert {
    let mut check = boardjudge(&["check", "distance"]);
    check.args(flags).args(["--", "sh", "-c", script, BINARY]).current_dir(folder).assert()
}

fn eventually(what: &str, condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < PATIENCE, "{what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Requires the end of every process listed in a file.
fn assert_ended(list: &Path) {
    let list = read(list);
    assert!(!list.is_empty());
    for id in list.lines() {
        let state = || fs::read_to_string(format!("/proc/{id}/stat")).ok();
        eventually("a child lives on", || state().is_none_or(|state| state.contains(") Z ")));
    }
}

#[test]
fn each_misbehaviour_gets_its_verdict() {
    let folder = TempDir::new().unwrap();
    let short = ["--time-limit", "0.3"];
    for (flags, script, verdict) in [
        (&[][..], "true", "Wrong Answer"),
        (&[], "$0 distance; exit 3", "Runtime Error (exit status: 3)"),
        (&[], "kill -KILL $$", "Runtime Error (signal: 9"),
        (&[], "yes", "Output Limit Exceeded"),
        (&[], "cat /dev/zero", "Output Limit Exceeded"),
        (&short, "yes >&2", "Time Limit Exceeded"),
        (&short, "exec <&- >&- 2>&-; sleep 600", "Time Limit Exceeded"),
    ] {
        check(&folder, flags, script).code(1).stdout(starts_with(verdict)).stderr("");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "written without --save");
}

#[test]
fn untidy_output_and_a_noisy_standard_error_are_forgiven() {
    let script = r"head -c 200000 /dev/zero >&2; $0 distance | sed 's/$/  \r/'; echo; echo";
    check(&TempDir::new().unwrap(), &[], script).success().stdout(starts_with("Accepted"));
}

#[test]
fn a_time_out_ends_the_whole_group() {
    let folder = TempDir::new().unwrap();
    let run = check(&folder, &["--time-limit", "0.5"], "sleep 600 & echo $! >> children; wait");
    run.code(1).stdout(starts_with("Time Limit Exceeded"));
    assert_ended(&folder.path().join("children"));
}

#[test]
fn children_left_behind_are_ended_and_do_not_change_the_verdict() {
    let folder = TempDir::new().unwrap();
    check(&folder, &[], "sleep 600 & echo $! >> children; $0 distance").success();
    assert_ended(&folder.path().join("children"));
}

#[test]
fn a_child_that_leaves_the_group_cannot_hold_up_the_verdict() {
    // It keeps our pipe open for as long as we keep the other end.
    let script = "setsid sh -c 'touch left; while echo >&2; do sleep 0.1; done' &
                  until rm left 2> /dev/null; do sleep 0.01; done";
    check(&TempDir::new().unwrap(), &[], script).code(1).stdout(starts_with("Wrong Answer"));
}

#[test]
fn ctrl_c_ends_the_whole_group() {
    for signal in ["INT", "TERM"] {
        let folder = TempDir::new().unwrap();
        let list = folder.path().join("children");
        let script = format!("sleep 600 & echo $! > '{}'; wait", list.display());
        let child = spawn(&["check", "distance", "--time-limit", "600", "--", "sh", "-c", &script]);
        eventually("no start", || fs::read(&list).is_ok_and(|list| list.ends_with(b"\n")));
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", child.id())])
            .assert()
            .success();
        child.wait_with_output().unwrap().assert().code(130).stdout("").stderr("");
        assert_ended(&list);
    }
}

#[test]
fn shrinking_gives_up_in_time_and_keeps_a_real_failure() {
    // Wrong on the sample's two pairs, and hangs on fewer.
    let script = "read count; [ $count = 2 ] || sleep 600";
    check(&TempDir::new().unwrap(), &["--time-limit", "600"], script)
        .code(1)
        .stdout(starts_with("Wrong Answer\nThis is the smallest input found in 10s."))
        .stdout(contains("a1 c3").and(contains("f5 f8")));
}

#[test]
fn the_report_marks_the_difference_and_escapes_the_programs_text() {
    let script = r"printf '2 1 \033[2J 1\n'; seq 9 >&2; printf 'last\007\n' >&2";
    let panels = "\
Input             Expected          Actual
1                 2 1 2 1           2 1 \\x1b[2J 1
a1 c3                 ^                 ^

The end of its standard error
7
8
9
last\\x07
";
    check(&TempDir::new().unwrap(), &[], script)
        .stdout(contains(panels).and(contains("a1 -> b2 -> c3")));
}

#[test]
fn a_long_input_and_a_late_difference_still_fit_the_screen() {
    let script = "$0 distance | sed '19s/^/9/'";
    let run = check(&TempDir::new().unwrap(), &[], script).code(1);
    run.stdout(
        contains("... 4 lines").and(contains("--save FILE")).and(contains("^                 ^")),
    );
}

#[test]
fn what_cannot_be_done_exits_with_2() {
    let run = boardjudge(&["check", "distance", "--", "./missing; true"]).assert();
    run.code(2).stdout("").stderr(contains("cannot start `./missing; true`"));

    let run = check(&TempDir::new().unwrap(), &["--save", "missing/failing.in"], "true");
    run.code(2).stdout(starts_with("Wrong Answer")).stderr(contains("cannot write"));

    for limit in ["0", "nan", "inf", "soon"] {
        check(&TempDir::new().unwrap(), &["--time-limit", limit], "true").code(2);
    }
}

#[test]
fn a_closed_pipe_keeps_the_verdicts_status() {
    let mut child = spawn(&["check", "distance", "--", "sleep", "0.1"]);
    drop(child.stdout.take());
    child.wait_with_output().unwrap().assert().code(1).stderr("");
}
