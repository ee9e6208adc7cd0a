//! The values that a program prints.

use std::fmt;
use std::ops::Range;

/// A number, or `Inf` in any spelling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Value(f64);

impl Value {
    pub const INF: Value = Value(f64::INFINITY);

    /// Whether it says the same as the right value. Many students write -1 for `Inf`.
    pub fn means(self, right: Value) -> bool {
        self == right || (right == Value::INF && self == Value(-1.0))
    }
}

impl From<u8> for Value {
    fn from(number: u8) -> Value {
        Value(number.into())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if *self == Value::INF { f.pad("Inf") } else { self.0.fmt(f) }
    }
}

/// A value, and where it stands in its output.
#[derive(Clone)]
pub struct Token {
    pub value: Value,
    pub span: Range<usize>,
}

/// The values in a part of the output, without labels such as `1:` and names such as `a1`.
pub fn tokens(output: &str, part: Range<usize>) -> Vec<Token> {
    let mut values = Vec::new();
    let mut start = part.start;
    while start < part.end {
        let span = start..start + token_length(&output[start..part.end]);
        start = span.end;
        // This also reads `inf` and `infinity`, in any letter case.
        let Ok(number) = output[span.clone()].parse() else { continue };
        let is_label = output[span.end..part.end].trim_start_matches(' ').starts_with([':', '：']);
        if !is_label {
            values.push(Token { value: Value(number), span });
        }
    }
    values
}

/// The length of the number, the word, the name or the single character that opens the text.
fn token_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let end_of = |start: usize, fits: fn(&u8) -> bool| {
        start + bytes[start..].iter().take_while(|byte| fits(byte)).count()
    };
    match bytes {
        // This is meant as a line end, so its letter starts no name.
        [b'/', b'n', ..] => 2,
        [b'-' | b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..] | [b'0'..=b'9', ..] => {
            let end = end_of(1, u8::is_ascii_digit);
            let has_fraction = matches!(bytes[end..], [b'.', b'0'..=b'9', ..]);
            if has_fraction { end_of(end + 1, u8::is_ascii_digit) } else { end }
        }
        [b'a'..=b'z' | b'A'..=b'Z', ..] => end_of(1, u8::is_ascii_alphabetic),
        _ => text.chars().next().map_or(1, char::len_utf8),
    }
}
