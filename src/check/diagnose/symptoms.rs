//! The causes that show on an input of any size, with the evidence for each.

use anyhow::Result;

use super::{Cause, Inquiry, text};
use crate::check::advice::Advice;
use crate::check::compare::{Verdict, lines};
use crate::check::judge::ends_quietly;
use crate::check::messages;
use crate::check::run::Ending;

/// What programs throw when they read past the end of the input.
const END_OF_INPUT: &str = "EOF ValueError IndexError StopIteration NoSuchElement NullPointer \
                            NumberFormat invalid_argument ParseIntError `None` bounds";

type Evidence<'a, 'b, P> = fn(&mut Inquiry<'a, 'b, P>) -> Result<Option<Cause>>;

impl<'a, 'b, P: Advice> Inquiry<'a, 'b, P> {
    /// The first cause with evidence, in the order in which a tutor would mend them.
    pub fn symptom(&mut self) -> Result<Cause> {
        if let Some(finding) = self.failure.finding.clone() {
            return Ok(Cause::MemoryError { finding });
        }
        let in_order: [Evidence<'a, 'b, P>; 14] = [
            Self::exit_status,
            Self::input_spacing,
            Self::count_line,
            Self::too_much_memory,
            Self::spacing,
            Self::no_output,
            Self::ignores_input,
            Self::does_not_stop,
            Self::extra_text,
            Self::memory_error,
            Self::wording,
            Self::stops_early,
            Self::too_slow,
            Self::crash,
        ];
        for evidence in in_order {
            if let Some(cause) = evidence(self)? {
                return Ok(cause);
            }
        }
        self.rule()
    }

    fn exit_status(&mut self) -> Result<Option<Cause>> {
        Ok(self.failure.has_right_output().then_some(Cause::ExitStatus(self.language())))
    }

    fn input_spacing(&mut self) -> Result<Option<Cause>> {
        let test = &self.failure.test;
        let shown = !test.is_clean() && self.passes(&test.cases)?;
        Ok(shown.then_some(Cause::InputSpacing { layout: test.layout, language: self.language() }))
    }

    fn count_line(&mut self) -> Result<Option<Cause>> {
        let test = &self.failure.test;
        let (other, advice) = (test.problem.other_form(), test.problem.counting());
        let shown = self.failure.difference.is_some()
            && !test.cases.is_empty()
            && self.sample_fails()?
            && self.attempt(other, &test.cases)?.difference.is_none()
            && self.attempt(other, &P::sample())?.difference.is_none();
        Ok(shown.then_some(Cause::CountLine { counted: test.problem.is_counted(), advice }))
    }

    fn too_much_memory(&mut self) -> Result<Option<Cause>> {
        Ok((self.failure.verdict == Verdict::MemoryLimitExceeded).then_some(Cause::TooMuchMemory))
    }

    fn spacing(&mut self) -> Result<Option<Cause>> {
        let shown = self.failure.verdict == Verdict::PresentationError;
        Ok(shown.then_some(Cause::Spacing(P::printing(self.language()))))
    }

    fn no_output(&mut self) -> Result<Option<Cause>> {
        let run = &self.failure.output;
        // Silence on one case only is a branch that forgets to print.
        let shown = run.stdout.trim().is_empty()
            && !self.ends_badly()
            && self.attempt(self.problem(), &P::sample())?.output.stdout.trim().is_empty();
        Ok(shown.then_some(Cause::NoOutput(self.language())))
    }

    fn ignores_input(&mut self) -> Result<Option<Cause>> {
        let (run, sample) = (&self.failure.output, P::sample());
        let Some(last) = sample.last() else { return Ok(None) };
        // Unlike the sample in its count, and from its first case on.
        let other = vec![P::smaller(last).next().unwrap_or(last.clone()); sample.len() + 1];
        let shown = (!self.ends_badly() || run.ending == Ending::TooMuchOutput)
            && self.attempt(self.problem(), &sample)?.output.stdout == run.stdout
            && self.attempt(self.problem(), &other)?.output.stdout == run.stdout;
        Ok(shown.then_some(Cause::IgnoresInput(self.language())))
    }

    fn does_not_stop(&mut self) -> Result<Option<Cause>> {
        let (test, run) = (&self.failure.test, &self.failure.output);
        let Some(strays) = text::strays(&test.expected, &run.stdout) else { return Ok(None) };
        let exception = messages::exception(&run.stderr).unwrap_or_default().concat();
        let further_case = strays.first().is_some_and(|stray| {
            stray.line >= lines(&test.expected).count() && text::opens_an_answer::<P>(&stray.text)
        });
        let shown = matches!(run.ending, Ending::TimedOut | Ending::TooMuchOutput)
            || END_OF_INPUT.split(' ').any(|name| exception.contains(name))
            // A further line on only some inputs is a branch that prints twice.
            || further_case && (test.cases.is_empty() || self.sample_fails()?);
        Ok(shown.then_some(Cause::DoesNotStop(test.problem.looping(self.language()))))
    }

    fn extra_text(&mut self) -> Result<Option<Cause>> {
        let strays = text::strays(&self.failure.test.expected, &self.failure.output.stdout)
            .unwrap_or_default();
        // Mere numbers may be a wrong answer. They are debugging only on lines of their own, and everywhere.
        let debugging = !strays.iter().any(|stray| stray.attached)
            && (strays.len() > 1 || strays.first().is_some_and(|stray| stray.line == 0))
            && self.sample_fails()?;
        let found = strays
            .into_iter()
            .find(|stray| debugging || !text::is_made_of_answers::<P>(&stray.text));
        let found = found.filter(|_| !self.ends_badly());
        Ok(found.map(|stray| Cause::ExtraText { text: stray.text, language: self.language() }))
    }

    pub(super) fn memory_error(&mut self) -> Result<Option<Cause>> {
        Ok(self.judge.finding(self.failure)?.map(|finding| Cause::MemoryError { finding }))
    }

    fn wording(&mut self) -> Result<Option<Cause>> {
        let (expected, actual) = (&self.failure.test.expected, &self.failure.output.stdout);
        let shown = !self.ends_badly() && text::has_the_values::<P>(expected, actual);
        let line = |text, number| lines(text).nth(number).unwrap_or_default().to_owned();
        Ok(self.failure.difference.filter(|_| shown).map(|at| Cause::Wording {
            expected: line(expected, at.expected.line),
            actual: line(actual, at.actual.line),
        }))
    }

    fn stops_early(&mut self) -> Result<Option<Cause>> {
        let test = &self.failure.test;
        let answered = text::cases_answered::<P>(&test.expected, &self.failure.output.stdout);
        let Some(answered @ 1..) = answered.filter(|_| !self.ends_badly()) else { return Ok(None) };
        // The first case without an answer must get one when it comes first.
        let mut cases = test.cases.clone();
        cases.rotate_left(answered);
        let shown = self
            .attempt(test.problem, &cases)?
            .difference
            .is_none_or(|at| at.expected.line >= P::ANSWER_LINES);
        Ok(shown.then_some(Cause::StopsEarly(test.problem.looping(self.language()))))
    }

    fn too_slow(&mut self) -> Result<Option<Cause>> {
        Ok(matches!(self.failure.output.ending, Ending::TimedOut | Ending::TooMuchOutput)
            .then_some(Cause::TooSlow))
    }

    fn crash(&mut self) -> Result<Option<Cause>> {
        let run = &self.failure.output;
        let exception = messages::exception(&run.stderr).and_then(|lines| lines.into_iter().next());
        let what =
            exception.or_else(|| run.ending.fault()).unwrap_or("it ended with an error".to_owned());
        let shown = self.failure.verdict == Verdict::RuntimeError && self.ends_badly();
        Ok(shown.then_some(Cause::Crash { what, language: self.language() }))
    }

    fn rule(&mut self) -> Result<Cause> {
        let (failure, case) = (self.failure, self.failure.case_at_fault());
        let fault = case.map_or("With no case, the output must be empty.".to_owned(), |index| {
            let answer = lines(&failure.output.stdout).nth(index * P::ANSWER_LINES);
            P::fault(index + 1, &failure.test.cases[index], answer.unwrap_or_default())
        });
        Ok(Cause::Rule { fault, case_index: case, sample_fails: self.sample_fails()? })
    }

    /// Whether it was stopped, crashed, or gave up with an error of a kind that we do not know.
    fn ends_badly(&self) -> bool {
        let run = &self.failure.output;
        !ends_quietly(run)
            || self.failure.verdict == Verdict::RuntimeError && !run.stderr.trim().is_empty()
    }
}
