//! The compiler takes the flags of every lenient build. `.ci/run` tries this with each compiler.

use super::accepted_with_note;
use crate::support::tests;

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
