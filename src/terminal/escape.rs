//! Makes other people's bytes safe to show on a terminal.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::str::Utf8Chunk;

use encoding_rs::GBK;

/// Text in UTF-8 or, as Chinese Windows writes it, in GBK.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let utf8 = str::from_utf8(bytes).ok().map(Cow::from);
    utf8.or_else(|| GBK.decode_without_bom_handling_and_without_replacement(bytes))
}

/// A program's output as text. A line that is not text gets its bytes spelled out.
pub fn decode_lines(bytes: &[u8]) -> String {
    let spell = |chunk: Utf8Chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii());
    let text_of = |line| decode(line).unwrap_or_else(|| line.utf8_chunks().map(spell).collect());
    bytes.split_inclusive(|&byte| byte == b'\n').map(text_of).collect()
}

/// Spells out whatever a terminal would obey or hide: `\x1b`, `\r`, `\u{202e}`.
pub fn escape(bytes: impl AsRef<[u8]>) -> String {
    let mut text = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                // Backslashes stay single, for the sake of Windows paths.
                ' '..='~' => text.push(c),
                _ if c.is_ascii() => text.extend((c as u8).escape_ascii().map(char::from)),
                _ => text.extend(c.escape_debug()),
            }
        }
        text += &chunk.invalid().escape_ascii().to_string();
    }
    text
}

/// A file's or a program's name, escaped and quoted for a message.
pub fn quote(name: impl AsRef<OsStr>) -> String {
    format!("`{}`", escape(name.as_ref().as_encoded_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_unsafe_or_unseen_is_escaped() {
        assert_eq!(escape(r#"C:\样例 "1""#.as_bytes()), r#"C:\样例 "1""#);
        assert_eq!(escape(b"\x1b[2J\r\0\x7f\xff"), r"\x1b[2J\r\x00\x7f\xff");
        assert_eq!(escape("\u{9b}\u{202e}".as_bytes()), r"\u{9b}\u{202e}");
    }

    #[test]
    fn each_line_is_decoded_on_its_own() {
        let bytes = [b"\xc7\xeb\xca\xe4\xc8\xeb\r\n", "样例\n".as_bytes(), b"1 \xff\n"].concat();
        assert_eq!(decode_lines(&bytes), "请输入\r\n样例\n1 \\xff\n");
    }
}
