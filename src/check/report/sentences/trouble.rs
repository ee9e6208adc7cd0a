//! Why a check could not be done. None of these is the program's fault.

use std::io::ErrorKind;
use std::path::MAIN_SEPARATOR;
use std::{error, fmt};

use crate::check::run::{NotStarted, Reason};
use crate::check::source::Language;
use crate::check::trouble::Trouble;
use crate::terminal::{escape, quote, reason, tr};

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Trouble::NoTemporaryFile => tr!("cannot write a temporary file", "无法写入临时文件"),
            Trouble::ClashOfDlls => tr!(
                "the program cannot start: Windows gave it a DLL of the wrong version (0xC0000139)\n\
                 hint: your source is not the reason; put your compiler's `bin` folder first on the PATH",
                "程序无法启动：Windows 找到的 DLL 版本不对（0xC0000139）\n\
                 提示：这不是代码的问题，请把编译器的 `bin` 文件夹放到 PATH 的最前面"
            ),
            Trouble::SlowBuild(limit) => tr!(
                "the compiler did not finish within {} seconds, in two tries",
                "编译了两次，都没能在 {} 秒内完成",
                limit.as_secs()
            ),
            Trouble::UnknownLanguage(path) => tr!(
                "cannot build {}: its name does not end in {}\n\
                 hint: for anything else, put the command that runs it after `--`",
                "无法编译 {}：它的扩展名不是 {}\n\
                 提示：要评测别的程序，请把运行它的命令写在 `--` 后面",
                quote(path),
                Language::extensions()
            ),
            Trouble::Unreadable(path, error) if error.kind() == ErrorKind::NotFound => tr!(
                "cannot read {}: {}\nhint: check its name and its folder",
                "无法读取 {}：{}\n提示：请检查文件名，以及它是不是在这个文件夹里",
                quote(path),
                reason(error)
            ),
            Trouble::Unreadable(path, error) => {
                tr!("cannot read {}: {}", "无法读取 {}：{}", quote(path), reason(error))
            }
            Trouble::NoCompiler(names) => tr!(
                "cannot find {}\n\
                 hint: install it and put it on the PATH, or give your own command after `--`",
                "找不到 {}\n提示：请先安装它并加入 PATH，或者把运行程序的命令写在 `--` 后面",
                Vec::from_iter(names.iter().map(quote)).join(&tr!(" or ", " 或 "))
            ),
            Trouble::WrongVariable(variable, value) => tr!(
                "cannot start {}\nhint: {variable} names it; correct that variable, or unset it",
                "无法启动 {}\n提示：它来自环境变量 {variable}，请改正或删掉这个变量",
                quote(value)
            ),
            Trouble::BrokenTools(language, words) => tr!(
                "cannot build and run {language} programs here\n{}\
                 hint: your source is not the reason; check the {language} tools, and that the\n\
                 temporary folder has free space and may hold programs",
                "这台电脑无法编译和运行 {language} 程序\n{}\
                 提示：这不是代码的问题。请检查 {language} 的工具有没有装好，\n\
                 临时文件夹还有没有空间、能不能运行程序",
                String::from_iter(words.iter().map(|line| format!("  {}\n", escape(line))))
            ),
        })
    }
}

impl error::Error for Trouble {}

impl fmt::Display for NotStarted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [exe, script] = if cfg!(windows) {
            [r"`.\a.exe`", "`py main.py`"]
        } else {
            ["`./a.out`", "`python3 main.py`"]
        };
        let name = escape(self.name.as_encoded_bytes());
        f.write_str(&tr!(
            "cannot start `{name}`: {}",
            "无法启动 `{name}`：{}",
            reason(&self.error)
        ))?;
        let hint = match self.reason {
            Reason::OurOwn => return Ok(()),
            Reason::OneWord => tr!(
                "the whole command is one word here; remove the quotes around it",
                "整条命令被当成了一个名字，请去掉两边的引号"
            ),
            Reason::NoSuchFile => tr!(
                "give the command that runs it, such as {exe} or {script}",
                "请写出运行它的命令，比如 {exe} 或 {script}"
            ),
            Reason::CrLfScript => tr!(
                "its first line ends in CRLF; save it with LF line ends",
                "它的第一行以 CRLF 结尾，请改用 LF 换行保存"
            ),
            Reason::SourceFile => tr!(
                "it is a source file; leave out the `--`, as in `boardjudge check MODE {name}`",
                "这是源文件，请去掉 `--`，写成 `boardjudge check 题目 {name}`"
            ),
            Reason::NeedsFolder => tr!(
                "the file is here, but a program in this folder is named `.{MAIN_SEPARATOR}{name}`",
                "文件就在这里，但当前文件夹里的程序要写成 `.{MAIN_SEPARATOR}{name}`"
            ),
            Reason::NotAllowed => {
                tr!("allow it to run, with `chmod +x {name}`", "请用 `chmod +x {name}` 允许它运行")
            }
            Reason::NoInterpreter => tr!(
                "the program that its first line names is missing",
                "找不到它第一行指定的那个程序"
            ),
            Reason::NotAProgram => {
                tr!("it is not a program for this system", "它不是这个系统上能运行的程序")
            }
        };
        f.write_str(&tr!("\nhint: {hint}", "\n提示：{hint}"))
    }
}

impl error::Error for NotStarted {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_missing_source_gets_the_hint_on_its_name() {
        let words = |kind: ErrorKind| Trouble::Unreadable("a.c".into(), kind.into()).to_string();
        assert!(words(ErrorKind::NotFound).ends_with("check its name and its folder"));
        assert_eq!(words(ErrorKind::PermissionDenied), "cannot read `a.c`: permission denied");
    }
}
