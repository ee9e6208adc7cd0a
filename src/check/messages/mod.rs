//! Picks the lines that matter out of what compilers, runtimes and sanitizers write.

mod compiler;
mod runtime;
mod sanitizer;

pub use compiler::first_error;
pub use runtime::{exception, last_words};
pub use sanitizer::finding;

/// Lines to show of a text that we do not recognise.
const FEW: usize = 4;

fn lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

fn owned<'a>(lines: impl IntoIterator<Item = &'a &'a str>) -> Vec<String> {
    lines.into_iter().map(|line| line.replace('\t', "    ")).collect()
}
