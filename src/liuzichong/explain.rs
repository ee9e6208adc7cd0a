//! `--explain`: every move, what it captured or spared, and the board after it.

use std::array;
use std::io::{self, Write};

use anyhow::Result;

use super::Games;
use super::events::{Event, Kind, events};
use super::rules::{Answer, Board, Line, Move, Point, SIZE};
use super::turn::Turn;
use crate::terminal::{BAD, GOOD, HEADING, NOTE, paint};

const RULE: &str = "Rule: the moving pair captures the enemy next to it if the 4th point is empty.";
pub const LEGEND: &str = "[n] has just moved, xn has just been captured";

pub fn explain(games: &mut Games, out: &mut impl Write) -> Result<()> {
    while games.next_game()? {
        let case = games.case();
        let gap = if case == 1 { "" } else { "\n" };
        writeln!(out, "{gap}{} ({LEGEND})", paint(HEADING, format!("Case {case}")))?;
        if case == 1 {
            writeln!(out, "{RULE}")?;
        }
        let mut board = Board::opening();
        draw(&board, None, out)?;
        let mut number = 0;
        while let Some(mv) = games.next_move()? {
            number += 1;
            writeln!(out)?;
            explain_move(number, board, mv, out)?;
            games.play(&mut board, mv)?;
        }
        write!(out, "\n{}", Answer { case, board })?;
    }
    Ok(())
}

fn explain_move(number: u64, before: Board, mv: Move, out: &mut impl Write) -> io::Result<()> {
    let turn = Turn::new(before, mv);
    let verb = if turn.is_ok() { "goes" } else { "cannot go" };
    writeln!(out, "{}", title(number, mv, verb))?;
    match turn {
        Ok(turn) => {
            // A pair without the mover would not capture on an open line either.
            let matters =
                |event: &Event| event.kind != Kind::FullLine || event.pair.contains(&mv.piece);
            for event in events(&turn).into_iter().filter(matters) {
                writeln!(out, "  {}", describe(&event))?;
            }
            draw(&turn.after, Some(&turn), out)
        }
        Err(why) => {
            let note = format!("Illegal: {why}. The board stays as it was.");
            writeln!(out, "  {}", paint(BAD, note))?;
            draw(&before, None, out)
        }
    }
}

pub fn title(number: u64, Move { piece, direction }: Move, verb: &str) -> String {
    let action = format!("{:?} {} {verb} {direction:?}", piece.side(), piece.number());
    paint(HEADING, format!("Move {number}: {}", action.to_lowercase()))
}

pub fn line_name(line: Line) -> String {
    match line {
        [first, .., last] if first.row == last.row => format!("Row {}", first.row + 1),
        [first, ..] => format!("Column {}", first.column + 1),
    }
}

pub fn describe(event: &Event) -> String {
    let line = line_name(event.line);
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

fn draw(board: &Board, turn: Option<&Turn>, out: &mut impl Write) -> io::Result<()> {
    for row in rows(|point| cell(board, turn, point)) {
        writeln!(out, " {}", row.trim_end())?;
    }
    Ok(())
}

pub fn rows(cell: impl Fn(Point) -> String) -> [String; SIZE] {
    array::from_fn(|row| (0..SIZE).map(|column| cell(Point { row, column })).collect())
}

/// One point of a board in five columns, marked if `turn` has just changed it.
pub fn cell(board: &Board, turn: Option<&Turn>, point: Point) -> String {
    let captured = turn.and_then(|turn| turn.captures().find(|&(at, _)| at == point));
    let has_moved = turn.is_some_and(|turn| turn.landing == point);
    match (board.get(point), captured) {
        (Some(piece), _) if has_moved => {
            paint(GOOD, format!("{:>5}", format!("[{}]", piece.number())))
        }
        (Some(piece), _) => format!("{:4} ", piece.number()),
        (None, Some((_, piece))) => {
            paint(BAD, format!("{:>4}", format!("x{}", piece.number()))) + " "
        }
        (None, None) => "   . ".to_owned(),
    }
}
