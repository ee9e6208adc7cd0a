//! `check` for a class: a line for each source.

mod list;
mod names;
mod totals;

use std::fmt::Display;
use std::sync::Mutex;

use anyhow::{Result, anyhow, ensure};

use super::reports::{Reports, print, safe_name};
use crate::check::{self, Checker, Note, Statement, Summary};
use crate::terminal::{Progress, print_to_stderr, quote, tr};
use list::Entry;
pub use list::{List, stand_in};

/// All that is kept of one student's check, so that a large class takes little memory.
struct Row {
    summary: Summary,
    text: String,
    notes: Vec<Note>,
    error: Option<String>,
}

/// Returns whether every source was accepted.
pub fn check<P: Statement>(
    list: &List,
    checker: &Checker<P>,
    reports: &mut Reports,
) -> Result<bool> {
    for name in list.parts.iter().map(quote) {
        print_to_stderr(as_note(tr!(
            "{name} gets no line, because it seems to be a part of one student's work",
            "{name} 看起来是某个学生作业的一部分，所以没有单独列出"
        )));
    }
    for file in &checker.suite.wrong_answer_files {
        print_to_stderr(as_note(Note::WrongAnswerFile(file.clone())));
    }
    let (total, threads) = (list.entries.len(), checker.settings.threads);
    let settings = checker.settings.shared_by(list.sources());
    // The line of progress belongs to the student whose row comes next.
    let awaited: Mutex<Option<(usize, Progress)>> = Mutex::default();
    let wait_for = |next| drop(awaited.lock().map(|mut awaited| *awaited = next));
    let work = |&(number, entry): &(usize, &Entry)| {
        let progress = &|step| {
            if let Ok(Some((_, line))) = awaited
                .lock()
                .as_deref()
                .map(|awaited| awaited.as_ref().filter(|one| one.0 == number))
            {
                line.show(step);
            }
        };
        row(entry, &Checker { settings, progress, ..*checker })
    };

    let entries = Vec::from_iter((1..).zip(&list.entries));
    let (mut summaries, mut said, mut troubles) = (Vec::new(), Vec::new(), 0);
    check::side_by_side(&entries, threads, work, |rows| {
        for &(number, Entry { path, .. }) in &entries {
            let name = safe_name(path);
            wait_for(Some((
                number,
                Progress::new(tr!(
                    "{number} of {total}: {name}: ",
                    "第 {number} 份，共 {total} 份：{name}："
                )),
            )));
            let row = rows.next();
            wait_for(None);
            check::fail_if_interrupted()?;
            let Some(Row { summary, text, notes, error }) = row else { break };
            let unwritten =
                reports.write(path, &summary, &text).err().map(|error| format!("error: {error:#}"));
            troubles += usize::from(error.is_some() || unwritten.is_some());
            // A missing compiler, or its lack of sanitizers, is the same for every source.
            let note = |note: &Note| match note {
                Note::NoSanitizers(_) => as_note(note),
                _ => as_note(format!("{name}: {}", note.to_string().replace('\n', ". "))),
            };
            for message in notes.iter().map(note).chain(error).chain(unwritten) {
                if !said.contains(&message) {
                    print_to_stderr(&message);
                    said.push(message);
                }
            }
            print(format!("{name}\t{}\t{}\n", summary.verdict_name(), summary.cause))?;
            summaries.push(summary);
        }
        Ok(())
    })?;
    totals::print(&summaries);
    ensure!(
        troubles == 0,
        tr!(
            "{troubles} of {total} could not be checked or reported",
            "共 {total} 份，其中 {troubles} 份没能评测或没能写出报告"
        )
    );
    Ok(summaries.iter().all(Summary::is_accepted))
}

fn row<P: Statement>(entry: &Entry, checker: &Checker<P>) -> Row {
    let result = match &entry.obstacle {
        Some(error) => Err(anyhow!("{error:#}")),
        None => checker.check_source(&entry.path),
    };
    match result {
        Ok(report) => {
            Row { summary: report.summary(), text: report.text(), notes: report.notes, error: None }
        }
        Err(error) => {
            let (summary, message) =
                (Summary::not_checked(format!("{error:#}")), format!("error: {error:#}"));
            Row {
                text: format!("{}\n{message}\n", summary.verdict_name()),
                summary,
                notes: Vec::new(),
                error: Some(message),
            }
        }
    }
}

fn as_note(words: impl Display) -> String {
    tr!("note: {words}", "注意：{words}")
}
