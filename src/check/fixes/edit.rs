//! Changes a source by regular expressions.
//!
//! An edit keeps every line in its place, so that we can show the user's own line numbers.
//! A line that it adds is joined to the one before by `\r`, which no `Source` holds otherwise.

use anyhow::Result;
use regex_lite::{Captures, Regex};

use crate::check::source::{Language, outside_comments};

pub enum Edit {
    /// A pattern, and what replaces each match.
    Replace(&'static str, &'static str),
    /// A pattern that captures a name, and the name that replaces it everywhere.
    Rename(&'static str, &'static str),
    /// A pattern, and the function that gives the text for each match.
    Compute(&'static str, fn(&Captures) -> String),
}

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
