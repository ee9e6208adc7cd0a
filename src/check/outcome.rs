//! The result of a check. `report` lays it out.

use std::path::PathBuf;

use super::compile::{BuildError, Coverage};
use super::diagnose::{Cause, Diagnosis};
use super::fixes::risks::Risk;
use super::fixes::{Fix, Search, Suspect, Tried};
use super::judge::{FormFault, Run, Settings, Tally};
use super::messages::{Finding, Warning};
use crate::suite::{Kibibytes, Problem, WrongAnswerFile};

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
    /// A fault of form that the program has besides its cause.
    pub form: Option<FormFault>,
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
    NoCopy(Suspect),
    /// It fails on the sample too.
    OpensFile(Suspect),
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

impl<P: Problem> Report<P> {
    pub(super) fn new(problem: P, settings: Settings, outcome: Outcome<P>) -> Report<P> {
        Report {
            problem,
            settings,
            source: None,
            outcome,
            fix: None,
            tried: None,
            suggests_search: false,
            warnings: Vec::new(),
            notes: Vec::new(),
            is_interrupted: false,
        }
    }

    pub(super) fn with_search(mut self, search: Search) -> Report<P> {
        match search {
            Search::Found(fix) => self.fix = Some(fix),
            Search::Nothing(tried) => self.tried = Some(tried),
            Search::Stopped(obstacle) => self.notes.push(Note::NoCopy(obstacle)),
            Search::Suggested => self.suggests_search = true,
            Search::NotMade => {}
        }
        self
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
