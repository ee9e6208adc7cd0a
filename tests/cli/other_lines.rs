//! Programs of copied branches, one of which looks at a line that the mover is not on.
//! The exported tests catch each, with the games that are the same on every seed.

use std::collections::HashSet;

use crate::branches::{Branch, Cut, Landed, all_branches, branches, last_boards, play, right_test};
use crate::export::exported;
use crate::model::Model;
use crate::mutants::seeds;
use crate::support::legal_games;

/// A program has its branches for each line, or for each landing point.
const CUTS: [Cut; 2] = [[true, false, false], [true, true, false]];

#[derive(Clone, Copy, Debug)]
enum Fault {
    /// After a landing on this point, it also tries the branch, as when a `break` is missing.
    RunsOn { landing: usize },
    /// For one place of its line, the branch tests this point of the next line.
    WrongPoint { place: usize, point: usize },
    /// The same, but only in the test that it is not empty, as in `a[3][1] >= 1 && a[2][1] <= 6`.
    HalfWrongPoint { place: usize, point: usize },
}

#[derive(Clone, Copy, Debug)]
struct Mutant(Branch, Fault);

fn mutants(branch: Branch) -> impl Iterator<Item = Mutant> {
    let line = branch.line.unwrap();
    let elsewhere = (0..16).filter(|&point| (0..4).all(|place| branch.point(line, place) != point));
    // A branch is the same for both points of its pair, so one cut has all these faults.
    let elsewhere = elsewhere.filter(|_| branch.movers_place.is_none());
    let mut faults = Vec::from_iter(elsewhere.map(|landing| Fault::RunsOn { landing }));
    for next in (0..4).filter(|next: &usize| next.abs_diff(line) == 1) {
        for (place, letter) in branch.pattern.into_iter().enumerate() {
            let point = branch.point(next, place);
            faults.push(Fault::WrongPoint { place, point });
            faults.extend((letter != b'.').then_some(Fault::HalfWrongPoint { place, point }));
        }
    }
    faults.into_iter().map(move |fault| Mutant(branch, fault))
}

impl Mutant {
    fn takes(self, branch: Branch, board: &[u8]) -> bool {
        (0..4).all(|here| {
            let test = right_test(branch, here);
            let piece = board[branch.point(branch.line.unwrap(), here)];
            match self.1 {
                Fault::WrongPoint { place, point } if (self.0, place) == (branch, here) => {
                    test.contains(&board[point])
                }
                // An empty point passes for black, because 0 is at most 6.
                Fault::HalfWrongPoint { place, point } if (self.0, place) == (branch, here) => {
                    board[point] != 0 && test.contains(&piece.max(1))
                }
                _ => test.contains(&piece),
            }
        })
    }

    fn victims(self, model: &Model, lines: &[Landed; 2]) -> Vec<usize> {
        let (board, point) = (model.0.as_flattened(), 4 * lines[0].line + lines[1].line);
        let runs_on = matches!(self.1, Fault::RunsOn { landing } if landing == point);
        let cut = CUTS[usize::from(self.0.movers_place.is_some())];
        let usual = lines.iter().flat_map(|at| branches(cut, at));
        let tried = usual.chain(runs_on.then_some(self.0));
        let taken = tried.filter(|&one| one.white == (board[point] > 6) && self.takes(one, board));
        taken.map(|branch| branch.victim(branch.line.unwrap())).collect()
    }

    /// To be quick, it plays the whole game only if its fault would decide the last move.
    fn fails(self, game: &[(u8, u8)], [before, right]: [Model; 2]) -> bool {
        let is_wrong = |start, moves| {
            play(start, moves, |model, lines| self.victims(model, lines))
                .is_some_and(|board| board != right.0)
        };
        is_wrong(before, &game[game.len() - 1..]) && is_wrong(Model::OPENING, game)
    }
}

#[test]
fn no_mutant_that_looks_at_another_line_passes() {
    let games_of = |seed: String| -> HashSet<_> {
        exported("liuzichong", &[], &seed).iter().flat_map(|file| legal_games(file)).collect()
    };
    let shared = seeds().map(games_of).reduce(|some, others| &some & &others).unwrap();
    let games = Vec::from_iter(shared.iter().map(|game| (game, last_boards(game))));

    // There are 64 branches, and 12 points outside the line of each. A line has 1.5 neighbours
    // on average, with 4 points for a whole test and 3 for half a test. The finer cut has
    // each branch twice.
    let mut passing = Vec::from_iter(CUTS.into_iter().flat_map(all_branches).flat_map(mutants));
    assert_eq!(passing.len(), 64 * 12 + (1 + 2) * (96 * 4 + 96 * 3));
    passing.retain(|mutant| !games.iter().any(|&(game, boards)| mutant.fails(game, boards)));
    assert!(passing.is_empty(), "{} pass, as {:?}", passing.len(), passing[0]);
}
