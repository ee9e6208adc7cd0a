//! The programs that `boardjudge source distance` prints.

/// The real rules file, word for word, with a `main` of its own.
pub const RUST: &str = concat!(
    "// Chessboard distance (POJ 1657). Builds with Rust 1.41 or later.\n\n",
    "#[allow(dead_code)] // The rules offer more than `main` needs.\n",
    "mod rules {\n",
    include_str!("../rules.rs"),
    "}\n\n",
    include_str!("main.rs"),
);

pub const C: &str = include_str!("main.c");
