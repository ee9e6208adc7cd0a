//! The sentences that `check` says to a student, each in English and in Chinese.
//!
//! They are for a first-year student: short, with common words and no idiom. Each says only what
//! was seen, or what the statement asks for. Only a fix or a note names a construct of a language.

mod advice;
mod causes;
mod distance;
pub(super) mod fixes;
mod leads;
mod liuzichong;
mod notes;
mod trouble;

use std::fmt;

use crate::check::compile::BuildError;
use crate::check::diagnose::{Cause, Diagnose};
use crate::check::judge::{Luck, Run, Settings, Tally, Verdict, output_limit};
use crate::check::messages::{is_misnamed_class, lacks_main};
use crate::check::outcome::Failure;
use crate::check::progress::Step;
use crate::check::run::{Ending, FILE_LIMIT};
use crate::terminal::{is_chinese, quote, tr};
use causes::form_fault;
pub(super) use causes::{cause, findings};
pub(super) use notes::{note, warning};

/// What each problem's statement asks for.
pub trait Statement: Diagnose {
    const OTHER_MODE: &str;

    /// The name of one case.
    fn case() -> String;

    fn answer_rule() -> String;

    /// For output that has no answer of the right size. It may have too many values, or too few.
    fn no_answer(given: &str) -> String;

    fn spacing_rule() -> String;

    /// Where an input with these cases ends.
    fn input_rule(self, cases: &[Self::Case]) -> String;

    /// For a program that wants the other form of this input, when the user asked for `asked`.
    fn count_advice(self, asked: Self) -> Option<String>;
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Step::Building => tr!("Building", "正在编译"),
            Step::Run(number) => tr!("Run {number}", "第 {number} 次运行"),
            Step::SecondBuild => tr!("Looking for memory errors", "正在检查内存错误"),
            Step::Diagnosing => tr!("Failed; looking for the cause", "程序有错，正在查找原因"),
            Step::Fixing => tr!("Looking for a fix", "正在寻找改法"),
            Step::Edits { tried, edits } => tr!(
                "Trying small changes: {tried} of {edits}",
                "正在尝试小改动：已试 {tried} 种，共 {edits} 种"
            ),
        })
    }
}

/// Scripts rely on the English name, so the Chinese one follows it.
pub(super) fn verdict(verdict: Verdict) -> String {
    let chinese = match verdict {
        Verdict::Accepted => "通过",
        Verdict::WrongAnswer => "答案错误",
        Verdict::PresentationError => "格式错误",
        Verdict::RuntimeError => "运行错误",
        Verdict::TimeLimitExceeded => "运行超时",
        Verdict::MemoryLimitExceeded => "内存超限",
        Verdict::OutputLimitExceeded => "输出超限",
        Verdict::CompileError => "编译错误",
    };
    if is_chinese() { format!("{verdict}（{chinese}）") } else { verdict.to_string() }
}

/// What follows `Accepted`. Scripts rely on its first line.
pub(super) fn tally(Tally { cases, runs, slowest, .. }: &Tally) -> String {
    let slowest = tr!(
        "Slowest run: {:.3} s",
        "全部通过。最慢的一次运行用了 {:.3} 秒。",
        slowest.as_secs_f64()
    );
    format!(": {cases} cases in {runs} runs\n{slowest}")
}

/// What follows a failure's verdict on its line.
pub(super) fn after_verdict<P: Statement>(run: &Run<P>, settings: Settings) -> String {
    let more_than = |size: u64| tr!(": more than {size} MiB", "：超过了 {size} MiB");
    match (&run.luck, run.output.ending) {
        (Some(Luck::OtherAnswers), _) => {
            tr!(
                ": it was right in one build, and wrong in the other",
                "：用一种方式编译答对了，换一种方式却答错了"
            )
        }
        (Some(Luck::MemoryError(_)), _) => {
            tr!(": the values are right, but only by luck", "：答案虽然对，但只是碰巧")
        }
        (_, Ending::TimedOut) => {
            tr!(": still running after {}s", "：过了 {} 秒还没有结束", settings.time.as_secs_f64())
        }
        (_, Ending::OutOfMemory) => more_than(settings.memory.0),
        (_, Ending::TooMuchOutput) => more_than(output_limit(&run.test).0),
        (_, Ending::FilledFile) => {
            tr!(": it filled a file with {} MiB", "：往一个文件里写了 {} MiB", FILE_LIMIT.0)
        }
        (_, Ending::Exited(_)) if run.verdict != Verdict::RuntimeError => String::new(),
        (_, Ending::Exited(status)) if is_chinese() => {
            let words = status.to_string();
            let name = if status.code().is_some() { "返回值" } else { "信号" };
            format!("：{name}{}", words.split_once(':').map_or("", |(_, number)| number))
        }
        (_, Ending::Exited(status)) => format!(" ({status})"),
    }
}

pub(super) fn build_error(error: &BuildError) -> [String; 2] {
    let advice = match error {
        BuildError::Compiler(lines) if is_misnamed_class(lines) => {
            tr!(
                "Judges need a class named Main, in no package.",
                "OJ 要求类名是 Main，而且不能写 package。"
            )
        }
        BuildError::Compiler(lines) if lacks_main(lines) => tr!(
            "The compiler found no function `main`, where every program starts.",
            "编译器找不到 `main` 函数，而程序要从它开始运行。"
        ),
        BuildError::Compiler(_) => tr!(
            "This is the compiler's first error. Fix it first.",
            "下面是编译器报的第一个错误，请先改它。"
        ),
        BuildError::Stopped => tr!("The compiler used too much memory.", "编译器用的内存太多。"),
        BuildError::NoMainClass => tr!(
            "There is no class Main. Judges need a class named Main, in no package.",
            "找不到 Main 类。OJ 要求类名是 Main，而且不能写 package。"
        ),
    };
    [format!("Cause ({}): {}", Cause::COMPILE, does_not_build()), advice]
}

pub(super) fn does_not_build() -> String {
    tr!("The source does not build.", "代码没有通过编译。")
}

/// The lines after a cause's own.
pub(super) fn about_failure<P: Statement>(
    failure: &Failure<P>,
    is_interrupted: bool,
) -> Vec<String> {
    let mut lines = Vec::new();
    let test = &failure.run().test;
    if let Some(fault) = &failure.form {
        lines.push(tr!("The form is wrong too. {}", "输出的格式也有错。{}", form_fault(fault)));
    }
    if is_interrupted {
        lines.push(tr!(
            "Interrupted. This is the report so far.",
            "评测被中断了，这是到目前为止的结果。"
        ));
    } else if !failure.diagnosis.is_complete {
        lines.push(tr!(
            "The time ran out before every other cause was tested.",
            "查找原因的时间已到，还有一些别的原因没来得及检查。"
        ));
    } else if !failure.is_shrunk {
        lines.push(tr!(
            "The time ran out in the search for a smaller input.",
            "查找用时已达上限，下面的出错输入可能不是最短的。"
        ));
    }
    lines.extend(failure.file.as_ref().map(quote).map(|file| match test.file {
        Some(_) => tr!("It fails on {file}.", "出错的输入是 {file}。"),
        None => tr!(
            "It fails on {file}. It also fails on the input below.",
            "出错的输入是 {file}。换成下面的输入，同样会出错。"
        ),
    }));
    lines
}

/// "1", "1 and 2", "1, 2 and 3".
fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        tr!("{} and {last}", "{}、{last}", items.join(&tr!(", ", "、")))
    }
}
