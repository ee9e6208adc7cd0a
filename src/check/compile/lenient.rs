//! Which builds of a C++ source need not be tried after an error. Each would take seconds.
//!
//! This must never refuse a source that would build. So where there is doubt, we build.

use std::fs;

use anyhow::Result;
use regex_lite::Regex;

use super::{Compiler, Folder, Source, patiently};
use crate::check::messages;
use crate::check::source::{captures, find};

/// Another standard may take another branch of an `#if`, and C++20 has keywords of its own.
const DEPENDS_ON_THE_STANDARD: &str = r"#\s*(?:el)?if|\b(?:char8_t|co_await|co_return|co_yield|concept|consteval|constinit|requires)\b";
/// No lenient build supplies a name with fewer characters than this. We do not search the headers
/// for such a name, because they use `n` or `j` for their own parameters, and it would be found.
const SHORTEST_NAME: usize = 3;

/// Whether a build with these flags is not worth trying, after the lines of this error.
pub fn is_hopeless(
    error: &[String],
    source: &Source,
    compiler: &Compiler,
    flags: &str,
) -> Result<bool> {
    // C++11 is tried only for the sake of `gets`. But a changed copy is built at once with the flags
    // that built its source, with no error before, and it may no longer name `gets`.
    if flags.starts_with("-std=gnu++11") && find(source, r"\bgets\b")?.is_empty() {
        return Ok(!error.is_empty());
    }
    if names_own_type(error, source)? {
        return Ok(false);
    }
    let Some(name) = messages::undeclared_name(error) else {
        return Ok(messages::is_about_punctuation(error));
    };
    // C++20 looks in more places for `f<T>(x)`, and a name with `_` first may be the compiler's own.
    let doubtful = format!(r"{DEPENDS_ON_THE_STANDARD}|\b{name}\s*<[^;]*>\s*\(");
    // Many sources have this `#if`. Every build defines `ONLINE_JUDGE`, so it is no reason for doubt.
    let code = source.with_text(source.text.replace("#ifndef ONLINE_JUDGE", ""));
    if name.starts_with('_') || !find(&code, &doubtful)?.is_empty() {
        return Ok(false);
    }
    if name.len() < SHORTEST_NAME {
        return Ok(true);
    }
    // The source gets another name, so that this one can come only from a header.
    let renamed = Regex::new(&format!(r"\b{name}\b"))?.replace_all(&source.text, "${0}_");
    let folder = Folder::new(source.with_text(renamed.into()), compiler.clone(), flags.into())?;
    let ending = patiently(|_| folder.start("-E -dD -P -o words"))?.ending;
    let Ok(text) = fs::read(folder.path().join("words")) else { return Ok(false) };
    Ok(ending.is_success() && !has_word(&text, &name))
}

/// A function of a newer header can hide a type of the source, as `remove` hides `struct remove`.
/// The error on a line that uses the type may then be of any kind, even a missing `;`.
fn names_own_type(error: &[String], source: &Source) -> Result<bool> {
    let types = captures(source, r"\b(?:(?:struct|class|union|enum)\s+)+(\w+)")?;
    Ok(types.iter().any(|found| error.iter().any(|line| has_word(line.as_bytes(), &found[1]))))
}

fn has_word(text: &[u8], word: &str) -> bool {
    text.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_')
        .any(|other| other == word.as_bytes())
}
