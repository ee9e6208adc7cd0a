//! What a compiler writes.

use super::{FEW, lines, owned};

/// A compiler's first error, with the lines of source that it quotes.
pub fn first_error(stderr: &str) -> Vec<String> {
    let lines = lines(stderr);
    let is_error = |line: &str| {
        let marks = [": error", ": fatal error", "undefined reference", "multiple definition"];
        // An indented line quotes the source, which may hold any word.
        line.starts_with("error")
            || !line.starts_with(' ') && marks.iter().any(|mark| line.contains(mark))
    };
    // Python's message is the error from its first line.
    let Some(start) = lines.iter().position(|line| is_error(line)) else {
        return owned(lines.iter().take(FEW));
    };
    let quotes = |line: &&&str| {
        line.starts_with(|c: char| c.is_whitespace() || c.is_numeric() && line.contains(" | "))
    };
    owned(lines[start..=start].iter().chain(lines[start + 1..].iter().take_while(quotes).take(FEW)))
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
            first_error(gcc),
            ["a.c:7:5: error: expected ';'", "    7 |     char c", "      |     ^"]
        );
    }

    #[test]
    fn the_linker_and_rustc_are_understood() {
        let linker = "ld: in function `main':\na.c:(.text+0x9): undefined reference to `getch'\ncollect2: error: ld";
        assert_eq!(first_error(linker), ["a.c:(.text+0x9): undefined reference to `getch'"]);
        let rustc =
            "warning: unused\nerror[E0425]: no `x`\n --> a.rs:2:5\n2 |     x\nerror: aborting";
        assert_eq!(first_error(rustc), ["error[E0425]: no `x`", " --> a.rs:2:5", "2 |     x"]);
    }
}
