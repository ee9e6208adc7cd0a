//! One value of the input, and the typed fields that it can be read as.

use std::fmt;

use super::text::narrow;
use super::{InputError, Position};
use crate::terminal::{escape, is_chinese, shorten, tr};

/// The longest value, in bytes of UTF-8. Without a limit, endless junk would never be refused.
const MAX_VALUE_SIZE: usize = 64;
const QUOTE_WIDTH: usize = 32;

/// Something that the input can hold. With its name and range, the error writes itself.
pub trait Field: Sized {
    /// As in "`x` is not a square".
    fn name() -> String;
    /// As in "expected a1 to h8".
    fn range() -> String;

    fn parse(text: &[u8]) -> Option<Self>;

    /// Advice on a text that `parse` refused.
    fn hint(_text: &[u8]) -> Option<String> {
        None
    }
}

/// The text between two separators, as it was typed.
pub struct Value {
    pub(super) typed: Vec<u8>,
    pub position: Position,
}

impl Value {
    pub(super) fn new(position: Position) -> Value {
        Value { typed: Vec::new(), position }
    }

    pub fn is<T: Field>(&self) -> bool {
        self.parse::<T>().is_some()
    }

    pub(super) fn parse<T: Field>(&self) -> Option<T> {
        if self.is_too_long() {
            return None;
        }
        // Nearly every value is ASCII, and needs no narrowed copy.
        T::parse(&self.typed).or_else(|| T::parse(&self.narrowed()))
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.typed.len() > MAX_VALUE_SIZE
    }

    fn narrowed(&self) -> Vec<u8> {
        let text = String::from_utf8_lossy(&self.typed);
        String::from_iter(text.chars().map(narrow)).into_bytes()
    }

    pub(super) fn refuse<T: Field>(&self) -> InputError {
        // Transcoding leaves this character where UTF-16 is damaged.
        let text = str::from_utf8(&self.typed).unwrap_or_default();
        if let Some(index) = text.chars().position(|c| c == char::REPLACEMENT_CHARACTER) {
            let position =
                Position { column: self.position.column + index as u64, ..self.position };
            let error = position.error(tr!(
                "found half a character (expected whole text)",
                "这里只有半个字符（应该是完整的文字）"
            ));
            return error.hint(tr!(
                "the file is damaged or cut short; save it again as UTF-8",
                "文件已损坏或不完整，请重新保存为 UTF-8"
            ));
        }
        let (name, range) = (T::name(), T::range());
        let mut error = self.position.error(if self.is_too_long() {
            tr!(
                "{self} is longer than {MAX_VALUE_SIZE} bytes (expected {name}, {range})",
                "{self} 超过了 {MAX_VALUE_SIZE} 字节（这里应该是{name}，范围：{range}）"
            )
        } else {
            tr!("{self} is not {name} (expected {range})", "{self} 不是{name}（范围：{range}）")
        });
        if !self.is_too_long() {
            error.refused = self.narrowed();
        }
        error.hint = self.hint().or_else(|| T::hint(&error.refused));
        error
    }

    /// Advice that holds whatever was expected.
    fn hint(&self) -> Option<String> {
        let typed = &self.typed;
        if typed.contains(&0) {
            Some(tr!(
                "this is not text, or UTF-16 without a byte-order mark; save the file as UTF-8",
                "这不是文本，或者是不带 BOM 的 UTF-16，请把文件保存为 UTF-8"
            ))
        } else if str::from_utf8(typed).is_err() {
            Some(tr!(
                "this is not UTF-8; save the file as UTF-8",
                "文件的编码不是 UTF-8，请把它保存为 UTF-8"
            ))
        } else if typed.iter().all(|&byte| byte == b'?') {
            Some(tr!(
                "a PowerShell pipe turns all but ASCII into `?`; give the file as an argument",
                "PowerShell 的管道会把中文变成 `?`，请把文件名直接写在命令后面"
            ))
        } else {
            None
        }
    }
}

/// Prints quoted, escaped and cut short.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "`{}`", shorten(&escape(&self.typed), QUOTE_WIDTH))
    }
}

/// Decimal digits and nothing else: leading zeros, but no sign.
pub fn number<T: TryFrom<u64>>(text: &[u8]) -> Option<T> {
    let value = text.iter().try_fold(0_u64, |value, &byte| {
        let digit = char::from(byte).to_digit(10)?;
        value.checked_mul(10)?.checked_add(digit.into())
    })?;
    value.try_into().ok().filter(|_| !text.is_empty())
}

/// How many pairs or moves the input promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count(pub u64);

impl Count {
    /// "1 pair", "3 pairs". Chinese has no plural.
    pub fn of(self, noun: &str) -> String {
        format!("{} {noun}{}", self.0, if self.0 == 1 || is_chinese() { "" } else { "s" })
    }
}

impl Field for Count {
    fn name() -> String {
        tr!("a count", "组数或步数")
    }

    fn range() -> String {
        tr!("a whole number from 0", "非负整数")
    }

    fn parse(text: &[u8]) -> Option<Count> {
        number(text).map(Count)
    }

    fn hint(text: &[u8]) -> Option<String> {
        let digits = !text.is_empty() && text.iter().all(u8::is_ascii_digit);
        digits.then(|| {
            tr!("the count is too large: the most is {}", "这个数太大了，最大只能是 {}", u64::MAX)
        })
    }
}
