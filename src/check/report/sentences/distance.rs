//! The sentences about distance.

use super::{Statement, list};
use crate::check::diagnose::pair::{Fault, is_possible};
use crate::check::judge::Run;
use crate::distance::rules::{Pair, Piece};
use crate::suite::Problem;
use crate::suite::distance::Form::{self, Counted, Uncounted};
use crate::terminal::{escape, shorten, tr};

impl Statement for Form {
    const OTHER_MODE: &str = "liuzichong";

    fn case() -> String {
        tr!("pair", "组")
    }

    fn answer_rule() -> String {
        tr!(
            "Each answer is one line of four values: king, queen, rook and bishop.",
            "每组的答案是一行四个数，依次是王、后、车、象的步数。"
        )
    }

    fn no_answer(given: &str) -> String {
        tr!(
            "For {given} it prints no line with exactly 4 values.",
            "输入有 {given}，但你的输出里没有一行正好是 4 个数。"
        )
    }

    fn spacing_rule() -> String {
        tr!(
            "Print one line for each pair, with one space between the values.",
            "每组输出一行，数和数之间隔一个空格。"
        )
    }

    fn input_rule(self, pairs: &[Pair]) -> String {
        match self {
            Counted if pairs.is_empty() => tr!(
                "The first line says how many pairs follow. That count may be 0.",
                "输入的第一行是组数，组数可以是 0。"
            ),
            Counted => tr!(
                "The first line says how many pairs follow.",
                "输入的第一行是组数，后面正好有这么多组。"
            ),
            Uncounted if pairs.len() > Form::USUAL_CASES => tr!(
                "Nowcoder's input has no count, and no limit on the number of pairs.",
                "牛客的输入没有组数，题目也没有说最多有多少组。"
            ),
            Uncounted => tr!(
                "This input has no count. Read pairs until a read fails, and then stop.",
                "这份输入没有组数。请一组一组地读，读不到就结束。"
            ),
        }
    }

    fn count_advice(self, asked: Form) -> Option<String> {
        Some(match (self, asked) {
            (Counted, _) => tr!(
                "Nowcoder's input has no count. For that judge, check with `--no-count`.",
                "牛客的输入没有组数。如果要提交到牛客，评测时请加上 `--no-count`。"
            ),
            (_, Uncounted) => tr!(
                "POJ's input has a count. For that judge, leave out `--no-count`.",
                "POJ 的输入有组数。如果要提交到 POJ，评测时不要加 `--no-count`。"
            ),
            (_, Counted) => tr!(
                "POJ's input has a count. For that judge, add one to your file.",
                "POJ 的输入有组数。如果要提交到 POJ，请在你的输入文件开头加上组数。"
            ),
        })
    }
}

pub fn fault<P: Problem>(Fault { pair, pieces }: &Fault, run: &Run<P>) -> String {
    match pieces[..] {
        [(piece, _)] => {
            let printed = shorten(&escape(run.text_of(piece as usize..piece as usize + 1)), 24);
            let (name, right) = (piece.name(), piece.distance(pair.from, pair.to));
            tr!(
                "For {pair}, the {name}'s answer is {right}, not {printed}.",
                "对于 {pair}，{name}的答案应该是 {right}，你的程序输出了 {printed}。"
            )
        }
        _ => tr!(
            "For {pair}, the {} are wrong.",
            "对于 {pair}，{}的答案都错了。",
            list(pieces.iter().map(|(piece, _)| piece.name()))
        ),
    }
}

/// How a piece moves does not help a program that prints what no pair needs.
pub fn advice(fault: &Fault) -> Option<String> {
    match fault.pieces[..] {
        _ if fault.pair.from == fault.pair.to => Some(tr!(
            "Equal squares need no move, so every answer is 0.",
            "起点和终点相同时不用走，四个答案都是 0。"
        )),
        [(piece, printed)] if is_possible(piece, printed) => Some(rule(piece)),
        _ => None,
    }
}

fn rule(piece: Piece) -> String {
    match piece {
        Piece::King => tr!(
            "The king goes one square in a move, straight or diagonally.",
            "王可以横着、竖着或斜着走，每步只走一格。"
        ),
        Piece::Queen => tr!(
            "The queen goes any distance in a move, straight or diagonally.",
            "后可以横着、竖着或斜着走，每步格数不限。"
        ),
        Piece::Rook => tr!(
            "The rook goes any distance in a move, but only straight.",
            "车只能横着或竖着走，每步格数不限。"
        ),
        Piece::Bishop => tr!(
            "The bishop goes any distance in a move, but only diagonally.",
            "象只能斜着走，每步格数不限。"
        ),
    }
}
