//! Headings such as `Sample Input 1`, copied along with the data: telling them
//! from bad data, skipping them, and naming them where they cause an error.

use anyhow::{Result, bail};

use super::reader::CTRL_Z;
use super::text::{Symbol, narrow};
use super::{Count, Field, Reader};
use crate::terminal::{decode, tr};

/// Bytes that all the headings may hold between them, line ends aside.
const MAX_SIZE: usize = 1024;
const KNOWN_WORDS: [&str; 6] = ["示例", "样例", "输入", "sample", "example", "input"];
const OUTPUT_WORDS: [&str; 2] = ["输出", "output"];
/// The button that web pages put beside a sample.
const COPY_WORDS: [&str; 2] = ["复制", "copy"];

fn ambiguous() -> String {
    tr!(
        "this line looks like a heading, but it holds a digit; delete or correct it",
        "这一行像是标题，里面却有数字，请删掉或改正"
    )
}

fn needs_count() -> String {
    tr!(
        "the text above was taken for a heading, so a count must follow",
        "上面的文字被当成了标题，标题后面必须是组数或步数"
    )
}

#[derive(Debug, PartialEq, Eq)]
enum Heading {
    /// It opens with a known word, and may end in a number.
    Known,
    Copy,
    /// Any other letters, with no digit.
    Unknown,
    /// `Input: 1` may be a heading, or may hold the count.
    Ambiguous,
}

impl Reader<'_> {
    /// Goes from the first value of a heading to the `T` below the last one.
    pub(super) fn skip_headings<T: Field>(&mut self) -> Result<()> {
        let (mut room, mut is_known) = (MAX_SIZE, false);
        let mut refusal = self.value.refuse::<T>();
        loop {
            let line = self.rest_of_line(room)?;
            match classify(&line) {
                None => bail!(refusal),
                Some(Heading::Ambiguous) => bail!(refusal.hint(ambiguous())),
                Some(_) if line.len() > room => {
                    bail!(
                        refusal.hint(tr!(
                            "headings may hold 1 KiB in all",
                            "标题加起来不能超过 1 KiB"
                        ))
                    )
                }
                Some(Heading::Copy) => {}
                Some(heading) => is_known = heading == Heading::Known,
            }
            room -= line.len();
            if !self.scan()? {
                bail!(
                    self.ends_early::<Count>(&tr!("the input ends early", "输入提前结束了"))
                        .hint(needs_count())
                );
            }
            if self.value.is::<Count>() || (is_known && self.value.is::<T>()) {
                return Ok(());
            }
            refusal =
                if is_known { self.value.refuse::<T>() } else { self.value.refuse::<Count>() };
            // Without this, a first pair of `ab cd` would vanish as a heading.
            if self.value.is::<T>() {
                bail!(refusal.hint(needs_count()));
            }
        }
    }

    /// Advice on a value that was refused further down, if it is part of a heading.
    pub(super) fn heading_hint(&mut self) -> Option<String> {
        let heading = classify(&self.value.typed);
        let mut text = normalise(&self.value.typed)?;
        if strip_word(&text, &KNOWN_WORDS).is_some() {
            text = normalise(&self.rest_of_line(MAX_SIZE).ok()?)?;
        }
        let after_known_word = strip_word(&text, &KNOWN_WORDS).unwrap_or(&text).trim_start();
        if strip_word(after_known_word, &OUTPUT_WORDS).is_some() {
            return Some(tr!(
                "the sample's output was copied too; delete from this line on",
                "样例输出也被复制进来了，请删掉这一行和后面的内容"
            ));
        }
        // A heading may also follow the count on its line, as in `1 Input`.
        let follows_count = self.after_first_count == Some(self.value.position);
        (follows_count && heading.is_some() && has_word(&text)).then(ambiguous)
    }

    /// The latest value with the rest of its line, or enough of that to exceed `room`.
    fn rest_of_line(&mut self, room: usize) -> Result<Vec<u8>> {
        let mut line = self.value.typed.clone();
        // A value that was cut off has no separator, and holds the previous symbol itself.
        let mut symbol =
            if self.value.is_too_long() { self.text.next()? } else { self.text.previous() };
        while let Some(part) = symbol
            && !matches!(part, Symbol::Char('\n' | '\r' | CTRL_Z))
            && line.len() <= room
        {
            part.push_to(&mut line);
            symbol = self.text.next()?;
        }
        Ok(line)
    }
}

fn classify(line: &[u8]) -> Option<Heading> {
    let text = normalise(line)?;
    let has_control = text.contains(|c: char| c.is_control() && !c.is_whitespace());
    if has_control || !text.contains(char::is_alphabetic) {
        return None;
    }
    if COPY_WORDS.contains(&text.as_str()) {
        return Some(Heading::Copy);
    }
    let is_digit = |c: char| c.is_ascii_digit();
    let is_known = strip_word(&text, &KNOWN_WORDS).is_some();
    if !text.contains(is_digit) {
        return Some(if is_known { Heading::Known } else { Heading::Unknown });
    }
    let words = text.strip_suffix(':').unwrap_or(&text).trim_end().trim_end_matches(is_digit);
    // A single letter before the number may make a square, as in `Input a1` or `Inputa1`.
    let last_word = words.rsplit(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    let last_word = strip_word(last_word, &KNOWN_WORDS).unwrap_or(last_word);
    let words = words.trim_end_matches(|c: char| c == '#' || c.is_whitespace());
    let ends_in_word = words.ends_with(char::is_alphabetic) && last_word.len() != 1;
    if is_known && ends_in_word && !words.contains(is_digit) {
        return Some(Heading::Known);
    }
    has_word(&text).then_some(Heading::Ambiguous)
}

/// Whether it holds Chinese, or three letters in a row. `i9 c3` is only a bad pair.
fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() >= 3)
}

/// A line in lower case and ordinary width, whether it is in UTF-8 or GBK.
fn normalise(line: &[u8]) -> Option<String> {
    Some(String::from_iter(decode(line)?.trim().chars().map(narrow)).to_lowercase())
}

/// What follows one of the words, if the text opens with one.
fn strip_word<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| text.strip_prefix(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lines, in UTF-8 or GBK, that are not classified as expected.
    fn misjudged(lines: &str, expected: Option<Heading>) -> Vec<&str> {
        let gbk = |line| encoding_rs::GBK.encode(line).0;
        let wrong = |&line: &_| {
            classify(str::as_bytes(line)) != expected || classify(&gbk(line)) != expected
        };
        lines.split('|').filter(wrong).collect()
    }

    #[test]
    fn a_known_word_may_end_in_one_number_and_a_colon() {
        let lines = "Sample\tInput:|输入：|Input #1|INPUT#12:|示例１|样例输入 2：|example 3 |Sample Input1|Inputs 1";
        assert_eq!(misjudged(lines, Some(Heading::Known)), [""; 0]);
    }

    #[test]
    fn any_other_digit_among_words_is_ambiguous() {
        let lines =
            "Input: 1|输入：1|Input 1 7 3|Input 1 a1 c3|Test 1|第1组|Input 1.|Input -1|Input 1::";
        assert_eq!(misjudged(lines, Some(Heading::Ambiguous)), [""; 0]);
    }

    #[test]
    fn so_is_a_heading_that_ends_in_a_square() {
        let lines = "Input a1|Input: H8:|样例输入a1|输入：ａ１|Sample,c3|Inputa1";
        assert_eq!(misjudged(lines, Some(Heading::Ambiguous)), [""; 0]);
    }

    #[test]
    fn other_letters_make_a_heading_but_not_a_known_one() {
        assert_eq!(misjudged("ab cd|Ａ|丂:|The input", Some(Heading::Unknown)), [""; 0]);
    }

    #[test]
    fn bad_data_is_no_heading() {
        assert_eq!(misjudged("i9 c3|aa1 c3|Input\x1b|-----|【？】|９", None), [""; 0]);
        assert_eq!(
            [&b"Input\xca"[..], b"Input\xca\x31", b"Input\xff\xca"].map(classify),
            [None, None, None]
        );
    }
}
