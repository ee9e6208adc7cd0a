//! English or Chinese. Each sentence stands in the code in both, side by side, inside `tr!`.

use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicBool, Ordering};

use clap::ValueEnum;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Locale {
    En,
    Zh,
}

#[cfg(not(test))]
static IS_CHINESE: AtomicBool = AtomicBool::new(false);
// Each unit test has a thread, and a language, of its own.
#[cfg(test)]
thread_local!(static IS_CHINESE: AtomicBool = const { AtomicBool::new(false) });

fn with_flag<T>(work: impl FnOnce(&AtomicBool) -> T) -> T {
    #[cfg(test)]
    return IS_CHINESE.with(work);
    #[cfg(not(test))]
    work(&IS_CHINESE)
}

impl Locale {
    /// Reads a name such as `zh`, `zh-CN` or `en_US.UTF-8`.
    pub fn named(name: &str) -> Option<Locale> {
        Locale::from_str(name.split(['-', '_', '.']).next()?, true).ok()
    }

    pub fn speak(self) {
        with_flag(|flag| flag.store(self == Locale::Zh, Ordering::Relaxed));
    }
}

pub fn is_chinese() -> bool {
    with_flag(|flag| flag.load(Ordering::Relaxed))
}

/// Like `format!`, with an English text and a Chinese one. Both must use the same values.
macro_rules! tr {
    ($english:literal, $chinese:literal $($values:tt)*) => {
        if $crate::terminal::is_chinese() {
            format!($chinese $($values)*)
        } else {
            format!($english $($values)*)
        }
    };
}
pub(crate) use tr;

/// The system's words for an error, or ours where a student often meets it.
pub fn reason(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound if is_chinese() => "找不到这个文件".to_owned(),
        ErrorKind::PermissionDenied if is_chinese() => "没有权限".to_owned(),
        ErrorKind::IsADirectory if is_chinese() => "它是文件夹，不是文件".to_owned(),
        _ => error.to_string(),
    }
}
