//! A report in one row, for a class.

use super::{Statement, sentences};
use crate::check::diagnose::Cause;
use crate::check::judge::Verdict;
use crate::check::outcome::{Outcome, Report};
use crate::terminal::tr;

pub struct Summary {
    /// `None` if the source could not be checked.
    verdict: Option<Verdict>,
    /// The name of the cause, if there is one.
    pub cause: &'static str,
    pub sentence: String,
    /// The first line that a tried fix changes.
    pub fix_line: Option<usize>,
}

impl Summary {
    pub fn not_checked(reason: String) -> Summary {
        Summary { verdict: None, cause: "", sentence: reason.replace('\n', "; "), fix_line: None }
    }

    pub fn verdict_name(&self) -> &'static str {
        self.verdict.map_or("Not Checked", Verdict::name)
    }

    /// The name, with its translation if we speak Chinese.
    pub fn verdict_in_words(&self) -> String {
        self.verdict.map_or_else(|| tr!("Not Checked", "Not Checked（未评测）"), sentences::verdict)
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Some(Verdict::Accepted)
    }
}

impl<P: Statement> Report<P> {
    pub fn summary(&self) -> Summary {
        let (verdict, cause, mut sentences) = match &self.outcome {
            Outcome::Accepted(_) => (Verdict::Accepted, "", Vec::new()),
            Outcome::NotBuilt(error) => {
                let first_error = error.lines().iter().take(1).map(|line| super::quoted(line));
                (
                    Verdict::CompileError,
                    Cause::COMPILE,
                    [sentences::does_not_build()].into_iter().chain(first_error).collect(),
                )
            }
            Outcome::Failed(failure) => (
                failure.run().verdict,
                self.outcome.cause().map_or("", Cause::name),
                sentences::findings(&failure.diagnosis),
            ),
        };
        sentences.extend(self.fix.iter().flat_map(sentences::fixes::reason));
        let fix_line = self.fix.as_ref().and_then(|fix| Some(fix.changes.first()?.line));
        Summary { verdict: Some(verdict), cause, sentence: sentences.join(" "), fix_line }
    }
}
