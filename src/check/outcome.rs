//! The result of a check. `report` lays it out.

use std::path::PathBuf;

use anyhow::Result;

use super::compile::{BuildError, Compiler, Coverage, Executable};
use super::diagnose::{Cause, Diagnosis};
use super::fixes::risks::{self, Risk};
use super::fixes::{FileUse, Fix, Tried};
use super::judge::{Doubts, Run, Settings, Tally};
use super::messages::{Finding, Warning, lacks_local_header};
use super::run::is_interrupted;
use super::source::{Language, Source};
use crate::suite::{Kibibytes, Problem, Suite, WrongAnswerFile};

const MOST_WARNINGS: usize = 2;

pub struct Report<P: Problem> {
    /// The form of the input that the user asked for.
    pub problem: P,
    pub settings: Settings,
    /// The user's name for the source, if there is one.
    pub source: Option<String>,
    pub outcome: Outcome<P>,
    pub fix: Option<Fix>,
    /// What `--find-fix` has tried in vain.
    pub tried: Option<Tried>,
    pub suggests_search: bool,
    pub warnings: Vec<Warning>,
    pub notes: Vec<Note>,
    /// Whether Ctrl-C has cut short the work on a failure.
    pub is_interrupted: bool,
}

pub enum Outcome<P: Problem> {
    Accepted(Tally),
    NotBuilt(BuildError),
    Failed(Box<Failure<P>>),
}

pub struct Failure<P: Problem> {
    pub diagnosis: Diagnosis<P>,
    /// The user's file on which it first failed.
    pub file: Option<PathBuf>,
    /// Whether the search for a smaller input came to its end.
    pub is_shrunk: bool,
}

/// What the user should know of how the program was judged.
pub enum Note {
    BuiltWith(String),
    /// The compiler's default standard is too old, and this one was enough.
    Modern(String),
    NoSanitizers(Coverage),
    SanitizersDoNotFinish,
    Undefined(Finding),
    /// With the source's name, and the line.
    Risk(String, usize, Risk),
    /// The gate has stopped the copies.
    NoCopy(FileUse),
    /// It fails on the sample too.
    OpensFile(FileUse),
    Memory {
        used: Kibibytes,
        judge: &'static str,
        allowed: Kibibytes,
    },
    BuildsAsCpp,
    OneFileOnly,
    WrongAnswerFile(WrongAnswerFile),
    SaveAfterDashes,
    /// `--save` names the user's file on which the program fails.
    InputKept(PathBuf),
}

impl Note {
    fn when(condition: bool, note: Note) -> Option<Note> {
        condition.then_some(note)
    }

    pub(super) fn on_doubts<P: Problem>(doubts: Doubts, outcome: &Outcome<P>) -> Vec<Note> {
        let Doubts { mut undefined, is_unfinished } = doubts;
        if let Outcome::Failed(failure) = outcome {
            undefined = undefined.or(failure.diagnosis.undefined.clone());
        }
        let unfinished = Note::when(is_unfinished, Note::SanitizersDoNotFinish);
        undefined.map(Note::Undefined).into_iter().chain(unfinished).collect()
    }

    pub(super) fn on_build_error(error: &BuildError, is_cpp: bool, fix: Option<&Fix>) -> Vec<Note> {
        let lacks_header = fix.is_none() && lacks_local_header(error.lines());
        let note = Note::when(is_cpp, Note::BuildsAsCpp);
        Vec::from_iter(note.or(Note::when(lacks_header, Note::OneFileOnly)))
    }
}

impl<P: Problem> Report<P> {
    pub(super) fn new(
        suite: &Suite<P>,
        settings: Settings,
        outcome: Outcome<P>,
        fix: Option<Fix>,
        notes: Vec<Note>,
    ) -> Report<P> {
        let problem = suite.problem;
        Report {
            problem,
            settings,
            source: None,
            outcome,
            fix,
            tried: None,
            suggests_search: false,
            warnings: Vec::new(),
            notes,
            is_interrupted: false,
        }
    }

    /// The last step of a check, because Ctrl-C may come during any of the others.
    pub(super) fn finished(self) -> Report<P> {
        let is_interrupted = is_interrupted() && !matches!(self.outcome, Outcome::Accepted(_));
        Report { is_interrupted, ..self }
    }

    /// Adds what the source and its build have shown.
    pub(super) fn on(
        mut self,
        source: &Source,
        compiler: &Compiler,
        program: &Executable,
    ) -> Result<Report<P>> {
        let is_accepted = matches!(self.outcome, Outcome::Accepted(_));
        let coverage = program.without_sanitizers();
        let mut found = if is_accepted { risks::refused(source, compiler)? } else { Vec::new() };
        // Sanitizers would have shown whether these things do harm.
        if is_accepted && coverage.is_some() && P::HAS_SQUARES {
            found.extend(risks::short_string(source)?);
        }
        // C allows a function to end without a value that nobody uses.
        if is_accepted && coverage.is_some() && source.language == Language::Cpp {
            let warning = program.warnings.iter().find(|one| one.lacks_any_return());
            found.extend(warning.map(|warning| (warning.line, Risk::MissingReturn)));
        }
        if !is_accepted || coverage.is_some() {
            let is_unsteady = self.outcome.is_unsteady();
            let shown = program.warnings.iter().filter(|one| is_unsteady || !one.is_doubtful);
            self.warnings = shown.take(MOST_WARNINGS).cloned().collect();
        }
        self.notes.extend(
            found.into_iter().map(|(line, risk)| Note::Risk(source.name.clone(), line, risk)),
        );
        // Judges allow more to a language that needs an interpreter.
        if let Outcome::Accepted(Tally { memory: used, .. }) = self.outcome
            && source.language.recipe().run.is_empty()
            && let Some((judge, allowed)) = self.problem.judges_memory()
        {
            self.notes.extend(Note::when(used > allowed, Note::Memory { used, judge, allowed }));
        }
        if let Some(flags) = program.unusual_flags() {
            let is_modern = source.language.recipe().modern.iter().any(|&(_, flag)| flag == flags);
            self.notes
                .push(if is_modern { Note::Modern } else { Note::BuiltWith }(flags.to_owned()));
        }
        self.notes.extend(coverage.map(Note::NoSanitizers));
        Ok(self)
    }
}

impl<P: Problem> Failure<P> {
    /// The run on the smallest input that was found.
    pub fn run(&self) -> &Run<P> {
        &self.diagnosis.run
    }
}

impl<P: Problem> Outcome<P> {
    pub fn cause(&self) -> Option<&Cause> {
        let Outcome::Failed(failure) = self else { return None };
        failure.diagnosis.cause.as_ref()
    }

    pub fn is_unsteady(&self) -> bool {
        self.cause().is_some_and(Cause::is_unsteady)
    }
}
