//! Sources are built as judges build them, and an error is shown as the compiler meant it.

use std::os::unix::fs::symlink;

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

use super::student::{Student, edited, inserted, report};
use crate::support::{PATIENCE, tests};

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
fn a_missing_semicolon_is_tried_with_no_other_standard() {
    let source = edited("distance.c", &[("&count);", "&count)")]);
    let script = r#"grep -qs scanf *.cpp && echo "$*" >> "$0.log""#;
    let student = Student::new().with("a.cpp", source).with_wrapper(script, "c++");
    let run = student.check(&["distance", "a.cpp"]).env("CXX", "./wrapper").assert();
    run.code(1).stdout(contains("a.cpp:8:24: error: expected "));
    assert_eq!(student.read("wrapper.log").matches("-O2").count(), 1);
}

#[test]
fn an_undeclared_name_that_only_the_rules_of_another_build_allow_is_accepted() {
    for (top, statement) in [
        ("namespace own { struct S {} s; template <int N> void go(S) {} }", "go<1>(own::s);"),
        ("template <class T> void early(T t) { go(t); } void go(int) {}", "early(1);"),
    ] {
        let student = Student::new().with("a.cpp", edited("distance.c", &inserted(top, statement)));
        for compiler in ["g++", "g++ -fmessage-length=80"] {
            let run = student.check(&["distance", "a.cpp"]).env("CXX", compiler).assert();
            run.success().stdout(contains("-fpermissive"));
        }
    }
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
    run.stdout(contains("\na.c:10: ").and(contains("boardjudge").not()));
}

#[test]
#[ignore = "needs Python"]
fn python_names_the_users_file_though_the_temporary_folder_is_behind_a_link() {
    let student = Student::new().with("a.py", "nothing()").with("real/file", "");
    symlink("real", student.path("link")).unwrap();
    let run = student.check(&["distance", "a.py"]).env("TMPDIR", student.path("link")).assert();
    run.stdout(contains("File \"a.py\", line 1"));
}

/// Requires exit status 2 and these words for a right source, with this script as the compiler.
fn blames_the_tools(script: &str, words: &str) {
    let student = Student::new().with("a.c", edited("distance.c", &[]));
    let student = student.with_program("bad", &format!("#!/bin/sh\n{script}\n"));
    let run = student.check(&["distance", "a.c"]).env("CC", "./bad").assert();
    run.code(2).stdout("").stderr(contains("cannot build and run C programs").and(contains(words)));
}

tests! {
    a_stub_compiler_is_no_compile_error: blames_the_tools("echo install me >&2; exit 1", "install me"),
    missing_libraries_are_no_compile_error: blames_the_tools(r#"exec cc "$@" -lmissing"#, "missing"),
    a_program_that_may_not_start_gets_no_false_hint: blames_the_tools(r#"cc "$@" && chmod -x main"#, "main: Permission denied"),
    a_runtime_that_is_too_old_is_no_runtime_error: blames_the_tools(
        r#"echo 'int main() { return puts("too old"); }' | cc -w -include stdio.h -xc - -o main"#,
        "too old"
    ),
    a_disk_too_full_for_this_source_only_is_no_compile_error: blames_the_tools(
        r#"grep -qs scanf *.c && echo 'ld: No space left on device' >&2 && exit 1; exec cc "$@""#,
        "No space left"
    ),
}

/// Checks a source with a compiler that runs this script first, for the build with this flag.
fn slow_build(flag: &str, script: &str, edits: &[(&str, &str)]) -> Assert {
    let student = Student::new().with("a.c", edited("distance.c", edits));
    let student = student.with_wrapper(&format!(r#"case "$*" in *{flag}*) {script};; esac"#), "cc");
    student.check(&["distance", "a.c"]).env("CC", "./wrapper").timeout(3 * PATIENCE).assert()
}

const SLOW_ONCE: &str = r#"mkdir "$0.was" 2> /dev/null && sleep 600"#;

tests! {
    #[ignore = "waits for the limit of a build"]
    a_slow_build_is_made_again: slow_build("-O2", SLOW_ONCE, &[]).success(),
    #[ignore = "waits for the limit of a build"]
    a_slow_build_costs_no_sanitizers: slow_build("-O0", SLOW_ONCE, &[("int x =", "static volatile int seen[7]; (void)seen[from[0] - 'a']; int x =")])
        .stdout(contains("a.c:11: index 7")),
    #[ignore = "waits for the limit of a build"]
    a_slow_build_twice_is_no_compile_error: slow_build("-O2", "sleep 600", &[])
        .code(2)
        .stdout("")
        .stderr("error: the compiler did not finish within 30 seconds, in two tries\n"),
}

#[test]
fn a_compiler_that_knows_only_tmp_leaves_nothing_behind() {
    let script = r#"[ "$1" = -dM ] || touch "$TMP/left""#;
    let student = Student::new().with("a.c", edited("distance.c", &[])).with_wrapper(script, "cc");
    let mut check = student.check(&["distance", "a.c"]);
    check.env("CC", "./wrapper").env("TMP", student.path("")).assert().success();
    assert_eq!(student.files(), 2);
}

#[test]
fn a_broken_cpp_library_is_no_runtime_error() {
    let edits = [
        ("<stdlib.h>", "<stdlib.h>\n#include <iostream>"),
        ("int count", "std::cout.flush(); int count"),
    ];
    let student =
        Student::new().with("a.cpp", edited("distance.c", &edits)).with("libstdc++.so.6", "");
    // The programs look for the library here first, and find an empty file.
    let compiler = format!("c++ -Wl,--as-needed,-rpath,{}", student.path("").display());
    let run = student.check(&["distance", "a.cpp"]).env("CXX", compiler).assert();
    run.code(2)
        .stdout("")
        .stderr(contains("cannot build and run C++ programs").and(contains("libstdc++")));
}

#[test]
#[ignore = "needs Java"]
fn a_java_older_than_javac_is_not_checked() {
    let java = "#!/bin/sh\necho java.lang.UnsupportedClassVersionError >&2; exit 1\n";
    let student =
        Student::new().with("a.java", edited("distance.java", &[])).with_program("java", java);
    let path = format!("{}:{}", student.path("").display(), std::env::var("PATH").unwrap());
    let run = student.check(&["distance", "a.java", "a.java"]).env("PATH", path).assert();
    run.code(2).stdout(contains("Not Checked")).stderr(contains("UnsupportedClassVersionError"));
}

#[test]
fn cpp_20_is_tried_unless_cxx_names_a_standard() {
    let edits = [("int main(void) {", "template <class T> concept Any = true;\nint main() {")];
    let student = Student::new().with("a.cpp", edited("distance.c", &edits));
    student.check(&["distance", "a.cpp"]).assert().success();
    let run = student.check(&["distance", "a.cpp"]).env("CXX", "c++ -std=c++98").assert();
    run.code(1).stdout(contains("Compile Error"));
}

#[test]
fn the_syntax_of_cpp_20_is_not_taken_for_a_missing_semicolon() {
    let edits =
        [("int main", "template <class T> int one(T) requires true { return 1; }\nint main")];
    let student = Student::new().with("a.cpp", edited("distance.c", &edits));
    student.check(&["distance", "a.cpp"]).assert().success();
}

#[test]
#[ignore = "needs Clang and its own library"]
fn libcxx_gets_a_stand_in_for_the_header_of_gcc() {
    let edits = [("<stdio.h>", "<bits/stdc++.h>"), ("x > y ? x : y", "std::max(x, y)")];
    let student = Student::new().with("a.cpp", edited("distance.c", &edits));
    student.check(&["distance", "a.cpp"]).env("CXX", "clang++ -stdlib=libc++").assert().success();
}

/// Like that of macOS, this compiler has every header of the system but `malloc.h`.
const WITHOUT_MALLOC_H: &str = r#"
[ -d "$0.headers" ] || {
    mkdir "$0.headers"
    for folder in $(cc -E -v -xc /dev/null 2>&1 | grep '^ /[^ ]*$'); do
        ln -s "$folder"/* "$0.headers" 2> /dev/null
    done
    rm "$0.headers/malloc.h" || exit 1
}
set -- -nostdinc -isystem "$0.headers" "$@""#;

#[test]
fn a_system_without_malloc_h_gets_a_stand_in() {
    for (name, variable, real) in [("a.c", "CC", "cc"), ("a.cpp", "CXX", "c++")] {
        let edits =
            [("<stdlib.h>", "<malloc.h>"), ("return 0;", "free(malloc(1)); return EXIT_SUCCESS;")];
        let student = Student::new().with(name, edited("distance.c", &edits));
        let student = student.with_wrapper(WITHOUT_MALLOC_H, real);
        let run = student.check(&["distance", name]).env(variable, "./wrapper").assert();
        run.success().stdout(contains("Note").not());
    }
}

#[test]
fn the_systems_own_malloc_h_comes_first() {
    let edits =
        [("<stdlib.h>", "<stdlib.h>\n#include <malloc.h>"), ("return 0;", "return !M_TOP_PAD;")];
    let student = Student::new().with("a.c", edited("distance.c", &edits));
    student.check(&["distance", "a.c"]).assert().success();
}

#[test]
fn apples_linker_is_understood_when_it_finds_no_main() {
    for (symbol, lacks_main) in [("_main", true), ("_domain", false), ("_solve", false)] {
        let linker = format!(
            r#"grep -qs mine *.c && printf '%s\n' >&2 'Undefined symbols for architecture arm64:' \
            '  "{symbol}", referenced from:' '      _main in a.o' 'ld: symbol(s) not found' && exit 1"#
        );
        let student = Student::new().with("a.c", "int mine;").with_wrapper(&linker, "cc");
        let report =
            report(&student.check(&["distance", "a.c"]).env("CC", "./wrapper").assert().code(1));
        assert_eq!(report.contains("found no function `main`"), lacks_main, "{report}");
    }
}
