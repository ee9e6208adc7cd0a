//! What the statement asks for, or where to look, for each cause.

use super::{Statement, distance, liuzichong};
use crate::check::diagnose::{Cause, Crashed, Misplaced, Rule};
use crate::check::judge::{FormFault, Run};
use crate::check::messages::FindingKind;
use crate::check::run::Ending;
use crate::suite::Layout;
use crate::terminal::tr;

pub fn string_end() -> String {
    tr!(
        "A string needs room for one more character than it shows, to mark its end.",
        "字符串的末尾还有一个 `\\0`，所以数组要比字符串的长度多开一格。"
    )
}

/// The user has `asked` for one form of the input.
pub fn advice<P: Statement>(cause: &Cause, run: &Run<P>, asked: P) -> Vec<String> {
    let form = run.test.problem;
    let input_rule = form.input_rule(&run.test.cases);
    let one_answer_each = tr!(
        "Print one answer for each {}, in the order of the input.",
        "请按输入的顺序，每一{}输出一个答案。",
        P::case()
    );
    let has_more_answers = run.answers().each_printed().len() > run.test.cases.len();
    let recursion = tr!(
        "Every recursion needs a case that stops it, and must reach that case.",
        "递归必须有终止条件，而且一定要能走到这个条件。"
    );
    match cause {
        _ if cause.is_unset_variable() => vec![tr!(
            "Our second build fills such a variable with a large negative number, to show it. \
             Give it a first value or, if it comes from the input, check that the read works.",
            "为了发现这种变量，第二次编译时会给它填一个绝对值很大的负数。请给它赋初值；如果它是读入的，请检查读入有没有成功。"
        )],
        Cause::MemoryError(finding) => match finding.kind {
            FindingKind::FullStack(Some(_)) => vec![recursion],
            FindingKind::OutsideArray | FindingKind::Index => vec![tr!(
                "An array of n items has the indexes 0 to n - 1.",
                "长度为 n 的数组，下标只能是 0 到 n - 1。"
            )],
            FindingKind::OutsideString => vec![string_end()],
            FindingKind::MissingReturn => vec![tr!(
                "End that function with a `return`, or make it `void`.",
                "请在这个函数的最后写上 `return`，或者把返回类型改成 `void`。"
            )],
            _ => Vec::new(),
        },
        Cause::Unsteady(_) => vec![tr!(
            "Possible reasons: a read that failed, a variable that has no value yet, an index \
             outside its array, a missing return value, or the use of time or random numbers.",
            "可能的原因：读入没有成功、变量没有初始化、数组越界、函数没有返回值，或者用了时间或随机数。"
        )],
        Cause::TooMuchMemory => {
            vec![tr!("This problem needs very little memory.", "这道题只需要很少的内存。")]
        }
        Cause::TooSlow if run.output.ending == Ending::TimedOut => vec![
            tr!(
                "Look for a loop that does not end on this input.",
                "请检查在这份输入下，有没有死循环。"
            ),
            tr!(
                "If the program is only slow, allow more time with `--time-limit SECONDS`.",
                "如果程序只是慢，可以用 `--time-limit 秒数` 放宽时间限制。"
            ),
        ],
        Cause::TooSlow | Cause::DoesNotStop | Cause::Crash(Crashed::EndOfInput) => {
            vec![input_rule]
        }
        Cause::Crash(Crashed::Recursion) => vec![recursion],
        Cause::ExitStatus => vec![tr!(
            "A judge needs the program to end with the status 0.",
            "OJ 要求程序结束时返回 0。"
        )],
        Cause::StopsEarly => vec![one_answer_each, input_rule],
        Cause::NoOutput => vec![tr!(
            "A judge sees only what has reached standard output when the program ends.",
            "只有在程序结束前真正写到标准输出的内容，OJ 才看得到。"
        )],
        Cause::IgnoresInput => vec![tr!(
            "Check that it reads standard input, and that each answer uses what was read.",
            "请检查程序有没有从标准输入读数据，算答案时有没有用上读到的数据。"
        )],
        Cause::WrongProblem => vec![tr!(
            "To check it for that problem, use `boardjudge check {}`.",
            "如果你做的是那道题，请用 `boardjudge check {}`。",
            P::OTHER_MODE
        )],
        Cause::CountLine => [input_rule].into_iter().chain(form.count_advice(asked)).collect(),
        Cause::Form(FormFault::ExtraText(_)) => vec![tr!(
            "Print only the answers. A judge does not allow any other text.",
            "请只输出答案。提示语和调试信息，OJ 都会判错。"
        )],
        // A wrong case number, for example, has nothing to do with capital letters or signs.
        Cause::Form(FormFault::Wording { expected, actual })
            if letters_and_digits(expected) != letters_and_digits(actual) =>
        {
            Vec::new()
        }
        Cause::Form(FormFault::Wording { .. }) => vec![tr!(
            "Copy the expected text exactly, with its capital letters and its signs.",
            "请照着正确输出来写，大小写和标点都要一样。"
        )],
        Cause::Form(FormFault::Spacing) => vec![P::spacing_rule()],
        Cause::Misplaced(Misplaced::Unknown) if has_more_answers && !form.is_counted() => {
            vec![tr!(
                "Check that it reads each {} to its end. What it leaves unread starts a new one.",
                "请检查每一{}的输入有没有读完。没读完的部分，会被当成新的一组。",
                P::case()
            )]
        }
        Cause::Misplaced(Misplaced::Unknown) => vec![P::answer_rule()],
        Cause::Misplaced(_) => vec![one_answer_each],
        Cause::Form(FormFault::Moved(_)) => vec![P::answer_rule()],
        Cause::InputSpacing if run.test.layout == Some(Layout::NoFinalNewline) => vec![tr!(
            "A judge's files may be like this. The last value must count too.",
            "OJ 的数据可能就是这样的。最后一个数据后面即使没有换行，也要照常处理。"
        )],
        // We know nothing of a layout that is the user's own.
        Cause::InputSpacing if run.test.layout.is_none() => Vec::new(),
        Cause::InputSpacing => vec![tr!(
            "A judge's files may be like this. Skip all white space before each value.",
            "OJ 的数据可能就是这样的。读每个数据之前，请先跳过所有的空格和换行。"
        )],
        Cause::KeptState => vec![tr!(
            "Look for what stays from one to the next: a variable, or unread input.",
            "请检查上一组给下一组留下了什么：可能是变量没有重置，也可能是输入没有读完。"
        )],
        Cause::LongInput => {
            let too_small = tr!(
                "Look for an array, a counter or a limit that is too small for this input.",
                "请检查数组的大小、计数用的变量和代码里的上限，对这份输入够不够用。"
            );
            let is_past_usual = run.test.cases.len() > P::USUAL_CASES;
            is_past_usual.then_some(input_rule).into_iter().chain([too_small]).collect()
        }
        Cause::Rule(rule) => Vec::from_iter(match rule {
            Rule::Distance(fault) => distance::advice(fault),
            Rule::Liuzichong(fault) => liuzichong::advice(fault),
            Rule::Case(_) => None,
        }),
        Cause::Crash(_) | Cause::InputOutput => Vec::new(),
    }
}

fn letters_and_digits(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}
