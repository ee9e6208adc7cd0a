//! Picks the lines that matter out of what compilers, runtimes and sanitizers write.

mod compiler;
mod runtime;
mod sanitizer;
mod warnings;

pub use compiler::{
    first_error, is_about_punctuation, is_disk_full, is_misnamed_class, lacks_local_header,
    lacks_main, undeclared_name,
};
pub use runtime::{
    exception, is_abort, is_end_of_input, is_recursion, last_words, reads_past_the_end,
};
pub use sanitizer::{Finding, FindingKind, failed_index_check, finding, has_fill_value};
pub use warnings::{Warning, warnings};

/// Lines to show of a text that we do not recognise.
const FEW: usize = 4;

/// The numbers of the lines of `file` that a text names, as in `main.c:12`.
fn line_numbers<'a>(text: &'a str, file: &'a str) -> impl Iterator<Item = u32> {
    text.split(file).skip(1).filter_map(|after| {
        let digits = after.strip_prefix(':')?.split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse().ok()
    })
}

fn lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

fn owned<'a>(lines: impl IntoIterator<Item = &'a &'a str>) -> Vec<String> {
    lines.into_iter().map(|line| line.replace('\t', "    ")).collect()
}
