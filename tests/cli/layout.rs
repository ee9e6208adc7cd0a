//! The maps at the top of main.rs and of check/mod.rs are true: imports run down them.

use std::fs;
use std::path::Path;

use regex_lite::Regex;

use crate::support::{in_project, read};

/// The text of a file or of a whole folder, with every `super::` that leaves it spelled `PARENT::`.
fn text_of(path: &Path, depth: usize) -> String {
    if path.is_dir() {
        let paths = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
        return paths.map(|path| text_of(&path, depth + 1)).collect();
    }
    let steps = depth + usize::from(!path.ends_with("mod.rs"));
    let text = read(path);
    // A module of tests lies one step deeper than its file.
    let (code, tests) = text.split_once("\nmod tests {").unwrap_or((&text, ""));
    let spelled = |text: &str, steps| text.replace(&"super::".repeat(steps), "PARENT::");
    spelled(code, steps) + &spelled(tests, steps + 1)
}

/// Requires that the parts of `parent`, which is the folder of `file`, import as its map says.
fn imports_run_down(file: &str, parent: &str) {
    let file = in_project(file);
    let top = read(&file);
    let import = Regex::new(&format!(r"(?:PARENT|{parent})::(\w+|\{{|\*)")).unwrap();
    let mut below = Vec::new();
    let mut imports = 0;
    for line in top.split("```").nth(1).unwrap().lines().rev() {
        let row = line.split(' ').filter(|word| word.ends_with('/') || word.ends_with(".rs"));
        let name = |part: &'_ str| part.trim_end_matches('/').trim_end_matches(".rs").to_owned();
        for part in row.clone() {
            for found in import.captures_iter(&text_of(&file.with_file_name(part), 0)) {
                let other = found[1].to_owned();
                // Nothing stands above `cli`, so it can hide nothing in braces.
                let is_allowed = other == name(part) || (part == "cli/" && other == "{");
                assert!(is_allowed || below.contains(&other), "{part} imports {other}");
                imports += 1;
            }
        }
        below.extend(row.map(name));
    }
    assert_eq!(below.len(), top.matches("\nmod ").count() - top.matches("\nmod tests").count());
    assert!(imports > below.len());
}

#[test]
fn a_folder_imports_only_from_the_rows_below_it() {
    imports_run_down("src/main.rs", "crate");
}

#[test]
fn so_does_a_part_of_check() {
    imports_run_down("src/check/mod.rs", "crate::check");
}
