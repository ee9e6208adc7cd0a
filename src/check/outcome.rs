//! The result of a check. `report` lays it out.

use std::path::PathBuf;
use std::time::Duration;

use super::compile::BuildError;
use super::diagnose::Cause;
use super::fixes::Fix;
use super::judge::{FormFault, Run, Settings, Verdict};
use super::messages::{Finding, Warning};
use crate::suite::{Problem, WrongAnswerFile};

pub struct Report<P: Problem> {
    /// The form of the input that the user asked for.
    pub problem: P,
    pub settings: Settings,
    /// The user's name for the source, if there is one.
    pub source: Option<String>,
    pub outcome: Outcome<P>,
    pub fix: Option<Fix>,
    pub warnings: Vec<Warning>,
    pub notes: Vec<Note>,
}

pub enum Outcome<P: Problem> {
    Accepted(Tally),
    NotBuilt(BuildError),
    Failed(Box<Failure<P>>),
}

/// What it took to accept a program.
pub struct Tally {
    pub cases: usize,
    pub runs: usize,
    pub slowest: Duration,
}

pub struct Failure<P: Problem> {
    /// The run on the smallest input that was found.
    pub run: Run<P>,
    /// The user's file on which it first failed.
    pub file: Option<PathBuf>,
    /// A fault of form that the program has besides its cause.
    pub form: Option<FormFault>,
    /// `None` only if we were interrupted.
    pub cause: Option<Cause>,
    pub search: Search,
}

/// How the search for a smaller input and its cause ended.
#[derive(PartialEq, Eq)]
pub enum Search {
    Finished,
    OutOfTime,
    Interrupted,
}

/// What the user should know of how the program was judged.
pub enum Note {
    BuiltWith(String),
    SanitizersDoNotBuild,
    SanitizersDoNotFinish,
    Undefined(Finding),
    BuildsAsCpp,
    OneFileOnly,
    WrongAnswerFile(WrongAnswerFile),
    SaveAfterDashes,
}

impl<P: Problem> Failure<P> {
    pub fn is_unsteady(&self) -> bool {
        matches!(self.cause, Some(Cause::Unsteady(_)))
    }
}

impl<P: Problem> Outcome<P> {
    /// Whether the program has built and run well enough to show that the tools are not at fault.
    pub fn shows_working_tools(&self) -> bool {
        match self {
            Outcome::Accepted(_) => true,
            Outcome::NotBuilt(_) => false,
            Outcome::Failed(failure) => {
                self.was_interrupted() || !failure.run.answers().printed.is_empty()
            }
        }
    }

    pub fn was_interrupted(&self) -> bool {
        matches!(self, Outcome::Failed(failure) if failure.search == Search::Interrupted)
    }

    /// The verdict and the cause, with a tab between them.
    pub fn summary(&self) -> String {
        let (verdict, cause) = match self {
            Outcome::Accepted(_) => (Verdict::Accepted, ""),
            Outcome::NotBuilt(_) => (Verdict::CompileError, Cause::COMPILE),
            Outcome::Failed(failure) => {
                (failure.run.verdict, failure.cause.as_ref().map_or("", Cause::name))
            }
        };
        format!("{verdict}\t{cause}")
    }
}
