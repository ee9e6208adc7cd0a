//! `--explain`: every move, what it captured or spared, and the board after it.

use std::io::{self, Write};

use anyhow::Result;

use super::Games;
use super::events::{Event, Kind, events};
use super::read::reason;
use super::rules::{Answer, Board, Illegal, Move, Outcome, Point, SIZE};
use crate::style::{BAD, GOOD, HEADING, NOTE, paint};

pub const LEGEND: &str = "[n] has just moved, xn has just been captured";

pub fn explain(games: &mut Games, out: &mut impl Write) -> Result<()> {
    while let Some(case) = games.next_game()? {
        let gap = if case == 1 { "" } else { "\n" };
        writeln!(out, "{gap}{} ({LEGEND})", paint(HEADING, format!("Case {case}")))?;
        let mut board = Board::opening();
        draw(&board, None, out)?;
        let mut number = 0;
        while let Some(next) = games.next_move()? {
            number += 1;
            writeln!(out)?;
            let result = board.play(next);
            explain_move(number, next, result, &board, out)?;
            if let Err(why) = result {
                games.reject(next, why)?;
            }
        }
        write!(out, "\n{}", Answer { case, board })?;
    }
    Ok(())
}

/// Explains a move that had this result and left this board.
pub fn explain_move(
    number: u64,
    Move { piece, direction }: Move,
    result: Result<Outcome, Illegal>,
    board: &Board,
    out: &mut impl Write,
) -> io::Result<()> {
    let verb = if result.is_ok() { "goes" } else { "cannot go" };
    let action = format!("{:?} {} {verb} {direction:?}", piece.side(), piece.number());
    writeln!(out, "{}", paint(HEADING, format!("Move {number}: {}", action.to_lowercase())))?;
    match result {
        Ok(outcome) => {
            for event in events(board, piece.side(), outcome) {
                writeln!(out, "  {}", describe(&event))?;
            }
        }
        Err(why) => {
            let note = format!("Illegal: {}. The board stays as it was.", reason(why));
            writeln!(out, "  {}", paint(BAD, note))?;
        }
    }
    draw(board, result.ok(), out)
}

fn describe(event: &Event) -> String {
    let line = match event.line {
        [first, .., last] if first.row() == last.row() => format!("Row {}", first.row() + 1),
        [first, ..] => format!("Column {}", first.column() + 1),
    };
    let pair = format!("{} and {}", event.pair[0].number(), event.pair[1].number());
    let target = event.target.number();
    let (style, what) = match event.kind {
        Kind::Capture => (BAD, format!("{pair} capture {target}")),
        Kind::FullLine => (NOTE, format!("{pair} face {target}, but the line is full: no capture")),
        Kind::SteppedIn => {
            (NOTE, format!("{target} is safe beside {pair}: only the mover captures"))
        }
    };
    paint(style, format!("{line}: {what}."))
}

fn draw(board: &Board, outcome: Option<Outcome>, out: &mut impl Write) -> io::Result<()> {
    let captures = outcome.map_or([None; 2], |outcome| outcome.captures);
    let cell = |point| {
        let captured = captures.into_iter().flatten().find(|capture| capture.point == point);
        let moved = outcome.is_some_and(|outcome| outcome.landing == point);
        match (board.get(point), captured) {
            (Some(piece), _) if moved => {
                paint(GOOD, format!("{:>5}", format!("[{}]", piece.number())))
            }
            (Some(piece), _) => format!("{:4} ", piece.number()),
            (None, Some(capture)) => {
                paint(BAD, format!("{:>4}", format!("x{}", capture.piece.number()))) + " "
            }
            (None, None) => "   . ".to_owned(),
        }
    };
    for row in 0..SIZE {
        let cells = String::from_iter(Point::all().filter(|point| point.row() == row).map(cell));
        writeln!(out, " {}", cells.trim_end())?;
    }
    Ok(())
}
