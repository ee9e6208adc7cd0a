//! Wrong rules that show only late in a game. The exported tests catch each, on any seed.

use crate::export::exported;
use crate::model::Model;
use crate::support::legal_games;

pub const CAPTURES: [[u8; 4]; 4] = [*b"AAe.", *b".AAe", *b"eAA.", *b".eAA"];

/// Whether white moves, whether the line is a column (1), and its text.
type Line = (bool, usize, [u8; 4]);

/// Every line that holds the mover and an enemy.
fn lines() -> Vec<Line> {
    let texts = (0..81).map(|number| [1, 3, 9, 27].map(|unit| b"Ae."[number / unit % 3]));
    let texts = texts.filter(|text| text.contains(&b'A') && text.contains(&b'e'));
    texts
        .flat_map(|text| [(false, 0, text), (false, 1, text), (true, 0, text), (true, 1, text)])
        .collect()
}

/// Whether a game ends wrongly if the rule for `wrong` is turned round whenever `when` holds
/// of the move's number and the board before it.
fn fails(game: &[(u8, u8)], wrong: Line, when: impl Fn(usize, &Model) -> bool) -> bool {
    let (mut right, mut mutant) = (Model::OPENING, Model::OPENING);
    for (number, &(piece, direction)) in (1..).zip(game) {
        let is_on = when(number, &mutant);
        right.play(piece, direction);
        mutant.play_by(piece, direction, |way, text| {
            CAPTURES.contains(&text) != (is_on && (piece > 6, way, text) == wrong)
        });
    }
    right.0 != mutant.0
}

fn pieces(model: &Model, white: bool) -> usize {
    model.0.as_flattened().iter().filter(|&&piece| piece != 0 && (piece > 6) == white).count()
}

pub fn seeds() -> impl Iterator<Item = String> {
    let count = std::env::var("BOARDJUDGE_SEEDS").map_or(2, |count| count.parse().unwrap());
    (1..=count).map(|seed: u64| seed.to_string())
}

#[test]
fn no_mutant_of_a_late_capture_or_of_a_lone_piece_passes() {
    for seed in seeds() {
        let files = exported("liuzichong", &[], &seed);
        // The games that matter here come last.
        let games = Vec::from_iter(files.iter().flat_map(|file| legal_games(file)).rev());
        let mut mutants = 0;
        let mut is_caught = |line: Line, when: &dyn Fn(usize, &Model) -> bool| {
            mutants += 1;
            assert!(games.iter().any(|game| fails(game, line, when)), "seed {seed}: {line:?}");
        };
        for line @ (white, _, text) in lines() {
            let has_one = |letter| text.iter().filter(|&&other| other == letter).count() == 1;
            if CAPTURES.contains(&text) {
                for last in [100, 500, 998] {
                    is_caught(line, &|number, _| number > last);
                }
                continue;
            }
            for (letter, lone) in [(b'A', white), (b'e', !white)] {
                if has_one(letter) {
                    is_caught(line, &|_, model| pieces(model, lone) == 1);
                }
            }
        }
        assert_eq!(mutants, 4 * (4 * 3 + 28 + 24));
    }
}
