//! The ways in which judges' files differ from clean ones.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Clean,
    CrLf,
    TrailingSpaces,
    DoubledSpaces,
    NoFinalNewline,
}

impl Layout {
    pub const ALL: [Layout; 5] = [
        Layout::Clean,
        Layout::CrLf,
        Layout::TrailingSpaces,
        Layout::DoubledSpaces,
        Layout::NoFinalNewline,
    ];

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
    pub fn name(self) -> &'static str {
        match self {
            Layout::Clean => "clean input",
            Layout::CrLf => "CRLF line ends",
            Layout::TrailingSpaces => "trailing spaces",
            Layout::DoubledSpaces => "doubled spaces",
            Layout::NoFinalNewline => "no final newline",
        }
    }
}
