//! What the user reads: the verdict, the evidence and the reasoning.

use std::io::{self, Write};

use super::compare::lines;
use super::judge::Failure;
use super::layout::Layout;
use super::panels;
use super::problem::Problem;
use super::run::{OUTPUT_LIMIT, Program};
use super::shrink::{BUDGET, Shrunk};
use super::verdict::Verdict;
use crate::escape::{escape, shorten};
use crate::style::{BAD, GOOD, HEADING, paint};

const STDERR_LINES: usize = 4;

pub fn accepted(runs: usize, cases: usize) -> String {
    format!("{}: {cases} cases in {runs} runs\n", paint(GOOD, "Accepted"))
}

pub fn failure<P: Problem>(
    shrunk: &Shrunk<P>,
    program: &Program,
    out: &mut impl Write,
) -> io::Result<()> {
    let failure = &shrunk.failure;
    writeln!(out, "{}{}", paint(BAD, failure.verdict), detail(failure, program))?;
    if let Some(flaw) = failure.layout.flaw() {
        writeln!(out, "The program is right on clean input, fails with {flaw}.")?;
    }
    if !shrunk.finished {
        writeln!(out, "This is the smallest input found in {BUDGET:?}.")?;
    } else if failure.cases.len() > 1 {
        writeln!(
            out,
            "It needs several cases: look for state kept between them, or a fixed limit."
        )?;
    }
    writeln!(out)?;
    panels::draw(failure, out)?;

    let stderr = lines(&failure.run.stderr);
    if !stderr.is_empty() {
        writeln!(out, "\n{}", paint(HEADING, "The end of its standard error"))?;
        for line in &stderr[stderr.len().saturating_sub(STDERR_LINES)..] {
            writeln!(out, "{}", shorten(&escape(line), panels::SCREEN_WIDTH))?;
        }
    }
    if let Some(case) = case_at_fault(failure) {
        writeln!(out)?;
        P::explain(case, out)?;
    }
    Ok(())
}

fn detail<P: Problem>(failure: &Failure<P>, program: &Program) -> String {
    match (failure.verdict, failure.run.status) {
        (Verdict::PresentationError, _) => ": the values are right, the spacing is not".to_owned(),
        (Verdict::RuntimeError, Some(status)) => format!(" ({status})"),
        (Verdict::TimeLimitExceeded, _) => {
            format!(": still running after {:?}", program.time_limit)
        }
        (Verdict::OutputLimitExceeded, _) => format!(": more than {} MiB", OUTPUT_LIMIT >> 20),
        _ => String::new(),
    }
}

/// `None` where the fault is one of spacing, on which the rules shed no light.
fn case_at_fault<P: Problem>(failure: &Failure<P>) -> Option<&P::Case> {
    if failure.layout != Layout::Clean || failure.verdict == Verdict::PresentationError {
        return None;
    }
    // A program that was cut off may have lost buffered answers, so its output is no guide.
    let wrong = failure.difference.filter(|_| failure.verdict == Verdict::WrongAnswer);
    let case = wrong.and_then(|wrong| failure.cases.get(wrong.expected.line / P::ANSWER_LINES));
    case.or(failure.cases.last())
}
