//! The few warnings of GCC and Clang that mean a real bug.
//!
//! The two compilers word them differently, so we select by the flag at the end of the line.

use regex_lite::Regex;

use crate::check::source::Source;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub line: usize,
    pub words: String,
    /// The compiler only suspects an unset variable, and it is often wrong about that.
    pub is_doubtful: bool,
}

impl Warning {
    /// Whether a function has no `return` at all, in the words of GCC or of Clang.
    pub fn lacks_any_return(&self) -> bool {
        self.words.starts_with("no return statement") || self.words.ends_with("not return a value")
    }
}

/// The first such warning for each line, in what the compiler wrote about our copy of `source`.
pub fn warnings(stderr: &str, source: &Source) -> Vec<Warning> {
    let mut warnings: Vec<Warning> = Vec::new();
    for warning in stderr.lines().filter_map(|line| read(line, source)) {
        if warnings.iter().all(|other| other.line != warning.line) {
            warnings.push(warning);
        }
    }
    warnings
}

/// A warning reads `main.c:7:13: warning: words [-Wflag]`.
fn read(text: &str, source: &Source) -> Option<Warning> {
    let (place, rest) =
        text.strip_prefix(source.language.recipe().file)?.split_once(": warning: ")?;
    let (words, flag) = rest.trim_end().strip_suffix(']')?.rsplit_once(" [-W")?;
    let line: usize = place.split(':').nth(1)?.parse().ok()?;
    let code = source.text.lines().nth(line.checked_sub(1)?)?;
    let is_suspicion = matches!(flag, "maybe-uninitialized" | "sometimes-uninitialized");
    let is_a_bug = match flag.trim_end_matches('=') {
        // MinGW warns of `%lld`, which works on every judge.
        "format" | "format-extra-args" if cfg!(windows) && code.contains("%ll") => false,
        "uninitialized" | "return-type" | "format-extra-args" | "format-insufficient-args" => true,
        // `scanf("%s", &text)` has the wrong type, but the right address.
        "format" => !words.contains("(*)["),
        // These flags also cover matters of style.
        "parentheses" => {
            let of_equality = words.contains("comparison in operand") && words.contains('=');
            of_equality || words.contains("assignment") || words.contains("mathematical")
        }
        // This is an older Clang's word on `1 <= z <= 6`.
        "tautological-constant-out-of-range-compare" => words.contains("bool"),
        "unused-value" | "unused-comparison" => code.contains("=="),
        "empty-body" | "misleading-indentation" => has_stray_semicolon(code),
        _ => is_suspicion,
    };
    let is_doubtful = is_suspicion
        && words.split(['\'', '‘', '’']).nth(1).is_none_or(|name| may_be_set(name, source));
    is_a_bug.then(|| Warning { line, words: words.to_owned(), is_doubtful })
}

/// Whether any line gives the variable a value of its own, or might.
fn may_be_set(name: &str, source: &Source) -> bool {
    let name = regex_lite::escape(name);
    let setting = Regex::new(&format!(r"\b{name}\s*=[^=]|(?:[^&]&|>>)\s*{name}\b"));
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    !is_plain || setting.is_ok_and(|setting| setting.is_match(&source.text))
}

/// Whether a `;` comes straight after the brackets of a `for`, a `while` or an `if`.
fn has_stray_semicolon(code: &str) -> bool {
    let code = String::from_iter(code.split_whitespace());
    let mut starts =
        ["for(", "while(", "if("].into_iter().flat_map(|word| code.match_indices(word));
    starts.any(|(start, word)| {
        let mut depth = 1;
        let mut rest = code[start + word.len()..].chars();
        while depth > 0
            && let Some(c) = rest.next()
        {
            depth += i32::from(c == '(') - i32::from(c == ')');
        }
        rest.next() == Some(';')
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::source::Language;

    fn is_shown(code: &str, warning: &str) -> bool {
        let source =
            Source { name: "a.c".to_owned(), language: Language::C, text: format!("\n{code}") };
        let found = warnings(&format!("boardjudge_main.c:2:9: warning: {warning}\n"), &source);
        found.iter().any(|warning| warning.line == 2)
    }

    #[test]
    fn real_bugs_are_shown_in_the_words_of_either_compiler() {
        for warning in [
            "suggest parentheses around assignment used as truth value [-Wparentheses]",
            "using the result of an assignment as a condition without parentheses [-Wparentheses]",
            "suggest parentheses around comparison in operand of '==' [-Wparentheses]",
            "comparisons like 'X<=Y<=Z' do not have their mathematical meaning [-Wparentheses]",
            "format '%d' expects argument of type 'int *' [-Wformat=]",
            "format specifies type 'int *' but the argument has type 'int' [-Wformat]",
            "'steps' is used uninitialized [-Wuninitialized]",
            "control reaches end of non-void function [-Wreturn-type]",
            "this 'for' clause does not guard... [-Wmisleading-indentation]",
            "for loop has empty body [-Wempty-body]",
        ] {
            assert!(is_shown("for (i = 0; i < f(n); i++) ;", warning), "{warning}");
        }
    }

    #[test]
    fn style_is_never_shown() {
        for warning in [
            "suggest parentheses around '&&' within '||' [-Wparentheses]",
            "suggest parentheses around comparison in operand of '|' [-Wparentheses]",
            "format '%s' expects 'char *', but argument 2 has type 'char (*)[5]' [-Wformat=]",
            "this 'for' clause does not guard... [-Wmisleading-indentation]",
            "unused variable 'x' [-Wunused-variable]",
        ] {
            assert!(!is_shown("for (i = 0; i < n; i++) f(i); g();", warning), "{warning}");
        }
    }
}
