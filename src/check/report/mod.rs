//! Lays out the result of a check, and chooses what fits on the screen. It finds out nothing new.
//!
//! The sentences are in `sentences`. The drawings and the table's row hold their own short labels.

mod boards;
mod fix;
mod panels;
mod sentences;
mod summary;

use super::diagnose::Cause;
use super::judge::Verdict;
use super::messages;
use super::outcome::{Failure, Outcome, Report};
use crate::terminal::{BAD, GOOD, HEADING, escape, paint, shorten, tr, wrap};

pub use sentences::Statement;
pub use summary::Summary;

/// A report fits one screen of this size.
const WIDTH: usize = 80;
const HEIGHT: usize = 45;
/// What we quote from a compiler or a runtime is shown whole, unless it would fill the screen.
const LONGEST_QUOTE: usize = 400;

impl<P: Statement> Report<P> {
    /// The whole report, with colours.
    pub fn text(&self) -> String {
        let (head, mut details) = match &self.outcome {
            Outcome::Accepted(tally) => {
                (vec![paint(GOOD, Verdict::Accepted) + &sentences::tally(tally)], Vec::new())
            }
            Outcome::NotBuilt(error) => {
                let mut head = vec![paint(BAD, sentences::verdict(Verdict::CompileError))];
                head.extend(wrapped(sentences::build_error(error)));
                head.extend(paragraph(error.lines().iter().map(|line| quoted(line))));
                (head, Vec::new())
            }
            Outcome::Failed(failure) => (self.head(failure), details(failure)),
        };
        details.extend(wrapped(self.notes.iter().map(sentences::note)));
        let file = self.source.as_deref().unwrap_or_default();
        let warnings = wrapped(self.warnings.iter().map(|one| sentences::warning(file, one)));
        let suggestion = self.suggests_search.then(sentences::fixes::suggestion);
        let search = wrapped(self.tried.map(sentences::fixes::tried).or(suggestion));
        let room =
            HEIGHT.saturating_sub(head.len() + search.len() + warnings.len() + details.len() + 1);
        let fix = self.fix.as_ref().map(|fix| fix::draw(file, fix, room)).unwrap_or_default();
        let advice = paragraph([fix, search, warnings].concat());
        [head, advice, details].concat().join("\n") + "\n"
    }

    /// The verdict, the cause and what belongs to it.
    fn head(&self, failure: &Failure<P>) -> Vec<String> {
        let remark = sentences::after_verdict(failure.run(), self.settings);
        let mut lines = vec![paint(BAD, sentences::verdict(failure.run().verdict)) + &remark];
        lines.extend(wrapped(sentences::cause(&failure.diagnosis, self)));
        lines.extend(wrapped(sentences::about_failure(failure, self.is_interrupted)));
        lines
    }
}

/// The input and the outputs, and then the board if a rule is wrong.
fn details<P: Statement>(failure: &Failure<P>) -> Vec<String> {
    let mut lines = paragraph(panels::draw(failure.run()));
    let last_words = messages::last_words(&failure.run().output.stderr);
    if !last_words.is_empty() {
        lines.extend(paragraph([paint(
            HEADING,
            tr!("From its standard error", "程序写到标准错误输出（stderr）的内容"),
        )]));
        lines.extend(last_words.iter().map(|line| quoted(line)));
    }
    if let Some(rule) = failure.diagnosis.cause.as_ref().and_then(Cause::rule) {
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
