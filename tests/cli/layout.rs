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

/// Requires that no part of this folder, or of one below it, imports a part that leads back to it.
fn has_no_circle(folder: &Path) {
    let paths = Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let own = folder.strip_prefix(in_project("src")).unwrap().iter();
    let own = String::from_iter(own.map(|part| format!("::{}", part.display())));
    let import = Regex::new(&format!(r"(?:PARENT|crate{own})::(\w+|\{{[^;]*)")).unwrap();
    let mut parts = Vec::new();
    for path in paths.iter().filter(|path| name(path) != "mod" && !name(path).contains("test")) {
        let text = text_of(path, 0);
        let imports = import.captures_iter(&text).flat_map(|found| {
            Vec::from_iter(found[1].split([',', '{', '}']).map(|word| word.trim().to_owned()))
        });
        parts.push((name(path), Vec::from_iter(imports)));
        if path.is_dir() {
            has_no_circle(path);
        }
    }
    // A part that imports none of the remaining ones is in no circle.
    while let Some(leaf) = parts.iter().position(|(name, imports)| {
        parts.iter().all(|(other, _)| other == name || !imports.contains(other))
    }) {
        parts.remove(leaf);
    }
    assert!(parts.is_empty(), "a circle in {}: {parts:?}", folder.display());
}

#[test]
fn no_files_import_each_other() {
    has_no_circle(&in_project("src"));
}
