//! `--explain`, read as a student would read it.

use predicates::str::{contains, ends_with};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::model::Games;
use crate::support::{MODES, all_pairs, boardjudge, in_project, read, stdout};

fn explain(mode: &str, input: &str) -> String {
    stdout(boardjudge(&[mode, "--explain"]).write_stdin(input))
}

fn assert_fits_without_colour(text: &str) {
    assert_eq!(text.lines().find(|line| line.len() > 80 || line.contains('\x1b')), None);
}

#[test]
fn the_samples_are_explained_as_in_the_fixtures() {
    for mode in MODES {
        let sample = in_project(&format!("fixtures/{mode}/sample.in"));
        let run = boardjudge(&[mode, "--explain"]).arg(&sample).assert();
        run.success().stdout(read(&sample.with_extension("explained")));
    }
}

fn is_one_move(piece: &str, from: &str, to: &str) -> bool {
    let [x, y] = [0, 1].map(|axis| from.as_bytes()[axis].abs_diff(to.as_bytes()[axis]));
    let (straight, diagonal) = ((x == 0) != (y == 0), x == y && x > 0);
    match piece {
        "king" => x.max(y) == 1,
        "queen" => straight || diagonal,
        "rook" => straight,
        _ => diagonal,
    }
}

/// The solver's counts are the shortest, as the breadth-first search in its own tests shows.
#[test]
fn every_route_is_legal_and_shortest() {
    let pairs = all_pairs();
    let text = explain("distance", &pairs.concat());
    assert_fits_without_colour(&text);
    let answers = stdout(boardjudge(&["distance"]).write_stdin(pairs.concat()));
    let explanations = Vec::from_iter(text.split("\n\n"));
    assert_eq!(explanations.len(), 4096);

    for ((pair, answer), explanation) in pairs.iter().zip(answers.lines()).zip(explanations) {
        for (piece, count) in ["king", "queen", "rook", "bishop"].into_iter().zip(answer.split(' '))
        {
            let note = explanation.split_once(piece).unwrap().1.lines().next().unwrap();
            let (shown, how) = note.trim().split_once("  ").unwrap();
            assert_eq!(shown, count, "{explanation}");
            if count == "Inf" {
                assert!(how.contains("colour"), "{explanation}");
                continue;
            }
            let route = Vec::from_iter(how.split(" -> "));
            let moves: usize = count.parse().unwrap();
            assert_eq!(route.len(), moves + 1, "{explanation}");
            assert_eq!(format!("{} {}\n", route[0], route[moves]), *pair);
            assert!(
                route.windows(2).all(|step| is_one_move(piece, step[0], step[1])),
                "{explanation}"
            );
        }
    }
}

#[test]
fn a_full_line_is_given_as_the_reason_for_no_capture() {
    for (game, note) in [
        ("2  12 4  12 3", "Column 1: 11 and 12 face 1, but the line is full"),
        ("2  1 4  1 3", "Column 1: 1 and 2 face 12, but the line is full"),
    ] {
        assert!(explain("liuzichong", game).contains(note), "{game}");
    }
    // Four of one side fill a line too, but nothing was spared.
    assert!(!explain("liuzichong", "2  9 2  9 1").contains("full"));
}

#[test]
fn a_full_line_is_no_reason_where_the_mover_is_outside_the_pair() {
    let games = stdout(&mut boardjudge(&["generate", "liuzichong", "--seed", "1"]));
    let (mut mover, mut notes) = ("", 0);
    let text = explain("liuzichong", &games);
    for line in text.lines() {
        match Vec::from_iter(line.split_whitespace())[..] {
            ["Move", _, _, piece, ..] => mover = piece,
            [_, _, first, "and", second, "face", ..] => {
                assert!([first, second].contains(&mover), "{mover}: {line}");
                notes += 1;
            }
            _ => {}
        }
    }
    assert!(notes > 500);
}

#[test]
fn the_board_before_an_illegal_move_is_the_last_thing_shown() {
    let board =
        "   11    .    9    8\n   12    .    .    7\n    .    1    .    6\n    2    3    4    5\n";
    boardjudge(&["liuzichong", "--explain"])
        .write_stdin("4  10 2  1 4  10 1  7 3")
        .assert()
        .code(1)
        .stdout(contains("Move 3: white 10 cannot go up"))
        .stdout(ends_with(board))
        .stderr(contains("it has been captured"));
}

#[test]
fn every_case_ends_with_its_judge_output() {
    let games =
        Games::random(&mut Pcg64Mcg::seed_from_u64(67), &[0, 1, 10, 60, 300].repeat(20), 0.1);
    let run = boardjudge(&["liuzichong", "--explain", "--skip-illegal"])
        .write_stdin(games.input)
        .assert();
    let text = String::from_utf8(run.success().get_output().stdout.clone()).unwrap();
    assert_fits_without_colour(&text);
    let endings = text.split("\nCase ").map(|case| &case[case.rfind('#').unwrap()..]);
    assert!(String::from_iter(endings) == games.output);
}
