//! What the user sees: buffered output, escaping, colours and language.

mod escape;
mod locale;
mod output;
mod progress;
mod width;

use std::fmt::Display;

use clap::builder::styling::{AnsiColor, Style};

pub use escape::{decode, decode_lines, escape, quote};
pub(crate) use locale::tr;
pub use locale::{Locale, is_chinese, reason};
pub use output::{Stdout, is_closed_pipe, print_to_stderr};
pub use progress::Progress;
pub use width::{pad, shorten, wrap};

// Colours only repeat what the text says, so nothing is lost without them.
pub const HEADING: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTE: Style = AnsiColor::Cyan.on_default();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}
