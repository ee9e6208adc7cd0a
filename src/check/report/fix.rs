//! A tried fix: why, the changed lines, and what the change did.

use super::{quoted, wrapped};
use crate::check::fixes::{Change, Effect, Fix};
use crate::check::report::sentences::fixes as sentences;
use crate::terminal::{BAD, GOOD, escape, paint};

/// It shows as many changes as fit in `room` lines, and at least one.
pub fn draw(file: &str, fix: &Fix, room: usize) -> Vec<String> {
    let mut lines = wrapped(fix.slips.iter().map(|row| sentences::slip(row.slip)));
    let mut end = vec![sentences::effect(&fix.effect)];
    if let Effect::ShowsError(error) = &fix.effect {
        end.extend(error.iter().map(|line| quoted(line)));
    }
    let list_from = |index: usize| match &fix.changes[index..] {
        [] => Vec::new(),
        rest => wrapped([sentences::more_changes(rest.iter().map(|change| change.line))]),
    };
    for (index, change) in fix.changes.iter().enumerate() {
        let shown = draw_change(file, change);
        if index > 0 && lines.len() + shown.len() + list_from(index + 1).len() + end.len() > room {
            lines.extend(list_from(index));
            break;
        }
        lines.extend(shown);
    }
    lines.extend(end);
    lines
}

fn draw_change(file: &str, change: &Change) -> Vec<String> {
    // A tab would be spelled `\t`, which means something else in code.
    let code = |sign: char, line: &str| quoted(&format!("{sign} {}", line.replace('\t', " ")));
    let mut lines =
        vec![format!("{}:{}", escape(file), change.line), paint(BAD, code('-', &change.old))];
    lines.extend(change.new.iter().map(|line| paint(GOOD, code('+', line))));
    lines
}
