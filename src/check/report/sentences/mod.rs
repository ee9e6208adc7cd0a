//! Every sentence that `check` says to a student.
//!
//! They are for a first-year student with little English: short, with common words and no idiom.
//! Each says only what was seen, or what the statement asks for. A construct of a language is
//! named only where there is no source to look at, and then only after "If you use".

mod causes;
mod distance;
pub(super) mod fixes;
mod leads;
pub(super) mod liuzichong;
mod trouble;

use std::fmt;

use crate::check::compile::{self, BuildError, Coverage};
use crate::check::diagnose::{Cause, Diagnose};
use crate::check::judge::{FormFault, Luck, Run, Settings, Tally, Verdict, output_limit};
use crate::check::messages::{Finding, Warning};
use crate::check::outcome::{Failure, Note};
use crate::check::progress::Step;
use crate::check::run::{Ending, FILE_LIMIT};
use crate::suite::WrongAnswerFile;
use crate::terminal::{escape, quote, shorten};
pub(super) use causes::{cause, findings};

pub(super) const STANDARD_ERROR: &str = "From its standard error";
pub(super) const PANEL_TITLES: [&str; 3] = ["Input", "Expected", "Actual"];
pub(super) const NOTHING: &str = "(nothing)";
pub(super) const SPACES_SHOWN: &str = "(_ is a space)";
pub(super) const INPUT_CUT: &str = "(--save FILE writes the whole input)";

/// What each problem's statement asks for.
pub trait Statement: Diagnose {
    /// The name of one case.
    const CASE: &str;
    const ANSWER: &str;
    const SPACING: &str;
    const OTHER_MODE: &str;

    /// Where an input with these cases ends.
    fn input_rule(self, cases: &[Self::Case]) -> &'static str;

    /// For a program that wants the other form of this input, when the user asked for `asked`.
    fn count_advice(self, asked: Self) -> Option<&'static str>;
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Step::Building => "Building".to_owned(),
            Step::Run(number) => format!("Run {number}"),
            Step::SecondBuild => "Looking for memory errors".to_owned(),
            Step::Diagnosing => "Failed; looking for the cause".to_owned(),
            Step::Edits { tried, edits } => format!("Trying small changes: {tried} of {edits}"),
            Step::Fixing => "Looking for a fix".to_owned(),
        })
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Note::BuiltWith(flags) => {
                format!("It builds only with these options, and a judge may not use them: {flags}")
            }
            Note::Modern(flag) => format!(
                "It needs {flag}, which is no mistake. Most judges allow that, but POJ is older."
            ),
            Note::NoSanitizers(coverage) => no_sanitizers(*coverage),
            Note::SanitizersDoNotFinish => {
                "Its second build does not finish here, so memory errors may be missed.".into()
            }
            Note::Undefined(finding) => format!(
                "{finding}\nThe language does not define this, so a judge may get another result."
            ),
            Note::Risk(file, line, risk) => {
                format!("{}:{line}: {}", escape(file), fixes::risk(*risk))
            }
            Note::BuildsAsCpp => {
                "This file builds as C++. Name it `.cpp`, and choose C++ on the judge.".into()
            }
            Note::OneFileOnly => {
                "A judge takes one file only. Copy your header's text into this file.".into()
            }
            Note::WrongAnswerFile(WrongAnswerFile { path, line }) => {
                let path = quote(path);
                format!("{path} differs from the right output at line {line}. It was not used.")
            }
            Note::InputKept(path) => format!(
                "Nothing was saved: {} already holds a failing input, so it is kept.",
                quote(path)
            ),
            Note::SaveAfterDashes => "Nothing was saved: put `--save FILE` before the `--`.".into(),
        })
    }
}

fn no_sanitizers(coverage: Coverage) -> String {
    let faults = [
        (coverage.indexes, "an index outside its array"),
        (coverage.returns, "a missing `return`"),
        (coverage.unset_variables, "an unset variable"),
        (false, "a bad pointer"),
        (false, "an overflow inside `scanf` or `cin`"),
    ];
    let those =
        |is_checked| list(faults.iter().filter(|fault| fault.0 == is_checked).map(|fault| fault.1));
    let (checked, unchecked) = (those(true), those(false));
    if checked.is_empty() {
        return "It does not build with sanitizers here, so memory errors may be missed.".into();
    }
    format!(
        "It does not build with sanitizers here. The runs looked for {checked}. They did not look for these: {unchecked}."
    )
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", escape(&self.file), escape(&self.words))
    }
}

pub(super) fn note(note: &Note) -> String {
    format!("Note: {note}")
}

/// What follows `Accepted`.
pub(super) fn tally(Tally { cases, runs, slowest }: &Tally) -> String {
    format!(": {cases} cases in {runs} runs\nSlowest run: {:.3} s", slowest.as_secs_f64())
}

/// What follows a failure's verdict on its line.
pub(super) fn after_verdict<P: Statement>(run: &Run<P>, settings: Settings) -> String {
    match (&run.luck, run.output.ending) {
        (Some(Luck::OtherAnswers), _) => ": one build is right, but only by luck".to_owned(),
        (Some(Luck::MemoryError(_)), _) => ": the values are right, but only by luck".to_owned(),
        (_, Ending::TimedOut) => format!(": still running after {:?}", settings.time),
        (_, Ending::OutOfMemory) => format!(": more than {} MiB", settings.memory.0),
        (_, Ending::TooMuchOutput) => format!(": more than {} MiB", output_limit(&run.test).0),
        (_, Ending::FilledFile) => format!(": it filled a file with {} MiB", FILE_LIMIT.0),
        (_, Ending::Exited(status)) if run.verdict == Verdict::RuntimeError => {
            format!(" ({status})")
        }
        (_, Ending::Exited(_)) => String::new(),
    }
}

pub(super) fn build_error(error: &BuildError) -> [String; 2] {
    const MAIN: &str = "Judges need a class named Main, in no package.";
    let advice = match error {
        BuildError::Compiler(lines) if lines.iter().any(|line| line.ends_with(" is public")) => {
            MAIN
        }
        BuildError::Compiler(_) => "This is the compiler's first error. Fix it first.",
        BuildError::Stopped => {
            &format!("The compiler took more than {:?}, or too much memory.", compile::LIMITS.time)
        }
        BuildError::NoMainClass => &format!("There is no class Main. {MAIN}"),
    };
    [format!("Cause ({}): {}", Cause::COMPILE, does_not_build()), advice.to_owned()]
}

pub(super) fn does_not_build() -> String {
    "The source does not build.".to_owned()
}

/// The lines after a cause's own.
pub(super) fn about_failure<P: Statement>(
    failure: &Failure<P>,
    is_interrupted: bool,
) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(fault) = &failure.form {
        lines.push(format!("The form is wrong too. {}", form_fault(fault)));
    }
    if failure.diagnosis.run.whole.is_some() {
        lines.push("It also goes on after the last answer.".to_owned());
        let test = &failure.run().test;
        lines.push(test.problem.input_rule(&test.cases).to_owned());
    }
    if is_interrupted {
        lines.push("Interrupted. This is the report so far.".to_owned());
    } else if !failure.diagnosis.is_complete {
        lines.push("The time ran out before every other cause was tested.".to_owned());
    } else if !failure.is_shrunk {
        lines.push("The time ran out in the search for a smaller input.".to_owned());
    }
    if let Some(file) = &failure.file {
        let is_whole_file = failure.run().test.file.is_some();
        let smaller = if is_whole_file { "" } else { " It also fails on the input below." };
        lines.push(format!("It fails on {}.{smaller}", quote(file)));
    }
    lines
}

pub(super) fn warning(file: &str, Warning { line, words, .. }: &Warning) -> String {
    format!("Compiler warning: {}:{line}: {}", escape(file), escape(words))
}

fn form_fault(fault: &FormFault) -> String {
    let quote = |text: &str| format!("`{}`", shorten(&escape(text), 24));
    match fault {
        FormFault::ExtraText(text) => format!("It prints {} besides the answers.", quote(text)),
        FormFault::Wording { expected, actual } if actual.is_empty() => {
            format!("It does not print {}.", quote(expected))
        }
        FormFault::Wording { expected, actual } => {
            format!("It prints {} for {}.", quote(actual), quote(expected))
        }
        FormFault::Spacing => "The spaces or the line ends are wrong.".to_owned(),
    }
}

/// "1", "1 and 2", "1, 2 and 3".
fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
