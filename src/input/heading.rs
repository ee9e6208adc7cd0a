//! Tells a heading such as `Sample Input`, copied along with the data, from bad data.

use super::text::narrow;

pub const AMBIGUOUS: &str =
    "this line looks like a heading, but it holds a digit; delete or correct it";

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Heading,
    /// `Example 1` may be a heading, or data with a slip in it.
    HeadingWithDigit,
    Other,
}

pub fn classify(line: &[u8]) -> Line {
    let text = str::from_utf8(line).map(String::from).ok();
    let Some(text) = text.or_else(|| sketch_gbk(line)) else {
        return Line::Other;
    };
    let is_control = |c: char| c.is_control() && !c.is_whitespace();
    if text.contains(is_control) || !text.contains(char::is_alphabetic) {
        Line::Other
    } else if text.contains(|c| narrow(c).is_ascii_digit()) {
        Line::HeadingWithDigit
    } else {
        Line::Heading
    }
}

/// Decodes GBK only as far as `classify` cares, which takes no table: one Han
/// character stands for them all, and a full stop for every symbol.
fn sketch_gbk(line: &[u8]) -> Option<String> {
    let mut bytes = line.iter().copied();
    let mut text = String::new();
    while let Some(lead) = bytes.next() {
        text.push(match lead {
            0x00..=0x7f => lead.into(),
            0x80 | 0xff => return None,
            _ => match (lead, bytes.next()?) {
                (_, 0x00..=0x3f | 0x7f | 0xff) => return None,
                // Row A3 is ASCII at full width.
                (0xa3, trail @ 0xa1..) => char::from(trail - 0x80),
                (0xa1..=0xa9, _) => '.',
                _ => '汉',
            },
        });
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_has_a_letter_and_no_digit_or_control() {
        for (line, expected) in [
            (&b"Sample\tInput:"[..], Line::Heading),
            ("输入：".as_bytes(), Line::Heading),
            (b"Input #1", Line::HeadingWithDigit),
            ("示例１".as_bytes(), Line::HeadingWithDigit),
            (b"Input\x1b", Line::Other),
            (b"-----", Line::Other),
            ("？？".as_bytes(), Line::Other),
        ] {
            assert_eq!(classify(line), expected, "{}", line.escape_ascii());
        }
    }

    #[test]
    fn gbk_is_held_to_the_same_rule() {
        for (line, expected) in [
            (&b"\xca\xe4\xc8\xeb\xa3\xba"[..], Line::Heading), // 输入：
            (b"\xa3\xc1", Line::Heading),                      // Ａ
            (b"\x81\x40:", Line::Heading),                     // 丂:
            (b"\xca\xbe\xc0\xfd\xa3\xb0", Line::HeadingWithDigit), // 示例０
            (b"\xca\xbe\xc0\xfd 9", Line::HeadingWithDigit),
            (b"\xa1\xbe\xa3\xbf\xa1\xbf", Line::Other), // 【？】
            (b"\xa3\xb9", Line::Other),                 // ９
            (b"Input\xca", Line::Other),
            (b"Input\xca\x31", Line::Other),
            (b"Input\xff\xca", Line::Other),
        ] {
            assert_eq!(classify(line), expected, "{}", line.escape_ascii());
        }
    }
}
