//! What went wrong.

use crate::check::Language;
use crate::check::compile::BuildError;
use crate::check::messages::Finding;
use crate::suite::Layout;

/// Advice or code that the problem gives, in the solution's language.
type Advice = &'static str;

#[derive(Clone)]
pub enum Cause {
    Compile { error: BuildError, language: Language },
    MemoryError { finding: Finding },
    Unsteady,
    TooMuchMemory,
    TooSlow,
    Crash { what: String, language: Language },
    ExitStatus(Language),
    DoesNotStop(Advice),
    StopsEarly(Advice),
    NoOutput(Language),
    IgnoresInput(Language),
    CountLine { counted: bool, advice: Advice },
    ExtraText { text: String, language: Language },
    Wording { expected: String, actual: String },
    Spacing(Advice),
    InputSpacing { layout: Option<Layout>, language: Language },
    KeptState(Language),
    LongInput,
    Rule { fault: String, case_index: Option<usize>, sample_fails: bool },
}

impl Cause {
    /// Scripts rely on these names.
    pub fn name(&self) -> &'static str {
        match self {
            Cause::Compile { .. } => "compile",
            Cause::MemoryError { .. } => "memory-error",
            Cause::Unsteady => "unsteady",
            Cause::TooMuchMemory => "too-much-memory",
            Cause::TooSlow => "too-slow",
            Cause::Crash { .. } => "crash",
            Cause::ExitStatus(_) => "exit-status",
            Cause::DoesNotStop(_) => "does-not-stop",
            Cause::StopsEarly(_) => "stops-early",
            Cause::NoOutput(_) => "no-output",
            Cause::IgnoresInput(_) => "ignores-input",
            Cause::CountLine { .. } => "count-line",
            Cause::ExtraText { .. } => "extra-text",
            Cause::Wording { .. } => "wording",
            Cause::Spacing(_) => "spacing",
            Cause::InputSpacing { .. } => "input-spacing",
            Cause::KeptState(_) => "kept-state",
            Cause::LongInput => "long-input",
            Cause::Rule { .. } => "rule",
        }
    }
}
