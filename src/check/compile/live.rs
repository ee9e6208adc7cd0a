//! Which code of a C or C++ source is live. The compiler says so, and we keep no model of it.
//!
//! Each branch of an `#if` gets an `#include` of a file that does not exist, and the compiler
//! lists the files that it would read. That also works for a source that does not build.

use anyhow::Result;

use super::{Compiler, Folder, patiently};
use crate::check::source::{Source, blank, find};

/// A directive that starts or ends a branch, with all the lines that belong to it.
const DIRECTIVE: &str = r"#\s*(?:if|el|endif)(?://.*|/\*(?s:.*?)\*/|\\\n|.)*";
/// Judges run Linux. MinGW's headers fail without these names, so it gets a folder with none.
const NOT_WINDOWS: &str =
    "-nostdinc -I. -U_WIN32 -U_WIN64 -UWIN32 -UWIN64 -U__WIN32__ -U__MINGW32__ -U__MINGW64__";

/// Where a source is built.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Here,
    Judge,
    JudgeWithoutItsName,
}

/// The source with spaces in place of its dead code. If the compiler cannot say, all is live.
pub fn live_code(source: &Source, compiler: &Compiler, place: Place) -> Result<Source> {
    let text = &source.text;
    let directives = if source.language.is_c_or_cpp() { find(source, DIRECTIVE)? } else { vec![] };
    if directives.is_empty() {
        return Ok(source.clone());
    }
    let mark = |start: usize| format!("boardjudge_branch_{start}.h");
    let mut marked = source.clone();
    for directive in directives.iter().rev() {
        marked.text.insert_str(directive.end, &format!("\n#include <{}>", mark(directive.end)));
    }
    let system = if cfg!(windows) && place != Place::Here { NOT_WINDOWS } else { "" };
    let name = if place == Place::JudgeWithoutItsName { "-UONLINE_JUDGE" } else { "" };
    let folder = Folder::new(marked, compiler.clone(), compiler.standards[0].clone())?;
    let list = patiently(|_| folder.start(&format!("-M -MG {system} {name}")))?;

    let mut live = source.clone();
    for (directive, next) in directives.iter().zip(&directives[1..]) {
        if list.ending.is_success() && !list.stdout.contains(&mark(directive.end)) {
            let branch = directive.end..next.start;
            live.text.replace_range(branch.clone(), &blank(&text[branch]));
        }
    }
    Ok(live)
}

#[cfg(unix)]
#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::source::Language;

    /// The names `a` to `d` that are live. A `|` stands for the end of a line.
    fn live(text: &str, place: Place) -> String {
        let text = text.replace('|', "\n").replace("OJ", "ONLINE_JUDGE");
        let source = Source { name: String::new(), language: Language::C, text };
        let live = live_code(&source, &Compiler::find(Language::C).unwrap(), place).unwrap();
        assert_eq!(blank(&live.text), blank(&source.text));
        live.text.lines().filter(|line| ["a", "b", "c", "d"].contains(line)).collect()
    }

    #[test]
    fn the_compiler_says_which_branches_are_live() {
        for (text, here, without_the_name) in [
            ("a|#ifndef OJ // home|b|#else|c|#endif|d", "acd", "abd"),
            ("#define LOCAL|#ifdef LOCAL|a|#endif|#ifdef DEBUG|b|#endif", "a", "a"),
            ("#ifndef OJ|#define LOCAL|#endif|# if defined(LOCAL)|a|#endif", "", "a"),
            ("#if 0|#if 1|a|#endif|b|#elif OJ|c|#else|d|#endif", "c", "d"),
            ("#include <conio.h>|#include <stdio.h>|#ifndef EOF|a|#endif|b", "b", "b"),
            ("/* #if 0 */|a|#if 1 && \\|0 /* x|y */|b|/* z */ #else|c|#endif", "ac", "ac"),
            ("#if 0|a|#endif|#endif|b", "ab", "ab"),
        ] {
            assert_eq!(live(text, Place::Here), here, "{text}");
            assert_eq!(live(text, Place::JudgeWithoutItsName), without_the_name, "{text}");
        }
    }
}
