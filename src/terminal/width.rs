//! Fits text to a terminal, on which a Chinese character takes two columns.

use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::is_chinese;

/// The text with spaces after it, up to `width` columns.
pub fn pad(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}

/// Cuts text to `width` columns, ending it with `...` if any is lost.
pub fn shorten(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = "...".len();
    let fits = |&c: &char| {
        used += c.width().unwrap_or(1);
        used <= width
    };
    text.chars().take_while(fits).chain("...".chars()).collect()
}

/// Breaks text into lines of at most `width` columns. A longer word stays whole.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    // Chinese has no spaces to break at.
    let separator = if is_chinese() {
        WordSeparator::UnicodeBreakProperties
    } else {
        WordSeparator::AsciiSpace
    };
    let options = Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options.word_separator(separator)).into_iter().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_counts_columns_and_keeps_words_whole() {
        assert_eq!(wrap("ab cd 样例 e\nlongword f", 5), ["ab cd", "样例", "e", "longword", "f"]);
    }

    #[test]
    fn shortening_and_padding_count_columns() {
        assert_eq!(shorten("abcdefg", 7), "abcdefg");
        assert_eq!(shorten("abcdefgh", 7), "abcd...");
        assert_eq!(shorten("样例输入", 7), "样例...");
        assert_eq!(pad("样例", 5), "样例 ");
    }
}
