//! The manual's tables against the enums, and the time for shrinking.

/// The names that the first `match` of a source file gives.
fn names(source: &str) -> Vec<&str> {
    let arms = source.lines().skip_while(|line| !line.contains("match self")).skip(1);
    arms.map_while(|arm| arm.split('"').nth(1)).collect()
}

/// The first cells of the table under this header cell.
fn column<'a>(page: &'a str, header: &str) -> Vec<&'a str> {
    let table = page.lines().skip_while(|line| !line.starts_with(&format!("| {header} |")));
    let cells = table.skip(2).map_while(|row| row.strip_prefix('|')?.split('|').next());
    cells.map(|cell| cell.trim_matches([' ', '`'])).collect()
}

#[test]
fn the_english_tables_list_every_verdict_and_cause() {
    let page = include_str!("../../docs/checking.md");
    assert_eq!(column(page, "Verdict"), names(include_str!("compare.rs")));
    assert_eq!(column(page, "Cause"), names(include_str!("diagnose/cause.rs")));
}

#[test]
fn the_chinese_tables_list_every_verdict_and_cause() {
    let page = include_str!("../../docs/quickstart.zh.md");
    assert_eq!(column(page, "结果"), names(include_str!("compare.rs")));
    assert_eq!(column(page, "原因"), names(include_str!("diagnose/cause.rs")));
}

#[cfg(unix)]
#[test]
fn shrinking_gives_up_in_time_and_keeps_a_real_failure() {
    use std::time::Duration;

    use super::{Mebibytes, Settings, Suite, Target, check, report};
    use crate::suite::distance::Form;

    // Wrong on any two pairs, and hangs on one.
    let script = "read count; [ $count = 1 ] && sleep 600; cat; echo 7";
    let command = ["sh", "-c", script].map(Into::into);
    let shrinking = Duration::from_millis(100);
    let settings = Settings { time: Duration::from_secs(1), memory: Mebibytes(1024), shrinking };
    let suite = Suite::new(Form::Counted, 0);
    let finding = check(Target::Command(&command), &suite, settings).unwrap();
    let mut text = Vec::new();
    report::full(&finding, settings, &mut text).unwrap();
    let text = String::from_utf8(text).unwrap();
    assert!(
        text.contains("Wrong Answer") && text.contains("smallest input found in 100ms"),
        "{text}"
    );
    assert!(text.contains("\na1 c3") && text.contains("\nf5 f8"), "{text}");
}
