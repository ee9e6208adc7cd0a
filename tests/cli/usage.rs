//! Arguments, help and files that cannot be read.

use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::support::{MODES, boardjudge, stdout};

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

#[test]
fn wrong_usage_exits_with_2() {
    for args in [
        &[][..],
        &["chess"],
        &["distance", "--skip-illegal"],
        &["generate", "distance", "--moves", "3"],
        &["source", "distance", "--lang", "java"],
        &["distance", "a.in", "b.in"],
    ] {
        boardjudge(args).assert().code(2).stdout("").stderr(contains("--help"));
    }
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
