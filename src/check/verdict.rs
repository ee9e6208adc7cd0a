//! The results of judging, under the names that judges give them.

use strum::{Display, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantNames)]
#[strum(serialize_all = "title_case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    RuntimeError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    OutputLimitExceeded,
    CompileError,
}
