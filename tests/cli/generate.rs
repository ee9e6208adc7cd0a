//! `generate`: legal, repeatable, and good at finding faults.

use crate::support::{MODES, boardjudge, legal_games, stdout};

fn generate(mode: &str, seed: u32, flags: &[&str]) -> String {
    stdout(boardjudge(&["generate", mode, "--seed", &seed.to_string()]).args(flags))
}

#[test]
fn generated_input_always_solves() {
    for mode in MODES {
        for seed in 0..10 {
            let input = generate(mode, seed, &[]);
            assert!(!stdout(boardjudge(&[mode]).write_stdin(input)).is_empty());
        }
    }
}

#[test]
fn cases_and_moves_are_exact() {
    for (cases, moves) in [(0, 5), (3, 0), (7, 1), (2, 3000)] {
        let flags = ["--cases", &cases.to_string(), "--moves", &moves.to_string()];
        let games = legal_games(&generate("liuzichong", 1, &flags));
        assert_eq!(Vec::from_iter(games.iter().map(Vec::len)), vec![moves; cases]);

        let pairs = generate("distance", 1, &flags[..2]);
        assert_eq!(stdout(boardjudge(&["distance"]).write_stdin(pairs)).lines().count(), cases);
    }
}

/// These bytes are not right or wrong: they are pinned so that no platform draws others.
#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    assert_eq!(generate("distance", 1, &["--cases", "3"]), "3\nb5 g3\nc1 b7\nb6 g5\n");
    assert_eq!(
        generate("liuzichong", 1, &["--cases", "2", "--moves", "3"]),
        "3\n10 2\n3 1\n9 3\n3\n4 1\n7 3\n5 3\n"
    );
}

#[test]
fn without_a_seed_each_run_differs_and_reports_how_to_repeat_it() {
    for mode in MODES {
        let [first, second] = [(); 2].map(|()| boardjudge(&["generate", mode]).output().unwrap());
        assert_ne!(first.stdout, second.stdout);
        let report = String::from_utf8(first.stderr).unwrap();
        let seed = report.strip_prefix("seed: ").unwrap().trim_end();
        boardjudge(&["generate", mode, "--seed", seed]).assert().stdout(first.stdout);
    }
}

#[test]
fn default_pairs_are_often_equal_or_in_line() {
    let files = Vec::from_iter((0..20).map(|seed| generate("distance", seed, &[])));
    assert!(files.iter().all(|file| file.starts_with("20\n")));
    let pairs = files.iter().flat_map(|file| file.lines().skip(1)).map(str::as_bytes);
    let gaps =
        Vec::from_iter(pairs.map(|pair| (pair[0].abs_diff(pair[3]), pair[1].abs_diff(pair[4]))));
    let kinds: [fn(u8, u8) -> bool; 4] = [
        |x, y| x == 0 && y == 0,
        |x, y| (x == 0) != (y == 0),
        |x, y| x == y && x > 0,
        |x, y| x != y && x > 0 && y > 0,
    ];
    for kind in kinds {
        assert!(gaps.iter().filter(|&&(x, y)| kind(x, y)).count() > gaps.len() / 8);
    }
}

#[test]
fn default_games_are_short_and_rich_in_double_captures_and_near_misses() {
    for seed in 0..5 {
        let input = generate("liuzichong", seed, &[]);
        assert!(legal_games(&input).iter().all(|game| (1..=30).contains(&game.len())));
        let text = stdout(boardjudge(&["liuzichong", "--explain"]).write_stdin(input));
        let moves = || text.split("\n\nMove");
        let doubles = moves().filter(|text| text.matches(" capture ").count() == 2).count();
        let full_lines = moves().filter(|text| text.contains("the line is full")).count();
        assert!(doubles >= 12 && full_lines >= 100, "seed {seed}: {doubles}, {full_lines}");
    }
}
