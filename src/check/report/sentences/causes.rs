//! The words for each cause: what the program did, and then what the statement asks for.

use super::leads::lead;
use super::{Statement, distance, form_fault, list, liuzichong};
use crate::check::diagnose::{Cause, Crashed, Diagnosis, Misplaced, Rule, Unsteady};
use crate::check::fixes::Fix;
use crate::check::judge::{FormFault, Run, Symptom};
use crate::check::messages::FindingKind;
use crate::check::outcome::Report;
use crate::check::run::{Crash, Ending};
use crate::input::Count;
use crate::suite::Layout;
use crate::terminal::escape;

const RECURSION: &str = "Every recursion needs a case that stops it, and must reach that case.";
pub const STRING_END: &str =
    "A string needs room for one more character than it shows, to mark its end.";

/// The sentences, each for a line of its own.
macro_rules! lines {
    ($($line:expr),* $(,)?) => { vec![$($line.to_string()),*] };
}

pub fn cause<P: Statement>(diagnosis: &Diagnosis<P>, report: &Report<P>) -> Vec<String> {
    let Diagnosis { cause: Some(cause), run, leads, .. } = diagnosis else { return Vec::new() };
    let mut lines = findings(diagnosis);
    if let Some(first) = lines.first_mut() {
        *first = format!("Cause ({}): {first}", cause.name());
    }
    // Advice is a guess. A lead says more, and a fix that cures the input may prove it wrong.
    if leads.list.is_empty() && !report.fix().is_some_and(Fix::cures) {
        lines.extend(advice(cause, run, report.problem));
    }
    if report.source.is_none() {
        lines.extend(without_source(cause).map(String::from));
    }
    lines
}

/// The sentences of the cause, and then its leads.
pub fn findings<P: Statement>(Diagnosis { cause, run, leads, .. }: &Diagnosis<P>) -> Vec<String> {
    let seen = cause.iter().flat_map(|cause| seen(cause, run));
    seen.chain(leads.list.iter().map(|one| lead(one, leads.tried))).collect()
}

/// What the program did.
fn seen<P: Statement>(cause: &Cause, run: &Run<P>) -> Vec<String> {
    match cause {
        Cause::MemoryError(finding) => lines![memory_error(&finding.kind), finding],
        Cause::Unsteady(Unsteady::BetweenRuns) => lines!["The same input gives different results."],
        Cause::Unsteady(Unsteady::BetweenBuilds) => {
            lines!["Two builds of this source give different answers."]
        }
        Cause::TooMuchMemory => lines!["It uses more memory than the limit."],
        Cause::TooSlow if run.output.ending == Ending::TimedOut => {
            lines!["It was still running, and its answers had not arrived."]
        }
        Cause::TooSlow => lines!["It prints far too much, and had to be stopped."],
        Cause::Crash(crashed) if run.symptom() == Symptom::BadEndAfterAnswers => {
            lines![crash(crashed), "This happened after it had printed all the right answers."]
        }
        Cause::Crash(crashed) => lines![crash(crashed)],
        Cause::ExitStatus => lines!["The answers are right, but the exit status is not 0."],
        Cause::DoesNotStop if run.test.cases.is_empty() => {
            lines!["It goes on, though there is nothing to answer."]
        }
        Cause::DoesNotStop => lines!["It gives the right answers, but then it goes on."],
        Cause::StopsEarly => lines![format!(
            "It answers only {} of {}.",
            run.answers().right_from_the_start(),
            cases(run)
        )],
        Cause::NoOutput => lines!["It prints nothing, even for the sample."],
        Cause::IgnoresInput => lines!["It prints the same text for different inputs."],
        Cause::WrongProblem => lines!["It solves the sample of the other problem."],
        Cause::CountLine if run.test.problem.is_counted() => {
            lines!["It does better on the sample if a count is left out."]
        }
        Cause::CountLine => lines!["It does better on the sample if a count comes first."],
        Cause::Form(fault) if run.has_right_values() => {
            lines![form_fault(fault), "The values are right in all the tests."]
        }
        Cause::Form(fault) => lines![form_fault(fault)],
        Cause::Misplaced(places) => lines![misplaced(places, run.test.cases.len())],
        Cause::InputSpacing => {
            lines![format!("It passes clean input, but fails with {}.", layout(run.test.layout))]
        }
        Cause::KeptState => {
            lines![format!("Each {} is right alone, but they fail together.", P::CASE)]
        }
        Cause::LongInput => lines!["It is right on shorter input, but not on this one."],
        Cause::InputOutput => lines![
            "It fails because of how it reads or prints.",
            "With the change below, it is right on this input."
        ],
        Cause::Rule(Rule::Distance(fault)) => lines![distance::fault(fault)],
        Cause::Rule(Rule::Liuzichong(fault)) => lines![liuzichong::fault(fault)],
        Cause::Rule(Rule::Case(number)) => {
            lines![format!("The answer to {} {number} is wrong.", P::CASE)]
        }
        Cause::Rule(Rule::NumberOfValues) => {
            let answers = run.answers().each_printed().len() as u64;
            let what = match answers {
                0 => "no complete answer".to_owned(),
                _ if answers == run.test.cases.len() as u64 => "too many values".to_owned(),
                _ => Count(answers).of("answer"),
            };
            lines![format!("For {} it prints {what}.", cases(run))]
        }
    }
}

/// What the statement asks for, or where to look. The user has `asked` for one form of the input.
fn advice<P: Statement>(cause: &Cause, run: &Run<P>, asked: P) -> Vec<String> {
    let form = run.test.problem;
    let input_rule = form.input_rule(&run.test.cases);
    let one_answer_each =
        format!("Print one answer for each {}, in the order of the input.", P::CASE);
    match cause {
        Cause::MemoryError(finding) => match finding.kind {
            FindingKind::FullStack(Some(_)) => lines![RECURSION],
            FindingKind::OutsideArray | FindingKind::Index => {
                lines!["An array of n items has the indexes 0 to n - 1."]
            }
            FindingKind::OutsideString => lines![STRING_END],
            FindingKind::MissingReturn => {
                lines!["End that function with a `return`, or make it `void`."]
            }
            _ => Vec::new(),
        },
        Cause::Unsteady(_) => lines![
            "Possible reasons: a variable that has no value yet, an index outside its array, \
             a missing return value, or the use of time or random numbers."
        ],
        Cause::TooMuchMemory => lines!["This problem needs very little memory."],
        Cause::TooSlow if run.output.ending == Ending::TimedOut => lines![
            "Look for a loop that does not end on this input.",
            "If the program is only slow, allow more time with `--time-limit SECONDS`.",
        ],
        Cause::TooSlow | Cause::DoesNotStop | Cause::Crash(Crashed::EndOfInput) => {
            lines![input_rule]
        }
        Cause::Crash(Crashed::Recursion) => lines![RECURSION],
        Cause::ExitStatus => lines!["A judge needs the program to end with the status 0."],
        Cause::StopsEarly => lines![one_answer_each, input_rule],
        Cause::NoOutput => {
            lines!["A judge sees only what has reached standard output when the program ends."]
        }
        Cause::IgnoresInput => {
            lines!["Read the input from standard input. The judge's input is not the sample."]
        }
        Cause::WrongProblem => lines![format!(
            "To check it for that problem, use `boardjudge check {}`.",
            P::OTHER_MODE
        )],
        Cause::CountLine => Vec::from_iter(
            [input_rule].into_iter().chain(form.count_advice(asked)).map(String::from),
        ),
        Cause::Form(FormFault::ExtraText(_)) => {
            lines!["Print only the answers. A judge does not allow any other text."]
        }
        Cause::Form(FormFault::Wording { .. }) => {
            lines!["Copy the expected text exactly, with its capital letters and its signs."]
        }
        Cause::Form(FormFault::Spacing) => lines![P::SPACING],
        Cause::Misplaced(_) => lines![one_answer_each],
        Cause::InputSpacing => {
            lines!["A judge's files may be like this. Skip all white space before each value."]
        }
        Cause::KeptState => {
            lines!["Something stays from one to the next: a variable, or input that was not read."]
        }
        Cause::LongInput => {
            lines!["Look for an array, a counter or a limit that is too small for this input."]
        }
        Cause::Rule(Rule::Distance(fault)) => {
            Vec::from_iter(distance::advice(fault).map(String::from))
        }
        Cause::Rule(Rule::Liuzichong(fault)) => Vec::from_iter(liuzichong::advice(fault)),
        Cause::Rule(Rule::NumberOfValues) => lines![P::ANSWER],
        Cause::Crash(_) | Cause::InputOutput | Cause::Rule(Rule::Case(_)) => Vec::new(),
    }
}

/// One guess, for a program whose source we cannot try to fix.
fn without_source(cause: &Cause) -> Option<&'static str> {
    Some(match cause {
        Cause::ExitStatus => {
            "If you use `void main`, write `int main` and end it with `return 0;`."
        }
        Cause::DoesNotStop => {
            "If you use `while (scanf(...))` or `eof()`, test whether the read worked."
        }
        Cause::NoOutput | Cause::IgnoresInput => "If you use `freopen`, remove it.",
        Cause::Form(FormFault::ExtraText(_)) => "If you use `input(\"...\")`, write `input()`.",
        Cause::Misplaced(_) => {
            "If you use `sync_with_stdio(false)`, do not mix `cout` with `printf`."
        }
        Cause::InputSpacing => "If you use `\"%c\"` or `split(' ')`, write `\" %c\"` or `split()`.",
        Cause::KeptState => "If you use `\"%c\"`, write `\" %c\"` to skip the line end.",
        _ => return None,
    })
}

fn memory_error(kind: &FindingKind) -> String {
    match kind {
        FindingKind::FullStack(Some(function)) => {
            format!("The function `{}` calls itself without end.", escape(function))
        }
        FindingKind::FullStack(None) => "Its stack is full.".into(),
        FindingKind::OutsideArray | FindingKind::Index => "It goes outside an array.".into(),
        FindingKind::OutsideString => "It goes past the end of a string's array.".into(),
        FindingKind::BadAddress => "It uses memory that is not its own.".into(),
        FindingKind::MissingReturn => "A function ends without a return value.".into(),
        FindingKind::Fatal | FindingKind::Undefined => "It cannot go on.".into(),
    }
}

fn crash(crashed: &Crashed) -> String {
    match crashed {
        Crashed::Exception(name) => format!("It crashed: {}", escape(name)),
        Crashed::EndOfInput => "It tried to read, but found nothing left.".into(),
        Crashed::Recursion => "A function calls itself without end, or too deeply.".into(),
        Crashed::System(crash) => system_crash(*crash).into(),
    }
}

fn system_crash(crash: Crash) -> &'static str {
    match crash {
        Crash::BadAddress => "It crashed: it used memory that is not its own.",
        Crash::Arithmetic => "It crashed: an arithmetic error, such as a division by zero.",
        Crash::Abort => "It crashed: it stopped itself, as after a failed check.",
        Crash::IllegalInstruction => "It crashed: it reached code that cannot be run.",
        Crash::StackOverflow => "It crashed: its stack is full.",
        Crash::MissingDll => "It did not start: a DLL is missing. Build it with `-static`.",
        Crash::Other => "It ended with an error.",
    }
}

fn misplaced(places: &Misplaced, cases: usize) -> String {
    let given = Count(cases as u64).of("case");
    match places {
        Misplaced::Moves(moves) => format!("It prints the boards after {} moves.", list(moves)),
        Misplaced::Cases(places) => match places[..] {
            [only] => format!("For {given} it prints only the answer to case {only}."),
            [one, other] if one == other => {
                format!("For {given} it prints the answer to case {one} twice.")
            }
            _ => format!("For {given} it prints the answers to cases {}.", list(places)),
        },
    }
}

fn cases<P: Statement>(run: &Run<P>) -> String {
    Count(run.test.cases.len() as u64).of(P::CASE)
}

fn layout(layout: Option<Layout>) -> &'static str {
    match layout {
        Some(Layout::CrLf) => "CRLF line ends",
        Some(Layout::TrailingSpaces) => "trailing spaces",
        Some(Layout::DoubledSpaces) => "doubled spaces",
        Some(Layout::NoFinalNewline) => "no final newline",
        Some(Layout::Clean) | None => "this layout",
    }
}
