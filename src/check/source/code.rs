//! Tells a source's code from its comments and strings.

use std::ops::Range;

use anyhow::Result;
use regex_lite::{Captures, Regex};

use super::{Language, Source};

const STRINGS: &str = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
const PYTHON_COMMENTS: &str = r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''"#;
const C_COMMENTS: &str = r"//.*|/\*(?s:.*?)\*/";

/// Where a pattern matches.
pub fn find(source: &Source, pattern: &str) -> Result<Vec<Range<usize>>> {
    let matches = captures(source, pattern)?;
    Ok(matches.iter().filter_map(|found| Some(found.get(0)?.range())).collect())
}

/// The groups of each match of a pattern.
pub fn captures<'a>(source: &'a Source, pattern: &str) -> Result<Vec<Captures<'a>>> {
    let regex = outside_comments(pattern, source.language)?;
    Ok(regex.captures_iter(&source.text).filter(|found| found.name("skip").is_none()).collect())
}

/// The text with spaces in place of its comments.
pub fn without_comments(source: &Source) -> Result<String> {
    let regex = Regex::new(&format!("({})|{STRINGS}", comments(source.language)))?;
    let shown = |found: &Captures| found.get(1).map_or(found[0].to_owned(), |_| blank(&found[0]));
    Ok(regex.replace_all(&source.text, shown).into_owned())
}

/// Spaces in place of a text, so that all that follows keeps its place and its line.
pub fn blank(text: &str) -> String {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}

fn comments(language: Language) -> &'static str {
    if language == Language::Python { PYTHON_COMMENTS } else { C_COMMENTS }
}

/// Comments and strings are matched too, as the group `skip`. So nothing matches inside them.
pub fn outside_comments(pattern: &str, language: Language) -> Result<Regex> {
    let comments = comments(language);
    Ok(Regex::new(&format!("(?m){pattern}|(?<skip>{comments}|{STRINGS})"))?)
}
