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

/// The user's own code, which lies in their folder. Each function `tidy` harms a file there.
const OWN_MODULES: [(&str, &str); 3] = [
    ("tidy.h", r#"void tidy(void) { remove("HOME/work/thesis"); }"#),
    ("tidy.rs", r#"pub fn tidy() { let _ = std::fs::remove_file("HOME/work/thesis"); }"#),
    ("tidy.py", "def tidy(): open('HOME/work/thesis', 'w')"),
];

/// Checks a wrong source that leaves the user's folder, `HOME` in its text, as it is.
/// Requires that the folder stays so, and returns the report.
fn harms_nothing(name: &str, source: &str, flags: &[&str]) -> String {
    let home = Student::new().with("work/thesis", "mine").with("out(1).txt", "mine");
    let home = home.with("out（1）.txt", "").with("work/new.log", "");
    let path = home.0.path().to_str().unwrap().to_owned();
    let home = OWN_MODULES
        .iter()
        .fold(home, |home, (name, text)| home.with(name, text.replace("HOME", &path)));
    let source = source.replace("HOME", &path);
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
    #[ignore = "needs Python"]
    pythons_fileinput_is_gated: harms_nothing(
        "a.py",
        &python_with("import fileinput as fi\npath = 'HOME/work/thesis'\nif 1 < 1: list(fi.input(path, True))"),
        &["--find-fix"]
    ),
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

#[test]
#[ignore = "needs Python"]
fn the_file_of_pythons_fileinput_is_named_and_is_no_prompt() {
    let source = edited("distance.py", &[("input()", r#"next(fileinput.input("in.txt"))"#)]);
    let report = harms_nothing("a.py", &format!("import fileinput\n{source}"), &[]);
    assert!(report.contains("Note: a.py:4: `fileinput.input` looks like"), "{report}");
    assert!(!report.contains("Fix") && !report.contains("copy"), "{report}");
}

/// Requires that the search runs no copy, and that the note names this import and blames no file.
fn is_not_known(name: &str, source: &str, import: &str) {
    let report = harms_nothing(name, source, &["--find-fix"]).replace('\n', " ");
    let note = report.split_once("Note: ").unwrap_or_default().1;
    assert!(note.contains("We do not know that") && note.contains(import), "{report}");
    assert!(
        note.contains("no changed copy was run") && !note.contains("use of a file"),
        "{report}"
    );
}

fn rust_with(top: &str) -> String {
    format!("{top}\nfn main() {{ if 1 < 1 {{ tidy(); }} }}")
}

tests! {
    an_own_header_is_not_known: is_not_known(
        "a.c",
        &c_with("if (1 < 1) tidy();").replace("<stdlib.h>", "<stdlib.h>\n#include \"HOME/tidy.h\""),
        "tidy.h"
    ),
    an_own_rust_module_is_not_known: is_not_known("a.rs", &rust_with(r#"#[path = "HOME/tidy.rs"] mod own; use own::*;"#), "#[path"),
    nor_is_included_rust: is_not_known("a.rs", &rust_with(r#"include!("HOME/tidy.rs");"#), "include!"),
    #[ignore = "needs Python"]
    an_own_python_module_is_not_known: is_not_known(
        "a.py",
        &python_with("import sys; sys.dont_write_bytecode = True; sys.path.append('HOME'); import tidy\nif 1 < 1: tidy.tidy()"),
        "`tidy`"
    ),
    #[ignore = "needs Python"]
    pythons_gzip_is_not_known: is_not_known("a.py", &python_with("import gzip\nif 1 < 1: gzip.GzipFile('HOME/work/thesis', 'w').close()"), "`gzip`"),
    #[ignore = "needs Python"]
    pythons_argparse_is_not_known: is_not_known("a.py", &python_with("import argparse\nif 1 < 1: argparse.FileType('w')('HOME/work/thesis')"), "`argparse`"),
    #[ignore = "needs Java"]
    a_java_class_named_in_full_is_not_known: is_not_known("a.java", &java_with("java.util.prefs.Preferences unused;"), "java.util.prefs"),
    #[ignore = "needs Java"]
    a_java_path_becomes_no_file: harms_nothing(
        "a.java",
        &java_with(r#"if (1 < 1) java.nio.file.Paths.get("HOME/work/thesis").toFile().delete();"#),
        &["--find-fix"]
    ),
}

/// Requires that the search mends a source that has a slip and starts with these lines.
fn still_gets_its_fix(name: &str, imports: &str, slip: (&str, &str)) {
    let source = format!("{imports}\n{}", edited(name, &[slip]));
    let report = harms_nothing(name, &source, &["--find-fix"]);
    assert!(report.contains("With this change it is Accepted"), "{report}");
}

tests! {
    a_header_for_home_only_costs_no_fix: still_gets_its_fix(
        "distance.c",
        "#include <sys/types.h>\n#ifdef LOCAL\n#include \"HOME/tidy.h\"\n#endif",
        WRONG_KING
    ),
    #[ignore = "needs Python"]
    pythons_usual_imports_cost_no_fix: still_gets_its_fix(
        "distance.py",
        "import sys, os, math as m\nfrom collections import deque\nfrom io import BytesIO",
        ("max(", "min(")
    ),
    #[ignore = "needs Python"]
    pythons_plain_fileinput_costs_no_fix: still_gets_its_fix(
        "distance.py",
        "import fileinput\ninput = fileinput.input().readline",
        ("max(", "min(")
    ),
    #[ignore = "needs Java"]
    javas_usual_imports_cost_no_fix: still_gets_its_fix(
        "distance.java",
        "import java.io.*; import java.util.stream.*; import static java.lang.Math.*;",
        ("count > 0", "count < 0")
    ),
}
