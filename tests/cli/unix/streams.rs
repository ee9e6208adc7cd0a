//! Pipes, devices and someone typing.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;

use assert_cmd::assert::OutputAssertExt;
use predicates::str::{contains, starts_with};

use crate::support::{BINARY, MODES, PATIENCE, boardjudge, in_project, tests};

/// Starts the binary with all three streams piped.
fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(BINARY);
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Requires this first line while the input is still open.
fn answers_at_once(args: &[&str], typed: &str, answer: &str) {
    let mut child = spawn(args);
    child.stdin.as_ref().unwrap().write_all(typed.as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(lines.next()));
    let first = receiver.recv_timeout(PATIENCE);
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(first.unwrap().unwrap().unwrap(), answer);
}

tests! {
    a_typed_pair_is_answered: answers_at_once(&["distance"], "2\na1 c3\n", "2 1 2 1"),
    a_cr_does_not_wait_for_lf: answers_at_once(&["distance"], "2\ra1 c3\r", "2 1 2 1"),
    a_typed_pair_is_explained: answers_at_once(&["distance", "--explain"], "a1 c3\n", "From a1 (S) to c3 (E)"),
    a_typed_empty_game_is_answered: answers_at_once(&["liuzichong"], "0\r\n", "#Case 1:"),
    a_typed_game_is_answered: answers_at_once(&["liuzichong"], "1\n7 3\n", "#Case 1:"),
    so_is_one_number_a_line: answers_at_once(&["liuzichong"], "1\n7\n3\n", "#Case 1:"),
    even_with_separators_after_it: answers_at_once(&["liuzichong"], "1\r7\r3 ，\r", "#Case 1:"),
    and_with_a_game_after_it: answers_at_once(&["liuzichong"], "1\n7\n3 1 7\n", "#Case 1:"),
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

/// Requires an error when standard output is full, and when it is read-only.
fn reports_a_failed_write(args: &[&str]) {
    for output in [File::create("/dev/full"), File::open("/dev/null")] {
        let mut command = Command::new(BINARY);
        command.args(args).current_dir(in_project("")).stdout(output.unwrap());
        command.assert().code(2).stderr(starts_with("error: cannot write the output: "));
    }
}

tests! {
    distance_reports_a_failed_write: reports_a_failed_write(&["distance", "fixtures/distance/sample.in"]),
    so_does_its_last_flush: reports_a_failed_write(&["distance", "fixtures/distance/one-line.in"]),
    so_does_liuzichong: reports_a_failed_write(&["liuzichong", "fixtures/liuzichong/sample.in"]),
    so_does_explain: reports_a_failed_write(&["distance", "--explain", "fixtures/distance/sample.in"]),
    so_does_source: reports_a_failed_write(&["source", "distance"]),
    so_does_generate: reports_a_failed_write(&["generate", "distance", "--seed", "1"]),
    so_do_completions: reports_a_failed_write(&["completions", "bash"]),
    so_does_check: reports_a_failed_write(&["check", "distance", "--", "true"]),
    so_does_help: reports_a_failed_write(&["--help"]),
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
