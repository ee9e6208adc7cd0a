//! The result of a check, and how it is laid out. Nothing is decided here.

mod boards;
mod fix;
mod panels;

use std::path::PathBuf;

use super::compile::BuildError;
use super::diagnose::{Cause, Diagnose};
use super::fixes::Fix;
use super::judge::{FormFault, Run, Settings, Tally, Verdict};
use super::messages::{self, Finding, Warning};
use super::sentences;
use crate::suite::WrongAnswerFile;
use crate::terminal::{BAD, GOOD, HEADING, escape, paint, shorten, wrap};

/// A report fits one screen of this size.
const WIDTH: usize = 80;
const HEIGHT: usize = 45;
/// What we quote from a compiler or a runtime is shown whole, unless it would fill the screen.
const LONGEST_QUOTE: usize = 400;

pub struct Report<P: Diagnose> {
    /// The form of the input that the user asked for.
    pub problem: P,
    pub settings: Settings,
    pub has_source: bool,
    pub outcome: Outcome<P>,
    pub fix: Option<Fix>,
    pub warnings: Vec<Warning>,
    pub notes: Vec<Note>,
}

pub enum Outcome<P: Diagnose> {
    Accepted(Tally),
    NotBuilt(BuildError),
    Failed(Box<Failure<P>>),
}

pub struct Failure<P: Diagnose> {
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

impl<P: Diagnose> Outcome<P> {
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

impl<P: Diagnose> Report<P> {
    /// The whole report, with colours.
    pub fn text(&self) -> String {
        let (head, mut details) = match &self.outcome {
            Outcome::Accepted(tally) => {
                (vec![paint(GOOD, Verdict::Accepted) + &sentences::tally(tally)], Vec::new())
            }
            Outcome::NotBuilt(error) => {
                let mut head = vec![paint(BAD, Verdict::CompileError)];
                head.extend(wrapped(sentences::build_error(error)));
                head.extend(paragraph(error.lines().iter().map(|line| quoted(line))));
                (head, Vec::new())
            }
            Outcome::Failed(failure) => (self.head(failure), details(failure)),
        };
        details.extend(wrapped(self.notes.iter().map(sentences::note)));
        let warnings = wrapped(self.warnings.iter().map(sentences::warning));
        let room = HEIGHT.saturating_sub(head.len() + warnings.len() + details.len() + 1);
        let advice =
            paragraph(self.fix.iter().flat_map(|fix| fix::draw(fix, room)).chain(warnings));
        head.iter().chain(&advice).chain(&details).flat_map(|line| [line, "\n"]).collect()
    }

    /// The verdict, the cause and what belongs to it.
    fn head(&self, failure: &Failure<P>) -> Vec<String> {
        let mut lines = vec![
            paint(BAD, failure.run.verdict)
                + &sentences::after_verdict(&failure.run, self.settings),
        ];
        if let Some(cause) = &failure.cause {
            lines.extend(wrapped(sentences::cause(cause, &failure.run, self)));
        }
        lines.extend(wrapped(sentences::about_failure(failure)));
        lines
    }
}

/// The input and the outputs, and then the board if a rule is wrong.
fn details<P: Diagnose>(failure: &Failure<P>) -> Vec<String> {
    let mut lines = paragraph(panels::draw(&failure.run));
    let last_words = messages::last_words(&failure.run.output.stderr);
    if !last_words.is_empty() {
        lines.extend(paragraph([paint(HEADING, sentences::STANDARD_ERROR)]));
        lines.extend(last_words.iter().map(|line| quoted(line)));
    }
    if let Some(Cause::Rule(rule)) = &failure.cause {
        lines.extend(paragraph(boards::draw(rule)));
    }
    lines
}

fn quoted(line: &str) -> String {
    shorten(&escape(line), LONGEST_QUOTE)
}

fn wrapped(sentences: impl IntoIterator<Item = String>) -> Vec<String> {
    sentences.into_iter().flat_map(|text| wrap(&shorten(&text, LONGEST_QUOTE), WIDTH)).collect()
}

/// The lines with a blank one before them, if there are any.
fn paragraph(lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut lines = Vec::from_iter(lines);
    if !lines.is_empty() {
        lines.insert(0, String::new());
    }
    lines
}
