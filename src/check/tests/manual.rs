//! The tables of the manual against the code.

use crate::check::diagnose::Cause;

/// The names that the first `match` of a source file gives.
fn names(source: &str) -> Vec<&str> {
    let arms = source.lines().skip_while(|line| !line.contains("match self")).skip(1);
    arms.map_while(|arm| arm.split('"').nth(1)).collect()
}

pub fn causes() -> Vec<&'static str> {
    [vec![Cause::COMPILE], names(include_str!("../diagnose/cause.rs"))].concat()
}

/// The first cells of the table under this header cell.
fn column<'a>(page: &'a str, header: &str) -> Vec<&'a str> {
    let table = page.lines().skip_while(|line| !line.starts_with(&format!("| {header} |")));
    let cells = table.skip(2).map_while(|row| row.strip_prefix('|')?.split('|').next());
    cells.map(|cell| cell.trim_matches([' ', '`'])).collect()
}

#[test]
fn the_tables_list_every_verdict_and_cause() {
    let page = include_str!("../../../docs/checking.md");
    assert_eq!(column(page, "Verdict"), names(include_str!("../judge/compare.rs")));
    assert_eq!(column(page, "Cause"), causes());
}

#[test]
fn the_chinese_guide_lists_every_cause() {
    assert_eq!(column(include_str!("../../../docs/quickstart.zh.md"), "原因"), causes());
}
