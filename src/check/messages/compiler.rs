//! What a compiler writes.

use super::{FEW, line_numbers, lines, owned};

const LINKER_MARKS: [&str; 4] =
    ["ld: cannot", "undefined reference", "multiple definition", "Undefined symbols"];

pub struct CompileError {
    /// The error, with the lines of source that it quotes.
    pub lines: Vec<String>,
    pub reached: Reached,
}

/// How far a build got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reached {
    /// It did not look at the source, as when the compiler does not know a flag.
    Nothing,
    Line(u32),
    Linker,
}

/// The first error in what the compiler wrote about `file`.
pub fn first_error(stderr: &str, file: &str) -> CompileError {
    // Java's advice to rename the file is of no use on a judge.
    let mut lines = lines(stderr);
    for line in &mut lines {
        *line = line.split(", should be declared in a file").next().unwrap_or(line);
    }
    let Some(start) = lines.iter().position(|line| is_error(line)) else {
        // Python's error opens with the file's name, and may follow warnings.
        let start = lines.iter().position(|line| line.starts_with("  File \"")).unwrap_or(0);
        let lines = owned(lines[start..].iter().take(FEW));
        return CompileError { lines, reached: Reached::Nothing };
    };
    // Clang before 17 copies the source line as it is, so it is known only by the mark below it.
    let is_marked = |index: usize| {
        lines.get(index + 1).is_some_and(|next| next.trim_matches([' ', '~']) == "^")
    };
    let quoted = (start + 1..lines.len())
        .take_while(|&index| is_quote(lines[index]) || is_marked(index) || is_marked(index - 1));
    let quotes = quoted.take(FEW).count();
    let reached = if LINKER_MARKS.iter().any(|mark| lines[start].contains(mark)) {
        Reached::Linker
    } else {
        // An error inside a header comes after the line of the source that led there.
        let so_far = lines[..=start + quotes].join("\n");
        line_numbers(&so_far, file).last().map_or(Reached::Nothing, Reached::Line)
    };
    // Code that follows an `#include` on its line is dropped, and only the linker then complains.
    let dropped = lines.iter().find(|line| line.contains("warning: extra tokens"));
    let dropped = dropped.filter(|_| reached == Reached::Linker);
    CompileError { lines: owned(lines[start..=start + quotes].iter().chain(dropped)), reached }
}

/// Whether the lines of an error say that an `#include "..."` was not found.
pub fn lacks_local_header(error: &[String]) -> bool {
    let [message, quote, ..] = error else { return false };
    message.contains("fatal error") && quote.contains("include") && quote.contains('"')
}

/// Whether the lines of an error say that Java's public class has another name than `Main`.
pub fn is_misnamed_class(error: &[String]) -> bool {
    error.iter().any(|line| line.ends_with(" is public"))
}

/// Whether the lines of an error say that there is no `main`. MinGW asks for `WinMain` then.
pub fn lacks_main(error: &[String]) -> bool {
    let names = ["undefined reference to `main'", "undefined reference to `WinMain"];
    let is_apples = |line: &str| line.trim().replace('"', "").starts_with("_main, referenced from");
    error.iter().any(|line| is_apples(line) || names.iter().any(|name| line.contains(name)))
}

/// Whether the lines of an error say that a sign is missing or foreign. No lenient standard allows that.
pub fn is_about_punctuation(error: &[String]) -> bool {
    const MARKS: [&str; 6] = [
        "expected ';'",
        "or ';'",
        "expected '}'",
        "expected initializer",
        "stray '",
        "extended char",
    ];
    let may_be_cpp_20 = error.iter().any(|line| line.contains("requires") || line.contains("<=>"));
    !may_be_cpp_20 && MARKS.iter().any(|mark| words_of(error).contains(mark))
}

/// The name that the lines of an error call undeclared, unless an option could allow that.
pub fn undeclared_name(error: &[String]) -> Option<String> {
    const MARKS: [&str; 6] = [
        "was not declared in this scope",
        "does not name a type",
        "is not a member of 'std'",
        "undeclared identifier",
        "unknown type name",
        "in namespace 'std'",
    ];
    let words = words_of(error);
    let name = words.split('\'').nth(1)?;
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let is_undeclared = MARKS.iter().any(|mark| words.contains(mark));
    (is_plain && is_undeclared && !words.contains("[-")).then(|| name.to_owned())
}

/// The message of an error, with plain quotation marks.
fn words_of(error: &[String]) -> String {
    let words = error.first().and_then(|line| line.split_once("error: ")).unwrap_or_default().1;
    words.replace(['‘', '’'], "'")
}

pub fn is_disk_full(stderr: &str) -> bool {
    stderr.contains("No space left on device")
}

fn is_error(line: &str) -> bool {
    let mut marks = [": error", ": fatal error"].iter().chain(&LINKER_MARKS);
    let has_mark = line.starts_with("error") || marks.any(|mark| line.contains(mark));
    has_mark && !is_quote(line)
}

/// Whether a line quotes the source, which may hold any word.
fn is_quote(line: &str) -> bool {
    let is_numbered = line.starts_with(char::is_numeric) && line.contains(" | ");
    line.starts_with(char::is_whitespace) || is_numbered
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_error_comes_with_its_quote_and_without_warnings() {
        let gcc = "a.c:2:1: warning: unused\n    2 | puts(\": error\");\n\
                   a.c:7:5: error: expected ';'\n    7 |     char c\n      |     ^\n\
                   a.c:9:1: error: another\n";
        assert_eq!(
            first_error(gcc, "a.c").lines,
            ["a.c:7:5: error: expected ';'", "    7 |     char c", "      |     ^"]
        );
    }

    #[test]
    fn an_older_clang_quotes_without_indenting() {
        let error = ["a.c:3:1: error: unknown type name", "itn x;", "^~~"];
        assert_eq!(first_error(&(error.join("\n") + "\n1 error generated."), "a.c").lines, error);
    }

    #[test]
    fn the_linker_and_rustc_are_understood() {
        let linker = "ld: in function `main':\na.c:(.text+0x9): undefined reference to `getch'\ncollect2: error: ld";
        assert_eq!(
            first_error(linker, "a.c").lines,
            ["a.c:(.text+0x9): undefined reference to `getch'"]
        );
        let rustc =
            "warning: unused\nerror[E0425]: no `x`\n --> a.rs:2:5\n2 |     x\nerror: aborting";
        assert_eq!(
            first_error(rustc, "a.rs").lines,
            ["error[E0425]: no `x`", " --> a.rs:2:5", "2 |     x"]
        );
    }

    #[test]
    fn python_skips_its_warnings_and_java_its_advice() {
        let error =
            ["  File \"a.py\", line 5", "    f（", "     ^", "SyntaxError: invalid character"];
        let python =
            format!("a.py:2: SyntaxWarning: invalid escape\n  s = 1\n{}\n", error.join("\n"));
        assert_eq!(first_error(&python, "a.py").lines, error);
        let java =
            "Main.java:4: error: class A is public, should be declared in a file named A.java\n";
        assert_eq!(first_error(java, "Main.java").lines, ["Main.java:4: error: class A is public"]);
    }

    #[test]
    fn a_build_reaches_a_line_or_the_linker_or_nothing() {
        let reached = [
            "g++: error: unrecognized option '-std=gnu++2a'",
            "a.cpp:30:1: warning: unused\na.cpp:11:9: error: no `auto`",
            "a.cpp:14:9:   required from here\n/usr/include/algo.h:99:1: error: no `<`",
            "a.cpp:(.text+0x9): undefined reference to `f'",
        ];
        let expected = [Reached::Nothing, Reached::Line(11), Reached::Line(14), Reached::Linker];
        assert_eq!(reached.map(|text| first_error(text, "a.cpp").reached), expected);
        assert!(expected.is_sorted());
    }
}
