//! Helpers that the tests share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;

use crate::model::Model;

pub const BINARY: &str = env!("CARGO_BIN_EXE_boardjudge");
pub const MODES: [&str; 2] = ["distance", "liuzichong"];
/// Turns a hang into a failure. No test measures speed.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// One test for each `name: call`, so that a failure hides no other.
macro_rules! tests {
    ($($(#[$attribute:meta])* $name:ident: $call:expr,)*) => {
        $(#[test]
        $(#[$attribute])*
        fn $name() {
            $call;
        })*
    };
}
pub(crate) use tests;

pub fn boardjudge(args: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args).env_remove("BOARDJUDGE_LOCALE").timeout(PATIENCE);
    command
}

/// The standard output of a run that must succeed in silence.
pub fn stdout(command: &mut Command) -> String {
    let assert = command.assert().success().stderr("");
    String::from_utf8(assert.get_output().stdout.clone()).unwrap()
}

/// All 4,096 pairs, a line each.
pub fn all_pairs() -> Vec<String> {
    let squares = || ('a'..='h').flat_map(|file| (1..=8).map(move |rank| format!("{file}{rank}")));
    squares().flat_map(|from| squares().map(move |to| format!("{from} {to}\n"))).collect()
}

/// Splits clean Liuzichong input into games of (piece, direction), and requires them to be legal.
pub fn legal_games(input: &str) -> Vec<Vec<(u8, u8)>> {
    let mut lines = input.lines();
    let mut games = Vec::new();
    while let Some(count) = lines.next() {
        let mut model = Model::OPENING;
        let moves = (0..count.parse().unwrap()).map(|_: u32| {
            let (piece, direction) = lines.next().unwrap().split_once(' ').unwrap();
            let (piece, direction) = (piece.parse().unwrap(), direction.parse().unwrap());
            assert!(model.play(piece, direction), "game {} is illegal", games.len() + 1);
            (piece, direction)
        });
        games.push(moves.collect());
    }
    games
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
