//! Which builds of a C++ source need not be tried after an error. Each would take seconds.
//!
//! This must never refuse a source that would build. So where there is doubt, we build.

use std::fs;

use anyhow::Result;
use regex_lite::Regex;

use super::{Compiler, Folder, Source, patiently};
use crate::check::messages;
use crate::check::source::find;

/// Another standard may take another branch of an `#if`, and C++20 has keywords of its own.
const DEPENDS_ON_THE_STANDARD: &str = r"#\s*(?:el)?if|\b(?:char8_t|co_await|co_return|co_yield|concept|consteval|constinit|requires)\b";
/// Headers use shorter words for their parameters, but add no name that is so short.
const SHORTEST_NAME: usize = 3;

/// Whether a build with these flags is sure to fail, after the lines of this error.
pub fn is_hopeless(
    error: &[String],
    source: &Source,
    compiler: &Compiler,
    flags: &str,
) -> Result<bool> {
    let Some(name) = messages::undeclared_name(error) else {
        return Ok(messages::is_about_punctuation(error));
    };
    // C++20 looks in more places for `f<T>(x)`, and a name with `_` first may be the compiler's own.
    let doubtful = format!(r"{DEPENDS_ON_THE_STANDARD}|\b{name}\s*<[^;]*>\s*\(");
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
    let mut words = text.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_');
    Ok(ending.is_success() && words.all(|word| word != name.as_bytes()))
}
