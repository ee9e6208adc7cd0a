//! The words for each cause: what the program did, and then what the statement asks for.

use super::{Statement, distance, form_fault, list, liuzichong};
use crate::check::diagnose::{Cause, Crashed, Misplaced, Rule, Unsteady};
use crate::check::judge::{FormFault, Run, Symptom};
use crate::check::messages::{Finding, FindingKind};
use crate::check::outcome::Report;
use crate::check::run::{Crash, Ending};
use crate::input::Count;
use crate::suite::Layout;
use crate::terminal::escape;

const ONLY_ANSWERS: &str = "Print only the answers. A judge does not allow any other text.";
const EXACT_TEXT: &str = "Copy the expected text exactly, with its capital letters and its signs.";
const RECURSION: &str = "Every recursion needs a case that stops it, and must reach that case.";

/// The sentences, each for a line of its own.
macro_rules! lines {
    ($($line:expr),* $(,)?) => { vec![$($line.to_string()),*] };
}
pub(super) use lines;

pub fn cause<P: Statement>(cause: &Cause, run: &Run<P>, report: &Report<P>) -> Vec<String> {
    let mut lines = words(cause, run, report.problem);
    if let Some(first) = lines.first_mut() {
        *first = format!("Cause ({}): {first}", cause.name());
    }
    if report.source.is_none() {
        lines.extend(without_source(cause).map(String::from));
    }
    lines
}

fn words<P: Statement>(cause: &Cause, run: &Run<P>, asked: P) -> Vec<String> {
    let form = run.test.problem;
    let one_answer_each =
        format!("Print one answer for each {}, in the order of the input.", P::CASE);
    match cause {
        Cause::MemoryError(finding) => memory_error(finding),
        Cause::Unsteady(unsteady) => lines![
            match unsteady {
                Unsteady::BetweenRuns => "The same input gives different results.",
                Unsteady::BetweenBuilds => "Two builds of this source give different answers.",
            },
            "Possible reasons: a variable that has no value yet, an index outside its array, \
             a missing return value, or the use of time or random numbers.",
        ],
        Cause::TooMuchMemory => {
            lines!["It uses more memory than the limit.", "This problem needs very little memory."]
        }
        Cause::TooSlow if run.output.ending == Ending::TimedOut => lines![
            "It was still running, and its answers had not arrived.",
            "Look for a loop that does not end on this input.",
            "If the program is only slow, allow more time with `--time-limit SECONDS`.",
        ],
        Cause::TooSlow => {
            lines!["It prints far too much, and had to be stopped.", form.input_rule()]
        }
        Cause::Crash(crashed) => crash(crashed, run),
        Cause::ExitStatus => lines![
            "The answers are right, but the exit status is not 0.",
            "A judge needs the program to end with the status 0."
        ],
        Cause::DoesNotStop if run.test.cases.is_empty() => {
            lines!["It goes on, though there is nothing to answer.", form.input_rule()]
        }
        Cause::DoesNotStop => {
            lines!["It gives the right answers, but then it goes on.", form.input_rule()]
        }
        Cause::StopsEarly => lines![
            format!("It answers only {} of {}.", run.answers().right_from_the_start(), cases(run)),
            one_answer_each,
            form.input_rule(),
        ],
        Cause::NoOutput => lines![
            "It prints nothing, even for the sample.",
            "Read from standard input, and print to standard output."
        ],
        Cause::IgnoresInput => lines![
            "It prints the same text for different inputs.",
            "Read the input from standard input. The judge's input is not the sample."
        ],
        Cause::WrongProblem => lines![
            "It solves the sample of the other problem.",
            format!("To check it for that problem, use `boardjudge check {}`.", P::OTHER_MODE),
        ],
        Cause::CountLine => {
            let change = if form.is_counted() { "is left out" } else { "comes first" };
            let seen = format!("It does better on the sample if a count {change}.");
            let mut lines = lines![seen, form.input_rule()];
            lines.extend(form.count_advice(asked).map(String::from));
            lines
        }
        Cause::Form(fault) => {
            let advice = match fault {
                FormFault::ExtraText(_) => ONLY_ANSWERS,
                FormFault::Wording { .. } => EXACT_TEXT,
                FormFault::Spacing => P::SPACING,
            };
            let mut lines = lines![form_fault(fault), advice];
            if run.has_right_values() {
                lines.insert(1, "The values are right in all the tests.".to_owned());
            }
            lines
        }
        Cause::Misplaced(places) => {
            lines![misplaced(places, run.test.cases.len()), one_answer_each]
        }
        Cause::InputSpacing => lines![
            format!("It passes clean input, but fails with {}.", layout(run.test.layout)),
            "A judge's files may be like this. Skip all white space before each value.",
        ],
        Cause::KeptState => lines![
            format!("Each {} is right alone, but they fail together.", P::CASE),
            "Something stays from one to the next: a variable, or input that was not read.",
        ],
        Cause::LongInput => lines![
            "It is right on shorter input, but not on this one.",
            "Check that every array and every counter is large enough."
        ],
        Cause::InputOutput => lines![
            "It fails because of how it reads or prints.",
            "With the change below, it is right on this input."
        ],
        Cause::Rule(Rule::Distance(fault)) => distance::fault(fault),
        Cause::Rule(Rule::Liuzichong(fault)) => liuzichong::fault(fault),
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
            lines![format!("For {} it prints {what}.", cases(run)), P::ANSWER]
        }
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

fn memory_error(finding: &Finding) -> Vec<String> {
    match &finding.kind {
        FindingKind::FullStack(Some(function)) => lines![
            format!("The function `{}` calls itself without end.", escape(function)),
            finding,
            RECURSION
        ],
        FindingKind::FullStack(None) => lines!["Its stack is full.", finding],
        FindingKind::OutsideArray | FindingKind::Index => lines![
            "It goes outside an array.",
            finding,
            "An array of n items has the indexes 0 to n - 1."
        ],
        FindingKind::OutsideString => lines![
            "It goes past the end of a string's array.",
            finding,
            "A string needs room for one more character than it shows, to mark its end."
        ],
        FindingKind::BadAddress => lines!["It uses memory that is not its own.", finding],
        FindingKind::MissingReturn => lines![
            "A function ends without a return value.",
            finding,
            "End that function with a `return`, or make it `void`."
        ],
        FindingKind::Fatal | FindingKind::Undefined => lines!["It cannot go on.", finding],
    }
}

fn crash<P: Statement>(crashed: &Crashed, run: &Run<P>) -> Vec<String> {
    let mut lines = match crashed {
        Crashed::Exception(name) => lines![format!("It crashed: {}", escape(name))],
        Crashed::EndOfInput => {
            lines!["It reads past the end of the input.", run.test.problem.input_rule()]
        }
        Crashed::Recursion => {
            lines!["A function calls itself without end, or too deeply.", RECURSION]
        }
        Crashed::System(crash) => lines![system_crash(*crash)],
    };
    if run.symptom() == Symptom::BadEndAfterAnswers {
        lines.push("This happened after it had printed all the right answers.".to_owned());
    }
    lines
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
