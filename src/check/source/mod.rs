//! The user's source, as a judge would receive it.

mod code;
mod language;

use std::fs;
use std::path::Path;

use anyhow::Result;
use encoding_rs::{GBK, UTF_8};

use super::trouble::Trouble;
pub use code::{blank, captures, find, outside_comments, without_comments};
pub use language::{Language, Recipe};

#[derive(Clone)]
pub struct Source {
    /// The path as the user gave it.
    pub name: String,
    pub language: Language,
    /// Every line of the user's ends in LF.
    pub text: String,
}

impl Source {
    /// A judge gets a source through a web page, and so in UTF-8, whatever the editor saved.
    pub fn read(path: &Path) -> Result<Source> {
        let language = Language::of(path).ok_or_else(|| Trouble::UnknownLanguage(path.into()))?;
        let bytes = fs::read(path).map_err(|error| Trouble::Unreadable(path.into(), error))?;
        // A byte-order mark overrules the encoding that is given.
        let encoding = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { GBK };
        let mut text = encoding.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        if language == Language::Python && encoding != UTF_8 {
            text = without_declared_encoding(&text);
        }
        Ok(Source { name: path.to_string_lossy().into_owned(), language, text })
    }

    pub fn with_text(&self, text: String) -> Source {
        Source { name: self.name.clone(), language: self.language, text }
    }

    /// The number of the line that holds this byte of the text.
    pub fn line_at(&self, byte: usize) -> usize {
        1 + self.text.bytes().take(byte).filter(|&byte| byte == b'\n').count()
    }

    /// The text to build. An edit joins the lines that it adds with `\r`, which becomes LF here.
    pub fn as_pasted(&self) -> String {
        self.text.replace('\r', "\n")
    }
}

/// Python would obey a comment such as `# coding: gbk`, though we have turned the text into UTF-8.
/// It does not obey one with a capital letter.
fn without_declared_encoding(text: &str) -> String {
    let mut lines = Vec::from_iter(text.split_inclusive('\n').map(String::from));
    for line in lines.iter_mut().take(2).filter(|line| line.trim_start().starts_with('#')) {
        *line = line.replace("coding", "Coding");
    }
    lines.concat()
}
