//! Chooses the notes and the compiler's warnings that a report shows.

use anyhow::Result;

use super::compile::{Compiler, Executable};
use super::fixes::Copies;
use super::fixes::risks::{self, Risk};
use super::judge::{Doubts, Judge, unless_stopped};
use super::messages::Warning;
use super::outcome::{Note, Outcome, Report};
use super::source::{Language, Source};
use crate::suite::Problem;

const MOST_WARNINGS: usize = 2;

pub fn on_doubts(Doubts { undefined, is_unfinished }: Doubts) -> Vec<Note> {
    let unfinished = is_unfinished.then_some(Note::SanitizersDoNotFinish);
    undefined.map(Note::Undefined).into_iter().chain(unfinished).collect()
}

/// For a source that opens a file, and fails on the sample in this form.
pub fn on_file<P: Problem>(
    copies: &Copies<P>,
    judge: &mut Judge<P>,
    form: P,
) -> Result<Option<Note>> {
    let Some(opened) = copies.opened_file()? else { return Ok(None) };
    let sample = unless_stopped(judge.glance(form, &P::sample()))?;
    Ok(sample.filter(|run| !run.has_right_values()).map(|_| Note::OpensFile(opened)))
}

/// What the source and its build have shown.
pub fn on_build<P: Problem>(
    report: &Report<P>,
    (source, compiler): (&Source, &Compiler),
    program: &Executable,
) -> Result<Vec<Note>> {
    let (recipe, coverage) = (source.language.recipe(), program.without_sanitizers());
    let mut notes = Vec::new();
    if let Outcome::Accepted(tally) = &report.outcome {
        let mut found = risks::refused(source, compiler)?;
        // Sanitizers would have shown whether these two things do harm.
        if coverage.is_some() && P::HAS_SQUARES {
            found.extend(risks::short_string(source)?);
        }
        if coverage.is_some() && source.language == Language::Cpp {
            let warning = program.warnings.iter().find(|one| one.lacks_any_return());
            found.extend(warning.map(|warning| (warning.line, Risk::MissingReturn)));
        }
        notes.extend(found.iter().map(|&(line, risk)| Note::Risk(source.name.clone(), line, risk)));
        // Judges allow more to a language that needs an interpreter.
        if let Some((judge, allowed)) = report.problem.judges_memory()
            && recipe.run.is_empty()
            && tally.memory > allowed
        {
            notes.push(Note::Memory { used: tally.memory, judge, allowed });
        }
    }
    if let Some(flags) = program.unusual_flags() {
        let is_modern = recipe.modern.iter().any(|&(_, flag)| flag == flags);
        notes.push(if is_modern { Note::Modern } else { Note::BuiltWith }(flags.to_owned()));
    }
    notes.extend(coverage.map(Note::NoSanitizers));
    Ok(notes)
}

pub fn warnings<P: Problem>(outcome: &Outcome<P>, program: &Executable) -> Vec<Warning> {
    if matches!(outcome, Outcome::Accepted(_)) && program.without_sanitizers().is_none() {
        return Vec::new();
    }
    let shown = program.warnings.iter().filter(|one| outcome.is_unsteady() || !one.is_doubtful);
    shown.take(MOST_WARNINGS).cloned().collect()
}
