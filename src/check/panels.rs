//! The input and both outputs side by side, cut to fit a screen.

use std::io::{self, Write};

use super::compare::{Place, lines};
use super::judge::Failure;
use super::layout::Layout;
use super::problem::Problem;
use super::verdict::Verdict;
use crate::escape::{escape, shorten};
use crate::style::{BAD, HEADING, paint};

pub const SCREEN_WIDTH: usize = 80;
const WIDTH: usize = 18;
/// The actual output comes last and takes the rest, since it may hold anything.
const LAST_WIDTH: usize = SCREEN_WIDTH - 2 * WIDTH;
/// Enough for a count and sixteen moves.
const INPUT_LINES: usize = 17;
const OUTPUT_LINES: usize = 10;
const MARK: &str = "^";

pub fn draw<P: Problem>(failure: &Failure<P>, out: &mut impl Write) -> io::Result<()> {
    let untidy = failure.layout != Layout::Clean;
    let misspaced = failure.verdict == Verdict::PresentationError;
    let difference = failure.difference;
    let panels = [
        input(&failure.input, untidy),
        output(failure.expected.as_bytes(), difference.map(|at| at.expected), misspaced),
        output(&failure.run.stdout, difference.map(|at| at.actual), misspaced),
    ];

    let titles = format!("{:WIDTH$}{:WIDTH$}Actual", "Input", "Expected");
    writeln!(out, "{}", paint(HEADING, titles))?;
    for row in 0..panels.iter().map(Vec::len).fold(0, usize::max) {
        let cells = panels.iter().map(|panel| {
            let text = panel.get(row).map_or("", String::as_str);
            let padding = " ".repeat(WIDTH.saturating_sub(text.len()));
            if text.trim_start() == MARK {
                paint(BAD, text) + &padding
            } else {
                text.to_owned() + &padding
            }
        });
        writeln!(out, "{}", String::from_iter(cells).trim_end())?;
    }
    if untidy || misspaced {
        writeln!(out, "(_ is a space)")?;
    }
    if failure.input.lines().count() > INPUT_LINES {
        writeln!(out, "(--save FILE writes the whole input)")?;
    }
    Ok(())
}

fn reveal(text: &[u8], spaces: bool) -> String {
    if spaces { escape(text).replace(' ', "_") } else { escape(text) }
}

/// A long input keeps its start and its end, where the move at fault is.
fn input(text: &str, untidy: bool) -> Vec<String> {
    let show = |line: &str| reveal(if untidy { line } else { line.trim_end() }.as_bytes(), untidy);
    let mut rows = Vec::from_iter(text.split_inclusive('\n').map(show));
    if rows.len() > INPUT_LINES {
        let hidden = INPUT_LINES / 2..rows.len() - INPUT_LINES / 2;
        let note = format!("... {} lines", hidden.len());
        rows.splice(hidden, [note]);
    }
    rows
}

/// The lines round the first difference, with a mark below it.
fn output(text: &[u8], difference: Option<Place>, misspaced: bool) -> Vec<String> {
    let lines = lines(text);
    let marked = difference.map(|place| place.line);
    let first = marked.map_or(0, |line| line - line % OUTPUT_LINES);
    let mut rows = Vec::new();
    if first > 0 {
        rows.push("...".to_owned());
    }
    for number in first..first + OUTPUT_LINES {
        match (lines.get(number), difference) {
            (Some(line), Some(place)) if place.line == number => {
                let (before, after) = line.split_at(place.byte);
                let before = tail(reveal(before, misspaced));
                let mark = " ".repeat(before.len()) + MARK;
                rows.extend([shorten(&(before + &reveal(after, misspaced)), LAST_WIDTH), mark]);
            }
            (Some(line), _) => rows.push(shorten(&reveal(line, misspaced), LAST_WIDTH)),
            (None, _) if marked == Some(number) => {
                rows.extend(["(nothing)", MARK].map(String::from))
            }
            (None, _) => break,
        }
    }
    if lines.len() > first + OUTPUT_LINES {
        rows.push("...".to_owned());
    }
    rows
}

/// Keeps the end of what precedes a difference, so that the difference stays on the screen.
fn tail(before: String) -> String {
    match before.char_indices().nth_back(LAST_WIDTH / 2) {
        Some((start, _)) => format!("...{}", &before[start..]),
        None => before,
    }
}
