//! A test, what the program made of it, and the verdict.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::compare::{Difference, Verdict, compare};
use super::{Answers, FormFault, Luck, agree};
use crate::check::run::{Ending, Output};
use crate::suite::{Problem, Test};

#[derive(Clone)]
pub struct Run<P: Problem> {
    pub test: Arc<Test<P>>,
    pub output: Output,
    pub verdict: Verdict,
    /// `None` if the output was right, however the run ended.
    pub difference: Option<Difference>,
    pub luck: Option<Luck>,
    /// Most runs are right, and their output need not be read.
    answers: OnceLock<Arc<Answers>>,
}

/// What one run shows, without any further run. The mildest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symptom {
    None,
    ExitStatus,
    Spacing,
    Wording,
    ExtraText,
    Luck,
    /// It gave all the right answers, and then it crashed or had to be stopped.
    BadEndAfterAnswers,
    BadEnd,
    NoAnswer,
    /// There are some answers, right or wrong, but not one for each case.
    TooFew,
    /// All the answers are right, and more values follow.
    TooMany,
    /// There is one answer for each case, but not the right one.
    WrongValues,
    /// There are too many values, and the first ones are not right.
    WrongCount,
}

impl Symptom {
    /// Whether it crashed or had to be stopped.
    pub fn ends_badly(self) -> bool {
        matches!(self, Symptom::BadEnd | Symptom::BadEndAfterAnswers)
    }

    /// Whether it ended quietly, with a value that is wrong, and not only missing or extra.
    pub fn has_wrong_values(self) -> bool {
        matches!(self, Symptom::WrongValues | Symptom::WrongCount)
    }

    /// Whether it ended quietly, with a value that is wrong, missing or extra.
    pub fn has_other_values(self) -> bool {
        self.has_wrong_values()
            || matches!(self, Symptom::NoAnswer | Symptom::TooFew | Symptom::TooMany)
    }
}

impl<P: Problem> Run<P> {
    pub fn new(test: Arc<Test<P>>, output: Output) -> Run<P> {
        let difference = compare(&test.expected, &output.stdout);
        let verdict = match (output.ending, difference) {
            (Ending::TooMuchOutput | Ending::FilledFile, _) => Verdict::OutputLimitExceeded,
            (Ending::TimedOut, _) => Verdict::TimeLimitExceeded,
            (Ending::OutOfMemory, _) => Verdict::MemoryLimitExceeded,
            (ending, None) if ending.is_success() => Verdict::Accepted,
            (ending, Some(found)) if ending.is_success() => found.verdict,
            // Values decide before the exit status does, which `void main` leaves to chance.
            (_, Some(found)) if output.ends_quietly() && !output.is_silent() => found.verdict,
            _ => Verdict::RuntimeError,
        };
        Run { test, output, verdict, difference, luck: None, answers: OnceLock::new() }
    }

    pub fn with_luck(self, verdict: Verdict, luck: Luck) -> Run<P> {
        Run { verdict, luck: Some(luck), ..self }
    }

    pub fn answers(&self) -> &Answers {
        let read = || Answers::read(&self.test.expected, &self.output.stdout, P::ANSWER_ROWS);
        self.answers.get_or_init(|| Arc::new(read()))
    }

    /// The program's own text for these printed values.
    pub fn text_of(&self, values: Range<usize>) -> &str {
        self.answers().span(values).map_or("", |span| &self.output.stdout[span])
    }

    pub fn symptom(&self) -> Symptom {
        if self.luck.is_some() {
            return Symptom::Luck;
        }
        match self.verdict {
            Verdict::Accepted => return Symptom::None,
            Verdict::PresentationError => return Symptom::Spacing,
            _ if self.difference.is_none() && self.output.ends_quietly() => {
                return Symptom::ExitStatus;
            }
            _ => {}
        }
        let answers = self.answers();
        let right = answers.right_from_the_start();
        let has_all = right == self.test.cases.len();
        // A language that we do not know may report an error in words that we do not know.
        let complains =
            self.verdict == Verdict::RuntimeError && !self.output.stderr.trim().is_empty();
        if !self.output.ends_quietly() || complains {
            return if has_all { Symptom::BadEndAfterAnswers } else { Symptom::BadEnd };
        }
        match answers.each_printed().len() {
            _ if agree(&answers.printed, &answers.right) => match answers.form {
                Some(FormFault::ExtraText(_) | FormFault::Moved(_)) => Symptom::ExtraText,
                Some(FormFault::Wording { .. }) => Symptom::Wording,
                _ => Symptom::Spacing,
            },
            _ if has_all => Symptom::TooMany,
            0 => Symptom::NoAnswer,
            _ if answers.printed.len() < answers.right.len() => Symptom::TooFew,
            _ if answers.is_whole() => Symptom::WrongValues,
            _ => Symptom::WrongCount,
        }
    }

    /// Whether all is right but, perhaps, the form and the exit status.
    pub fn has_right_values(&self) -> bool {
        self.symptom() < Symptom::Luck
    }

    /// Whether its values are right, and it has less else wrong than this failure.
    pub fn does_better_than(&self, failure: &Run<P>) -> bool {
        self.has_right_values() && self.symptom() < failure.symptom()
    }

    pub fn fails_like(&self, other: &Run<P>) -> bool {
        self.verdict == other.verdict && self.symptom() == other.symptom()
    }

    /// The index of the first case that is not answered rightly, or of the last case.
    pub fn case_at_fault(&self) -> Option<usize> {
        let last = self.test.cases.len().checked_sub(1)?;
        Some(last.min(self.answers().right_from_the_start()))
    }
}
