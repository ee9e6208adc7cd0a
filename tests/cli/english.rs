//! Finds English in a text that should be Chinese. The unit tests of `check` use this file too.

use std::sync::LazyLock;

use regex_lite::Regex;

/// Code, commands, and what scripts rely on or clap writes.
static KEPT: LazyLock<Regex> = LazyLock::new(|| {
    let kept = r"`[^`]*`|boardjudge .*|cases in \d+ runs|Print (?:help|version)|Print this message.*|possible values:|mod rules";
    Regex::new(kept).unwrap()
});
static TWO_WORDS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b[A-Za-z]{2,} [a-z]{2,}\b").unwrap());

/// The first two English words in a row.
pub fn english_in(text: &str) -> Option<String> {
    TWO_WORDS.find(&KEPT.replace_all(text, "|")).map(|words| words.as_str().to_owned())
}

#[track_caller]
pub fn assert_chinese(text: &str) {
    assert!(text.contains(|c| ('一'..='龥').contains(&c)), "no Chinese in:\n{text}");
    assert_eq!(english_in(text), None, "in:\n{text}");
}
