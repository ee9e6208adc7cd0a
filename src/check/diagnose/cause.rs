//! What went wrong. `report` has the words for it.

use super::{board, pair};
use crate::check::judge::FormFault;
use crate::check::messages::{Finding, FindingKind, has_fill_value};
use crate::check::run::Crash;

pub enum Cause {
    MemoryError(Finding),
    Unsteady(Unsteady),
    TooMuchMemory,
    TooSlow,
    Crash(Crashed),
    ExitStatus,
    DoesNotStop,
    StopsEarly,
    NoOutput,
    IgnoresInput,
    WrongProblem,
    CountLine,
    Form(FormFault),
    Misplaced(Misplaced),
    InputSpacing,
    KeptState,
    LongInput,
    InputOutput,
    Rule(Rule),
}

pub enum Unsteady {
    BetweenRuns,
    BetweenBuilds,
    /// The second build has printed the value with which it fills a variable that is not set.
    Unset,
}

impl Unsteady {
    /// For a second build that has printed this, unlike the first.
    pub fn between_builds(text: &str) -> Unsteady {
        if has_fill_value(text) { Unsteady::Unset } else { Unsteady::BetweenBuilds }
    }
}

pub enum Crashed {
    /// The line that names the exception.
    Exception(String),
    EndOfInput,
    Recursion,
    System(Crash),
}

/// What each printed answer is the right answer to, in the order of printing.
pub enum Misplaced {
    /// The cases, counted from 1.
    Cases(Vec<usize>),
    /// The numbers of moves, in the input's only game.
    Moves(Vec<usize>),
    /// We know only that there is not one whole answer for each case.
    Unknown,
}

pub enum Rule {
    Distance(pair::Fault),
    Liuzichong(Box<board::Fault>),
    /// The first wrong case, counted from 1, in an input that could not be made smaller.
    Case(usize),
}

impl Rule {
    /// Whether the very first move or the starting board is wrong, so that a piece may leave the array.
    pub fn goes_astray(&self) -> bool {
        matches!(self, Rule::Liuzichong(fault) if fault.goes_astray())
    }
}

impl Cause {
    /// The cause of a source that does not build, which has no failing run.
    pub const COMPILE: &str = "compile";

    pub fn rule(&self) -> Option<&Rule> {
        let Cause::Rule(rule) = self else { return None };
        Some(rule)
    }

    pub fn is_unset_variable(&self) -> bool {
        matches!(self, Cause::Unsteady(Unsteady::Unset))
            || matches!(self, Cause::MemoryError(finding) if has_fill_value(&finding.words))
    }

    pub fn is_unsteady(&self) -> bool {
        matches!(self, Cause::Unsteady(_))
    }

    /// Scripts rely on these names.
    pub fn name(&self) -> &'static str {
        match self {
            Cause::MemoryError(_) => "memory-error",
            Cause::Unsteady(_) => "unsteady",
            Cause::TooMuchMemory => "too-much-memory",
            Cause::TooSlow => "too-slow",
            Cause::Crash(_) => "crash",
            Cause::ExitStatus => "exit-status",
            Cause::DoesNotStop => "does-not-stop",
            Cause::StopsEarly => "stops-early",
            Cause::NoOutput => "no-output",
            Cause::IgnoresInput => "ignores-input",
            Cause::WrongProblem => "wrong-problem",
            Cause::CountLine => "count-line",
            Cause::Form(FormFault::ExtraText(_)) => "extra-text",
            Cause::Form(FormFault::Wording { .. }) => "wording",
            Cause::Form(FormFault::Spacing) => "spacing",
            Cause::Misplaced(_) | Cause::Form(FormFault::Moved(_)) => "misplaced-answers",
            Cause::InputSpacing => "input-spacing",
            Cause::KeptState => "kept-state",
            Cause::LongInput => "long-input",
            Cause::InputOutput => "input-output",
            Cause::Rule(_) => "rule",
        }
    }

    /// Whether one wrong sign, number or name is a likely reason, as it is not for a wrong text.
    pub fn may_be_one_token(&self) -> bool {
        match self {
            Cause::MemoryError(finding) => {
                matches!(finding.kind, FindingKind::Index | FindingKind::OutsideArray)
                    && !self.is_unset_variable()
            }
            Cause::Rule(_)
            | Cause::StopsEarly
            | Cause::Misplaced(_)
            | Cause::Crash(_)
            | Cause::TooSlow
            | Cause::DoesNotStop
            | Cause::ExitStatus => true,
            _ => false,
        }
    }
}
