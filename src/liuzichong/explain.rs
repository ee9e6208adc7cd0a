//! `--explain`: every move, what it captured or spared, and the board after it.

use std::array;
use std::io::{self, Write};

use anyhow::Result;

use super::Games;
use super::events::{Event, Kind, events};
use super::rules::{Answer, Board, Line, Move, Piece, Point, SIZE};
use super::turn::Turn;
use crate::terminal::{BAD, GOOD, HEADING, NOTE, paint, tr};

fn rule() -> String {
    tr!(
        "Rule: the moving pair takes an enemy next to it if the remaining point is empty.",
        "规则：走棋方两子相连，紧挨着一个敌方棋子，而且这条线上剩下的点是空的，就吃掉它。"
    )
}

pub fn legend() -> String {
    tr!("[n] has just moved, xn has just been captured", "[n] 是刚走的棋子，xn 是刚被吃掉的棋子")
}

pub fn explain(games: &mut Games, out: &mut impl Write) -> Result<()> {
    while games.next_game()? {
        // No board is drawn before the first move has shown that the count belongs to a game.
        let mut next = games.next_move()?;
        let case = games.case();
        let gap = if case == 1 { "" } else { "\n" };
        writeln!(
            out,
            "{gap}{} ({})",
            paint(HEADING, tr!("Case {case}", "第 {case} 组")),
            legend()
        )?;
        if case == 1 {
            writeln!(out, "{}", rule())?;
        }
        let mut board = Board::opening();
        draw(&board, None, out)?;
        let mut number = 0;
        while let Some(mv) = next {
            number += 1;
            writeln!(out)?;
            explain_move(number, board, mv, out)?;
            games.play(&mut board, mv)?;
            next = games.next_move()?;
        }
        write!(out, "\n{}", Answer { case, board })?;
    }
    Ok(())
}

fn explain_move(number: u64, before: Board, mv: Move, out: &mut impl Write) -> io::Result<()> {
    let turn = Turn::new(before, mv);
    writeln!(out, "{}", title(number, mv, turn.is_ok()))?;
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
            let note = tr!(
                "Illegal: {why}. The board stays as it was.",
                "这一步不合法：{why}。棋盘保持不变。"
            );
            writeln!(out, "  {}", paint(BAD, note))?;
            draw(&before, None, out)
        }
    }
}

pub fn title(number: u64, Move { piece, direction }: Move, is_legal: bool) -> String {
    let (side, piece, way) = (piece.side().name(), piece.number(), direction.way());
    let words = if is_legal {
        tr!(
            "Move {number}: {side} {piece} goes {way}",
            "第 {number} 步：{side}的 {piece} 向{way}走"
        )
    } else {
        tr!(
            "Move {number}: {side} {piece} cannot go {way}",
            "第 {number} 步：{side}的 {piece} 不能向{way}走"
        )
    };
    paint(HEADING, words)
}

pub fn line_name(line: Line) -> String {
    match line {
        [first, .., last] if first.row == last.row => tr!("Row {}", "第 {} 行", first.row + 1),
        [first, ..] => tr!("Column {}", "第 {} 列", first.column + 1),
    }
}

pub fn describe(event: &Event) -> String {
    let line = line_name(event.line);
    let ([one, other], target) = (event.pair.map(Piece::number), event.target.number());
    let words = match event.kind {
        Kind::Capture => tr!(
            "{line}: {one} and {other} capture {target}.",
            "{line}：{one} 和 {other} 吃掉 {target}。"
        ),
        Kind::FullLine => tr!(
            "{line}: {one} and {other} face {target}, but the line is full: no capture.",
            "{line}：{one} 号和 {other} 号相连，紧挨着 {target} 号，但四个点都有棋子，所以不吃子。"
        ),
        Kind::SteppedIn => tr!(
            "{line}: {target} is safe beside {one} and {other}: only the mover captures.",
            "{line}：{target} 走到 {one} 和 {other} 旁边是安全的，只有走棋的一方能吃子。"
        ),
    };
    paint(if event.kind == Kind::Capture { BAD } else { NOTE }, words)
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
