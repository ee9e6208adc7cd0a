//! Makes other people's bytes safe to show on a terminal.

use std::ffi::OsStr;

/// Spells out whatever a terminal would obey or hide: `\x1b`, `\r`, `\u{202e}`.
pub fn escape(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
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

/// Cuts text to `width` terminal columns, ending it with `...` if any is lost.
pub fn shorten(text: &str, width: usize) -> String {
    // Taking all that is not ASCII to be as wide as Chinese errs on the short side.
    let columns = |c: char| if c.is_ascii() { 1 } else { 2 };
    if text.chars().map(columns).sum::<usize>() <= width {
        return text.to_owned();
    }
    let mut used = "...".len();
    let fits = |&c: &char| {
        used += columns(c);
        used <= width
    };
    text.chars().take_while(fits).chain("...".chars()).collect()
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
    fn shortening_counts_columns() {
        assert_eq!(shorten("abcdefg", 7), "abcdefg");
        assert_eq!(shorten("abcdefgh", 7), "abcd...");
        assert_eq!(shorten("样例输入", 7), "样例...");
    }
}
