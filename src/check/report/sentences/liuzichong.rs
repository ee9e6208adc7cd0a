//! The sentences about Liuzichong.

use super::{Statement, list};
use crate::check::diagnose::board::{Fault, Mistake, Stays, Unmoved};
use crate::liuzichong::events::{Kind, events};
use crate::liuzichong::explain::line_name;
use crate::liuzichong::rules::{Line, Piece, Side};
use crate::liuzichong::turn::Turn;
use crate::suite::liuzichong::{Form, Game};
use crate::terminal::tr;

impl Statement for Form {
    const OTHER_MODE: &str = "distance";

    fn case() -> String {
        tr!("game", "组")
    }

    fn answer_rule() -> String {
        tr!(
            "Each answer is `#Case i:` and then four rows of four numbers.",
            "每组先输出 `#Case i:`，再输出四行，每行四个数。"
        )
    }

    fn no_answer(given: &str) -> String {
        tr!(
            "For {given} it prints no board with exactly 4 rows of 4 values.",
            "输入有 {given}，但你的输出里没有一个正好是 4 行、每行 4 个数的棋盘。"
        )
    }

    fn spacing_rule() -> String {
        tr!(
            "Print `#Case 1:` and each row on a line of its own, with no blank line between \
             games. Give each number a width of 3, and print no other space.",
            "`#Case 1:` 和棋盘的每一行各占一行，两组之间没有空行。每个数占 3 格、靠右对齐，不要再加空格。"
        )
    }

    fn input_rule(self, _: &[Game]) -> String {
        tr!(
            "The input does not say how many games it has.\nRead games until a read fails, and then stop.",
            "输入不会告诉你一共有几组。请一组一组地读，读不到就结束。"
        )
    }

    fn count_advice(self, _: Form) -> Option<String> {
        None
    }
}

pub fn fault(fault: &Fault) -> String {
    let Some(turn) = fault.game.last_turn() else {
        return tr!("It prints a wrong starting board.", "你的程序输出的初始棋盘不对。");
    };
    let mover = turn.mv.piece.number();
    match fault.mistake {
        Mistake::Direction => {
            let (number, way) = (turn.mv.direction as u8, turn.mv.direction.way());
            if fault.printed.is_none() {
                return tr!(
                    "Direction {number} is {way}, and it ends with an error when {mover} goes {way}.",
                    "方向 {number} 是向{way}。{mover} 号向{way}走时，你的程序出错退出了。"
                );
            }
            tr!(
                "Direction {number} is {way}, but your {mover} does not go exactly one step {way}.",
                "方向 {number} 是向{way}。{mover} 号应该向{way}走一格，你的程序走得不对。"
            )
        }
        Mistake::NotMoved(_) => tr!("It does not move {mover}.", "你的程序没有移动 {mover}。"),
        Mistake::OldPoint => tr!(
            "It leaves a copy of {mover} on its old point.",
            "{mover} 走开以后，你的程序在原来的位置上还留着一个 {mover}。"
        ),
        Mistake::Removes(piece, reason) => removes(&turn, piece.number(), reason),
        Mistake::Leaves(piece) => leaves(&turn, piece),
        Mistake::BringsBack(piece) => tr!(
            "It shows {}, which an earlier move captured.",
            "{} 早就被吃掉了，却又出现在你的棋盘上。",
            piece.number()
        ),
        Mistake::StartingBoard | Mistake::Other => first_difference(fault),
    }
}

/// The rule of the statement that this mistake breaks.
pub fn advice(fault: &Fault) -> Option<String> {
    Some(match fault.mistake {
        Mistake::StartingBoard => tr!(
            "Compare the two boards below. Check how you fill yours, and how you print it.",
            "请对比下面的两个棋盘，再检查棋盘的初始化和输出。"
        ),
        Mistake::Direction if fault.goes_astray() => tr!(
            "1 is up, 2 down, 3 left, 4 right. A piece goes one step.",
            "方向 1 是上，2 是下，3 是左，4 是右。棋子每次只走一格。"
        ),
        Mistake::Direction => tr!(
            "A piece goes one step, from the point where it stands now.",
            "棋子从它现在的位置出发，每次只走一格。"
        ),
        Mistake::NotMoved(Unmoved::FirstSide) => tr!(
            "Either side may make the first move, and a side may move twice in a row.",
            "黑方和白方都可以先走，同一方也可以连着走。"
        ),
        Mistake::NotMoved(Unmoved::SameSideAgain) => {
            tr!("A side may move twice in a row.", "同一方可以连着走几步。")
        }
        Mistake::NotMoved(Unmoved::FewPiecesLeft) => tr!(
            "Play goes on with one piece left, or with none.",
            "即使一方只剩一个棋子，或者被吃光了，也要接着走。"
        ),
        Mistake::NotMoved(Unmoved::Nothing) => tr!(
            "This move is legal, and every move of the input must be made.",
            "这一步是合法的。输入里的每一步都要走。"
        ),
        Mistake::OldPoint => tr!(
            "The old point becomes empty, and prints as 0.",
            "棋子走开以后，原来的位置就空了，应该输出 0。"
        ),
        Mistake::Removes(_, Stays::OtherVictim(_)) => tr!(
            "A capture removes the enemy that stands next to the pair.",
            "被吃掉的，是紧挨着己方两个棋子的那个敌方棋子。"
        ),
        Mistake::Removes(_, Stays::JustMoved) => tr!(
            "Only the side that moves can capture, so the mover is safe.",
            "只有走棋的一方能吃子，所以刚走的棋子不会被吃。"
        ),
        Mistake::Removes(_, Stays::NotInLine) => tr!(
            "Only the row and the column where the mover lands can capture.",
            "只有落子的那一行和那一列才可能吃子。"
        ),
        Mistake::Removes(_, Stays::OwnSide) => tr!(
            "1 to 6 are black, and 7 to 12 are white. Only the side that moves can capture.",
            "1 到 6 是黑方，7 到 12 是白方。只有走棋的一方能吃子。"
        ),
        Mistake::Removes(_, Stays::FullLine(_)) => tr!(
            "Two pieces capture an enemy next to them only if the remaining point is empty.",
            "只有这条线上剩下的那个点是空的，两个棋子才能吃掉紧挨着的敌方棋子。"
        ),
        Mistake::Removes(_, Stays::Pattern(_)) | Mistake::Leaves(_) => tr!(
            "A line captures when two pieces of the side that moves stand together, one enemy \
             stands right next to them, and the remaining point is empty.",
            "吃子的条件是：在一行或一列上，走棋方的两个棋子相连，紧挨着一个敌方棋子，而且剩下的那个点是空的。"
        ),
        Mistake::BringsBack(_) => tr!(
            "Each move captures at once, and a captured piece never comes back.",
            "每走一步就要马上吃子，被吃掉的棋子不会再回来。"
        ),
        Mistake::Other => return None,
    })
}

fn removes(turn: &Turn, piece: u8, reason: Stays) -> String {
    match reason {
        Stays::OtherVictim(victim) => tr!(
            "It removes {piece}, but the captured piece is {}.",
            "应该被吃掉的是 {}，你的程序却吃掉了 {piece}。",
            victim.number()
        ),
        Stays::JustMoved => tr!(
            "It removes {piece}, but {piece} has just moved.",
            "{piece} 是刚走的棋子，你的程序却吃掉了它。"
        ),
        Stays::NotInLine => tr!(
            "It removes {piece}, but {piece} is not in the mover's row or column.",
            "{piece} 不在落子的那一行，也不在那一列，你的程序却吃掉了它。"
        ),
        Stays::OwnSide => tr!(
            "It removes {piece}, but {piece} is on the mover's own side.",
            "{piece} 是走棋方自己的棋子，你的程序却吃掉了它。"
        ),
        Stays::FullLine(line) => tr!(
            "It removes {piece}, but {} is full.",
            "{}的四个点都有棋子，你的程序却吃掉了 {piece}。",
            place(line)
        ),
        Stays::Pattern(line) => tr!(
            "It removes {piece}, but {} is {}.",
            "{}依次是{}，不能吃子，你的程序却吃掉了 {piece}。",
            place(line),
            contents(turn, line)
        ),
    }
}

fn leaves(turn: &Turn, victim: Piece) -> String {
    let number = victim.number();
    let mut captures = events(turn).into_iter().filter(|event| event.kind == Kind::Capture);
    let Some(event) = captures.find(|event| event.target == victim) else {
        return board_is_wrong();
    };
    let ([one, other], place) = (event.pair.map(Piece::number), place(event.line));
    tr!(
        "It leaves {number}, which {one} and {other} capture in {place}.",
        "{place}的 {one} 和 {other} 应该吃掉 {number}，你的程序却没有吃。"
    )
}

fn first_difference(fault: &Fault) -> String {
    let right = fault.game.board();
    let difference =
        fault.printed.and_then(|printed| Some((printed.first_difference(&right)?, printed)));
    let Some((point, printed)) = difference else { return board_is_wrong() };
    let (row, column, printed) = (point.row + 1, point.column + 1, printed.get(point));
    let number = right.get(point).map_or(0, Piece::number);
    tr!(
        "In row {row}, column {column}, it prints {printed} for {number}.",
        "第 {row} 行第 {column} 列应该是 {number}，你的程序输出了 {printed}。"
    )
}

fn board_is_wrong() -> String {
    tr!("The board is wrong.", "你的棋盘不对。")
}

fn place(line: Line) -> String {
    line_name(line).to_lowercase()
}

/// A line just after the mover has landed, as in "black, white, black and empty".
fn contents(turn: &Turn, line: Line) -> String {
    list(line.map(|point| match turn.landed().get(point).map(Piece::side) {
        Some(Side::Black) => tr!("black", "黑子"),
        Some(Side::White) => tr!("white", "白子"),
        None => tr!("empty", "空位"),
    }))
}
