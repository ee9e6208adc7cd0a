//! The map at the top of main.rs is true: imports run down it.

use std::fs;
use std::path::Path;

use crate::support::{in_project, read};

fn all_text(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| if path.is_dir() { all_text(&path) } else { read(&path) }).collect()
}

#[test]
fn a_folder_imports_only_from_the_rows_below_it() {
    let main = read(&in_project("src/main.rs"));
    let map = main.split("```").nth(1).unwrap();
    let mut above = Vec::new();
    for line in map.lines() {
        let row = Vec::from_iter(line.split(' ').filter_map(|word| word.strip_suffix('/')));
        above.extend(row.clone());
        for folder in row {
            let text = all_text(&in_project(&format!("src/{folder}")));
            assert!(folder == "cli" || !text.contains("crate::{"), "{folder} hides an import");
            for other in above.iter().filter(|&&other| other != folder) {
                assert!(!text.contains(&format!("crate::{other}")), "{folder} imports {other}");
            }
        }
    }
    assert_eq!(above.len(), main.matches("\nmod ").count());
}
