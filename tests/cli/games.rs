//! Whole games of Liuzichong against the naive model.

use predicates::str::{contains, starts_with};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::model::Games;
use crate::support::boardjudge;

/// Mostly short games, since long ones wipe out their own evidence.
pub fn seeded(keep_illegal: f64) -> Games {
    let lengths = Vec::from_iter((0..3_000).map(|n| n % 60).chain([1_000; 20]));
    Games::random(&mut Pcg64Mcg::seed_from_u64(67), &lengths, keep_illegal)
}

#[test]
fn legal_games_end_as_the_model_says() {
    let games = seeded(0.0);
    for line_end in ["\n", "\r\n", " ", " \n"] {
        for args in [&["liuzichong"][..], &["liuzichong", "--skip-illegal"]] {
            let input = games.input.replace('\n', line_end);
            let run = boardjudge(args).write_stdin(input).assert();
            run.success().stdout(games.output.clone()).stderr("");
        }
    }
}

#[test]
fn skipped_moves_change_nothing_and_are_counted_once() {
    let games = seeded(0.1);
    boardjudge(&["liuzichong", "--skip-illegal"])
        .write_stdin(games.input)
        .assert()
        .success()
        .stdout(games.output)
        .stderr(format!("warning: skipped {} illegal moves\n", games.illegal));
}

#[test]
fn skipping_does_not_excuse_a_value_out_of_range() {
    boardjudge(&["liuzichong", "--skip-illegal"])
        .write_stdin("1\n1 1\n1\n13 1\n")
        .assert()
        .code(1)
        .stdout(starts_with("#Case 1:\n"))
        .stderr(starts_with("warning: skipped 1 illegal move\n"))
        .stderr(contains("`13` is not a piece"));
}
