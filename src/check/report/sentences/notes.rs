//! The notes and warnings at the end of a report.

use std::fmt;

use super::{fixes, list};
use crate::check::compile::Coverage;
use crate::check::fixes::Suspect;
use crate::check::messages::{Finding, Warning};
use crate::check::outcome::Note;
use crate::suite::WrongAnswerFile;
use crate::terminal::{escape, quote, tr};

pub fn note(note: &Note) -> String {
    tr!("Note: {note}", "注意：{note}")
}

pub fn warning(file: &str, Warning { line, words, .. }: &Warning) -> String {
    tr!("Compiler warning: {}:{line}: {}", "编译器警告：{}:{line}: {}", escape(file), escape(words))
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Note::BuiltWith(flags) => tr!(
                "It does not build here with the usual options. We used these, and a judge may not use them: {flags}",
                "在本机用通常的选项没能通过编译，所以加了下面的选项，而 OJ 不一定会加：{flags}"
            ),
            Note::Modern(flag) => tr!(
                "It needs a newer standard, so we used {flag}. That is no mistake. Most judges allow that, but POJ is older.",
                "代码需要更新的标准，所以编译时加了 {flag}。这不是错误，多数 OJ 都支持，但 POJ 的编译器比较旧。"
            ),
            Note::NoSanitizers(coverage) => no_sanitizers(*coverage),
            Note::SanitizersDoNotFinish => tr!(
                "Its second build does not finish here, so memory errors may be missed.",
                "加上内存检查以后，程序没能运行完，所以可能有内存错误没被发现。"
            ),
            Note::Undefined(finding) => tr!(
                "{finding}\nThe language does not define this, so a judge may get another result.",
                "{finding}\n这是未定义行为，在 OJ 上可能得到不同的结果。"
            ),
            Note::Risk(file, line, risk) => {
                format!("{}:{line}: {}", escape(file), fixes::risk(*risk))
            }
            Note::NoCopy(found) => tr!(
                "{found} For the safety of your files, no changed copy was run.",
                "{found}为了保护你的文件，没有运行改过的副本。"
            ),
            Note::OpensFile(found) => found.to_string(),
            Note::Memory { used, judge, allowed } => tr!(
                "It uses {} KB of memory on a small input, and {judge} allows only {} KB.",
                "即使输入很小，你的程序也用了 {} KB 内存，而 {judge} 只允许 {} KB。",
                used.0,
                allowed.0
            ),
            Note::BuildsAsCpp => tr!(
                "This file builds as C++. Name it `.cpp`, and choose C++ on the judge.",
                "这份代码按 C++ 能通过编译。请把扩展名改成 `.cpp`，提交时选 C++。"
            ),
            Note::OneFileOnly => tr!(
                "A judge takes one file only. If this header is your own, copy its text into this file.",
                "OJ 只收一个文件。如果这个头文件是你自己写的，请把它的内容复制到这个文件里。"
            ),
            Note::WrongAnswerFile(WrongAnswerFile { path, line }) => tr!(
                "{} differs from the right output at line {line}. It was not used.",
                "{} 的第 {line} 行和正确输出不同，评测时没有用它。",
                quote(path)
            ),
            Note::InputKept(path) => tr!(
                "Nothing was saved: {} already holds a failing input, so it is kept.",
                "没有保存：{} 本身就是出错的输入，所以保持原样。",
                quote(path)
            ),
            Note::SaveAfterDashes => tr!(
                "Nothing was saved: put `--save FILE` before the `--`.",
                "没有保存：`--save 文件名` 要写在 `--` 的前面。"
            ),
        })
    }
}

fn no_sanitizers(coverage: Coverage) -> String {
    let faults = [
        (coverage.indexes, tr!("an index outside its array", "数组下标越界")),
        (coverage.unset_variables, tr!("an unset variable", "变量没有初始化")),
        (false, tr!("a bad pointer", "指针错误")),
        (
            false,
            tr!(
                "an overflow inside `gets`, `scanf` or `cin`",
                "`gets`、`scanf` 或 `cin` 读入时越界"
            ),
        ),
    ];
    let those = |is_checked| {
        list(faults.iter().filter(|fault| fault.0 == is_checked).map(|fault| &fault.1))
    };
    let (checked, unchecked) = (those(true), those(false));
    if checked.is_empty() {
        return tr!(
            "It does not build with sanitizers here, so memory errors may be missed.",
            "这台电脑上的编译器做不了内存检查，所以可能有内存错误没被发现。"
        );
    }
    tr!(
        "It does not build with sanitizers here. The runs looked for {checked}. They did not look for these: {unchecked}. That does not mean that it has any of them.",
        "本机能查出：{checked}；查不出：{unchecked}（不代表你的程序有这些问题）。"
    )
}

impl fmt::Display for Suspect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (source, line, name) = (escape(&self.source), self.line, escape(&self.name));
        f.write_str(&if self.is_import {
            tr!(
                "{source}:{line}: We do not know that `{name}` is harmless.",
                "{source}:{line}: 无法确定这里引入的 `{name}` 是否安全。"
            )
        } else {
            tr!(
                "{source}:{line}: `{name}` looks like the use of a file or a command. A judge uses only standard input and output.",
                "{source}:{line}: `{name}` 看起来是在操作文件或执行命令。OJ 只用标准输入和标准输出。"
            )
        })
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", escape(&self.file), escape(&self.words))
    }
}
