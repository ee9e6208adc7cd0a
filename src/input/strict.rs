//! `--strict`: values in the judge's own format, and nothing else.

use std::ops::RangeInclusive;

use anyhow::{Result, bail};

use super::text::{BYTE_ORDER_MARK, Symbol};
use super::{Count, Position, Reader};
use crate::terminal::{escape, tr};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Forgiving,
    Strict,
}

/// What follows a value in the judge's format.
#[derive(Clone, Copy)]
pub enum Gap {
    Space,
    LineEnd,
}

impl Reader<'_> {
    /// Reads a count on a line of its own. Only strict reading holds it to the judge's limits.
    pub fn read_count(&mut self, limits: RangeInclusive<usize>) -> Result<Count> {
        let count: Count = self.read(Gap::LineEnd)?;
        let is_within = usize::try_from(count.0).is_ok_and(|count| limits.contains(&count));
        if self.is_strict() && !is_within {
            let (value, least, most) = (&self.value, limits.start(), limits.end());
            bail!(self.reject(tr!(
                "{value} is outside the judge's limits (expected a count, {least} to {most})",
                "{value} 超出了题目的范围（应该是 {least} 到 {most}）"
            )));
        }
        Ok(count)
    }

    /// Like `scan`. What ended the last value is checked only now, so that errors come in order.
    pub(super) fn scan_strictly(&mut self) -> Result<bool> {
        let ended_by = self.text.previous();
        match (self.gap, ended_by) {
            (None, _)
            | (Some(Gap::Space), Some(Symbol::Char(' ')))
            | (Some(Gap::LineEnd), Some(Symbol::Char('\n'))) => {}
            (Some(gap), _) => {
                let column = self.value.position.column + self.value.typed.len() as u64;
                let expected = match gap {
                    Gap::Space => tr!("one space", "一个空格"),
                    Gap::LineEnd => tr!("LF, the end of the line", "换行符（LF）"),
                };
                bail!(departure(Position { column, ..self.value.position }, ended_by, expected));
            }
        }
        self.value.typed.clear();
        self.value.position = self.text.position();
        while !self.value.is_too_long() {
            let position = self.text.position();
            match self.text.next()? {
                Some(Symbol::Char(c @ 'A'..='Z')) => {
                    bail!(departure(position, Some(Symbol::Char(c)), tr!("lower case", "小写字母")))
                }
                Some(Symbol::Char(c @ ('a'..='z' | '0'..='9'))) => self.value.typed.push(c as u8),
                None if self.value.typed.is_empty() => return Ok(false),
                symbol if self.value.typed.is_empty() => {
                    bail!(departure(position, symbol, tr!("a value", "一个数据")))
                }
                _ => break,
            }
        }
        if let [b'0', b'0'..=b'9', ..] = self.value.typed[..] {
            bail!(self.reject(tr!(
                "{} has a leading zero (expected none)",
                "{} 的前面多了 0（不能有前导零）",
                self.value
            )));
        }
        Ok(true)
    }
}

fn departure(position: Position, found: Option<Symbol>, expected: String) -> super::InputError {
    let mark = || tr!("a byte-order mark", "字节顺序标记（BOM）");
    let found = match found {
        None => tr!("the end of the input", "输入的结尾"),
        Some(Symbol::Char('\n')) if position.column == 1 => tr!("a blank line", "空行"),
        Some(Symbol::Char('\n')) => tr!("the end of the line", "行尾"),
        Some(Symbol::Char('\r')) => {
            tr!("CR, as in Windows line ends", "回车符（CR），它来自 Windows 的换行")
        }
        Some(Symbol::Char(' ')) => tr!("an extra space", "多余的空格"),
        Some(Symbol::Char('\t')) => tr!("a tab", "制表符"),
        Some(Symbol::Char(BYTE_ORDER_MARK)) => mark(),
        // These bytes open the marks of UTF-16.
        Some(Symbol::Stray(0xfe | 0xff)) if position == Position::START => mark(),
        Some(symbol) => {
            let mut bytes = Vec::new();
            symbol.push_to(&mut bytes);
            let text = escape(&bytes);
            if bytes.is_ascii() {
                format!("`{text}`")
            } else {
                tr!("`{text}`, which is not ASCII", "非 ASCII 字符 `{text}`")
            }
        }
    };
    position.error(tr!(
        "found {found} (expected {expected})",
        "这里应该是{expected}，读到的却是：{found}"
    ))
}
