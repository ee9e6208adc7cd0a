//! Which cause wins. Read `weigh` from top to bottom: the first that is seen is the one to fix first.

use anyhow::Result;

use super::{
    Cause, Diagnose, Evidence, Misplaced, Rule, Unsteady, cases, endings, memory, reading, repeats,
};
use crate::check::fixes::Fix;
use crate::check::judge::{FormFault, Luck, Symptom};
use crate::check::run::Ending;

pub(super) fn weigh<P: Diagnose>(seen: &mut Evidence<P>, fix: Option<&Fix>) -> Result<Cause> {
    let failure = seen.failure;
    // These causes only describe wrong answers, so a fix that cures the input says more.
    let unless_cured = |cause: Cause| match fix {
        Some(fix) if fix.cures_input_output(cause.is_unsteady()) => Cause::InputOutput,
        _ => cause,
    };

    // No further run can show why such a failure came.
    if !seen.comes_again {
        seen.undefined = seen.of(memory::any_finding)?;
        return Ok(Cause::Unsteady(Unsteady::BetweenRuns));
    }

    // So many cases fill an array or pass a limit, however the run then goes wrong.
    if failure.test.cases.len() > P::USUAL_CASES && seen.of(cases::fails_only_when_long)? {
        seen.undefined = seen.of(memory::any_finding)?;
        return Ok(unless_cured(Cause::LongInput));
    }

    // The values are right, at least in one build or on tidy input.
    if let Some(Luck::MemoryError(finding)) = &failure.luck {
        return Ok(Cause::MemoryError(finding.clone()));
    }
    if let Some(Luck::OtherAnswers) = failure.luck {
        return Ok(unless_cured(Cause::Unsteady(Unsteady::between_builds(&failure.output.stdout))));
    }
    if seen.of(reading::needs_tidy_input)? {
        return Ok(Cause::InputSpacing);
    }
    if failure.symptom() == Symptom::ExitStatus {
        return Ok(Cause::ExitStatus);
    }
    if failure.has_right_values() {
        let form = failure.answers().form.clone().unwrap_or(FormFault::Spacing);
        return Ok(seen.of(repeats::words_vary)?.map_or(Cause::Form(form), Cause::Unsteady));
    }

    // It does not take the input as it is meant. That can lead to any memory error.
    if seen.of(reading::solves_other_problem)? {
        return Ok(Cause::WrongProblem);
    }
    if seen.of(reading::wants_other_count)? {
        return Ok(Cause::CountLine);
    }
    if failure.output.ending == Ending::OutOfMemory {
        return Ok(Cause::TooMuchMemory);
    }
    if seen.of(endings::does_not_stop)? {
        return Ok(Cause::DoesNotStop);
    }
    if seen.of(reading::ignores_input)? {
        return Ok(Cause::IgnoresInput);
    }

    // All was right before the shortest failing input, so a memory error in it is the cause.
    let second = seen.of(memory::second_run)?;
    let error = seen.of(|judge, failure| memory::error(judge, failure, second.as_ref()))?;
    seen.undefined = second.as_ref().filter(|_| error.is_none()).and_then(memory::undefined);
    if let Some(error) = error
        && !seen.of(|judge, failure| memory::is_only_a_symptom(judge, failure, &error, fix))?
    {
        return Ok(Cause::MemoryError(error));
    }

    // The answers are missing, out of place or not the same each time.
    if seen.of(cases::runs_together)? {
        return Ok(Cause::Form(FormFault::Spacing));
    }
    if seen.of(cases::stops_early)? {
        return Ok(Cause::StopsEarly);
    }
    if let Some(places) = seen.of(cases::misplaced)? {
        return Ok(Cause::Misplaced(places));
    }
    if let Some(row) = seen.of(cases::extra_row)? {
        return Ok(Cause::Form(FormFault::ExtraText(row)));
    }
    if let Some(how) = seen.of(|judge, failure| repeats::varies(judge, failure, second.as_ref()))? {
        return Ok(unless_cured(Cause::Unsteady(how)));
    }
    if seen.of(cases::keeps_state)? {
        return Ok(unless_cured(Cause::KeptState));
    }
    if seen.of(endings::prints_nothing)? {
        return Ok(Cause::NoOutput);
    }
    if seen.of(reading::has_one_answer)? {
        return Ok(unless_cured(Cause::IgnoresInput));
    }
    if seen.of(cases::fails_only_when_long)? {
        return Ok(unless_cured(Cause::LongInput));
    }

    // A wrong rule is what remains, unless the run ended too badly to show one.
    if let Some(rule) = seen.of(cases::wrong_rule)? {
        return Ok(unless_cured(Cause::Rule(rule)));
    }
    if failure.symptom().ends_badly() {
        return Ok(endings::crash(&failure.output).map_or(Cause::TooSlow, Cause::Crash));
    }
    seen.clearer_run = seen.of(cases::fails_alone)?;
    let run = seen.clearer_run.clone().unwrap_or_else(|| failure.clone());
    // Without one whole answer for each case, we cannot tell which value is wrong.
    if run.symptom() != Symptom::WrongValues {
        return Ok(unless_cured(Cause::Misplaced(Misplaced::Unknown)));
    }
    let rule = seen.of(|judge, _| cases::wrong_rule(judge, &run))?;
    let case = 1 + run.answers().right_from_the_start();
    Ok(unless_cured(Cause::Rule(rule.unwrap_or(Rule::Case(case)))))
}
