//! What the user reads. It prints a finding, and decides nothing.

mod panels;

use std::io::{self, Write};

use super::judge::{Settings, Verdict};
use super::sentences::detail;
use super::shrink::TIME_FOR_SHRINKING;
use super::{Advice, Cause, Failure, Outcome, Report, Search, messages};
use crate::terminal::{BAD, GOOD, HEADING, escape, paint, quote, shorten};

/// Lines of standard error are shown whole, unless they would fill the screen.
const LONGEST_LINE: usize = 400;

/// The verdict and the cause, with a tab between them.
pub fn summary<P: Advice>(outcome: &Outcome<P>) -> String {
    let (verdict, cause) = match outcome {
        Outcome::Accepted(_) => (Verdict::Accepted, None),
        Outcome::NotBuilt(cause) => (Verdict::CompileError, Some(cause)),
        Outcome::Failed(failure) => (failure.run.verdict, failure.cause.as_ref()),
    };
    format!("{verdict}\t{}", cause.map_or("", Cause::name))
}

pub fn full<P: Advice>(
    report: &Report<P>,
    settings: Settings,
    out: &mut impl Write,
) -> io::Result<()> {
    match &report.outcome {
        Outcome::Accepted(tally) => {
            let verdict = paint(GOOD, Verdict::Accepted);
            writeln!(out, "{verdict}: {} cases in {} runs", tally.cases, tally.runs)?;
            writeln!(out, "Slowest run: {:.3} s", tally.slowest.as_secs_f64())?;
        }
        Outcome::NotBuilt(cause) => {
            writeln!(out, "{}", paint(BAD, Verdict::CompileError))?;
            write_cause(cause, out)?;
        }
        Outcome::Failed(failure) => write_failure(failure, settings, out)?,
    }
    report.notes.iter().try_for_each(|note| writeln!(out, "Note: {note}"))
}

fn write_failure<P: Advice>(
    failure: &Failure<P>,
    settings: Settings,
    out: &mut impl Write,
) -> io::Result<()> {
    let run = &failure.run;
    writeln!(out, "{}{}", paint(BAD, run.verdict), detail(run, settings))?;
    if let Some(cause) = &failure.cause {
        write_cause(cause, out)?;
    }
    match failure.search {
        Search::Finished => {}
        Search::OutOfTime => {
            writeln!(out, "This is the smallest input found in {TIME_FOR_SHRINKING:?}.")?
        }
        Search::Interrupted => writeln!(out, "Interrupted. This is the smallest input so far.")?,
    }
    if let Some(file) = &failure.file {
        let shrunk =
            if run.test.file.is_some() { "" } else { "; the input below was made from it" };
        writeln!(out, "It fails on {}{shrunk}.", quote(file))?;
    }
    writeln!(out)?;
    panels::draw(run, out)?;

    let last_words = messages::last_words(&run.output.stderr);
    if !last_words.is_empty() {
        writeln!(out, "\n{}", paint(HEADING, "From its standard error"))?;
        for line in last_words {
            writeln!(out, "{}", shorten(&escape(line), LONGEST_LINE))?;
        }
    }
    if let Some(Cause::Rule { case_index: Some(index), .. }) = failure.cause {
        writeln!(out)?;
        P::explain(&run.test.cases[index], out)?;
    }
    Ok(())
}

fn write_cause(cause: &Cause, out: &mut impl Write) -> io::Result<()> {
    cause.to_string().lines().try_for_each(|line| writeln!(out, "{}", shorten(line, LONGEST_LINE)))
}
