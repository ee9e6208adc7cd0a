//! Evidence on how the run ended.

use anyhow::Result;

use super::{Crashed, memory};
use crate::check::judge::{Judge, Run, Symptom};
use crate::check::messages::{self, FindingKind};
use crate::check::run::{Crash, Ending, Output};
use crate::suite::Problem;

/// An answer comes for each case, and then a further one, a hang, or a read past the end of the input.
pub fn does_not_stop<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    let test = &failure.test;
    let waits_for_more = |Run { output, .. }: &Run<P>| {
        matches!(output.ending, Ending::TimedOut | Ending::TooMuchOutput)
            || messages::is_end_of_input(&output.stderr)
    };
    let answers_and_waits = |run: &Run<P>| run.answers().is_whole() && waits_for_more(run);
    Ok(match failure.symptom() {
        Symptom::BadEndAfterAnswers => waits_for_more(failure),
        // A wrong answer may be a debug row, or leave input unread, so simple inputs must agree.
        Symptom::BadEnd if answers_and_waits(failure) => {
            answers_and_waits(&judge.probe(test.problem, &P::unlike_sample()[..1])?)
                && answers_and_waits(&judge.probe(test.problem, &P::unlike_sample())?)
        }
        // If other input has no further answer, then one branch of the program prints twice.
        Symptom::TooMany if failure.answers().has_surplus() => {
            test.cases.is_empty() || goes_on_elsewhere(judge, test.problem)?
        }
        // A function without its `return` runs on into other code, which is then the cause.
        Symptom::BadEnd | Symptom::WrongCount if failure.answers().has_surplus() => {
            goes_on_elsewhere(judge, test.problem)?
                && memory::any_finding(judge, failure)?
                    .is_none_or(|finding| finding.kind != FindingKind::MissingReturn)
        }
        _ => false,
    })
}

/// On other input too, its answers are mostly right, and then it goes on.
fn goes_on_elsewhere<P: Problem>(judge: &mut Judge<P>, form: P) -> Result<bool> {
    let other = judge.probe(form, &P::unlike_sample())?;
    let answers = other.answers();
    let goes_on = answers.each_printed().len() == other.test.cases.len() + 1
        || other.output.ending == Ending::TooMuchOutput
        || (other.symptom() == Symptom::TooMany && answers.has_surplus());
    // Otherwise the answer that is too many may be the first, or all may be nonsense.
    let right = answers.right_values(0);
    Ok(goes_on && right > answers.right_values(1) && 2 * right >= answers.right.len())
}

/// It prints nothing, on the sample too. Silence on one case only is a branch that does not print.
pub fn prints_nothing<P: Problem>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<bool> {
    let has_run_on =
        failure.symptom() == Symptom::NoAnswer || failure.output.ending == Ending::FilledFile;
    Ok(has_run_on
        && failure.output.is_silent()
        && judge.probe(failure.test.problem, &P::sample())?.output.is_silent())
}

/// How a run that ended badly has crashed. `None` if it had to be stopped.
pub fn crash(output: &Output) -> Option<Crashed> {
    let Ending::Exited(_) = output.ending else { return None };
    let exception = messages::exception(&output.stderr).and_then(|lines| lines.into_iter().next());
    Some(match exception {
        _ if messages::is_recursion(&output.stderr) => Crashed::Recursion,
        _ if messages::reads_past_the_end(&output.stderr) => Crashed::EndOfInput,
        Some(name) => Crashed::Exception(name),
        None => Crashed::System(output.crash().unwrap_or(Crash::Other)),
    })
}
