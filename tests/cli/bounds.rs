//! Programs of copied branches, in one of which a bound has slipped, as in `> 7` for `>= 7`.
//! The exported tests catch each, on any seed, however the branches are cut.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use crate::export::exported;
use crate::model::Model;
use crate::mutants::{CAPTURES, seeds};
use crate::support::legal_games;

/// What a branch is for. `None` means that the program has no separate branches for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Branch {
    white: bool,
    is_column: bool,
    pattern: [u8; 4],
    line: Option<usize>,
    movers_place: Option<usize>,
    direction: Option<u8>,
}

/// Which of `line`, `movers_place` and `direction` a program has separate branches for.
type Cut = [bool; 3];

/// In one branch, the test of one point takes these numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Slip(Branch, usize, RangeInclusive<u8>);

/// One row or column of a move, just after the landing.
struct Landed {
    is_column: bool,
    line: usize,
    movers_place: usize,
    direction: u8,
    pieces: [u8; 4],
}

fn branch(cut: Cut, white: bool, pattern: [u8; 4], at: &Landed) -> Branch {
    Branch {
        white,
        is_column: at.is_column,
        pattern,
        line: cut[0].then_some(at.line),
        movers_place: cut[1].then_some(at.movers_place),
        direction: cut[2].then_some(at.direction),
    }
}

/// The numbers that a right branch takes on a point.
fn right_test(branch: Branch, place: usize) -> RangeInclusive<u8> {
    match branch.pattern[place] {
        b'.' => 0..=0,
        letter if (letter == b'A') == branch.white => 7..=12,
        _ => 1..=6,
    }
}

/// A test loses the first or the last piece of its side, or gains the neighbour from the other side.
fn slips(branch: Branch) -> Vec<Slip> {
    let on = |place| {
        let tests = match right_test(branch, place).start() {
            1 => vec![2..=6, 1..=5, 1..=7],
            7 => vec![8..=12, 7..=11, 6..=12],
            _ => Vec::new(),
        };
        tests.into_iter().map(move |test| Slip(branch, place, test))
    };
    (0..4).flat_map(on).collect()
}

/// The branches that a program tries on this line: those whose pair holds the mover's point.
fn branches(cut: Cut, at: &Landed) -> impl Iterator<Item = Branch> {
    let patterns = CAPTURES.into_iter().filter(|pattern| pattern[at.movers_place] == b'A');
    patterns.flat_map(move |pattern| [false, true].map(|white| branch(cut, white, pattern, at)))
}

impl Slip {
    /// Whether this program takes a branch.
    fn takes(&self, branch: Branch, at: &Landed) -> bool {
        (0..4).all(|place| match self {
            Slip(wrong, there, test) if (*wrong, *there) == (branch, place) => {
                test.contains(&at.pieces[place])
            }
            _ => right_test(branch, place).contains(&at.pieces[place]),
        })
    }

    /// The final board of this program. `None` if its own board has made a move illegal.
    fn play(&self, cut: Cut, game: &[(u8, u8)]) -> Option<[[u8; 4]; 4]> {
        let mut model = Model::OPENING;
        for &mv in game {
            for at in land(&mut model, mv)? {
                for taken in branches(cut, &at).filter(|&branch| self.takes(branch, &at)) {
                    let place = taken.pattern.iter().position(|&letter| letter == b'e').unwrap();
                    let (y, x) = if at.is_column { (place, at.line) } else { (at.line, place) };
                    model.0[y][x] = 0;
                }
            }
        }
        Some(model.0)
    }
}

/// Moves a piece, and captures nothing.
fn land(model: &mut Model, (piece, direction): (u8, u8)) -> Option<[Landed; 2]> {
    model.play_by(piece, direction, |_, _| false).then_some(())?;
    let point = model.0.as_flattened().iter().position(|&other| other == piece)?;
    let (y, x, rows) = (point / 4, point % 4, model.0);
    Some([
        Landed { is_column: false, line: y, movers_place: x, direction, pieces: rows[y] },
        Landed { is_column: true, line: x, movers_place: y, direction, pieces: rows.map(|r| r[x]) },
    ])
}

/// Every branch that some legal move can take.
fn all_branches(cut: Cut) -> HashSet<Branch> {
    let mut all = HashSet::new();
    for (number, direction) in (0..32).flat_map(|number| (1..=4).map(move |way| (number, way))) {
        let (is_column, line, movers_place) = (number >= 16, number / 4 % 4, number % 4);
        let at = Landed { is_column, line, movers_place, direction, pieces: [0; 4] };
        let is_along = is_column == (direction <= 2);
        let step = if direction % 2 == 1 { 1 } else { -1 };
        let from = (if is_along { movers_place } else { line }).wrapping_add_signed(step);
        // A step along the line leaves an empty point in it.
        let can_come = |branch: &Branch| from < 4 && (!is_along || branch.pattern[from] == b'.');
        all.extend(branches(cut, &at).filter(can_come));
    }
    all
}

#[test]
fn no_mutant_with_a_slipped_bound_passes() {
    // A branch has 9 slips. There are 16 branches, or 32 with the mover's place. It comes from
    // either side of the line, and in 8 of them also along it. The last cut is the finest of all.
    let cuts = [
        ([false, false, false], 16),
        ([false, true, false], 32),
        ([false, true, true], 2 * 32 + 8),
        ([true, false, false], 4 * 16),
        ([true, true, true], 6 * 32 + 4 * 8),
    ];
    for seed in seeds() {
        let files = exported("liuzichong", &[], &seed);
        let games = Vec::from_iter(files.iter().flat_map(|file| legal_games(file)));
        for (cut, count) in cuts {
            let all = all_branches(cut);
            assert_eq!(all.len(), count);
            let mut passing = HashMap::<_, _>::from_iter(all.iter().map(|&one| (one, slips(one))));
            games.iter().for_each(|game| remove_caught(&mut passing, cut, game));
            let passing = Vec::from_iter(passing.into_values().flatten());
            assert!(passing.is_empty(), "seed {seed}: {} pass, as {:?}", passing.len(), passing[0]);
        }
    }
}

/// To be quick, a program plays the game only if its slip would decide the last move.
fn remove_caught(passing: &mut HashMap<Branch, Vec<Slip>>, cut: Cut, game: &[(u8, u8)]) {
    let (&last, earlier) = game.split_last().unwrap();
    let mut right = Model::OPENING;
    for &(piece, direction) in earlier {
        right.play(piece, direction);
    }
    let lines = land(&mut { right }, last).unwrap();
    right.play(last.0, last.1);
    for at in &lines {
        for branch in branches(cut, at) {
            let is_taken =
                (0..4).all(|place| right_test(branch, place).contains(&at.pieces[place]));
            let is_caught = |slip: &Slip| {
                slip.takes(branch, at) != is_taken
                    && slip.play(cut, game).is_some_and(|board| board != right.0)
            };
            passing.entry(branch).or_default().retain(|slip| !is_caught(slip));
        }
    }
}
