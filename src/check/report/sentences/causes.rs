//! The words for each cause: what the program did.

use super::advice::advice;
use super::leads::all_leads;
use super::{Statement, distance, list, liuzichong};
use crate::check::diagnose::{Cause, Crashed, Diagnosis, Misplaced, Rule, Unsteady};
use crate::check::fixes::Fix;
use crate::check::judge::{FormFault, Run, Symptom};
use crate::check::messages::FindingKind;
use crate::check::outcome::Report;
use crate::check::run::{Crash, Ending};
use crate::input::Count;
use crate::suite::Layout;
use crate::terminal::{escape, shorten, tr};

pub fn cause<P: Statement>(diagnosis: &Diagnosis<P>, report: &Report<P>) -> Vec<String> {
    let Diagnosis { cause: Some(cause), run, leads, .. } = diagnosis else { return Vec::new() };
    let mut lines = findings(diagnosis);
    if let Some(first) = lines.first_mut() {
        *first = format!("Cause ({}): {first}", cause.name());
    }
    // Advice is a guess. A lead says more, and a fix that cures the input may prove it wrong.
    if leads.list.is_empty() && !report.fix.as_ref().is_some_and(Fix::cures) {
        lines.extend(advice(cause, run, report.problem));
    }
    lines
}

/// The sentences of the cause, and then its leads.
pub fn findings<P: Statement>(Diagnosis { cause, run, leads, .. }: &Diagnosis<P>) -> Vec<String> {
    let seen =
        cause.iter().flat_map(|cause| [Some(seen(cause, run)), detail(cause, run)]).flatten();
    seen.chain(all_leads(leads)).collect()
}

fn seen<P: Statement>(cause: &Cause, run: &Run<P>) -> String {
    let (case, cases) = (P::case(), Count(run.test.cases.len() as u64).of(&P::case()));
    match cause {
        _ if cause.is_unset_variable() => {
            tr!(
                "It uses a variable that never got a value.",
                "你的程序用了一个从来没有赋过值的变量。"
            )
        }
        Cause::MemoryError(finding) => memory_error(&finding.kind),
        Cause::Unsteady(Unsteady::BetweenRuns) => {
            tr!("The same input gives different results.", "同样的输入，每次运行的结果却不一样。")
        }
        Cause::Unsteady(_) => tr!(
            "Two builds of this source give different answers.",
            "同一份代码用两种方式编译，答案却不一样。"
        ),
        Cause::TooMuchMemory => {
            tr!("It uses more memory than the limit.", "你的程序用的内存超过了限制。")
        }
        Cause::TooSlow if run.output.ending == Ending::TimedOut => {
            tr!("It was still running at the time limit.", "时间到了，你的程序还在运行。")
        }
        Cause::TooSlow => tr!(
            "It prints far too much, and had to be stopped.",
            "你的程序输出得太多，被强制结束了。"
        ),
        Cause::Crash(crashed) => crash(crashed),
        Cause::ExitStatus => tr!(
            "The answers are right, but the exit status is not 0.",
            "答案是对的，但程序的返回值不是 0。"
        ),
        Cause::DoesNotStop if run.test.cases.is_empty() => tr!(
            "It goes on, though there is nothing to answer.",
            "输入里一组数据也没有，你的程序却没有停下来。"
        ),
        Cause::DoesNotStop => tr!(
            "It gives an answer for each {case}, but then it goes on.",
            "每一{case}都输出了答案，但在这以后，你的程序没有停下来。"
        ),
        Cause::StopsEarly => tr!(
            "It answers only {} of {cases}.",
            "输入有 {cases}，你的程序只做了 {} 组。",
            run.answers().each_printed().len()
        ),
        Cause::NoOutput => tr!(
            "It prints nothing, even for the sample.",
            "你的程序什么也没有输出，连样例也是这样。"
        ),
        Cause::IgnoresInput => tr!(
            "It prints the same text for different inputs.",
            "输入变了，你的程序输出的内容却不变。"
        ),
        Cause::WrongProblem => {
            tr!(
                "Its values are right for the sample of the other problem.",
                "对于另一道题的样例，你的程序算出的数值是对的。"
            )
        }
        Cause::CountLine if run.test.problem.is_counted() => tr!(
            "It gets more right if the count is left out of the input.",
            "把输入第一行的组数去掉，你的程序反而答对得更多。"
        ),
        Cause::CountLine => tr!(
            "It gets more right if a count comes first in the input.",
            "在输入前面加一行组数，你的程序反而答对得更多。"
        ),
        Cause::Form(fault) => form_fault(fault),
        Cause::Misplaced(places) => misplaced(places, run, &cases),
        Cause::InputSpacing => layout(run.test.layout),
        Cause::KeptState => tr!(
            "These {} {case}s are right alone, but they fail together.",
            "这{}{case}单独运行都对，放在一起就错了。",
            if run.test.cases.len() == 2 { tr!("two", "两") } else { tr!("three", "三") }
        ),
        Cause::LongInput => tr!(
            "It fails in this way on long input, but not on the shorter ones that we tried.",
            "输入较长时会这样出错，试过的较短的输入不会。"
        ),
        Cause::InputOutput => {
            tr!(
                "It does better with a change to how it reads or prints.",
                "改一下读入或输出的写法，结果就变好了。"
            )
        }
        Cause::Rule(rule) => wrong_rule(rule, run),
    }
}

fn wrong_rule<P: Statement>(rule: &Rule, run: &Run<P>) -> String {
    match rule {
        Rule::Distance(fault) => distance::fault(fault, run),
        Rule::Liuzichong(fault) => liuzichong::fault(fault),
        Rule::Case(number) => {
            tr!("The answer to {} {number} is wrong.", "第 {number} {}的答案错了。", P::case())
        }
    }
}

/// A second line that some causes have.
fn detail<P: Statement>(cause: &Cause, run: &Run<P>) -> Option<String> {
    Some(match cause {
        Cause::MemoryError(finding) => finding.to_string(),
        Cause::Crash(_) if run.symptom() == Symptom::BadEndAfterAnswers => tr!(
            "This happened after it had printed all its answers.",
            "出错之前，答案已经全部输出了。"
        ),
        // With the user's files, it may still have a wrong word, a bad exit status or a memory error.
        Cause::InputSpacing => tr!(
            "With clean input, the same cases get right values.",
            "同样的数据写成标准格式，答案的数值是对的。"
        ),
        Cause::Form(_) if run.has_right_values() => {
            tr!(
                "The values are right in the tests that were run.",
                "在运行过的测试里，答案的数值都是对的。"
            )
        }
        Cause::Form(FormFault::Spacing) => {
            tr!("Some values run together.", "有些数连在了一起。")
        }
        _ => return None,
    })
}

fn memory_error(kind: &FindingKind) -> String {
    match kind {
        FindingKind::FullStack(Some(function)) => tr!(
            "The function `{}` calls itself until the stack is full.",
            "函数 `{}` 不停地调用自己，直到栈溢出。",
            escape(function)
        ),
        FindingKind::FullStack(None) => tr!("Its stack is full.", "栈溢出了。"),
        FindingKind::OutsideArray | FindingKind::Index => {
            tr!("It goes outside an array.", "数组越界了。")
        }
        FindingKind::OutsideString => {
            tr!("It goes past the end of a string's array.", "存字符串的数组越界了。")
        }
        FindingKind::BadAddress => {
            tr!("It uses memory that is not its own.", "你的程序访问了不属于它的内存。")
        }
        FindingKind::MissingReturn => tr!(
            "A function ends without a return value.",
            "有一个函数应该返回一个值，却没有 `return` 就结束了。"
        ),
        FindingKind::Fatal | FindingKind::Undefined => {
            tr!("It cannot go on.", "程序运行到这里就无法继续了：")
        }
    }
}

fn crash(crashed: &Crashed) -> String {
    match crashed {
        Crashed::Exception(name) => tr!("It crashed: {}", "程序崩溃了：{}", escape(name)),
        Crashed::EndOfInput => tr!(
            "It tried to read, but found nothing left.",
            "你的程序还想读入，却已经读不到内容了。"
        ),
        Crashed::Recursion => tr!(
            "A function calls itself without end, or too deeply.",
            "有一个函数递归得太深，或者是无穷递归。"
        ),
        Crashed::System(Crash::BadAddress) => tr!(
            "It crashed: it used memory that is not its own.",
            "程序崩溃了：它访问了不属于它的内存。"
        ),
        Crashed::System(Crash::Arithmetic) => tr!(
            "It crashed: an arithmetic error, such as a division by zero.",
            "程序崩溃了：运算出错，比如除以 0。"
        ),
        Crashed::System(Crash::Abort) => tr!(
            "It crashed: it stopped itself, as after a failed check.",
            "程序崩溃了：它自己中止了运行，比如 `assert` 不成立。"
        ),
        Crashed::System(Crash::IllegalInstruction) => tr!(
            "It crashed: it reached code that cannot be run.",
            "程序崩溃了：它遇到了无法执行的指令。"
        ),
        Crashed::System(Crash::StackOverflow) => {
            tr!("It crashed: its stack is full.", "程序崩溃了：栈溢出。")
        }
        Crashed::System(Crash::MissingDll) => tr!(
            "It did not start: a DLL is missing. Build it with `-static`.",
            "程序缺少 DLL，没能启动。请加上 `-static` 重新编译。"
        ),
        Crashed::System(Crash::Other) => tr!("It ended with an error.", "程序因为出错而结束了。"),
    }
}

pub fn form_fault(fault: &FormFault) -> String {
    let quote = |text: &str| format!("`{}`", shorten(&escape(text), 24));
    match fault {
        FormFault::ExtraText(text) => {
            tr!("It prints {} besides the answers.", "除了答案，你的程序还输出了 {}。", quote(text))
        }
        FormFault::Moved(text) => {
            tr!(
                "It prints {} in the wrong place.",
                "你的程序把 {} 输出在了错误的位置。",
                quote(text)
            )
        }
        FormFault::Wording { expected, actual } if actual.is_empty() => {
            tr!("It does not print {}.", "你的程序没有输出 {}。", quote(expected))
        }
        FormFault::Wording { expected, actual } => tr!(
            "It prints {} for {}.",
            "你的程序输出了 {}，正确的写法是 {}。",
            quote(actual),
            quote(expected)
        ),
        FormFault::Spacing => tr!("The spaces or the line ends are wrong.", "空格或换行不对。"),
    }
}

fn misplaced<P: Statement>(places: &Misplaced, run: &Run<P>, given: &str) -> String {
    match places {
        Misplaced::Unknown => match run.answers().each_printed().len() {
            0 => P::no_answer(given),
            answers if answers == run.test.cases.len() => tr!(
                "For {given} it prints too many values.",
                "输入有 {given}，你的程序多输出了一些数。"
            ),
            answers => tr!(
                "For {given} it prints {}.",
                "输入有 {given}，你的程序却输出了 {}。",
                Count(answers as u64).of(&tr!("answer", "个答案"))
            ),
        },
        Misplaced::Moves(moves) => tr!(
            "It prints the boards after {} moves.",
            "你的程序在第 {} 步之后各输出了一次棋盘。",
            list(moves)
        ),
        Misplaced::Cases(places) => match places[..] {
            [only] => tr!(
                "For {given} it prints only the answer to case {only}.",
                "输入有 {given}，你的程序只输出了第 {only} 组的答案。"
            ),
            [one, other] if one == other => tr!(
                "For {given} it prints the answer to case {one} twice.",
                "输入有 {given}，你的程序把第 {one} 组的答案输出了两遍。"
            ),
            _ => tr!(
                "For {given} it prints the answers to cases {}.",
                "输入有 {given}，你的程序依次输出的是第 {} 组的答案。",
                list(places)
            ),
        },
    }
}

fn layout(layout: Option<Layout>) -> String {
    match layout {
        Some(Layout::CrLf) => {
            tr!("It fails with CRLF line ends.", "输入的换行符是 CRLF 时，你的程序会出错。")
        }
        Some(Layout::TrailingSpaces) => {
            tr!("It fails with trailing spaces.", "输入的行末多了空格时，你的程序会出错。")
        }
        Some(Layout::DoubledSpaces) => {
            tr!("It fails with doubled spaces.", "输入里的一个空格变成两个时，你的程序会出错。")
        }
        Some(Layout::NoFinalNewline) => {
            tr!("It fails with no final newline.", "输入的最后一行没有换行时，你的程序会出错。")
        }
        Some(Layout::Clean) | None => {
            tr!("It fails with the layout of your file.", "按你的文件的格式输入时，程序会出错。")
        }
    }
}
