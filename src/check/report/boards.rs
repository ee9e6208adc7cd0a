//! The drawing that goes with a wrong rule.

use crate::check::diagnose::Rule;
use crate::check::diagnose::board::{Fault, Mistake, Printed, Stays};
use crate::distance::explain::explain_pair;
use crate::liuzichong::events::events;
use crate::liuzichong::explain::{cell, describe, legend, rows, title};
use crate::liuzichong::rules::{Board, Point, SIZE};
use crate::terminal::{BAD, HEADING, pad, paint, shorten, tr};

/// With its indent, a title is as wide as one board and the gap after it.
const TITLE_WIDTH: usize = 22;

pub fn draw(rule: &Rule) -> Vec<String> {
    match rule {
        Rule::Distance(fault) => {
            let mut text = Vec::new();
            // Writing to memory cannot fail.
            let _ = explain_pair(fault.pair, &mut text);
            String::from_utf8_lossy(&text).lines().map(String::from).collect()
        }
        Rule::Liuzichong(fault) => wrong_move(fault),
        Rule::Case(_) => Vec::new(),
    }
}

/// The board before the move, the right one after it, and the program's own.
fn wrong_move(fault: &Fault) -> Vec<String> {
    let turn = fault.game.last_turn();
    let right = fault.game.board();
    let mut lines = Vec::new();
    let mut boards = Vec::new();
    match &turn {
        Some(turn) => {
            lines.push(title(fault.game.moves().len() as u64, turn.mv, true));
            if let Mistake::Removes(_, Stays::OtherVictim(piece))
            | Mistake::Removes(piece, _)
            | Mistake::Leaves(piece) = fault.mistake
            {
                let event = events(turn).into_iter().find(|event| event.target == piece);
                lines.extend(event.map(|event| format!("  {}", describe(&event))));
            }
            boards.push((tr!("Before", "走之前"), rows(|point| cell(&turn.before, None, point))));
        }
        None => lines.push(paint(HEADING, tr!("Before the first move", "第一步之前"))),
    }
    boards.push((tr!("Right", "正确的棋盘"), rows(|point| cell(&right, turn.as_ref(), point))));
    if let Some(printed) = &fault.printed {
        boards.push((tr!("Yours", "你的棋盘"), rows(|point| own_cell(printed, &right, point))));
    }

    lines.push(boards.iter().map(|(title, _)| format!("  {}", pad(title, TITLE_WIDTH))).collect());
    for row in 0..SIZE {
        lines.push(Vec::from_iter(boards.iter().map(|(_, rows)| rows[row].as_str())).join("    "));
    }
    let legend = turn
        .map(|_| legend())
        .into_iter()
        .chain(fault.printed.map(|_| tr!("* is wrong", "* 是错的地方")));
    lines.push(format!("({})", Vec::from_iter(legend).join(&tr!(", ", "，"))));
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

fn own_cell(printed: &Printed, right: &Board, point: Point) -> String {
    let number = shorten(&printed.get(point).to_string(), 4);
    let text = if printed.holds(point, None) { "." } else { &number };
    if printed.holds(point, right.get(point)) {
        format!("{text:>4} ")
    } else {
        paint(BAD, format!("{text:>4}*"))
    }
}
