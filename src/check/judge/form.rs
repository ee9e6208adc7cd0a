//! How an output's form differs from the right one, whether or not its values do.

use std::iter;

use super::value::{Token, tokens};
use crate::suite::lines;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormFault {
    ExtraText(String),
    /// A line that belongs to the output, but not there.
    Moved(String),
    Wording {
        expected: String,
        actual: String,
    },
    Spacing,
}

/// An output, and the values that were read from it.
type Reading<'a> = (&'a str, &'a [Token]);

/// The first fault that applies. Both outputs must hold the same number of values.
pub fn fault(expected: Reading, actual: Reading) -> Option<FormFault> {
    let both_gaps = || iter::zip(gaps(expected), gaps(actual));
    if let Some(text) = both_gaps().find_map(|(heading, gap)| extra_text(heading, gap)) {
        let is_due = gaps(expected).any(|heading| heading == text);
        return Some(if is_due { FormFault::Moved } else { FormFault::ExtraText }(text.to_owned()));
    }
    let pairs = iter::zip(expected.1, actual.1);
    let spellings = pairs
        .filter(|(right, printed)| printed.value.means(right.value))
        .map(|(right, printed)| (&expected.0[right.span.clone()], &actual.0[printed.span.clone()]));
    for (right, printed) in both_gaps().chain(spellings) {
        if !same_but_for_spaces(right, printed) {
            return Some(FormFault::Wording { expected: right.into(), actual: printed.into() });
        }
    }
    let has_other_lines = lines(expected.0).count() != lines(actual.0).count();
    let has_other_spaces = iter::zip(lines(expected.0), lines(actual.0)).any(is_misspaced);
    (has_other_lines || has_other_spaces).then_some(FormFault::Spacing)
}

fn is_misspaced((right, printed): (&str, &str)) -> bool {
    if right == printed || !same_but_for_spaces(right, printed) {
        return false;
    }
    // `1 12` and `11 2` have the same digits, but they differ in their values.
    let values =
        |line: &str| Vec::from_iter(tokens(line, 0..line.len()).iter().map(|one| one.value));
    let (right_values, printed_values) = (values(right), values(printed));
    right_values == printed_values || right_values.len() != printed_values.len()
}

/// The text before the first value, between each two, and after the last.
fn gaps<'a>((text, values): Reading<'a>) -> impl Iterator<Item = &'a str> {
    let starts = iter::once(0).chain(values.iter().map(|token| token.span.end));
    let ends = values.iter().map(|token| token.span.start).chain([text.len()]);
    iter::zip(starts, ends).map(|(start, end)| text[start..end].trim_ascii())
}

/// What a gap holds besides its heading. Most gaps should have no heading, and be empty.
fn extra_text<'a>(heading: &str, gap: &'a str) -> Option<&'a str> {
    if same_but_for_spaces(heading, gap) {
        return None;
    }
    let mut parts = Vec::from_iter(gap.lines().filter(|line| !line.trim_ascii().is_empty()));
    if !heading.is_empty() {
        // One line stands for the heading, however it is worded.
        let named = parts.iter().rposition(|line| line.to_lowercase().contains("case"));
        let line = parts.remove(named.or(parts.len().checked_sub(1))?);
        if let Some((before, after)) = line.split_once(heading) {
            parts.extend([before, after]);
        }
    }
    parts.into_iter().map(str::trim_ascii).find(|part| !part.is_empty())
}

fn same_but_for_spaces(one: &str, other: &str) -> bool {
    let visible = |byte: &u8| !byte.is_ascii_whitespace();
    one.bytes().filter(visible).eq(other.bytes().filter(visible))
}

#[cfg(test)]
mod tests {
    use super::FormFault::{self, *};
    use crate::check::judge::Answers;

    fn fault(actual: &str) -> Option<FormFault> {
        Answers::read("#Case 1:\n  1 12  0  0\n  2  3  4  5\n", actual, 2).form
    }

    #[test]
    fn extra_text_comes_before_wording_and_spacing() {
        for (actual, text) in [
            ("n=#Case 1:\n1 12 0 0\n2 3 4 5", "n="),
            ("Start\ncase 1\n1 12 0 0\n2 3 4 5", "Start"),
            ("#Case 1:\n1 12 0 0\n2 3 4 5\n7 3\n", "7 3"),
        ] {
            assert_eq!(fault(actual), Some(ExtraText(text.to_owned())));
        }
    }

    #[test]
    fn a_heading_in_the_wrong_place_is_no_extra_text() {
        let heading = Some(Moved("#Case 1:".to_owned()));
        assert_eq!(fault("1 12 0 0\n2 3 4 5\n#Case 1:"), heading);
    }

    #[test]
    fn wording_comes_before_spacing() {
        for heading in ["Case #1:", "#Case 0:", "#Case 1：", ""] {
            let expected = Wording { expected: "#Case 1:".to_owned(), actual: heading.to_owned() };
            assert_eq!(fault(&format!("{heading}\n1 12 0 0\n2 3 4 5")), Some(expected));
        }
    }

    #[test]
    fn the_form_is_judged_apart_from_the_values() {
        assert_eq!(fault("#Case 1:\n1 0 0 0\n2 3 4 5"), Some(Spacing));
        assert_eq!(fault("#Case 1:\n  1  0  0  0\n  2  3  4  5"), None);
        assert_eq!(fault("#Case 1:\n 11  2  0  0\n  2  3  4  5"), None);
        assert_eq!(fault("#Case 1:\n112  0  0\n  2  3  4  5"), Some(Spacing));
    }
}
