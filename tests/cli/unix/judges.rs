//! What is Accepted here and refused on a judge, and compilers like those of Windows.

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use super::student::{Student, edited, report};

/// Like MinGW, it has no sanitizer library, and no pattern for unset variables.
const LIKE_MINGW: &str = r#"case "$*" in *=address*|*=pattern*) exit 1;; esac"#;
/// The compiler of Dev-C++ 5.11 cannot check an index either.
const LIKE_GCC_4_9: &str = r#"case "$*" in *=address*|*=pattern*|*bounds*) exit 1;; esac"#;

/// Checks an edited solution of distance, with this line of script before the real compiler.
fn with_compiler(script: &str, name: &str, edits: &[(&str, &str)]) -> Assert {
    let (variable, real) = if name.ends_with(".c") { ("CC", "cc") } else { ("CXX", "c++") };
    let student = Student::new().with(name, edited("distance.c", edits)).with_wrapper(script, real);
    student.check(&["distance", name]).env(variable, "./wrapper").assert()
}

#[test]
fn our_own_checks_find_a_missing_return() {
    let edits = [("int main", "int idle() { puts(\"\"); }\nint main"), ("return 0;", "idle();")];
    for compiler in [LIKE_MINGW, LIKE_GCC_4_9] {
        with_compiler(compiler, "a.cpp", &edits)
            .code(1)
            .stdout(contains("A function ends without a return value.\na.cpp:5: "));
    }
}

#[test]
fn an_old_compiler_is_said_to_check_only_what_it_knows() {
    with_compiler(LIKE_GCC_4_9, "a.cpp", &[]).success().stdout(contains("errors may be missed"));
    let run = with_compiler(LIKE_MINGW, "a.cpp", &[]).success();
    run.stdout(contains("looked for an index").and(contains("`return`").not()));
}

#[test]
fn without_sanitizers_a_function_with_no_return_gets_a_note_in_cpp() {
    let edits = [("int main", "int idle() { puts(\"\"); }\nint main")];
    let note = || contains("Note: a.cpp:5: This function has no `return`");
    with_compiler(LIKE_MINGW, "a.cpp", &edits).success().stdout(note());
    with_compiler(LIKE_MINGW, "a.c", &edits).success().stdout(contains("This function").not());
}

#[test]
fn our_own_checks_make_an_index_a_cause_or_a_note() {
    let table = |then| format!("static int seen[2][7]; seen[0][x] = 1; {then} int straight");
    with_compiler(LIKE_MINGW, "a.c", &[("int straight", &table("y += seen[1][0];"))])
        .code(1)
        .stdout(contains("Cause (memory-error)").and(contains("a.c:13: index 7 out of bounds")));
    with_compiler(LIKE_MINGW, "a.c", &[("int straight", &table(""))]).success().stdout(
        starts_with("Accepted")
            .and(contains("Note: a.c:13: index 7"))
            .and(contains("looked for an index")),
    );
}

#[test]
fn without_sanitizers_the_librarys_own_check_of_an_index_is_read() {
    let script =
        format!("{LIKE_MINGW}\ncase \"$*\" in *-O0*) set -- -D_GLIBCXX_ASSERTIONS \"$@\";; esac");
    let edits = [
        (
            "<stdlib.h>",
            "<stdlib.h>\n#include <array>\nstruct { std::array<int, 7> seen; int spill; } both;",
        ),
        ("int straight", "both.seen[x] = 1; y += both.spill; int straight"),
    ];
    with_compiler(&script, "a.cpp", &edits)
        .code(1)
        .stdout(contains("Cause (memory-error)").and(contains("a.cpp: Assertion '__n < ")));
}

/// The notes on a right solution that fills so many MiB, if this holds after it has read a count.
fn notes_on_memory(solution: &str, size: u32, condition: &str) -> String {
    // The pause lets even a busy machine look at the memory.
    let fill = format!(
        "static volatile char big[{size} << 20]; int usleep(unsigned);
        if ({condition} && !big[0]) {{
            for (int k = 0; k < {size} << 20; k += 999) big[k] = 1;
            usleep(100000);
        }}"
    );
    let place = if solution == "distance.c" { "for (i = 0" } else { "memcpy(board" };
    let student = Student::new().with("a.c", edited(solution, &[(place, &(fill + place))]));
    let run = student.check(&[solution.trim_end_matches(".c"), "a.c"]).assert();
    Vec::from_iter(report(&run.success()).lines().skip(2)).join(" ")
}

#[test]
fn more_memory_than_the_judge_allows_gets_a_note_with_both_figures() {
    let note = notes_on_memory("liuzichong.c", 48, "1");
    assert!(note.contains("Nowcoder allows only 32768 KB"), "{note}");
    let used: u32 = note.split(' ').nth(3).unwrap().parse().unwrap();
    assert!(used > 32 << 10, "{note}");
    assert!(notes_on_memory("distance.c", 20, "count == 20").contains("POJ allows only 10000 KB"));
}

#[test]
fn memory_within_the_limit_or_on_input_past_the_statements_gets_none() {
    assert_eq!(notes_on_memory("liuzichong.c", 20, "1"), "");
    assert_eq!(notes_on_memory("distance.c", 20, "count > 20"), "");
}

#[test]
fn gets_is_accepted_by_an_old_compiler_with_a_note() {
    let edits = [(r#"scanf("%d", &count);"#, "char line[99]; count = atoi(gets(line));")];
    with_compiler(r#"set -- -std=gnu++98 "$@""#, "a.cpp", &edits)
        .success()
        .stdout(contains("\nNote: a.cpp:8: C++14 and later have no `gets`"));
}

#[test]
fn the_note_on_a_newer_standard_names_the_one_that_was_used() {
    with_compiler(r#"set -- -std=gnu++98 "$@""#, "a.cpp", &[("int x =", "auto x =")])
        .success()
        .stdout(contains("\nNote: It needs a newer standard, so we used -std=gnu++11."));
}

#[test]
fn gccs_warning_on_a_chain_of_equalities_is_shown() {
    let source = edited("distance.c", &[("x == 0 && y == 0", "x == y == 0")]);
    let run =
        Student::new().with("a.c", source).check(&["distance", "a.c"]).env("CC", "gcc").assert();
    run.code(1).stdout(contains("Compiler warning: a.c:12: suggest parentheses"));
}

#[test]
fn a_pause_is_accepted_with_a_note() {
    with_compiler("", "a.c", &[("return 0;", "system(\"pause\");")])
        .success()
        .stdout(contains("\nNote: a.c:20: HUSTOJ and QingdaoU forbid `system`"));
}

#[test]
fn without_sanitizers_an_accepted_report_shows_warnings_and_a_short_string() {
    // The first array has room for what the second spills.
    let edits = [
        (
            "char from[5], to[5];",
            "struct { char to[2], from[5]; } both;\n#define from both.from\n#define to both.to\nint unset;",
        ),
        ("return 0;", "for (i = 0; i < count; i++) unset += i;\nfprintf(stderr, \"%d\", unset);"),
        (
            "scanf(\"%s%s\", from, to);",
            "char a[5]; scanf(\"%s%s\", a, to); sscanf(a, \"%s\", from);",
        ),
    ];
    with_compiler(LIKE_MINGW, "a.c", &edits).success().stdout(
        contains("Compiler warning: a.c:")
            .and(contains("unset"))
            .and(contains("Note: a.c:7: An array of 2 is too short")),
    );
}

#[test]
fn an_old_default_standard_is_not_the_students_fault() {
    let is_blameless = || contains("That is no mistake").and(contains("permissive").not());
    with_compiler(r#"set -- -std=gnu90 "$@""#, "a.c", &[("for (i = 0", "for (int i = 0")])
        .success()
        .stdout(is_blameless());
    with_compiler(r#"set -- -std=gnu++98 "$@""#, "a.cpp", &[("int x =", "auto x =")])
        .success()
        .stdout(is_blameless());
}

#[test]
fn cpp_17_is_tried_on_a_compiler_that_lacks_cpp_20() {
    let old = r#"case "$*" in *++2a*) exit 1;; esac; set -- -std=gnu++14 "$@""#;
    let edits = [("<stdlib.h>", "<stdlib.h>\n#include <optional>\nstd::optional<int> nothing;")];
    with_compiler(old, "a.cpp", &edits).success().stdout(contains("gnu++1z"));
}

#[test]
fn a_default_that_is_newer_than_the_judges_hides_nothing() {
    let new = r#"set -- -std=gnu++20 "$@""#;
    with_compiler(new, "a.cpp", &[]).success().stdout(contains("Note").not());
    with_compiler(new, "a.cpp", &[("int main", "consteval int one() { return 1; }\nint main")])
        .success()
        .stdout(contains("-std=gnu++20"));
}

#[test]
fn a_quoted_compiler_with_spaces_builds_a_cpp_of_any_name() {
    let student =
        Student::new().with("a.c++", edited("distance.c", &[])).with("Program Files/file", "");
    let student = student.with_program("Program Files/g++", "#!/bin/sh\nexec c++ \"$@\"\n");
    student
        .check(&["distance", "a.c++"])
        .env("CXX", r#""Program Files/g++" -std=c++17"#)
        .assert()
        .success();
}
