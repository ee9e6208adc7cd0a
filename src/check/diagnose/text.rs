//! What a wrong output shows when it is read as a person reads it.

use std::iter;

use crate::check::Advice;
use crate::check::judge::{compare, lines};

/// Text beside the right answers.
pub struct Stray {
    pub text: String,
    /// The line that it stands on, from 0.
    pub line: usize,
    /// Whether it shares that line with an answer.
    pub attached: bool,
}

/// What else the output holds, if it holds every expected line, in order.
pub fn strays(expected: &str, actual: &str) -> Option<Vec<Stray>> {
    let mut wanted = lines(expected).map(tokens).peekable();
    let mut strays = Vec::new();
    for (line, text) in lines(actual).enumerate() {
        let (found, mut start) = (tokens(text), 0);
        let mut keep = |tokens: &[&str], attached| {
            if let (Some(first), Some(last)) = (tokens.first(), tokens.last()) {
                let at = |token: &str| token.as_ptr().addr() - text.as_ptr().addr();
                strays.push(Stray {
                    text: text[at(first)..at(last) + last.len()].to_owned(),
                    line,
                    attached,
                });
            }
        };
        while let Some(answer) = wanted.peek()
            && let Some(at) = found[start..].windows(answer.len()).position(|part| part == answer)
        {
            keep(&found[start..start + at], true);
            start += at + answer.len();
            wanted.next();
        }
        keep(&found[start..], start > 0);
    }
    wanted.next().is_none().then_some(strays)
}

/// Whether a text holds only numbers and the words of the sample's answers.
pub fn is_made_of_answers<P: Advice>(text: &str) -> bool {
    let sample = P::output(&P::sample());
    let words = tokens(&sample);
    tokens(text).iter().all(|token| is_number(token) || words.contains(token))
}

/// Whether a line looks like the first line of an answer, whatever its numbers.
pub fn opens_an_answer<P: Advice>(line: &str) -> bool {
    let shape = |line| {
        Vec::from_iter(
            tokens(line).into_iter().map(|token| Some(token).filter(|_| !is_number(token))),
        )
    };
    let sample = P::output(&P::sample());
    lines(&sample).step_by(P::ANSWER_LINES).any(|first| shape(first) == shape(line))
}

/// How many cases are answered, if the output is the right answers to the first ones.
pub fn cases_answered<P: Advice>(expected: &str, actual: &str) -> Option<usize> {
    let printed = lines(actual).count();
    let start = String::from_iter(expected.split_inclusive('\n').take(printed));
    (printed.is_multiple_of(P::ANSWER_LINES) && compare(&start, actual).is_none())
        .then_some(printed / P::ANSWER_LINES)
}

/// Whether the values are all right, whatever words and signs stand for or between them.
pub fn has_the_values<P: Advice>(expected: &str, actual: &str) -> bool {
    // Anything but a number counts as the same word: `Inf`, `inf` and `-1` mean one thing.
    let values = |text: &str| {
        let words =
            text.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|word| !word.is_empty());
        Vec::from_iter(words.map(|word| word.parse::<u64>().ok()))
    };
    if P::ANSWER_LINES == 1 {
        return values(expected) == values(actual);
    }
    // A heading may say anything and hold a number or none, so match each answer from its end.
    let numbers = |text| Vec::from_iter(tokens(text).into_iter().flat_map(str::parse::<i64>));
    let (right, printed) = (numbers(expected), numbers(actual));
    let cases = lines(expected).count() / P::ANSWER_LINES;
    cases > 0
        && [right.len(), right.len() - cases].contains(&printed.len())
        && iter::zip(right.chunks(right.len() / cases), printed.chunks(printed.len() / cases))
            .all(|(right, printed)| printed.ends_with(&right[1..]))
}

/// Numbers with their signs, words, and every other visible character on its own.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let goes_on = |c: char| match first {
            '0'..='9' | '-' => c.is_ascii_digit(),
            _ => first.is_ascii_alphabetic() && c.is_ascii_alphabetic(),
        };
        let rest = text[first.len_utf8()..].trim_start_matches(goes_on);
        if !first.is_ascii_whitespace() {
            tokens.push(&text[..text.len() - rest.len()]);
        }
        text = rest;
    }
    tokens
}

fn is_number(token: &str) -> bool {
    token.ends_with(|c: char| c.is_ascii_digit())
}
