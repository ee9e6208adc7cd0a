//! Changes a source by regular expressions.
//!
//! An edit keeps every line in its place, so that we can show the user's own line numbers.
//! A line that it adds is joined to the one before by `\r`, which no `Source` holds otherwise.

use std::ops::Range;

use anyhow::Result;
use regex_lite::{Captures, Regex};

use crate::check::source::{Language, Source};

pub enum Edit {
    /// A pattern, and what replaces each match.
    Replace(&'static str, &'static str),
    /// A pattern that captures a name, and the name that replaces it everywhere.
    Rename(&'static str, &'static str),
    /// A pattern, and the function that gives the text for each match.
    Compute(&'static str, fn(&Captures) -> String),
}

const STRINGS: &str = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
const PYTHON_COMMENTS: &str = r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''"#;
const C_COMMENTS: &str = r"//.*|/\*(?s:.*?)\*/";
/// Code that is switched off on a judge counts as a comment.
const SWITCHED_OFF: &str = r"# *(?:ifndef +ONLINE_JUDGE|if +0|if(?:def| +defined)[ (]+(?:LOCAL|DEBUG|_?_?WIN|_MSC_VER|__MINGW))(?s:.*?)# *(?:else|endif)";
/// One pass changes one place in each call, and a call may have several.
const PASSES: usize = 4;

impl Edit {
    pub fn pattern(&self) -> &'static str {
        let (Edit::Replace(pattern, _) | Edit::Rename(pattern, _) | Edit::Compute(pattern, _)) =
            self;
        pattern
    }
    pub fn apply(&self, text: &str, language: Language) -> Result<String> {
        match *self {
            Edit::Replace(pattern, replacement) => {
                replace(text, language, pattern, |found, out| found.expand(replacement, out))
            }
            Edit::Rename(pattern, new) => {
                let Some(found) = Regex::new(&format!("(?m){pattern}"))?.captures(text) else {
                    return Ok(text.to_owned());
                };
                replace(text, language, &format!(r"\b{}\b", &found[1]), |_, out| out.push_str(new))
            }
            Edit::Compute(pattern, text_for) => {
                replace(text, language, pattern, |found, out| *out += &text_for(found))
            }
        }
    }
}

/// Where a pattern matches.
pub fn find(source: &Source, pattern: &str) -> Result<Vec<Range<usize>>> {
    let regex = outside_comments(pattern, source.language)?;
    let matches = regex.captures_iter(&source.text).filter(|found| found.name("skip").is_none());
    Ok(matches.filter_map(|found| Some(found.get(0)?.range())).collect())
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
fn outside_comments(pattern: &str, language: Language) -> Result<Regex> {
    let comments = comments(language);
    Ok(Regex::new(&format!("(?m){pattern}|(?<skip>{comments}|{SWITCHED_OFF}|{STRINGS})"))?)
}

fn replace(
    text: &str,
    language: Language,
    pattern: &str,
    write: impl Fn(&Captures, &mut String),
) -> Result<String> {
    let regex = outside_comments(pattern, language)?;
    let mut text = text.to_owned();
    for _ in 0..PASSES {
        let edited = regex.replace_all(&text, |found: &Captures| {
            let mut out = String::new();
            match found.name("skip") {
                Some(skipped) => out += skipped.as_str(),
                None => write(found, &mut out),
            }
            out
        });
        if edited == text {
            break;
        }
        text = edited.into_owned();
    }
    Ok(text)
}
