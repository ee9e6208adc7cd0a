//! The programs that `boardjudge source liuzichong` prints.

/// A `main` of its own, then the real rules file, word for word.
pub const RUST: &str =
    concat!(include_str!("main.rs"), "\nmod rules {\n", include_str!("../rules.rs"), "}\n");

pub const C: &str = include_str!("main.c");
