//! Evidence on how the run ended.

use std::time::Duration;

use anyhow::Result;

use super::{Cause, Crashed};
use crate::check::judge::{Judge, Run, SecondRun, Symptom};
use crate::check::messages::{self, FindingKind};
use crate::check::run::{Crash, Ending};
use crate::suite::Problem;

pub fn too_much_memory<P: Problem>(_: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Cause>> {
    Ok((failure.output.ending == Ending::OutOfMemory).then_some(Cause::TooMuchMemory))
}

/// The right answers come, and then a further one, a hang, or a read past the end of the input.
pub fn does_not_stop<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Cause>> {
    let Run { test, output, .. } = failure;
    let has_further_answer = |run: &Run<P>| {
        run.symptom() == Symptom::TooMany
            && run.answers().each_printed().len() > run.test.cases.len()
    };
    let shown = match failure.symptom() {
        Symptom::BadEndAfterAnswers => {
            matches!(output.ending, Ending::TimedOut | Ending::TooMuchOutput)
                || messages::is_end_of_input(&output.stderr)
        }
        // If other input has no further answer, then one branch of the program prints twice.
        _ if has_further_answer(failure) => {
            test.cases.is_empty()
                || has_further_answer(&judge.probe(test.problem, &P::unlike_sample())?)
        }
        _ => false,
    };
    Ok(shown.then_some(Cause::DoesNotStop))
}

/// A sanitizer finds a real error on the failing input.
pub fn memory_error<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Cause>> {
    // A program that hangs would only use up any longer time.
    let hangs = failure.output.ending == Ending::TimedOut;
    let most = if hangs { judge.settings.time / 4 } else { Duration::MAX };
    let mut second = judge.run_second(&failure.test, most)?;
    // But a sanitizer that has begun its report gets the time to name the line.
    let was_cut_short = |second: &SecondRun| {
        let has_begun = second.finding.as_ref().is_some_and(|finding| finding.line.is_none());
        has_begun && second.output.ending == Ending::TimedOut
    };
    if second.as_ref().is_some_and(was_cut_short) && hangs {
        second = judge.run_second(&failure.test, judge.settings.time)?;
    }
    let Some(finding) = second.and_then(|second| second.finding) else { return Ok(None) };
    match finding.kind {
        FindingKind::Undefined => {
            judge.doubts.undefined.get_or_insert(finding);
        }
        // Only the second build ran out of stack.
        FindingKind::FullStack(_) if failure.output.ends_quietly() => {}
        _ => return Ok(Some(Cause::MemoryError(finding))),
    }
    Ok(None)
}

/// The code that runs in place of a missing `return` may do anything. A wrong board cannot
/// cause this memory error, so it comes before a wrong rule.
pub fn missing_return<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Cause>> {
    if failure.symptom() != Symptom::WrongValues {
        return Ok(None);
    }
    let second = judge.run_second(&failure.test, judge.settings.time)?;
    let finding = second.and_then(|second| second.finding);
    Ok(finding.filter(|finding| finding.kind == FindingKind::MissingReturn).map(Cause::MemoryError))
}

/// A memory error can look like many other faults, so it overrules this cause if there is one.
pub fn unless_memory_error<P: Problem>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    cause: Cause,
) -> Result<Option<Cause>> {
    Ok(memory_error(judge, failure)?.or(Some(cause)))
}

/// It prints nothing, on the sample too. Silence on one case only is a branch that does not print.
pub fn no_output<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Cause>> {
    let has_run_on =
        failure.symptom() == Symptom::NoAnswer || failure.output.ending == Ending::FilledFile;
    let shown = has_run_on
        && failure.output.is_silent()
        && judge.probe(failure.test.problem, &P::sample())?.output.is_silent();
    Ok(shown.then_some(Cause::NoOutput))
}

/// It crashed or had to be stopped, and no deeper cause was found.
pub fn bad_end<P: Problem>(_: &mut Judge<P>, failure: &Run<P>) -> Result<Option<Cause>> {
    let output = &failure.output;
    if !failure.symptom().ends_badly() {
        return Ok(None);
    }
    if !matches!(output.ending, Ending::Exited(_)) {
        return Ok(Some(Cause::TooSlow));
    }
    let exception = messages::exception(&output.stderr).and_then(|lines| lines.into_iter().next());
    Ok(Some(Cause::Crash(match exception {
        _ if messages::is_recursion(&output.stderr) => Crashed::Recursion,
        _ if messages::reads_past_the_end(&output.stderr) => Crashed::EndOfInput,
        Some(name) => Crashed::Exception(name),
        None => Crashed::System(output.ending.crash().unwrap_or(Crash::Other)),
    })))
}
