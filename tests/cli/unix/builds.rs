//! Sources are built as judges build them, and an error is shown as the compiler meant it.

use std::os::unix::fs::symlink;

use predicates::prelude::*;
use predicates::str::contains;

use super::student::{Student, edited};

#[test]
fn an_old_default_standard_does_not_hide_a_later_typo() {
    let source = "int main() {\n    auto x = 1;\n    return kk;\n}\n";
    let student = Student::new()
        .with("a.cpp", source)
        .with_program("old", "#!/bin/sh\nexec c++ -std=gnu++98 \"$@\"\n");
    let run = student.check(&["distance", "a.cpp"]).env("CXX", "./old").assert();
    run.code(1).stdout(contains("a.cpp:3:12: error").and(contains("auto").not()));
}

#[test]
fn no_name_hides_the_error_or_changes_the_quoted_line() {
    let source = "int main() {\n#warning look\n    return remain.count;\n}\n";
    let run =
        Student::new().with("errors/hw1.c", source).check(&["distance", "errors/hw1.c"]).assert();
    run.stdout(contains("errors/hw1.c:3:12: error").and(contains("return remain.count;")));
}

#[test]
fn a_temporary_folder_behind_a_link_does_not_show() {
    let source = edited("distance.c", &[("from[5], to[5]", "from[2], to[2]")]);
    let student = Student::new().with("a.c", source).with("real/file", "");
    symlink("real", student.path("link")).unwrap();
    let run = student.check(&["distance", "a.c"]).env("TMPDIR", student.path("link")).assert();
    run.stdout(contains(" a.c:10: ").and(contains("boardjudge").not()));
}

#[test]
#[ignore = "needs Python"]
fn python_names_the_users_file_though_the_temporary_folder_is_behind_a_link() {
    let student = Student::new().with("a.py", "nothing()").with("real/file", "");
    symlink("real", student.path("link")).unwrap();
    let run = student.check(&["distance", "a.py"]).env("TMPDIR", student.path("link")).assert();
    run.stdout(contains("File \"a.py\", line 1"));
}
