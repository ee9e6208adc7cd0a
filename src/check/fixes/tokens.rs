//! Every change of one token that `--find-fix` tries, in order. It needs no parser.

use std::ops::Range;

use anyhow::Result;

use crate::check::source::{Language, Source, find};

/// Each is tried for the other, both ways.
const PAIRS: [[&str; 2]; 9] = [
    ["<", "<="],
    [">", ">="],
    ["<", ">"],
    ["==", "!="],
    ["&&", "||"],
    ["and", "or"],
    ["+", "-"],
    ["max", "min"],
    ["break", "continue"],
];
/// The longer signs are here so that no part of them is taken for a shorter one.
const TOKEN: &str = r"^ *(?:# *(?:include|if|elif)|import|using|use)\b.*|\d[\w.]*|\w+|<<=?|>>=?|->|=>|\+\+|--|&&|\|\||[-+*/%<>=!&|^]=|[-+<>=()]";
/// The brackets of `vector<int>` compare nothing.
const GENERIC: &str = r"\w+<[\w:,<> \[\]]*>";

#[derive(Clone)]
pub struct TokenEdit {
    place: Range<usize>,
    pub old: String,
    pub new: String,
    pub line: usize,
}

impl TokenEdit {
    /// Whether it only moves a boundary or a number by one. Any other edit may reverse a meaning.
    pub fn is_gentle(&self) -> bool {
        let is_boundary = self.old.starts_with(['<', '>']) && self.old[..1] == self.new[..1];
        is_boundary || self.old.starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn apply(&self, text: &str) -> String {
        [&text[..self.place.start], &self.new, &text[self.place.end..]].concat()
    }
}

struct Token<'a> {
    place: Range<usize>,
    text: &'a str,
    line: usize,
    is_in_brackets: bool,
}

pub fn token_edits(source: &Source) -> Result<Vec<TokenEdit>> {
    let tokens = tokens(source)?;
    let mut edits = Vec::new();
    let mut add = |others: &dyn Fn(&Token) -> Vec<String>| {
        for token in &tokens {
            let edit = |new| TokenEdit {
                place: token.place.clone(),
                old: token.text.to_owned(),
                new,
                line: token.line,
            };
            edits.extend(others(token).into_iter().map(edit));
        }
    };
    let only_if = |fits: bool, new: &str| Vec::from_iter(fits.then(|| new.to_owned()));
    for [one, other] in PAIRS {
        add(&|token| {
            [only_if(token.text == one, other), only_if(token.text == other, one)].concat()
        });
    }
    // A condition stands in brackets, and a statement does not.
    add(&|token| only_if(token.text == "=" && token.is_in_brackets, "=="));
    add(&|token| only_if(token.text == "==" && !token.is_in_brackets, "="));
    add(&|token| only_if(token.text == "if", "while"));
    add(&|token| {
        let number = token.text.parse::<i32>().map(i64::from);
        number
            .iter()
            .flat_map(|number| [number + 1, number - 1])
            .map(|other| other.to_string())
            .collect()
    });
    add(&|token| {
        let start = tokens.partition_point(|other| other.line + 1 < token.line);
        let near = tokens[start..].iter().take_while(|other| other.line <= token.line + 1);
        let mut names = Vec::from_iter(
            near.map(|other| other.text).filter(|other| are_alike(token.text, other)),
        );
        names.sort();
        names.dedup();
        names.into_iter().map(String::from).collect()
    });
    Ok(edits)
}

fn tokens(source: &Source) -> Result<Vec<Token<'_>>> {
    let has_generics = !matches!(source.language, Language::C | Language::Python);
    let pattern = if has_generics { &format!("{GENERIC}|{TOKEN}") } else { TOKEN };
    let (mut depth, mut line, mut counted) = (0, 1, 0);
    let mut tokens = Vec::new();
    for place in find(source, pattern)? {
        let text = &source.text[place.clone()];
        depth += i64::from(text == "(") - i64::from(text == ")");
        line += source.text[counted..place.start].matches('\n').count();
        counted = place.start;
        tokens.push(Token { place, text, line, is_in_brackets: depth > 0 });
    }
    Ok(tokens)
}

/// Whether they are two names that differ in one character.
fn are_alike(one: &str, other: &str) -> bool {
    let is_name = |text: &str| text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_');
    let differences = one.bytes().zip(other.bytes()).filter(|(a, b)| a != b);
    is_name(one) && is_name(other) && one.len() == other.len() && differences.count() == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(language: Language, text: &str) -> Vec<String> {
        let source = Source { name: String::new(), language, text: text.to_owned() };
        token_edits(&source).unwrap().iter().map(|edit| edit.apply(text)).collect()
    }

    #[test]
    fn signs_come_first_then_numbers_then_names() {
        let all = [
            "if(ab=7) ac<=dog;",
            "if(ab=7) ac>dog;",
            "if(ab==7) ac<dog;",
            "while(ab=7) ac<dog;",
            "if(ab=8) ac<dog;",
            "if(ab=6) ac<dog;",
            "if(ac=7) ac<dog;",
            "if(ab=7) ab<dog;",
        ];
        assert_eq!(edited(Language::C, "if(ab=7) ac<dog;"), all);
        assert_eq!(
            edited(Language::Python, "cat == dog or hen"),
            ["cat != dog or hen", "cat == dog and hen", "cat = dog or hen"]
        );
    }

    #[test]
    fn a_name_comes_only_from_the_lines_next_to_it() {
        assert_eq!(edited(Language::C, "x;\ny;\n\nz;"), ["y;\ny;\n\nz;", "x;\nx;\n\nz;"]);
    }

    #[test]
    fn comments_strings_headers_and_longer_signs_are_left_alone() {
        let text =
            "#include <map>\nvector<int> all; // 1 < 2\ncout << \"3 + 4\" << it->next++ << 0.5;";
        assert_eq!(edited(Language::Cpp, text), [""; 0]);
    }
}
