//! The ways in which judges' files differ from clean ones.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Clean,
    CrLf,
    TrailingSpaces,
    DoubledSpaces,
    NoFinalNewline,
}

impl Layout {
    pub const UNTIDY: [Layout; 4] =
        [Layout::CrLf, Layout::TrailingSpaces, Layout::DoubledSpaces, Layout::NoFinalNewline];

    pub fn apply(self, clean: &str) -> String {
        match self {
            Layout::Clean => clean.to_owned(),
            Layout::CrLf => clean.replace('\n', "\r\n"),
            Layout::TrailingSpaces => clean.replace('\n', " \n"),
            Layout::DoubledSpaces => clean.replace(' ', "  "),
            Layout::NoFinalNewline => clean.trim_end().to_owned(),
        }
    }

    /// As in "fails with CRLF line ends".
    pub fn flaw(self) -> Option<&'static str> {
        match self {
            Layout::Clean => None,
            Layout::CrLf => Some("CRLF line ends"),
            Layout::TrailingSpaces => Some("trailing spaces"),
            Layout::DoubledSpaces => Some("doubled spaces"),
            Layout::NoFinalNewline => Some("no final newline"),
        }
    }
}
