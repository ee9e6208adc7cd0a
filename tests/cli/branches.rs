//! A model of a program that has a copied branch for each kind of capture.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::model::Model;
use crate::mutants::CAPTURES;

/// What a branch is for. `None` means that the program has no separate branches for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Branch {
    pub white: bool,
    pub is_column: bool,
    pub pattern: [u8; 4],
    pub line: Option<usize>,
    pub movers_place: Option<usize>,
    direction: Option<u8>,
}

/// Which of `line`, `movers_place` and `direction` a program has separate branches for.
pub type Cut = [bool; 3];

/// One row or column of a move, just after the landing.
pub struct Landed {
    is_column: bool,
    pub line: usize,
    movers_place: usize,
    direction: u8,
    pub pieces: [u8; 4],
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
pub fn right_test(branch: Branch, place: usize) -> RangeInclusive<u8> {
    match branch.pattern[place] {
        b'.' => 0..=0,
        letter if (letter == b'A') == branch.white => 7..=12,
        _ => 1..=6,
    }
}

/// The branches that a program tries on this line: those whose pair holds the mover's point.
pub fn branches(cut: Cut, at: &Landed) -> impl Iterator<Item = Branch> {
    let patterns = CAPTURES.into_iter().filter(|pattern| pattern[at.movers_place] == b'A');
    patterns.flat_map(move |pattern| [false, true].map(|white| branch(cut, white, pattern, at)))
}

impl Branch {
    /// A point of a line that runs this branch's way. Points count from 0 in reading order.
    pub fn point(self, line: usize, place: usize) -> usize {
        if self.is_column { 4 * place + line } else { 4 * line + place }
    }

    pub fn victim(self, line: usize) -> usize {
        self.point(line, self.pattern.iter().position(|&letter| letter == b'e').unwrap())
    }
}

/// The board of a program that empties the points which `victims` gives after each landing.
/// `None` if its own board has made a move illegal.
pub fn play(
    mut model: Model,
    moves: &[(u8, u8)],
    victims: impl Fn(&Model, &[Landed; 2]) -> Vec<usize>,
) -> Option<[[u8; 4]; 4]> {
    for &mv in moves {
        let lines = land(&mut model, mv)?;
        for point in victims(&model, &lines) {
            model.0.as_flattened_mut()[point] = 0;
        }
    }
    Some(model.0)
}

/// The right boards before and after the last move of a game.
pub fn last_boards(game: &[(u8, u8)]) -> [Model; 2] {
    let mut boards = [Model::OPENING; 2];
    for &(piece, direction) in game {
        boards[0] = boards[1];
        boards[1].play(piece, direction);
    }
    boards
}

/// Moves a piece, and captures nothing.
pub fn land(model: &mut Model, (piece, direction): (u8, u8)) -> Option<[Landed; 2]> {
    model.play_by(piece, direction, |_, _| false).then_some(())?;
    let point = model.0.as_flattened().iter().position(|&other| other == piece)?;
    let (y, x, rows) = (point / 4, point % 4, model.0);
    Some([
        Landed { is_column: false, line: y, movers_place: x, direction, pieces: rows[y] },
        Landed { is_column: true, line: x, movers_place: y, direction, pieces: rows.map(|r| r[x]) },
    ])
}

/// Every branch that some legal move can take.
pub fn all_branches(cut: Cut) -> HashSet<Branch> {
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
