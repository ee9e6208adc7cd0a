//! Asks the second build whether a right run was right only by luck.

use std::mem::discriminant;
use std::rc::Rc;

use anyhow::Result;

use super::{Judge, Run, SecondRun, Verdict};
use crate::check::Note;
use crate::check::messages::{Finding, FindingKind};
use crate::check::run::{Ending, Limits};
use crate::suite::Problem;

/// How much more time and memory the second build gets.
const ALLOWANCE: u32 = 10;

/// Why a run fails, though the first build's answers were right.
#[derive(Clone)]
pub enum Luck {
    MemoryError(Finding),
    /// The run holds the second build's output.
    OtherAnswers,
}

impl<P: Problem> Judge<'_, P> {
    /// Fails a run whose output was right, if the second build shows that to be luck.
    pub fn rule_out_luck(&mut self, run: Run<P>) -> Result<Run<P>> {
        if !run.has_right_output() {
            return Ok(run);
        }
        let Some(SecondRun { output, finding }) = self.run_second(&run)? else { return Ok(run) };
        let has_finding = finding.is_some();
        match finding {
            // Without optimising, each call takes more of the stack than it will on the judge.
            Some(Finding { kind: FindingKind::FullStack(_), .. }) => return Ok(run),
            Some(finding @ Finding { kind: FindingKind::Undefined, .. }) => {
                self.note_once(Note::Undefined(finding))
            }
            Some(finding) => {
                let luck = Some(Luck::MemoryError(finding));
                return Ok(Run { verdict: Verdict::RuntimeError, luck, ..run });
            }
            None => {}
        }
        let second = Run::new(Rc::clone(&run.test), output);
        if second.has_right_output() {
            return Ok(run);
        }
        // A sanitizer that stops the run, or that cannot start, leaves with a status of its own.
        let ending = second.output.ending;
        let has_answered = ending.is_success()
            || ending == Ending::TooMuchOutput
            || (second.output.ends_quietly() && !has_finding && !second.output.stdout.is_empty());
        if has_answered {
            return Ok(Run {
                verdict: Verdict::WrongAnswer,
                luck: Some(Luck::OtherAnswers),
                ..second
            });
        }
        self.note_once(Note::SanitizersDoNotFinish);
        self.uses_second_build = false;
        Ok(run)
    }

    /// What the second build makes of a run's input, if there is such a build.
    pub fn run_second(&mut self, run: &Run<P>) -> Result<Option<SecondRun>> {
        if !self.uses_second_build {
            return Ok(None);
        }
        let limits = self.limits(&run.test, ALLOWANCE);
        // A program that was too slow would only use up any allowance.
        let time = if run.output.ending == Ending::TimedOut {
            self.settings.time / 4
        } else {
            limits.time
        };
        let second = self.program.run_second(&run.test.input, Limits { time, ..limits })?;
        self.time_spent += second.as_ref().map(|second| second.output.time).unwrap_or_default();
        Ok(second)
    }

    /// Adds a note, unless there is one of its kind.
    fn note_once(&mut self, note: Note) {
        if !self.notes.iter().any(|other| discriminant(other) == discriminant(&note)) {
            self.notes.push(note);
        }
    }
}
