//! Programs of copied branches, in one of which a bound has slipped, as in `> 7` for `>= 7`.
//! The exported tests catch each, on any seed, however the branches are cut.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use crate::branches::{
    Branch, Cut, Landed, all_branches, branches, land, last_boards, play, right_test,
};
use crate::export::exported;
use crate::model::Model;
use crate::mutants::seeds;
use crate::support::legal_games;

/// In one branch, the test of one point takes these numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Slip(Branch, usize, RangeInclusive<u8>);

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

    fn victims(&self, cut: Cut, lines: &[Landed; 2]) -> Vec<usize> {
        let mut victims = Vec::new();
        for at in lines {
            let taken = branches(cut, at).filter(|&branch| self.takes(branch, at));
            victims.extend(taken.map(|branch| branch.victim(at.line)));
        }
        victims
    }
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
    let [mut before, right] = last_boards(game);
    let lines = land(&mut before, game[game.len() - 1]).unwrap();
    for at in &lines {
        for branch in branches(cut, at) {
            let is_taken =
                (0..4).all(|place| right_test(branch, place).contains(&at.pieces[place]));
            let is_caught = |slip: &Slip| {
                slip.takes(branch, at) != is_taken
                    && play(Model::OPENING, game, |_, lines| slip.victims(cut, lines))
                        .is_some_and(|board| board != right.0)
            };
            passing.entry(branch).or_default().retain(|slip| !is_caught(slip));
        }
    }
}
