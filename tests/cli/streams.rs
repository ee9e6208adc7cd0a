//! Pipes, devices and someone typing.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Command;
use std::sync::mpsc;
use std::thread;

use assert_cmd::assert::OutputAssertExt;
use predicates::str::{contains, starts_with};

use crate::support::{BINARY, MODES, PATIENCE, boardjudge, in_project, spawn};

#[test]
fn an_answer_arrives_while_the_input_is_still_open() {
    for (args, typed, answer) in [
        (&["distance"][..], "2\na1 c3\n", "2 1 2 1"),
        (&["distance"], "2\ra1 c3\r", "2 1 2 1"),
        (&["distance", "--explain"], "a1 c3\n", "From a1 (S) to c3 (E)"),
        (&["liuzichong"], "0\n", "#Case 1:"),
        (&["liuzichong"], "1\n7 3\n", "#Case 1:"),
    ] {
        let mut child = spawn(args);
        child.stdin.as_ref().unwrap().write_all(typed.as_bytes()).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(lines.next()));
        let first = receiver.recv_timeout(PATIENCE);
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(first.unwrap().unwrap().unwrap(), answer, "{typed:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_early_and_quietly() {
    for (mode, record) in [("distance", "a1 c3\n"), ("liuzichong", "1\n7 3\n")] {
        let mut child = spawn(&[mode]);
        drop(child.stdout.take());
        let input = record.repeat(1_000_000);
        let fed = child.stdin.take().unwrap().write_all(input.as_bytes());
        child.wait_with_output().unwrap().assert().success().stderr("");
        assert!(fed.is_err(), "{mode} read on after the pipe was closed");
    }
}

#[test]
fn endless_generation_streams_until_the_pipe_closes() {
    let most = u64::MAX.to_string();
    for (mode, flag) in [("distance", "--cases"), ("liuzichong", "--moves")] {
        let mut child = spawn(&["generate", mode, "--seed", "1", flag, &most]);
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert_eq!(lines.take(20_000).count(), 20_000);
        child.wait_with_output().unwrap().assert().success().stderr("");
    }
}

#[test]
fn a_failed_write_is_reported() {
    for args in [
        &["distance", "fixtures/distance/sample.in"][..],
        &["distance", "fixtures/distance/one-line.in"],
        &["liuzichong", "fixtures/liuzichong/sample.in"],
        &["distance", "--explain", "fixtures/distance/sample.in"],
        &["source", "distance"],
        &["generate", "distance", "--seed", "1"],
        &["completions", "bash"],
        &["check", "distance", "--", "true"],
        &["--help"],
    ] {
        Command::new(BINARY)
            .args(args)
            .current_dir(in_project(""))
            .stdout(File::create("/dev/full").unwrap())
            .assert()
            .code(2)
            .stderr(starts_with("error: cannot write the output: "));
    }
}

#[test]
fn a_full_standard_error_does_not_change_the_status() {
    let full = File::create("/dev/full").unwrap();
    Command::new(BINARY).arg("distance").stderr(full).assert().code(1);
}

#[test]
fn endless_zero_bytes_are_refused() {
    for mode in MODES {
        let run = boardjudge(&[mode, "/dev/zero"]).assert();
        run.code(1).stderr(contains("not text"));
    }
}
