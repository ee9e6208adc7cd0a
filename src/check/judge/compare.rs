//! Compares two outputs as a judge does.

use std::{fmt, iter};

use crate::suite::lines;

/// The results of judging, under the names that judges give them. The nearest to right is last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    CompileError,
    OutputLimitExceeded,
    MemoryLimitExceeded,
    TimeLimitExceeded,
    RuntimeError,
    WrongAnswer,
    PresentationError,
    Accepted,
}

impl Verdict {
    /// Scripts rely on these names.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Accepted => "Accepted",
            Verdict::WrongAnswer => "Wrong Answer",
            Verdict::PresentationError => "Presentation Error",
            Verdict::RuntimeError => "Runtime Error",
            Verdict::TimeLimitExceeded => "Time Limit Exceeded",
            Verdict::MemoryLimitExceeded => "Memory Limit Exceeded",
            Verdict::OutputLimitExceeded => "Output Limit Exceeded",
            Verdict::CompileError => "Compile Error",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A line and a byte in it, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub line: usize,
    pub byte: usize,
}

/// The first difference, and where it is in each output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub verdict: Verdict,
    pub expected: Location,
    pub actual: Location,
}

pub fn compare(expected: &str, actual: &str) -> Option<Difference> {
    if lines(expected).eq(lines(actual)) {
        return None;
    }
    if !only_spacing_differs(expected, actual) {
        // By values, so that a wrong one is marked even where the spacing is wrong too.
        let mut pairs = iter::zip(values(expected), values(actual));
        let ((_, expected), (_, actual)) = pairs.find(|((a, _), (b, _))| a != b)?;
        return Some(Difference { verdict: Verdict::WrongAnswer, expected, actual });
    }
    let mut pairs = iter::zip(lines(expected), lines(actual)).enumerate();
    let (line, (expected, actual)) = pairs.find(|(_, (a, b))| a != b)?;
    let byte = iter::zip(expected.bytes(), actual.bytes()).take_while(|(a, b)| a == b).count();
    let location = Location { line, byte };
    Some(Difference { verdict: Verdict::PresentationError, expected: location, actual: location })
}

/// White space may be added or lost anywhere, except inside a number: `11 2` is not `1 12`.
fn only_spacing_differs(expected: &str, actual: &str) -> bool {
    // Each visible character, and whether it carries a number on.
    fn characters(text: &str) -> impl Iterator<Item = (u8, bool)> {
        let pairs = iter::zip(iter::once(b' ').chain(text.bytes()), text.bytes());
        let visible = pairs.filter(|(_, byte)| !byte.is_ascii_whitespace());
        visible.map(|(before, byte)| (byte, before.is_ascii_digit() && byte.is_ascii_digit()))
    }
    characters(expected).count() == characters(actual).count()
        && iter::zip(characters(expected), characters(actual))
            .all(|((a, must_join), (b, joins))| a == b && (joins || !must_join))
}

/// Every value, then an empty one for the end, so that a shorter output differs.
fn values(output: &str) -> impl Iterator<Item = (&str, Location)> {
    let values = lines(output).enumerate().flat_map(|(line, text)| {
        let byte = move |value: &str| value.as_ptr().addr() - text.as_ptr().addr();
        text.split_ascii_whitespace()
            .map(move |value| (value, Location { line, byte: byte(value) }))
    });
    values.chain(iter::once_with(|| ("", Location { line: lines(output).count(), byte: 0 })))
}

#[cfg(test)]
mod tests {
    use super::*;
    use Verdict::{PresentationError, WrongAnswer};

    /// The verdict, and the location in the actual output.
    fn judged<const N: usize>(outputs: [&str; N]) -> [Option<(Verdict, usize, usize)>; N] {
        let found = outputs.map(|actual| compare("#Case 1:\n  1 12\n  0\n", actual));
        found.map(|found| found.map(|found| (found.verdict, found.actual.line, found.actual.byte)))
    }

    #[test]
    fn line_ends_and_trailing_space_are_forgiven() {
        assert_eq!(
            judged(["#Case 1:\r\n  1 12 \r\n  0", "#Case 1:\n  1 12\n  0\n \n\r\n"]),
            [None; 2]
        );
    }

    #[test]
    fn white_space_added_or_lost_is_a_presentation_error() {
        let outputs = [
            "#Case1:\n  1 12\n  0",
            "# Case 1 :\n1120",
            "#Case 1:\n1 12\n0",
            "#Case 1:\n  1 12\n\n  0",
        ];
        let locations = [(0, 5), (0, 1), (1, 0), (2, 0)];
        assert_eq!(
            judged(outputs),
            locations.map(|(line, byte)| Some((PresentationError, line, byte)))
        );
    }

    #[test]
    fn a_wrong_missing_or_extra_value_is_a_wrong_answer() {
        let outputs = [
            "#Case 1:\n 11  2\n  0",
            "#Case 1:\n1 12 7",
            "#Case 1:\n  1 12\n",
            "#Case 1:\n  1 12\n  0\n0",
            "",
        ];
        let locations = [(1, 1), (1, 5), (2, 0), (3, 0), (0, 0)];
        assert_eq!(judged(outputs), locations.map(|(line, byte)| Some((WrongAnswer, line, byte))));
    }
}
