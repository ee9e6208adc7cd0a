//! One test: an input in some layout, with its right output.

use std::path::PathBuf;
use std::sync::Arc;

use super::Problem;

/// One input, with the right output.
pub struct Test<P: Problem> {
    pub problem: P,
    pub cases: Vec<P::Case>,
    /// `None` for a user's file that has a layout of its own.
    pub layout: Option<Layout>,
    pub input: Vec<u8>,
    pub expected: String,
    /// The user's file that it came from.
    pub file: Option<PathBuf>,
}

impl<P: Problem> Test<P> {
    pub fn new(problem: P, cases: &[P::Case], layout: Layout) -> Arc<Test<P>> {
        Arc::new(Test {
            problem,
            cases: cases.to_vec(),
            layout: Some(layout),
            input: layout.apply(&problem.input(cases)).into_bytes(),
            expected: P::output(cases),
            file: None,
        })
    }

    pub fn is_clean(&self) -> bool {
        self.layout == Some(Layout::Clean)
    }
}

/// The lines that count: judges forgive CRLF, trailing spaces and trailing blank lines.
pub fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

/// The ways in which judges' files differ from clean ones.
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
}
