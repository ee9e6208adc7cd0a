//! Reads a program's output as a teacher would: for its values, whatever stands around them.
//!
//! In both problems an answer is made of rows of four values: one row for a pair, and four
//! for a game. A line with any other number of values is a heading, a prompt or the like.
//! For example, `Case 1: king=3 queen=1 rook=1 bishop=INF` gives the row 3, 1, 1, Inf.

use std::ops::Range;

use super::form::{self, FormFault};
use super::value::{Token, Value, tokens};

const ROW: usize = 4;

pub struct Answers {
    /// All the values that the program printed, and all the right ones.
    pub printed: Vec<Value>,
    pub right: Vec<Value>,
    /// Where each printed value stands in the output.
    spans: Vec<Range<usize>>,
    /// How many values make one answer.
    size: usize,
    /// Known only if the number of values is right.
    pub form: Option<FormFault>,
    /// Whether values are missing only because the spaces between them are.
    pub is_joined: bool,
}

impl Answers {
    pub fn read(expected: &str, actual: &str, rows: usize) -> Answers {
        let right = in_rows(expected, false);
        let (whole, all) = (in_rows(actual, rows == 1), tokens(actual, 0..actual.len()));
        let is_joined = all.len() != ROW * actual.lines().count() && has_the_digits(&all, &right);
        // Rows are the usual reading. The others are for output whose spaces or line ends are wrong.
        let printed = match split_joined(&all, actual, &right, expected) {
            Some(split) => split,
            None if whole.is_empty() && all.len() == right.len() => all,
            None => whole,
        };
        let mut form = None;
        if printed.len() == right.len() {
            form = form::fault((expected, &right), (actual, &printed));
        }
        let size = rows * ROW;
        let spans = printed.iter().map(|token| token.span.clone()).collect();
        let values = |tokens: Vec<Token>| tokens.into_iter().map(|token| token.value).collect();
        Answers { printed: values(printed), right: values(right), spans, size, form, is_joined }
    }

    /// Whether there is one whole answer for each case, and no more.
    pub fn is_whole(&self) -> bool {
        self.printed.len() == self.right.len()
    }

    /// Whether a whole further answer follows one for each case.
    pub fn has_surplus(&self) -> bool {
        self.printed.len() >= self.right.len() + self.size
    }

    /// The part of the output that holds these printed values.
    pub fn span(&self, values: Range<usize>) -> Option<Range<usize>> {
        let spans = self.spans.get(values)?;
        Some(spans.first()?.start..spans.last()?.end)
    }

    /// The whole answers that the program printed.
    pub fn each_printed(&self) -> impl ExactSizeIterator<Item = &[Value]> {
        self.printed.chunks_exact(self.size)
    }

    /// The values of the first row that is like no right row, if all the right rows stand among
    /// the others, in order.
    pub fn extra_row(&self) -> Option<Range<usize>> {
        // A second mistake may spoil up to half of a row.
        (ROW / 2..=ROW).rev().find_map(|least| {
            let is_like =
                |printed: &[Value], right: &[Value]| right_values(printed, right) >= least;
            let mut right = self.right.chunks(ROW).peekable();
            let mut extra = Vec::from_iter(self.printed.chunks(ROW).enumerate());
            extra.retain(|(_, printed)| right.next_if(|right| is_like(printed, right)).is_none());
            let &(index, row) = extra.first().filter(|_| right.peek().is_none())?;
            let is_new = !self.right.chunks(ROW).any(|right| is_like(row, right));
            is_new.then(|| ROW * index..ROW * index + row.len())
        })
    }

    /// How many values are right, once so many of the first answers are skipped.
    pub fn right_values(&self, skipped: usize) -> usize {
        right_values(self.printed.get(skipped * self.size..).unwrap_or_default(), &self.right)
    }

    /// How many answers are right, counted from the first to the first that is not.
    pub fn right_from_the_start(&self) -> usize {
        let pairs = self.each_printed().zip(self.right.chunks_exact(self.size));
        pairs.take_while(|(printed, right)| agree(printed, right)).count()
    }
}

pub fn agree(printed: &[Value], right: &[Value]) -> bool {
    printed.len() == right.len() && right_values(printed, right) == right.len()
}

fn right_values(printed: &[Value], right: &[Value]) -> usize {
    printed.iter().zip(right).filter(|&(printed, &right)| printed.means(right)).count()
}

/// The values of a right output.
pub fn values(output: &str) -> Vec<Value> {
    in_rows(output, false).into_iter().map(|token| token.value).collect()
}

/// Whether there are too few values, but most of the digits of the missing ones are there.
fn has_the_digits(printed: &[Token], right: &[Token]) -> bool {
    let length = |token: &Token| if token.value == Value::INF { 1 } else { token.span.len() };
    let digits = |tokens: &[Token]| tokens.iter().map(length).sum::<usize>();
    2 * digits(right).saturating_sub(digits(printed)) < right.len().saturating_sub(printed.len())
}

/// Only an answer of one row can hold `Inf`.
fn in_rows(output: &str, has_inf: bool) -> Vec<Token> {
    let mut values = Vec::new();
    let mut start = 0;
    for line in output.split_inclusive('\n') {
        values.extend(rows_of_line(output, start..start + line.len(), has_inf));
        start += line.len();
    }
    values
}

fn rows_of_line(output: &str, line: Range<usize>, has_inf: bool) -> Vec<Token> {
    let mut values = tokens(output, line.clone());
    // One word after three numbers stands for `Inf`, as in `3 1 1 impossible`.
    if has_inf
        && let [_, _, third] = &values[..]
        && let rest = output[third.span.end..line.end].trim_end()
        && let word = rest.trim_start()
        && !word.is_empty()
        && word.chars().all(char::is_alphabetic)
    {
        let end = third.span.end + rest.len();
        values.push(Token { value: Value::INF, span: end - word.len()..end });
    }
    // A prompt may hold numbers, but then some text stands between them and the row.
    let extra = values.len() % ROW;
    let has_prompt = (1..values.len()).contains(&extra)
        && !output[values[extra - 1].span.end..values[extra].span.start].trim().is_empty();
    if extra == 0 || has_prompt { values.split_off(extra) } else { Vec::new() }
}

/// Cuts numbers that a lost space has joined, if that gives exactly the right values.
fn split_joined(
    printed: &[Token],
    actual: &str,
    right: &[Token],
    expected: &str,
) -> Option<Vec<Token>> {
    let mut right = right.iter();
    let mut split = Vec::new();
    for token in printed {
        let mut rest = token.span.clone();
        while !rest.is_empty() {
            let wanted = right.next()?;
            let spelling = &expected[wanted.span.clone()];
            let length = if actual[rest.clone()].starts_with(spelling) {
                spelling.len()
            } else if rest == token.span && token.value.means(wanted.value) {
                rest.len()
            } else {
                return None;
            };
            split.push(Token { value: wanted.value, span: rest.start..rest.start + length });
            rest.start += length;
        }
    }
    right.next().is_none().then_some(split)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RIGHT: &str = "2 1 2 1\n3 1 1 Inf\n";

    fn printed(actual: &str) -> String {
        let values = Answers::read(RIGHT, actual, 1).printed;
        Vec::from_iter(values.iter().map(Value::to_string)).join(" ")
    }

    #[test]
    fn prompts_labels_letter_case_and_spacing_hide_no_value() {
        for actual in [
            "请输入组数：2 1 2 1\r\n3 1 1 INF",
            "Case 1: 王:2 后:1 车:2 象:1\nCase 2: 王:3 后:1 车:1 象:inf\n",
            "Give 0 to 20 pairs> 2 1 2 1\na1 c3\nx=0 y=3\n3,1,1,Infinity\n",
            "a1 c3 2 1 2 1 f5 f8 3 1 1 -1",
            "2.000 1 2 01\n3 1 1 无法到达\n",
            "212 13 1 1Inf",
            "2 1 2 1/n3 1 1 Inf/n",
            "2\n1\n2\n1\n3\n1\n1\nInf\n",
        ] {
            assert_eq!(printed(actual), "2 1 2 1 3 1 1 Inf", "{actual}");
        }
    }

    #[test]
    fn wrong_values_are_read_as_they_are() {
        assert_eq!(printed("n=14 1 2 1\n-3 1 1.5 Inf\n"), "14 1 2 1 -3 1 1.5 Inf");
        assert_eq!(printed("4\n1\n2\n1\n3\n1\n1\n2\n"), "4 1 2 1 3 1 1 2");
    }

    #[test]
    fn a_line_with_a_value_too_many_or_too_few_is_no_answer() {
        assert_eq!(printed("2 1 2 1 2\n3 1 1 Inf\n"), "3 1 1 Inf");
        assert_eq!(printed("2 1 2 1\n3 1 1\n"), "2 1 2 1");
    }
}
