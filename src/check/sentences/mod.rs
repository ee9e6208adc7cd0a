//! Every sentence that `check` says to a student.

mod advice;
mod causes;
mod trouble;

use std::fmt;

use super::Note;
use super::judge::{Luck, Run, Settings, Verdict, output_limit};
use super::messages::Finding;
use super::run::{Ending, FILE_LIMIT};
use crate::terminal::escape;
pub use advice::Advice;
pub use trouble::Trouble;

/// What the line of progress shows.
pub enum Stage {
    Building,
    Test(usize),
    Sanitizing,
    Diagnosing,
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Stage::Building => write!(f, "Building"),
            Stage::Test(number) => write!(f, "Test {number}"),
            Stage::Sanitizing => write!(f, "Looking for memory errors"),
            Stage::Diagnosing => write!(f, "Failed; looking for the cause"),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const UNSEEN: &str = "so memory errors may go unseen";
        match self {
            Note::BuiltWith(flags) => {
                write!(f, "It does not build as usual, but does with\n  {flags}")
            }
            Note::SanitizersDoNotBuild => {
                write!(f, "It does not build with sanitizers here, {UNSEEN}.")
            }
            Note::SanitizersDoNotFinish => {
                write!(f, "With sanitizers it does not finish here, {UNSEEN}.")
            }
            Note::Undefined(finding) => write!(
                f,
                "C and C++ do not define what this line does, so a judge may differ:\n  {finding}"
            ),
            Note::SaveAfterDashes => {
                write!(f, "Nothing was saved: put `--save FILE` before the `--`.")
            }
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", escape(&self.file), escape(&self.words))
    }
}

/// What follows the verdict on its line.
pub fn detail<P: Advice>(run: &Run<P>, settings: Settings) -> String {
    match (run.verdict, run.output.ending) {
        (Verdict::PresentationError, _) => ": the values are right, the spacing is not".to_owned(),
        (_, _) if matches!(run.luck, Some(Luck::OtherAnswers)) => {
            ": the answers depend on how it is built".to_owned()
        }
        (_, _) if run.luck.is_some() => ": the answers are right, but only by luck".to_owned(),
        (Verdict::RuntimeError, Ending::Exited(status)) => format!(" ({status})"),
        (_, Ending::TimedOut) => format!(": still running after {:?}", settings.time),
        (_, Ending::OutOfMemory) => format!(": more than {} MiB", settings.memory.0),
        (_, Ending::TooMuchOutput) => format!(": more than {} MiB", output_limit(&run.test).0),
        (_, Ending::FilledFile) => format!(": it filled a file with {} MiB", FILE_LIMIT.0),
        _ => String::new(),
    }
}
