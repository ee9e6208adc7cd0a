//! Runs every `console` example of the README and docs/, so that none goes stale.

use std::os::unix::fs::symlink;
use std::path::Path;
use std::{env, fs, iter};

use assert_cmd::Command;
use tempfile::TempDir;

use crate::support::{BINARY, PATIENCE, in_project, read};

/// Returns how many commands the page has.
fn run_examples(page: &Path) -> usize {
    let folder = TempDir::new().unwrap();
    for name in ["docs", "fixtures", "tests"] {
        symlink(in_project(name), folder.path().join(name)).unwrap();
    }
    let binaries = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{binaries}:{}", env::var("PATH").unwrap());

    let text = read(page);
    let blocks = text.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
    let examples = Vec::from_iter(blocks.flat_map(|block| block.split("\n$ ").skip(1)));
    for example in &examples {
        let mut lines = example.lines();
        Command::new("sh")
            .args(["-c", &format!("exec 2>&1; {}", lines.next().unwrap())])
            .env("PATH", &path)
            .current_dir(&folder)
            .timeout(PATIENCE)
            .assert()
            .append_context("page", page.display().to_string())
            .stdout(String::from_iter(lines.flat_map(|line| [line, "\n"])));
    }
    examples.len()
}

#[test]
fn the_examples_print_what_the_manual_shows() {
    let docs = fs::read_dir(in_project("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = iter::once(in_project("README.md")).chain(docs);
    let counts = Vec::from_iter(pages.map(|page| run_examples(&page)));
    assert!(counts[0] >= 4 && counts[1..].iter().sum::<usize>() > 0, "{counts:?}");
}
