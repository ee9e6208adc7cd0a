//! Which language to speak. It must be known before clap runs, which may print the help.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};

use crate::terminal::Locale;

/// Only a terminal follows the system. So no script sees a change, and no pipe garbles Chinese.
pub fn choose(arguments: &[OsString]) -> Locale {
    let from_variable = || Locale::named(&env::var("BOARDJUDGE_LOCALE").ok()?);
    let from_system = || Locale::named(&io::stdout().is_terminal().then(sys_locale::get_locale)??);
    from_flag(arguments).or_else(from_variable).or_else(from_system).unwrap_or(Locale::En)
}

fn from_flag(arguments: &[OsString]) -> Option<Locale> {
    let mut ours = arguments
        .iter()
        .take_while(|argument| *argument != "--")
        .filter_map(|argument| argument.to_str());
    let rest = ours.find_map(|argument| argument.strip_prefix("--locale"))?;
    Locale::named(rest.strip_prefix('=').or_else(|| ours.next())?)
}
