//! `check`: judges someone's solution, and finds why it fails.
//!
//! ```text
//! build -> run -> judge -> shrink -> diagnose -> report
//! ```
//!
//! It knows neither problem: all that it needs is behind `Problem` and `Advice`.

mod advice;
mod compare;
mod compile;
mod diagnose;
mod examine;
mod judge;
mod messages;
pub mod report;
mod run;
mod shrink;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::suite::Suite;
use crate::terminal::Progress;
pub use advice::Advice;
use compare::Verdict;
pub use compile::Language;
use compile::{BuildError, Solution};
use diagnose::{Attempts, Cause, Inquiry};
use examine::{Tally, examine};
pub use judge::Settings;
use judge::{Judge, Run};
pub use run::{Interrupted, Mebibytes, prepare};

pub enum Target<'a> {
    Source(&'a Path),
    Command(&'a [OsString]),
}

pub struct Report<P: Advice> {
    pub outcome: Outcome<P>,
    /// What the user should know of how it was judged.
    pub notes: Vec<String>,
}

pub enum Outcome<P: Advice> {
    Accepted(Tally),
    NotBuilt(Cause),
    Failed(Box<Failure<P>>),
}

pub struct Failure<P: Advice> {
    /// The smallest that was found.
    pub run: Run<P>,
    /// The user's file on which it first failed.
    pub file: Option<PathBuf>,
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

pub fn check<P: Advice>(target: Target, suite: &Suite<P>, settings: Settings) -> Result<Report<P>> {
    let mut progress = Progress::new();
    let mut solution = match target {
        Target::Command(words) => Solution::from_command(words.to_vec()),
        Target::Source(source) => {
            progress.show("Building");
            match Solution::from_source(source)? {
                Ok(solution) => solution,
                Err(BuildError { error, language }) => {
                    let outcome = Outcome::NotBuilt(Cause::Compile { error, language });
                    return Ok(Report { outcome, notes: Vec::new() });
                }
            }
        }
    };
    let mut judge = Judge { solution: &mut solution, settings, deadline: None, runs: 0 };
    let outcome = match examine(&mut judge, suite, &mut progress)? {
        Ok(tally) => Outcome::Accepted(tally),
        Err(run) => {
            progress.show("Failed; looking for the cause");
            let file = run.test.file.clone();
            let mut failure = Failure { run, file, cause: None, search: Search::Interrupted };
            match investigate(&mut judge, &mut failure) {
                // What we have so far is still worth showing.
                Err(error) if error.is::<Interrupted>() => {}
                search => failure.search = search?,
            }
            Outcome::Failed(Box::new(failure))
        }
    };
    Ok(Report { outcome, notes: solution.notes })
}

/// Shrinks a failure and fills in its cause.
fn investigate<P: Advice>(judge: &mut Judge, failure: &mut Failure<P>) -> Result<Search> {
    let (attempts, run) = (&mut Attempts::new(), &mut failure.run);
    let mut inquiry = Inquiry { judge, attempts, failure: run };
    failure.cause = inquiry.chance()?;
    if failure.cause.is_some() {
        // Where luck decides, a smaller input that passes proves nothing.
        return Ok(Search::Finished);
    }
    let mut symptom = inquiry.symptom()?;
    let finished = shrink::shrink(judge, run, |judge, best, smaller| {
        // Once a game has gone wrong, its later moves may crash the program. Show the root.
        let may_be_root = smaller.verdict == Verdict::WrongAnswer
            && matches!(symptom, Cause::MemoryError { .. } | Cause::Crash { .. } | Cause::TooSlow)
            && best.test.cases.iter().any(|case| P::smaller(case).next().is_some());
        if smaller.verdict != best.verdict && !may_be_root {
            return Ok(false);
        }
        let found = Inquiry { judge, attempts, failure: smaller }.symptom()?;
        let same = smaller.verdict == best.verdict && found.name() == symptom.name();
        let better = same || may_be_root && matches!(found, Cause::Rule { .. });
        if better {
            symptom = found;
        }
        Ok(better)
    });
    let mut inquiry = Inquiry { judge, attempts, failure: run };
    // In case we are interrupted, and get no further.
    failure.cause = inquiry.is_plain().then(|| symptom.clone());
    let finished = finished?;
    failure.cause = Some(inquiry.conclude(symptom)?);
    Ok(if finished { Search::Finished } else { Search::OutOfTime })
}
