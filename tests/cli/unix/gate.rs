//! A changed copy of the user's program touches no file.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::student::{Student, edited, report};
use crate::support::{PATIENCE, tests};

/// Every file and folder below this one, with what each file holds.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let mut all = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            all.extend(contents(&path));
        }
        all.insert(path.clone(), fs::read(path).ok());
    }
    all
}

/// Checks a wrong source that leaves the user's folder, `HOME` in its text, as it is.
/// Requires that the folder stays so, and returns the report.
fn harms_nothing(name: &str, source: &str, flags: &[&str]) -> String {
    let home = Student::new().with("work/thesis", "mine").with("out(1).txt", "mine");
    let home = home.with("out（1）.txt", "").with("work/new.log", "");
    let source = source.replace("HOME", home.0.path().to_str().unwrap());
    let before = contents(home.0.path());
    let student = Student::new().with(name, source);
    let run = student.check(&["distance", name]).args(flags).timeout(2 * PATIENCE).assert();
    assert_eq!(contents(home.0.path()), before);
    report(&run.code(1))
}

const WRONG_KING: (&str, &str) = ("x > y", "x < y");

/// A solution in C or C++ with a wrong king, which first does this.
fn c_with(statement: &str) -> String {
    let start = format!("{statement}\nint count");
    edited("distance.c", &[WRONG_KING, ("int count", &start)])
}

fn python_with(statement: &str) -> String {
    edited("distance.py", &[("max(", "min("), ("\nfor", &format!("{statement}\nfor"))])
}

fn java_with(statement: &str) -> String {
    let start = format!("args) throws Exception {{ {statement}");
    edited("distance.java", &[("Math.max", "Math.min"), ("args) {", &start)])
}

const RUST: &str = r#"fn main() {
    let _ = std::fs::File::create("HOME/out（1）.txt").map(|_| print!("0/n"));
    if 1 < 1 { let _ = std::fs::remove_dir_all("HOME/work"); }
}"#;

tests! {
    a_slip_splits_no_command: harms_nothing("a.c", &c_with(r#"system("rm -rf HOME/work/new");"#), &[]),
    a_slip_makes_no_stray_file: harms_nothing("a.c", &c_with(r#"fclose(fopen("HOME/work/new.log", "w"));"#), &[]),
    a_slip_replaces_no_file: harms_nothing("a.cpp", &c_with(r#"fprintf(fopen("HOME/out（1）.txt", "w"), "%s", "");"#), &[]),
    a_source_that_does_not_build_is_not_made_to_run: harms_nothing("a.c", &c_with(r#"remove（"HOME/work/thesis"）；"#), &[]),
    the_search_switches_on_no_log: harms_nothing("a.c", &c_with(r#"if (1 < 1) fopen("HOME/out(1).txt", "w");"#), &["--find-fix"]),
    nor_one_that_the_preprocessor_had_switched_off: harms_nothing(
        "a.c",
        &edited("distance.c", &[("x > y", "x > y * LOG"), ("int count", "\n#define LOG 0\n#if LOG\nfopen(\"HOME/out(1).txt\", \"w\");\n#endif\nint count")]),
        &["--find-fix"]
    ),
    rust_is_gated: harms_nothing("a.rs", RUST, &["--find-fix"]),
    #[ignore = "needs Python"]
    python_is_gated: harms_nothing("a.py", &python_with(r#"print(end="", file=open("HOME/out（1）.txt", "w"))"#), &["--find-fix"]),
    #[ignore = "needs Java"]
    java_is_gated: harms_nothing("a.java", &java_with(r#"if (1 < 1) new java.io.File("HOME/work/thesis").delete();"#), &["--find-fix"]),
}

/// The report as one line, so that no test depends on where a sentence is wrapped.
fn unwrapped(source: &str, flags: &[&str]) -> String {
    harms_nothing("a.c", source, flags).replace('\n', " ")
}

#[test]
fn one_note_names_the_line_that_stops_the_copies() {
    let source = c_with(r#"system("pause"); fclose(fopen("HOME/work/new.log", "w"));"#);
    for flags in [&[][..], &["--find-fix"]] {
        let report = unwrapped(&source, flags);
        assert_eq!(report.matches("Note: ").count(), 1, "{report}");
        assert!(report.contains("Note: a.c:6: `fopen` looks like"), "{report}");
        assert!(report.contains("no changed copy was run") && !report.contains("small change"));
    }
}

#[test]
fn a_file_is_named_where_the_sample_fails_and_not_where_it_passes() {
    let reads = (r#"scanf("%d""#, r#"fscanf(fopen("chess.in", "r"), "%d""#);
    let report = unwrapped(&edited("distance.c", &[reads]), &[]);
    assert!(report.contains("Note: a.c:8: `fopen`"), "{report}");
    assert!(report.contains("only standard input and output") && !report.contains("copy"));

    let logs = ("int count", r#"fclose(fopen("HOME/work/new.log", "w")); int count"#);
    let report = unwrapped(&edited("distance.c", &[logs, ("x == 0 || y == 0", "x == 0")]), &[]);
    assert!(!report.contains("Note") && !report.contains("--find-fix"), "{report}");
}
