//! A tried fix: why, the changed lines, and what the change did.

use super::{quoted, wrapped};
use crate::check::fixes::{Change, Effect, Fix};
use crate::check::report::sentences::fixes as sentences;
use crate::terminal::{BAD, GOOD, escape, paint};

/// It keeps to `room` lines if it can, and shows at least one change.
pub fn draw(file: &str, fix: &Fix, room: usize) -> Vec<String> {
    let start = wrapped(sentences::reason(fix));
    let mut end = wrapped([sentences::effect(fix)]);
    if let Effect::ShowsError(error) = &fix.effect {
        end.extend(error.iter().map(|line| quoted(line)));
    }
    let room = room.saturating_sub(start.len() + end.len());
    let mut changes =
        Vec::from_iter(fix.changes.iter().flat_map(|change| draw_change(file, change)));
    if changes.len() > room {
        changes = one_of_each_kind(file, &fix.changes, room);
    }
    [start, changes, end].concat()
}

fn one_of_each_kind(file: &str, changes: &[Change], room: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = Vec::from_iter(changes);
    while let Some((&first, others)) = rest.split_first() {
        let (alike, unlike): (Vec<&Change>, _) =
            others.iter().partition(|other| other.is_like(first));
        let mut shown = draw_change(file, first);
        shown.extend(wrapped((!alike.is_empty()).then(|| sentences::same_change(&alike))));
        // One line is kept for the list of the changes that are not shown.
        if !lines.is_empty() && lines.len() + shown.len() + usize::from(!unlike.is_empty()) > room {
            lines.extend(wrapped([sentences::other_changes(&rest)]));
            break;
        }
        lines.extend(shown);
        rest = unlike;
    }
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
