//! The sentences about Liuzichong.

use super::{Statement, list};
use crate::check::diagnose::liuzichong::{Fault, Mistake, Stays, Unmoved};
use crate::liuzichong::events::{Kind, events};
use crate::liuzichong::explain::line_name;
use crate::liuzichong::rules::{Line, Piece, SIZE, Spot};
use crate::liuzichong::turn::Turn;
use crate::suite::liuzichong::{Form, Game};

pub const STARTING_BOARD: &str = "Before the first move";
pub const BOARD_TITLES: [&str; 3] = ["Before", "Right", "Yours"];
pub const WRONG_MARK: &str = "* is wrong";

/// The lines that capture, by the victim's place.
const PATTERNS: [&str; SIZE] = ["eAA.", ".eAA", "AAe.", ".AAe"];
const LETTERS: &str = "A is the mover's side, e is the enemy, and . is an empty point.";

impl Statement for Form {
    const CASE: &str = "game";
    const ANSWER: &str = "Each answer is `#Case i:` and then four rows of four numbers.";
    const SPACING: &str = "Print `#Case 1:` and each row on a line of its own, with no blank line between \
                           games. Give each number a width of 3, and print no other space.";
    const OTHER_MODE: &str = "distance";

    fn input_rule(self, _: &[Game]) -> &'static str {
        "The input does not say how many games it has.\nRead games until a read fails, and then stop."
    }

    fn count_advice(self, _: Form) -> Option<&'static str> {
        None
    }
}

pub fn fault(fault: &Fault) -> String {
    let Some(turn) = fault.game.last_turn() else {
        return "Your starting board is wrong.".to_owned();
    };
    let mover = turn.mv.piece.number();
    match fault.mistake {
        Mistake::Direction => {
            let (number, way) = (turn.mv.direction as u8, name(turn.mv.direction));
            format!("Direction {number} is {way}, but your {mover} does not go there.")
        }
        Mistake::NotMoved(_) => format!("It does not move {mover}."),
        Mistake::OldPoint => format!("It leaves a copy of {mover} on its old point."),
        Mistake::Removes(piece, reason) => removes(&turn, piece, reason),
        Mistake::Leaves(piece) => leaves(&turn, piece),
        Mistake::BringsBack(piece) => {
            format!("It shows {}, which an earlier move captured.", piece.number())
        }
        Mistake::StartingBoard | Mistake::Other => first_difference(fault),
    }
}

/// The rule of the statement that this mistake breaks.
pub fn advice(fault: &Fault) -> Option<String> {
    let rule = match fault.mistake {
        Mistake::StartingBoard => {
            "Compare the two boards below. Check how you fill yours, and how you print it."
        }
        Mistake::Direction if fault.goes_astray() => {
            "1 is up, 2 down, 3 left, 4 right. A piece goes one step."
        }
        Mistake::Direction => "A piece goes one step, from the point where it stands now.",
        Mistake::NotMoved(reason) => unmoved(reason),
        Mistake::OldPoint => "The old point becomes empty, and prints as 0.",
        Mistake::Removes(_, Stays::OtherVictim(_)) => {
            "A capture removes the enemy that stands next to the pair."
        }
        Mistake::Removes(_, Stays::JustMoved) => {
            "Only the side that moves can capture, so the mover is safe."
        }
        Mistake::Removes(_, Stays::NotInLine) => {
            "Only the row and the column where the mover lands can capture."
        }
        Mistake::Removes(_, Stays::OwnSide) => {
            "1 to 6 are black, and 7 to 12 are white. Only the side that moves can capture."
        }
        Mistake::Removes(_, Stays::FullLine(_)) => {
            "Two pieces capture an enemy next to them only if the fourth point is empty."
        }
        Mistake::Removes(_, Stays::Pattern(_)) | Mistake::Leaves(_) => &capture_rule(),
        Mistake::BringsBack(_) => {
            "Each move captures at once, and a captured piece never comes back."
        }
        Mistake::Other => return None,
    };
    Some(rule.to_owned())
}

fn unmoved(reason: Unmoved) -> &'static str {
    match reason {
        Unmoved::FirstSide => {
            "Either side may make the first move, and a side may move twice in a row."
        }
        Unmoved::SameSideAgain => "A side may move twice in a row.",
        Unmoved::FewPiecesLeft => "Play goes on with one piece left, or with none.",
        Unmoved::Nothing => "This move is legal, and every move of the input must be made.",
    }
}

fn removes(turn: &Turn, piece: Piece, reason: Stays) -> String {
    let number = piece.number();
    let why = match reason {
        Stays::OtherVictim(victim) => format!("the captured piece is {}", victim.number()),
        Stays::JustMoved => format!("{number} has just moved"),
        Stays::NotInLine => format!("{number} is not in the mover's row or column"),
        Stays::OwnSide => format!("{number} is on the mover's own side"),
        Stays::FullLine(line) => format!("{} is full", place(line)),
        Stays::Pattern(line) => format!("{} reads `{}`", place(line), letters(turn, line)),
    };
    format!("It removes {number}, but {why}.")
}

fn leaves(turn: &Turn, piece: Piece) -> String {
    let mut captures = events(turn).into_iter().filter(|event| event.kind == Kind::Capture);
    let by = captures.find(|event| event.target == piece).map(|event| {
        format!(", which {} capture in {}", list(event.pair.map(Piece::number)), place(event.line))
    });
    format!("It leaves {}{}.", piece.number(), by.unwrap_or_default())
}

fn capture_rule() -> String {
    let patterns = list(PATTERNS.map(|pattern| format!("`{pattern}`")));
    format!("The lines that capture are {patterns}.\n{LETTERS}")
}

fn place(line: Line) -> String {
    line_name(line).to_lowercase()
}

fn first_difference(fault: &Fault) -> String {
    let right = fault.game.board();
    let difference =
        fault.printed.and_then(|printed| Some((printed.first_difference(&right)?, printed)));
    let Some((point, printed)) = difference else { return "The board is wrong.".to_owned() };
    let (row, column) = (point.row + 1, point.column + 1);
    let number = right.get(point).map_or(0, Piece::number);
    format!("In row {row}, column {column}, it prints {} for {number}.", printed.get(point))
}

/// A line just after the mover has landed, as in `AeA.`.
fn letters(turn: &Turn, line: Line) -> String {
    let letter = |spot| match spot {
        Spot::Own => 'A',
        Spot::Enemy => 'e',
        Spot::Empty => '.',
    };
    turn.landed().read(line, turn.side()).into_iter().map(letter).collect()
}

pub fn name(side_or_direction: impl std::fmt::Debug) -> String {
    format!("{side_or_direction:?}").to_lowercase()
}
