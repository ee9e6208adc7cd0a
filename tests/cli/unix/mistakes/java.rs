//! Both problems, in Java.

use super::fixes::is_fixed;
use super::*;

#[test]
#[ignore = "needs Java"]
fn right_distance() {
    accepted("distance.java", &[]);
}

#[test]
#[ignore = "needs Java"]
fn right_liuzichong() {
    accepted("liuzichong.java", &[]);
}

#[test]
#[ignore = "needs Java"]
fn class_of_another_name() {
    is_fixed("distance.java", &[("class Main", "class Chess")], "compile", 1)
        .says("class Chess is public\n");
}

#[test]
#[ignore = "needs Java"]
fn class_in_a_package() {
    is_fixed("distance.java", &[("import", "package homework; import")], "compile", 1)
        .says("There is no class Main");
}

#[test]
#[ignore = "needs Java"]
fn next_line_after_next_int() {
    let edit = (
        "String from = in.next(), to = in.next();",
        r#"String[] s = in.nextLine().split(" +"); String from = s[0], to = s[1];"#,
    );
    let judged = is_fixed("distance.java", &[edit], "crash", 1);
    judged.says("ArrayIndexOutOfBoundsException").says("at Main.main(distance.java:8)");
}

#[test]
#[ignore = "needs Java"]
fn has_next_line_with_next_int() {
    let judged = fails("liuzichong.java", &[("hasNext()", "hasNextLine()")], "does-not-stop");
    judged.says("NoSuchElementException").says("(liuzichong.java:22)");
}

#[test]
#[ignore = "needs Java"]
fn right_with_a_file_for_home_only() {
    let guard = r#"if (System.getProperty("ONLINE_JUDGE") == null) return; Scanner in"#;
    accepted_with_note("distance.java", &[("Scanner in", guard)], "distance.java:6: HUSTOJ");
}

#[test]
#[ignore = "needs Java"]
fn second_scanner() {
    let edit = (
        "String from = in.next(), to = in.next();",
        "Scanner line = new Scanner(System.in); String from = line.next(), to = line.next();",
    );
    is_fixed("distance.java", &[edit], "crash", 1).lacks("may be 0");
}

#[test]
#[ignore = "needs Java"]
fn no_flush() {
    let edits = [
        ("util.Scanner;", "util.Scanner; import java.io.*;"),
        ("System.out.println(\"0", "out.println(\"0"),
        ("System.out.println(M", "out.println(M"),
        ("Scanner in", "PrintWriter out = new PrintWriter(System.out); Scanner in"),
    ];
    is_fixed("distance.java", &edits, "no-output", 1).lacks("standard output");
}
