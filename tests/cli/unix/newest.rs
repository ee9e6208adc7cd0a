//! A newer tool at home hides nothing that a judge refuses. `.ci/run` puts these tools on the PATH.

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

use super::student::{Student, edited};

/// Checks an edited solution of distance. Requires that the `tool` on the PATH has this version.
fn with_tool(tool: &str, version: &str, name: &str, edits: &[(&str, &str)]) -> Assert {
    Command::new(tool).arg("--version").assert().stdout(contains(version));
    let student = Student::new().with(name, edited(name, edits));
    student
        .check(&["distance", name])
        .envs([("CC", tool), ("CXX", tool), ("FORCE_COLOR", "1")])
        .assert()
}

#[test]
#[ignore = "needs GCC 15"]
fn c23_is_accepted_with_a_note_and_c17_with_none() {
    let check = |edits| with_tool("gcc", " 15.", "distance.c", edits).success();
    check(&[("int straight", "bool straight")]).stdout(
        contains("We used these, and a judge\nmay not use them:").and(contains("-std=gnu23")),
    );
    check(&[("int straight", "int bool = 0, straight")]).stdout(contains("Note").not());
}

#[test]
#[ignore = "needs Clang 22"]
fn clang_builds_the_old_c_that_gcc_builds() {
    let edits = [
        ("#include <stdlib.h>", "one() { return; }"),
        ("int count, i;", "int count;"),
        ("for (i = 0", "for (int i = 0; i < 0; i++);\nfor (int i = 0"),
    ];
    with_tool("clang", " 22.", "distance.c", &edits).success();
}

#[test]
#[ignore = "needs Clang 22"]
fn clang_builds_a_pointer_of_another_type_and_narrowing_in_braces() {
    let sorts =
        ("int straight", "int gaps[] = {x, y}; qsort(gaps, 2, sizeof x, order); int straight");
    let order = ("int main", "int order(int *a, int *b) { return *a - *b; }\nint main");
    let pointer = ("int straight", "long *other = &x; int straight");
    let c89 = ("int count", "int restrict, count");
    for edits in [&[sorts, order][..], &[pointer], &[pointer, c89]] {
        let run = with_tool("clang", " 22.", "distance.c", edits).success();
        run.stdout(contains("-Wno-incompatible-pointer-types"));
    }
    let narrows = ("int straight", "auto half = x / 2.0; int whole[] = {half}; int straight");
    let copies = ("int count", "memset(&errno, 0, 0); int count");
    let errno = ("<stdlib.h>", "<errno.h>");
    let cpp20 = ("int main", "consteval int one() { return 1; }\nint main");
    for edits in [&[narrows][..], &[narrows, copies, errno], &[narrows, cpp20]] {
        let run = with_tool("clang++", " 22.", "distance.cpp", edits).success();
        run.stdout(contains("-Wno-narrowing"));
    }
}

#[test]
#[ignore = "needs OpenJDK 25"]
fn a_main_that_only_a_new_jdk_starts_gets_a_note() {
    let check = |edits| with_tool("javac", "javac 25", "distance.java", edits).success();
    check(&[]).stdout(contains("Note").not());
    let no_class = [("public class Main {", ""), ("    }\n}", "    }")];
    for edits in [&[("static ", "")][..], &[("String[] args", "")], &no_class] {
        check(edits).stdout(contains("Note: distance.java:5: Java before 25"));
    }
}

#[test]
#[ignore = "needs OpenJDK 25"]
fn what_only_a_new_jdk_builds_gets_a_note() {
    let check = |edit| with_tool("javac", "javac 25", "distance.java", edit).success();
    let prints = [("System.out.println", "IO.println")];
    check(&prints).stdout(contains("Note: distance.java:13: Java before 25 has no class `IO`"));
    let own = [prints[0], ("Main {", "Main { static java.io.PrintStream IO = System.out;")];
    check(&own).stdout(contains("Note").not());
    check(&[("import java.util.Scanner", "import module java.base")])
        .stdout(contains("Note: distance.java:2: Java before 25 has no `import module`"));
}

#[test]
#[ignore = "needs Python 3.14"]
fn forced_colours_cost_a_traceback_no_line() {
    with_tool("python3", " 3.14", "distance.py", &[("print(0, 0, 0, 0)", "print(zeros)")])
        .code(1)
        .stdout(contains("It crashed: NameError").and(contains("\"distance.py\", line 8")));
}
