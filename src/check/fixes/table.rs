//! The well-known slips. A new one takes one row here, and one example in `tests.rs`.
//!
//! A pattern never matches inside a comment or a string, unless it takes in the opening quote.
//! A row may well be wrong for some source. That does no harm, because every edit is tried first.
//! The rows that most often match without being needed come first: they are left out first.

use super::edit::Edit::{self, Narrow, Rename, Replace};
use crate::check::Language::{self, C, Cpp, Java, Python, Rust};

pub struct Slip {
    pub kind: Kind,
    pub languages: &'static [Language],
    pub edits: &'static [Edit],
    pub sentence: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    ReadingOrPrinting,
    /// A habit from Windows or from old books.
    Habit,
    /// A slip in typing or in a name, with which a source cannot build.
    Typing,
}

pub const SLIPS: &[Slip] = &[
    Slip {
        kind: Kind::ReadingOrPrinting,
        languages: &[Cpp],
        edits: &[Replace(r"\b(sync_with_stdio *\( *)(?:false|0)\b", "${1}true")],
        sentence: "Keep this `true` if you mix `cin` or `cout` with C's functions.",
    },
    Slip {
        kind: Kind::ReadingOrPrinting,
        languages: &[Python],
        edits: &[Replace(r"\bexcept(?: +Exception)? *:", "except EOFError:")],
        sentence: "This `except` hides every error. Catch only the end of the input.",
    },
    Slip {
        kind: Kind::ReadingOrPrinting,
        languages: &[C, Cpp],
        edits: &[
            Replace(r#"\b(scanf(?:_s)? *\( *"(?:[^"\n]*%d)?)%c([^"\n]*")"#, "${1} %c${2}"),
            Replace(r#"" %c%c%c%c""#, r#"" %c%c %c%c""#),
        ],
        sentence: "A space before `%c` skips the line end.",
    },
    Slip {
        kind: Kind::ReadingOrPrinting,
        languages: &[Python],
        edits: &[Replace(r#"\.split\( *(?:' '|" ") *\)"#, ".split()")],
        sentence: "`split()` with nothing inside skips any white space.",
    },
    Slip {
        kind: Kind::ReadingOrPrinting,
        languages: &[C, Cpp],
        edits: &[Replace(
            r"\b(while *\( *scanf(?:_s)? *\([^()\n]*\))( *(?:\)|&&))",
            "${1} > 0${2}",
        )],
        sentence: "At the end of the input `scanf` gives -1, which counts as true.",
    },
    Slip {
        kind: Kind::ReadingOrPrinting,
        languages: &[C, Cpp],
        edits: &[Replace(r"(?:std::)?\bfreopen *\([^;\n]*std(?:in|out) *\) *;", "")],
        sentence: "A judge uses standard input and output, so remove `freopen`.",
    },
    Slip {
        kind: Kind::ReadingOrPrinting,
        languages: &[C, Cpp],
        edits: &[Replace(r#"("[^"\n]*%\d*)I64([du][^"\n]*")"#, "${1}ll${2}")],
        sentence: "`%I64d` works only on Windows. Write `%lld`.",
    },
    Slip {
        kind: Kind::ReadingOrPrinting,
        languages: &[Python],
        edits: &[Replace(
            r#"\b((?:raw_)?input) *\( *[fu]?(?:"[^"\n]*"|'[^'\n]*')[^()\n]*\)"#,
            "${1}()",
        )],
        sentence: "`input` prints its prompt, so leave the prompt out.",
    },
    Slip {
        kind: Kind::Typing,
        languages: &[C, Cpp],
        edits: &[Replace(r"\by1\b", "y_1")],
        sentence: "The maths library already uses the name `y1`.",
    },
    Slip {
        kind: Kind::Habit,
        languages: &[C, Cpp],
        edits: &[Replace(r"\bvoid( +main *\()", "int${1}")],
        sentence: "`main` must return `int`.",
    },
    Slip {
        kind: Kind::Habit,
        languages: &[C, Cpp],
        edits: &[Replace(r"\b_?getch( *\( *\))", "getchar${1}")],
        sentence: "`getch` works only on Windows.",
    },
    Slip {
        kind: Kind::Habit,
        languages: &[C, Cpp],
        edits: &[
            // Visual Studio's own header usually brings in this one.
            Replace(r#"# *include *[<"](?i:stdafx|pch)\.h[>"]"#, "#include <stdio.h>"),
            Replace(r#"# *include *[<"](?i:tchar|conio|windows)\.h[>"]"#, ""),
        ],
        sentence: "Most judges do not have the headers of Windows or Visual Studio.",
    },
    Slip {
        kind: Kind::Habit,
        languages: &[C, Cpp],
        edits: &[
            Replace(
                r#"\b(scanf_s *\( *"[^"\n]*"[^()\n]*?), *(?:\d+|(?:\(\w+\) *)?(?:sizeof|_countof) *\(\w+\)) *([,)])"#,
                "${1}${2}",
            ),
            Replace(r"\bscanf_s\b", "scanf"),
        ],
        sentence: "Only Visual Studio has `scanf_s`. Write `scanf`.",
    },
    Slip {
        kind: Kind::Habit,
        languages: &[C, Cpp],
        edits: &[Replace(r"\b_?_int64\b", "long long")],
        sentence: "`__int64` works only on Windows. Write `long long`.",
    },
    Slip {
        kind: Kind::Habit,
        languages: &[C, Cpp],
        edits: &[Replace(r"\b_tmain\b", "main"), Replace(r"\b_TCHAR\b", "char")],
        sentence: "Only Visual Studio has `_tmain`. Write `main`.",
    },
    Slip {
        kind: Kind::Habit,
        languages: &[Cpp],
        edits: &[
            Replace(r#"(# *include *)[<"]iostream\.h[>"]"#, "${1}<iostream>\rusing namespace std;"),
            Replace(r#"(# *include *)[<"](iomanip|fstream)\.h[>"]"#, "${1}<${2}>"),
        ],
        sentence: "`iostream.h` is too old for today's compilers.",
    },
    Slip {
        kind: Kind::Habit,
        languages: &[Python],
        edits: &[
            Replace(r"\braw_input\b", "input"),
            Replace(r"\bxrange\b", "range"),
            Replace(r"\bprint +([^(= \n][^#\n]*?) *$", "print(${1})"),
        ],
        sentence: "This is Python 2. The check uses Python 3.",
    },
    Slip {
        kind: Kind::Typing,
        languages: &[C, Cpp, Rust, Python, Java],
        edits: &[Narrow],
        sentence: "Code needs English punctuation. This was typed in Chinese mode.",
    },
    Slip {
        kind: Kind::Typing,
        languages: &[Java],
        // It finds the last class that starts a line before `main`.
        edits: &[Rename(r"(?s).*^(?:public +)?(?:final +)?class +(\w+).*\bvoid +main\b", "Main")],
        sentence: "A judge runs only the class `Main`.",
    },
    Slip {
        kind: Kind::Typing,
        languages: &[Java],
        edits: &[Replace(r"\bpackage +[\w.]+ *;", "")],
        sentence: "A judge does not find a class inside a package.",
    },
];
