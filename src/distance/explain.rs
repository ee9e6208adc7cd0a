//! `--explain`: the board, and a shortest route for each piece.

use std::io::{self, Write};
use std::iter;

use anyhow::Result;

use super::Pairs;
use super::rules::{Answer, Distance, Pair, Piece, SIZE, Square};
use crate::terminal::{GOOD, HEADING, NOTE, pad, paint, tr};

pub fn explain(pairs: &mut Pairs, out: &mut impl Write) -> Result<()> {
    let mut gap = "";
    while let Some(pair) = pairs.next()? {
        write!(out, "{gap}")?;
        explain_pair(pair, out)?;
        gap = "\n";
    }
    Ok(())
}

pub fn explain_pair(pair: Pair, out: &mut impl Write) -> io::Result<()> {
    let Pair { from, to } = pair;
    let [start, end] = if from == to { ['*'; 2] } else { ['S', 'E'] };
    writeln!(
        out,
        "{}",
        paint(
            HEADING,
            tr!("From {from} ({start}) to {to} ({end})", "从 {from}（{start}）到 {to}（{end}）")
        )
    )?;

    let answer = tr!("Answer: {}", "答案：{}", Answer(pair));
    let mut notes = Piece::ALL.map(|piece| note(piece, pair)).into_iter().chain([answer]);
    for rank in (0..SIZE).rev() {
        write!(out, "{}", rank + 1)?;
        for square in Square::all().filter(|square| square.rank == rank) {
            match square {
                _ if square == from => write!(out, " {}", paint(GOOD, start))?,
                _ if square == to => write!(out, " {}", paint(NOTE, end))?,
                _ => write!(out, " .")?,
            }
        }
        match notes.next() {
            Some(note) => writeln!(out, "    {note}")?,
            None => writeln!(out)?,
        }
    }
    writeln!(out, "  a b c d e f g h")
}

fn note(piece: Piece, Pair { from, to }: Pair) -> String {
    let distance = piece.distance(from, to);
    let how = match distance {
        Distance::Unreachable => tr!(
            "it keeps to one colour; {from} and {to} differ",
            "它只能走同色的格子，而 {from} 和 {to} 颜色不同"
        ),
        Distance::Moves(_) => {
            let route = iter::successors(Some(from), |&at| step_towards(piece, at, to));
            Vec::from_iter(route.map(|square| square.to_string())).join(" -> ")
        }
    };
    format!("{} {distance:>3}  {how}", pad(&piece.name(), 6))
}

/// The next square of a shortest route: one move from `at`, and one move nearer to `to`.
fn step_towards(piece: Piece, at: Square, to: Square) -> Option<Square> {
    let Distance::Moves(left @ 1..) = piece.distance(at, to) else {
        return None;
    };
    Square::all()
        .filter(|&via| piece.distance(at, via) == Distance::Moves(1))
        .filter(|&via| piece.distance(via, to) == Distance::Moves(left - 1))
        // The nearest of them, so that the king does not zigzag.
        .min_by_key(|via| {
            let (files, ranks) = via.gap(to);
            files + ranks
        })
}
