//! The input and both outputs side by side, cut to fit a screen.

use unicode_width::UnicodeWidthStr;

use crate::check::judge::{Location, Run, Verdict};
use crate::suite::{Problem, lines};
use crate::terminal::{BAD, HEADING, decode_lines, escape, pad, paint, shorten, tr};

const WIDTH: usize = 18;
/// The actual output comes last and takes the rest, since it may hold anything.
const LAST_WIDTH: usize = super::WIDTH - 2 * WIDTH;
/// Enough for a count and sixteen moves.
const INPUT_LINES: usize = 17;
const OUTPUT_LINES: usize = 10;
const MARK: &str = "^";

pub fn draw<P: Problem>(run: &Run<P>) -> Vec<String> {
    let untidy = !run.test.is_clean();
    let misspaced = run.verdict == Verdict::PresentationError;
    let given = decode_lines(&run.test.input);
    let panels = [
        input(&given, untidy),
        output(&run.test.expected, run.difference.map(|at| at.expected), misspaced),
        output(&run.output.stdout, run.difference.map(|at| at.actual), misspaced),
    ];

    let titles = [tr!("Input", "输入"), tr!("Expected", "正确输出"), tr!("Actual", "你的输出")];
    let titles = String::from_iter(titles.map(|title| pad(&title, WIDTH)));
    let mut rows = vec![paint(HEADING, titles.trim_end())];
    for row in 0..panels.iter().map(Vec::len).fold(0, usize::max) {
        let mut line = String::new();
        for panel in &panels {
            let text = panel.get(row).map_or("", String::as_str);
            line += &if text.trim_start() == MARK { paint(BAD, text) } else { text.to_owned() };
            line += &" ".repeat(WIDTH.saturating_sub(text.width()));
        }
        rows.push(line.trim_end().to_owned());
    }
    if untidy || misspaced {
        rows.push(tr!("(_ is a space)", "（_ 表示空格）"));
    }
    if given.lines().count() > INPUT_LINES {
        rows.push(tr!(
            "(--save FILE writes the whole input)",
            "（用 `--save 文件名` 可以保存完整的输入）"
        ));
    }
    rows
}

fn reveal(text: &str, spaces: bool) -> String {
    if spaces { escape(text).replace(' ', "_") } else { escape(text) }
}

/// A long input keeps its start and its end, where the move at fault is.
fn input(text: &str, untidy: bool) -> Vec<String> {
    let lines = text.split_inclusive('\n').map(|line| if untidy { line } else { line.trim_end() });
    let mut rows = Vec::from_iter(lines.map(|line| shorten(&reveal(line, untidy), WIDTH - 1)));
    if rows.len() > INPUT_LINES {
        let hidden = INPUT_LINES / 2..rows.len() - INPUT_LINES / 2;
        let note = tr!("... {} lines", "... 省略 {} 行", hidden.len());
        rows.splice(hidden, [note]);
    }
    rows
}

/// The lines round the first difference, with a mark below it.
fn output(text: &str, difference: Option<Location>, misspaced: bool) -> Vec<String> {
    let lines = Vec::from_iter(lines(text));
    let marked = difference.map(|location| location.line);
    let first = marked.map_or(0, |line| line - line % OUTPUT_LINES);
    let mut rows = Vec::new();
    if first > 0 {
        rows.push("...".to_owned());
    }
    for number in first..first + OUTPUT_LINES {
        match (lines.get(number), difference) {
            (Some(line), Some(location)) if location.line == number => {
                let (before, after) = line.split_at(location.byte);
                let before = tail(reveal(before, misspaced));
                let mark = " ".repeat(before.width()) + MARK;
                rows.extend([shorten(&(before + &reveal(after, misspaced)), LAST_WIDTH), mark]);
            }
            (Some(line), _) => rows.push(shorten(&reveal(line, misspaced), LAST_WIDTH)),
            (None, _) if marked == Some(number) => {
                rows.extend([tr!("(nothing)", "（没有内容）"), MARK.to_owned()])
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
    match before.char_indices().nth_back(LAST_WIDTH / 3) {
        Some((start, _)) => format!("...{}", &before[start..]),
        None => before,
    }
}
