//! The causes that show on an input of any size, with the evidence for each.

use anyhow::Result;

use super::{Cause, passes, sample_fails, text};
use crate::check::judge::{Judge, Luck, Run, Verdict, lines};
use crate::check::messages::{Finding, FindingKind};
use crate::check::run::Ending;
use crate::check::{Advice, Language, messages};

/// What programs throw when they read past the end of the input.
const END_OF_INPUT: &str = "EOF ValueError IndexError StopIteration NoSuchElement NullPointer \
                            NumberFormat invalid_argument ParseIntError `None` bounds";

type Evidence<P> = fn(&mut Judge<P>, &Run<P>, Language) -> Result<Option<Cause>>;

/// The first cause with evidence, in the order in which a tutor would mend them.
pub fn symptom<P: Advice>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    language: Language,
) -> Result<Cause> {
    match failure.luck.clone() {
        Some(Luck::MemoryError(finding)) => return Ok(Cause::MemoryError { finding }),
        Some(Luck::OtherAnswers) => return Ok(Cause::Unsteady),
        None => {}
    }
    let in_order: [Evidence<P>; 14] = [
        exit_status,
        input_spacing,
        count_line,
        too_much_memory,
        spacing,
        no_output,
        ignores_input,
        does_not_stop,
        extra_text,
        |judge, failure, _| memory_error(judge, failure),
        wording,
        stops_early,
        too_slow,
        crash,
    ];
    for evidence in in_order {
        if let Some(cause) = evidence(judge, failure, language)? {
            return Ok(cause);
        }
    }
    rule(judge, failure)
}

fn exit_status<P: Advice>(
    _: &mut Judge<P>,
    failure: &Run<P>,
    language: Language,
) -> Result<Option<Cause>> {
    Ok(failure.has_right_output().then_some(Cause::ExitStatus(language)))
}

fn input_spacing<P: Advice>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    language: Language,
) -> Result<Option<Cause>> {
    let test = &failure.test;
    let shown = !test.is_clean() && passes(judge, failure, &test.cases)?;
    Ok(shown.then_some(Cause::InputSpacing { layout: test.layout, language }))
}

fn count_line<P: Advice>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    _: Language,
) -> Result<Option<Cause>> {
    let test = &failure.test;
    let (other, advice) = (test.problem.other_form(), test.problem.counting());
    let shown = failure.difference.is_some()
        && !test.cases.is_empty()
        && sample_fails(judge, failure)?
        && judge.probe(other, &test.cases)?.difference.is_none()
        && judge.probe(other, &P::sample())?.difference.is_none();
    Ok(shown.then_some(Cause::CountLine { counted: test.problem.is_counted(), advice }))
}

fn too_much_memory<P: Advice>(
    _: &mut Judge<P>,
    failure: &Run<P>,
    _: Language,
) -> Result<Option<Cause>> {
    Ok((failure.verdict == Verdict::MemoryLimitExceeded).then_some(Cause::TooMuchMemory))
}

fn spacing<P: Advice>(
    _: &mut Judge<P>,
    failure: &Run<P>,
    language: Language,
) -> Result<Option<Cause>> {
    let shown = failure.verdict == Verdict::PresentationError;
    Ok(shown.then_some(Cause::Spacing(P::printing(language))))
}

fn no_output<P: Advice>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    language: Language,
) -> Result<Option<Cause>> {
    let run = &failure.output;
    // Silence on one case only is a branch that forgets to print.
    let shown = run.stdout.trim().is_empty()
        && !ends_badly(failure)
        && judge.probe(failure.test.problem, &P::sample())?.output.stdout.trim().is_empty();
    Ok(shown.then_some(Cause::NoOutput(language)))
}

fn ignores_input<P: Advice>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    language: Language,
) -> Result<Option<Cause>> {
    let (run, sample) = (&failure.output, P::sample());
    let Some(last) = sample.last() else { return Ok(None) };
    // Unlike the sample in its count, and from its first case on.
    let other = vec![P::smaller(last).next().unwrap_or(last.clone()); sample.len() + 1];
    let shown = (!ends_badly(failure) || run.ending == Ending::TooMuchOutput)
        && judge.probe(failure.test.problem, &sample)?.output.stdout == run.stdout
        && judge.probe(failure.test.problem, &other)?.output.stdout == run.stdout;
    Ok(shown.then_some(Cause::IgnoresInput(language)))
}

fn does_not_stop<P: Advice>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    language: Language,
) -> Result<Option<Cause>> {
    let (test, run) = (&failure.test, &failure.output);
    let Some(strays) = text::strays(&test.expected, &run.stdout) else { return Ok(None) };
    let exception = messages::exception(&run.stderr).unwrap_or_default().concat();
    let further_case = strays.first().is_some_and(|stray| {
        stray.line >= lines(&test.expected).count() && text::opens_an_answer::<P>(&stray.text)
    });
    let shown = matches!(run.ending, Ending::TimedOut | Ending::TooMuchOutput)
            || END_OF_INPUT.split(' ').any(|name| exception.contains(name))
            // A further line on only some inputs is a branch that prints twice.
            || further_case && (test.cases.is_empty() || sample_fails(judge, failure, )?);
    Ok(shown.then_some(Cause::DoesNotStop(test.problem.looping(language))))
}

fn extra_text<P: Advice>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    language: Language,
) -> Result<Option<Cause>> {
    let strays = text::strays(&failure.test.expected, &failure.output.stdout).unwrap_or_default();
    // Mere numbers may be a wrong answer. They are debugging only on lines of their own, and everywhere.
    let debugging = !strays.iter().any(|stray| stray.attached)
        && (strays.len() > 1 || strays.first().is_some_and(|stray| stray.line == 0))
        && sample_fails(judge, failure)?;
    let found =
        strays.into_iter().find(|stray| debugging || !text::is_made_of_answers::<P>(&stray.text));
    let found = found.filter(|_| !ends_badly(failure));
    Ok(found.map(|stray| Cause::ExtraText { text: stray.text, language }))
}

pub(super) fn memory_error<P: Advice>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
) -> Result<Option<Cause>> {
    let finding = judge.run_second(failure)?.and_then(|second| second.finding);
    let is_cause = |finding: &Finding| match finding.kind {
        FindingKind::Undefined => false,
        FindingKind::FullStack(_) => !failure.output.ends_quietly(),
        _ => true,
    };
    Ok(finding.filter(is_cause).map(|finding| Cause::MemoryError { finding }))
}

fn wording<P: Advice>(_: &mut Judge<P>, failure: &Run<P>, _: Language) -> Result<Option<Cause>> {
    let (expected, actual) = (&failure.test.expected, &failure.output.stdout);
    let shown = !ends_badly(failure) && text::has_the_values::<P>(expected, actual);
    let line = |text, number| lines(text).nth(number).unwrap_or_default().to_owned();
    Ok(failure.difference.filter(|_| shown).map(|at| Cause::Wording {
        expected: line(expected, at.expected.line),
        actual: line(actual, at.actual.line),
    }))
}

fn stops_early<P: Advice>(
    judge: &mut Judge<P>,
    failure: &Run<P>,
    language: Language,
) -> Result<Option<Cause>> {
    let test = &failure.test;
    let answered = text::cases_answered::<P>(&test.expected, &failure.output.stdout);
    let Some(answered @ 1..) = answered.filter(|_| !ends_badly(failure)) else { return Ok(None) };
    // The first case without an answer must get one when it comes first.
    let mut cases = test.cases.clone();
    cases.rotate_left(answered);
    let shown = judge
        .probe(test.problem, &cases)?
        .difference
        .is_none_or(|at| at.expected.line >= P::ANSWER_LINES);
    Ok(shown.then_some(Cause::StopsEarly(test.problem.looping(language))))
}

fn too_slow<P: Advice>(_: &mut Judge<P>, failure: &Run<P>, _: Language) -> Result<Option<Cause>> {
    Ok(matches!(
        failure.output.ending,
        Ending::TimedOut | Ending::TooMuchOutput | Ending::FilledFile
    )
    .then_some(Cause::TooSlow))
}

fn crash<P: Advice>(
    _: &mut Judge<P>,
    failure: &Run<P>,
    language: Language,
) -> Result<Option<Cause>> {
    let run = &failure.output;
    let exception = messages::exception(&run.stderr).and_then(|lines| lines.into_iter().next());
    let what =
        exception.or_else(|| run.ending.fault()).unwrap_or("it ended with an error".to_owned());
    let shown = failure.verdict == Verdict::RuntimeError && ends_badly(failure);
    Ok(shown.then_some(Cause::Crash { what, language }))
}

fn rule<P: Advice>(judge: &mut Judge<P>, failure: &Run<P>) -> Result<Cause> {
    let case = failure.case_at_fault();
    let fault = case.map_or("With no case, the output must be empty.".to_owned(), |index| {
        let answer = lines(&failure.output.stdout).nth(index * P::ANSWER_LINES);
        P::fault(index + 1, &failure.test.cases[index], answer.unwrap_or_default())
    });
    Ok(Cause::Rule { fault, case_index: case, sample_fails: sample_fails(judge, failure)? })
}

/// Whether it was stopped, crashed, or gave up with an error of a kind that we do not know.
fn ends_badly<P: Advice>(failure: &Run<P>) -> bool {
    let run = &failure.output;
    !run.ends_quietly() || failure.verdict == Verdict::RuntimeError && !run.stderr.trim().is_empty()
}
