//! The sentences about leads. Each names its sample, because it is true only of what ran.

use std::cmp::Ordering::{Equal, Greater, Less};

use crate::check::diagnose::{Lead, Leads, capture, pair};
use crate::terminal::tr;

pub fn all_leads(Leads { list, tried }: &Leads) -> Vec<String> {
    // A second feature narrows the first.
    let narrower = match list[..] {
        [Lead::Wrong(..), Lead::Wrong(_, second)] => {
            tr!("And only when {}.", "而且还要同时满足：{}。", pair(second.feature))
        }
        [_, Lead::Misses(second) | Lead::Removes(second)] => {
            tr!("And only where {}.", "而且还要同时满足：{}。", capture(second.feature))
        }
        _ => return list.iter().map(|one| lead(one, *tried)).collect(),
    };
    vec![lead(&list[0], *tried), narrower]
}

fn lead(lead: &Lead, tried: usize) -> String {
    match *lead {
        Lead::Swaps(one, other) => tr!(
            "In {tried} pairs it swaps the {}'s and the {}'s answers.",
            "试了 {tried} 组，你的程序总是把{}和{}的答案写反。",
            one.name(),
            other.name()
        ),
        Lead::Never(piece, value) => tr!(
            "In {tried} pairs your answer for the {} is never {value}.",
            "试了 {tried} 组，你的程序算出的“{}”的步数从来不是 {value}。",
            piece.name()
        ),
        Lead::Impossible(piece, value) => tr!(
            "No pair needs {value} moves of the {}. That value is impossible.",
            "不管起点和终点在哪里，{}的答案都不可能是 {value}。",
            piece.name()
        ),
        Lead::Wrong(piece, shared) => {
            let when = pair(shared.feature);
            match (piece.map(|piece| piece.name()), shared.is_exact()) {
                (None, true) => tr!(
                    "In {tried} pairs it is wrong exactly when {when}.",
                    "试了 {tried} 组，下面这种情况全错，其余全对：{when}。"
                ),
                (None, false) => tr!(
                    "In {tried} pairs it is wrong only when {when}.",
                    "试了 {tried} 组，只有下面这种情况会出错：{when}。"
                ),
                (Some(name), true) => tr!(
                    "In {tried} pairs the {name} is wrong exactly when {when}.",
                    "试了 {tried} 组，{name}的答案在这种情况下全错，其余全对：{when}。"
                ),
                (Some(name), false) => tr!(
                    "In {tried} pairs the {name} is wrong only when {when}.",
                    "试了 {tried} 组，{name}的答案只在这种情况下出错：{when}。"
                ),
            }
        }
        Lead::StopsAfter(pair::Feature::Equal) => tr!(
            "Of {tried} pairs, it stops after equal squares, and after no others.",
            "试了 {tried} 组，只要起点和终点相同，你的程序做完这组就停了，别的情况不会。"
        ),
        Lead::StopsAfter(feature) => tr!(
            "In {tried} tries it stops after a pair exactly when {}.",
            "试了 {tried} 组，你的程序总在这种情况之后停下，别的情况不会：{}。",
            pair(feature)
        ),
        Lead::FailsOn(feature) => tr!(
            "In {tried} pairs this happens exactly when {}.",
            "试了 {tried} 组，遇到下面的情况一定出这个错，别的情况不会：{}。",
            pair(feature)
        ),
        Lead::CountIsZero => tr!(
            "In {tried} inputs it fails only when the count is 0. The statement allows that count.",
            "试了 {tried} 份输入，只有组数是 0 时才出错。题目允许组数是 0。"
        ),
        Lead::CapturesLate => tr!(
            "We tried one more move, and then its board was right: this capture comes late.",
            "试着再走一步，你的棋盘就对了：这个子吃晚了。"
        ),
        Lead::MissesAll => tr!(
            "In {tried} short games it misses every capture of the last move.",
            "试了 {tried} 组步数很少的数据，最后一步该吃的子，你的程序一个也没吃。"
        ),
        Lead::Misses(shared) if shared.is_exact() => tr!(
            "In {tried} short games it misses a capture exactly where {}.",
            "试了 {tried} 组步数很少的数据，这种情况总是漏吃，别的情况不会：{}。",
            capture(shared.feature)
        ),
        Lead::Misses(shared) => tr!(
            "In {tried} short games it misses a capture only where {}.",
            "试了 {tried} 组步数很少的数据，只有这种情况会漏吃：{}。",
            capture(shared.feature)
        ),
        Lead::Removes(shared) => tr!(
            "In {tried} short games it removes a piece wrongly only where {}.",
            "试了 {tried} 组步数很少的数据，只有这种情况会多吃：{}。",
            capture(shared.feature)
        ),
    }
}

fn pair(feature: pair::Feature) -> String {
    use pair::Feature;
    match feature {
        Feature::Equal => tr!("the squares are equal", "起点和终点相同"),
        Feature::SameFile => {
            tr!("the squares share a file (the same letter)", "起点和终点在同一列（字母相同）")
        }
        Feature::SameRank => {
            tr!("the squares share a rank (the same number)", "起点和终点在同一行（数字相同）")
        }
        Feature::Diagonal => tr!("the squares share a diagonal", "起点和终点在同一条斜线上"),
        Feature::OtherColour => tr!("the squares have different colours", "起点和终点的颜色不同"),
        Feature::NoneOfThese => tr!(
            "the squares have the same colour, but share no line",
            "起点和终点颜色相同，但不在同一行、同一列或同一条斜线上"
        ),
        Feature::OnFile(file) => {
            tr!("a square is on file {}", "起点或终点在 {} 列", char::from(b'a' + file))
        }
        Feature::OnRank(rank) => tr!("a square is on rank {}", "起点或终点在第 {} 行", rank + 1),
        Feature::Way(Less, Equal) => tr!("the end is to the left of the start", "终点在起点的左边"),
        Feature::Way(Greater, Equal) => {
            tr!("the end is to the right of the start", "终点在起点的右边")
        }
        Feature::Way(Equal, Less) => tr!("the end is below the start", "终点在起点的下方"),
        Feature::Way(Equal, _) => tr!("the end is above the start", "终点在起点的上方"),
        Feature::Way(Less, Less) => {
            tr!("the end is below the start and to its left", "终点在起点的左下方")
        }
        Feature::Way(Greater, Less) => {
            tr!("the end is below the start and to its right", "终点在起点的右下方")
        }
        Feature::Way(Less, Greater) => {
            tr!("the end is above the start and to its left", "终点在起点的左上方")
        }
        Feature::Way(Greater, Greater) => {
            tr!("the end is above the start and to its right", "终点在起点的右上方")
        }
    }
}

fn capture(feature: capture::Feature) -> String {
    use capture::Feature;
    match feature {
        Feature::InRow(true) => tr!("the line is a row", "横着吃子"),
        Feature::InRow(false) => tr!("the line is a column", "竖着吃子"),
        Feature::Side(side) => tr!("{} moves", "{}走棋", side.name()),
        Feature::Direction(direction) => tr!("the mover goes {}", "棋子向{}走", direction.way()),
        Feature::Along(true) => tr!("the mover goes along the line", "棋子沿着吃子的那条线走"),
        Feature::Along(false) => {
            tr!("the mover comes from beside the line", "棋子从旁边走进吃子的那条线")
        }
        Feature::InFront(true) => {
            tr!("the mover is next to the victim", "刚走的棋子紧挨着被吃的棋子")
        }
        Feature::InFront(false) => {
            tr!("the mover is not next to the victim", "刚走的棋子不挨着被吃的棋子")
        }
        Feature::Double => {
            tr!("one move captures in both its row and its column", "一步棋在行和列上各吃一个子")
        }
        Feature::Row(row) => tr!("the victim is in row {}", "被吃的棋子在第 {} 行", row + 1),
        Feature::Column(column) => {
            tr!("the victim is in column {}", "被吃的棋子在第 {} 列", column + 1)
        }
        Feature::Place(place) => tr!(
            "the victim is on point {} of the line, from the left or the top",
            "被吃的棋子在吃子那一行（列）的第 {} 个点（从左或从上数）",
            place + 1
        ),
        Feature::Victim(piece) => {
            tr!("the victim is piece {}", "被吃的是 {} 号棋子", piece.number())
        }
        Feature::TakesPart(piece) => {
            tr!("piece {} takes part", "吃子的那一行（列）上有 {} 号棋子", piece.number())
        }
    }
}
