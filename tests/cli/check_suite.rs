//! What `check` tries, seen from the checked program's side.

use std::collections::HashSet;

use tempfile::TempDir;

use crate::model::Model;
use crate::support::{BINARY, MODES, all_pairs, boardjudge, in_project, legal_games, read, stdout};

/// Every input that a right program is given, in order.
fn inputs(mode: &str, flags: &[&str]) -> Vec<String> {
    let folder = TempDir::new().unwrap();
    let script = r#"tee -a log | "$0" "$1" && printf '|' >> log"#;
    let mut check = boardjudge(&["check", mode]);
    stdout(check.args(flags).args(["--", "sh", "-c", script, BINARY, mode]).current_dir(&folder));
    read(&folder.path().join("log")).split_terminator('|').map(String::from).collect()
}

/// Without the twelve at the end, which repeat three files in four layouts.
fn clean_inputs(mode: &str) -> Vec<String> {
    let mut inputs = inputs(mode, &[]);
    inputs.truncate(inputs.len() - 12);
    assert_eq!(inputs[0], read(&in_project(&format!("fixtures/{mode}/sample.in"))));
    inputs
}

#[test]
fn the_suite_changes_only_with_the_seed() {
    for mode in MODES {
        let usual = inputs(mode, &[]);
        assert!(usual == inputs(mode, &[]), "{mode}");
        assert!(usual != inputs(mode, &["--seed", "1"]), "{mode}");
    }
}

#[test]
fn distance_tries_no_pairs_and_all_pairs_within_the_judges_limit() {
    let files = clean_inputs("distance");
    assert_eq!(files[1], "0\n");
    assert!(files.iter().all(|file| file.lines().count() <= 1 + 20));
    let mut pairs =
        Vec::from_iter(files[2..].iter().flat_map(|file| file.split_inclusive('\n').skip(1)));
    pairs.sort_unstable();
    assert!(pairs == all_pairs());
}

/// The model's boards before and after a game's last move, as sixteen numbers each.
fn last_boards(game: &[(u8, u8)]) -> [Vec<u8>; 2] {
    [game.len() - 1, game.len()].map(|length| {
        let mut model = Model::OPENING;
        for &(piece, direction) in &game[..length] {
            model.play(piece, direction);
        }
        model.0.concat()
    })
}

#[test]
fn liuzichong_games_end_on_every_situation() {
    let files = Vec::from_iter(clean_inputs("liuzichong").iter().map(|file| legal_games(file)));
    let games = files.concat();
    assert!(games.iter().all(|game| (1..=1000).contains(&game.len())));
    assert!(games.iter().any(|game| game.len() == 1000));
    assert!(files.iter().any(|file| file.len() >= 1000));

    let (mut situations, mut doubles, mut endings) =
        (HashSet::new(), HashSet::new(), HashSet::new());
    for game in games.iter().filter(|game| game.len() <= 80) {
        let [before, after] = last_boards(game);
        let mover = game[game.len() - 1].0;
        let white = mover > 6;
        let landing = after.iter().position(|&piece| piece == mover).unwrap();
        let owner = |piece: u8| (piece != 0 && piece != mover).then_some(piece > 6);
        if game.len() <= 15 {
            for line in
                [[0, 1, 2, 3].map(|x| landing / 4 * 4 + x), [0, 4, 8, 12].map(|y| y + landing % 4)]
            {
                situations.insert((white, landing, line, line.map(|point| owner(before[point]))));
            }
        }
        let enemies = |board: &[u8]| {
            Vec::from_iter((0..16).filter(|&point| owner(board[point]) == Some(!white)))
        };
        let (had, left) = (enemies(&before), enemies(&after));
        if had.len() == left.len() + 2 {
            doubles.insert((
                white,
                landing,
                Vec::from_iter(had.iter().copied().filter(|point| !left.contains(point))),
            ));
        }
        if left.is_empty() {
            endings.insert((white, had.is_empty()));
        }
    }
    assert_eq!(situations.len(), 8 * 4 * 2 * 27);
    // The mover came from a pattern's empty point. That leaves one way to capture
    // twice on each of the 8 edge points, and 5 on each of the 4 inner ones.
    assert_eq!(doubles.len(), 2 * (8 + 4 * 5));
    // Each side takes the last piece, and plays on after it.
    assert_eq!(endings.len(), 2 * 2);
}
