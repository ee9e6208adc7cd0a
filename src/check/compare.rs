//! Compares two outputs as a judge does.

use std::iter;

use super::verdict::Verdict;

/// A line and a byte in it, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub byte: usize,
}

/// The first difference, and where it is in each output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub verdict: Verdict,
    pub expected: Place,
    pub actual: Place,
}

/// The lines that count: judges forgive CRLF, trailing spaces and trailing blank lines.
pub fn lines(output: &[u8]) -> Vec<&[u8]> {
    let mut lines = Vec::from_iter(output.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end));
    while lines.pop_if(|line| line.is_empty()).is_some() {}
    lines
}

pub fn compare(expected: &[u8], actual: &[u8]) -> Option<Difference> {
    let (expected, actual) = (lines(expected), lines(actual));
    // Values first, so that a wrong one is marked even where the spacing is wrong too.
    let mut pairs = iter::zip(values(&expected), values(&actual));
    if let Some(((_, expected), (_, actual))) = pairs.find(|((a, _), (b, _))| a != b) {
        return Some(Difference { verdict: Verdict::WrongAnswer, expected, actual });
    }
    let line = iter::zip(&expected, &actual).position(|(a, b)| a != b)?;
    let byte = iter::zip(expected[line], actual[line]).take_while(|(a, b)| a == b).count();
    let place = Place { line, byte };
    Some(Difference { verdict: Verdict::PresentationError, expected: place, actual: place })
}

/// Every value, then an empty one for the end, so that a shorter output differs.
fn values<'a>(lines: &[&'a [u8]]) -> Vec<(&'a [u8], Place)> {
    let mut values = Vec::new();
    for (line, text) in lines.iter().enumerate() {
        let mut byte = 0;
        for value in text.split(u8::is_ascii_whitespace) {
            if !value.is_empty() {
                values.push((value, Place { line, byte }));
            }
            byte += value.len() + 1;
        }
    }
    values.push((b"", Place { line: lines.len(), byte: 0 }));
    values
}

#[cfg(test)]
mod tests {
    use super::*;
    use Verdict::{PresentationError, WrongAnswer};

    #[test]
    fn verdicts_and_places_in_the_actual_output() {
        for (actual, expected) in [
            ("  1 12\n  0\n", None),
            ("  1 12 \r\n  0", None),
            ("  1 12\n  0\n \n\r\n", None),
            ("1 12\n0\n", Some((PresentationError, 0, 0))),
            ("  1 12  0\n", Some((PresentationError, 0, 6))),
            ("  1 12\n\n  0\n", Some((PresentationError, 1, 0))),
            (" 11  2\n  0\n", Some((WrongAnswer, 0, 1))),
            ("1 12 7\n", Some((WrongAnswer, 0, 5))),
            ("  1 12\n", Some((WrongAnswer, 1, 0))),
            ("  1 12\n  0\n0", Some((WrongAnswer, 2, 0))),
            ("", Some((WrongAnswer, 0, 0))),
        ] {
            let found = compare(b"  1 12\n  0\n", actual.as_bytes());
            let found = found.map(|found| (found.verdict, found.actual.line, found.actual.byte));
            assert_eq!(found, expected, "{actual:?}");
        }
    }
}
