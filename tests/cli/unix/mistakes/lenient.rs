//! The compiler takes the flags of every lenient build, and only a hopeless one is skipped.
//! `.ci/run` tries this with each compiler.

use super::*;
use crate::support::tests;
use crate::unix::student::inserted;

/// Requires Accepted of a source that builds only if this condition holds, with a note on this flag.
fn builds_only_if(solution: &str, condition: &str, flag: &str) {
    let guard = format!("#if !({condition})\n#error\n#endif\n#include <stdio.h>");
    accepted_with_note(solution, &[("#include <stdio.h>", &guard)], flag);
}

tests! {
    c99: builds_only_if("distance.c", "__STDC_VERSION__ == 199901", "-fpermissive"),
    c89: builds_only_if("distance.c", "!defined __STDC_VERSION__", "-std=gnu89"),
    cpp14: builds_only_if("distance.cpp", "__cplusplus == 201402 && defined RAND_MAX", "-std=gnu++14"),
    cpp14_with_strings: builds_only_if("distance.cpp", "__cplusplus == 201402 && defined _STRING_H", "string.h"),
    cpp20: builds_only_if("distance.cpp", "__cplusplus > 201703", "-std=gnu++2a"),
    cpp98: builds_only_if("distance.cpp", "__cplusplus == 199711", "-std=gnu++98"),
}

#[test]
fn the_note_says_which_options_were_used_and_not_that_no_others_would_do() {
    let note = "It does not build here with the usual options. We used these,";
    builds_only_if("distance.cpp", "__cplusplus <= 201103", note);
}

/// Requires Accepted of C++ with these lines at the top and this statement, in a lenient build.
fn builds_with(top: &str, statement: &str) {
    accepted_with_note("distance.cpp", &inserted(top, statement), "-fpermissive");
}

// The first error in most of these is an undeclared name, but a lenient build supplies it.
tests! {
    memcpy_with_no_header: builds_with("", "memcpy(to + 3, from, 1);"),
    a_macro_with_no_header: builds_with("", "if (i < 0) (void)strdupa(to);"),
    gets: builds_with("", GETS),
    span: builds_with("#include <span>", "std::span<char> all(to);"),
    ssize: builds_with("#include <iterator>\nusing namespace std;", "if (ssize(to) != 5) break;"),
    constinit: builds_with("constinit int one = 1;", ""),
    a_global_named_next: builds_with("#include <iterator>\nusing namespace std;\nint next;", "next++;"),
    a_name_in_a_branch_for_cpp_20: builds_with("#if __cplusplus > 201703\nint j;\n#endif", "j++;"),
}

const GETS: &str = "if (i < 0) gets(to);";

/// The same for a source that also calls `gets`, which must get its own note.
fn builds_with_gets(top: &str, statement: &str) {
    let edits = inserted(top, &format!("{GETS} {statement}"));
    accepted_with_note("distance.cpp", &edits, "C++14 and later have no `gets`");
}

tests! {
    gets_and_auto: builds_with_gets("", "auto one = 1;"),
    gets_and_memset_with_no_header: builds_with_gets("", "memset(to + 3, 0, 1);"),
    gets_and_auto_and_a_global_named_index: builds_with_gets("int index;", "auto one = 1;"),
    gets_and_a_name_that_only_cpp_98_allows: builds_with_gets("", "int nullptr = 0;"),
}

#[test]
fn a_source_that_needs_cpp_11_for_gets_does_not_make_the_tools_look_broken() {
    // Since it prints nothing, a trivial source with no `gets` is built in the same way.
    let edits = inserted("", &format!("{GETS} auto one = 1; continue;"));
    fails("distance.cpp", &edits, "no-output");
}

/// From C++11, `<iostream>` brings in the function `remove`, which hides a type of that name.
fn builds_with_hidden_type(usage: &str) {
    let top = format!(
        "#include <iostream>
        extern \"C\" int scanf(const char *, ...), printf(const char *, ...);
        struct remove {{ int x; }};
        {usage}"
    );
    accepted_with_note("distance.cpp", &[("#include <stdio.h>", &top)], "-std=gnu++98");
}

// GCC's errors are that `remove` is no type, that a `;` is missing, and that `p` is undeclared.
tests! {
    a_hidden_type: builds_with_hidden_type("remove r;"),
    a_hidden_type_in_a_function: builds_with_hidden_type("void f() { remove r; }"),
    a_pointer_to_a_hidden_type: builds_with_hidden_type("void f() { remove *p; }"),
}

/// Requires a Compile Error on this name, after so many lenient builds of the source.
fn takes_builds(top: &str, statement: &str, name: &str, builds: usize) {
    let source = edited("distance.c", &inserted(top, statement));
    let script = r#"grep -qs scanf *.cpp && echo "$*" >> "$0.log""#;
    let compiler = env::var("CXX").unwrap_or("c++".to_owned());
    let student = Student::new().with("a.cpp", source).with_wrapper(script, &compiler);
    let run = student.check(&["distance", "a.cpp"]).env("CXX", "./wrapper").assert().code(1);
    let report = report(&run).replace(['‘', '’'], "'");
    assert!(
        report.starts_with("Compile Error") && report.contains(&format!("'{name}'")),
        "{report}"
    );
    let log = student.read("wrapper.log");
    let lenient = log.lines().filter(|line| line.contains("-O2") && line.contains("-fpermissive"));
    assert_eq!(lenient.count(), builds, "{log}");
}

tests! {
    a_misspelt_name_takes_none: takes_builds("#include <iostream>", "cuont++;", "cuont", 0),
    so_does_a_name_of_one_letter: takes_builds("#include <iostream>", "for (int n;;); n++;", "n", 0),
    so_does_a_misspelt_type: takes_builds("itn one;", "", "itn", 0),
    so_does_a_misspelt_name_in_std: takes_builds("#include <iostream>", "std::cuot << 1;", "cuot", 0),
    a_type_on_another_line_costs_none: takes_builds("struct remove {};", "cuont++;", "cuont", 0),
    gets_and_auto_do_not_hide_a_later_name: takes_builds("", "gets(to);\nauto one = 1;\ncuont++;", "cuont", 1),
    nor_one_on_the_same_line: takes_builds("", "gets(to); auto one = 1; cuont++;", "cuont", 1),
    a_source_without_gets_is_not_built_as_cpp_11: takes_builds("// gets", "struct {} targets; targets.cuont++;", "cuont", 4),
    code_for_home_costs_none: takes_builds("#ifndef ONLINE_JUDGE\n#endif", "cuont++;", "cuont", 0),
    a_missing_header_does_not_hide_a_later_name: takes_builds("", "memset(to, 0, 1);\ncuont++;", "cuont", 1),
}
