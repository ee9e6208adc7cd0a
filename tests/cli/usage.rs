//! Arguments, help and files that cannot be read.

use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

use crate::support::{MODES, boardjudge, stdout, tests};

#[test]
fn a_dash_means_standard_input() {
    let answer = stdout(boardjudge(&["distance", "-"]).write_stdin("a1 c3"));
    assert_eq!(answer, "2 1 2 1\n");
}

#[test]
fn the_version_is_the_packages() {
    let expected = concat!("boardjudge ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(stdout(&mut boardjudge(&["--version"])), expected);
}

#[test]
fn each_modes_help_shows_its_format_and_an_example() {
    for mode in MODES {
        let help = stdout(&mut boardjudge(&[mode, "--help"]));
        assert!(help.contains("Input:") && help.contains("Example"), "{help}");
    }
}

fn is_wrong_usage(args: &str) {
    let args = Vec::from_iter(args.split_whitespace());
    boardjudge(&args).assert().code(2).stdout("").stderr(contains("--help"));
}

tests! {
    no_command: is_wrong_usage(""),
    an_unknown_command: is_wrong_usage("chess"),
    two_files: is_wrong_usage("distance a.in b.in"),
    skipping_in_distance: is_wrong_usage("distance --skip-illegal"),
    no_count_without_strict: is_wrong_usage("distance --no-count"),
    reports_on_a_program: is_wrong_usage("check distance --reports out -- a"),
    a_search_on_a_program: is_wrong_usage("check distance --find-fix -- a"),
    strict_and_skipping: is_wrong_usage("liuzichong --strict --skip-illegal"),
    moves_in_distance: is_wrong_usage("generate distance --moves 3"),
    an_unknown_language: is_wrong_usage("source distance --lang java"),
    checking_nothing: is_wrong_usage("check distance"),
    checking_a_source_and_a_program: is_wrong_usage("check distance a.c -- a"),
    checking_liuzichong_with_no_count: is_wrong_usage("check liuzichong --no-count -- a"),
    exporting_liuzichong_with_no_count: is_wrong_usage("export liuzichong --no-count tests"),
    no_time: is_wrong_usage("check distance --time-limit 0 -- a"),
    endless_time: is_wrong_usage("check distance --time-limit inf -- a"),
    time_that_is_no_number: is_wrong_usage("check distance --time-limit nan -- a"),
    no_memory: is_wrong_usage("check distance --memory-limit 0 -- a"),
}

#[test]
fn a_beginner_gets_the_command_that_was_meant() {
    for (typed, meant) in [
        (
            "check main.c",
            "  boardjudge check distance main.c\n  boardjudge check liuzichong main.c\n",
        ),
        ("check a.py 六子冲", ":\n  boardjudge check 六子冲 a.py\n"),
        ("--locale en liuzichong --explain 1 7 3", "`echo 1 7 3 | boardjudge liuzichong`\n"),
        ("distance a1 c3", "`echo a1 c3 | boardjudge distance`\n"),
    ] {
        boardjudge(&Vec::from_iter(typed.split(' ')))
            .assert()
            .code(2)
            .stdout("")
            .stderr(ends_with(meant));
    }
    for typed in [
        "check distance --oops main.c",
        "distance a.in b.in",
        "export distance data --cases 10",
        "export distance data --seed 1 --cases 10",
        "generate liuzichong 5 10",
        "liuzichong --seed 1 --cases 10",
    ] {
        boardjudge(&Vec::from_iter(typed.split(' ')))
            .assert()
            .code(2)
            .stderr(contains("hint").not());
    }
}

#[test]
fn the_chinese_names_are_modes() {
    for (mode, name) in MODES.into_iter().zip(["棋盘上的距离", "六子冲"]) {
        let sample = format!("fixtures/{mode}/sample.in");
        assert_eq!(
            stdout(&mut boardjudge(&[name, &sample])),
            stdout(&mut boardjudge(&[mode, &sample]))
        );
        assert_eq!(
            stdout(&mut boardjudge(&["source", name])),
            stdout(&mut boardjudge(&["source", mode]))
        );
    }
}

#[test]
fn cpp_has_a_second_spelling() {
    let source = |lang| stdout(&mut boardjudge(&["source", "distance", "--lang", lang]));
    assert_eq!(source("c++"), source("cpp"));
}

#[test]
fn an_unreadable_file_is_named() {
    for mode in MODES {
        for file in ["missing.in", "."] {
            let message = starts_with(format!("error: cannot read `{file}`: "));
            boardjudge(&[mode, file]).assert().code(2).stderr(message);
        }
    }
}

#[test]
fn arguments_are_escaped_in_errors() {
    for args in [&["\x1b[2J\x07"][..], &["distance", "\x1b[2J\x07"]] {
        let escaped = contains(r"\x1b[2J\x07").and(contains("\x1b").not());
        boardjudge(args).assert().code(2).stderr(escaped);
    }
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = stdout(&mut boardjudge(&["completions", shell]));
        assert!(script.contains("skip-illegal") && script.contains("time-limit"), "{shell}");
    }
}
