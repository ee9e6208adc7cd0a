//! The well-known slips. A new one takes a row here, a sentence, and an example in `tests.rs`.
//!
//! A pattern never matches inside a comment or a string, unless it takes in the opening quote.
//! A row may well be wrong for some source. That does no harm, because every edit is tried first.
//! The rows that most often match without being needed come first: they are left out first.

use super::computed::{FORMAT_SIGNS, GETS, NARROW, PRINT, SCANF_S, SLASH_N};
use super::edit::Edit::{self, Rename, Replace};
use crate::check::source::Language::{self, C, Cpp, Java, Python, Rust};

/// `report` has the sentence for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    SyncOff,
    NoFlush,
    BareExcept,
    ShortString,
    WholeLine,
    PercentC,
    SlashN,
    FormatSigns,
    SplitAtSpace,
    LoopOnScanf,
    Freopen,
    Console,
    FlushInput,
    I64Format,
    Prompt,
    SecondScanner,
    NextLine,
    NameY1,
    MainName,
    VoidMain,
    MainStatus,
    Getch,
    WindowsHeader,
    ProjectHeader,
    Backslash,
    ScanfS,
    Int64,
    Tmain,
    IostreamH,
    Python2,
    ChineseSigns,
    Invisible,
    ClassName,
    Package,
}

pub struct Row {
    pub slip: Slip,
    pub kind: Kind,
    pub languages: &'static [Language],
    pub edits: &'static [Edit],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    ReadingOrPrinting,
    /// A habit from Windows or from old books.
    Habit,
    /// A slip in typing or in a name, with which a source cannot build.
    Typing,
}

const ALL: &[Language] = &[C, Cpp, Rust, Python, Java];
const PROJECT_HEADER: &str = r#"# *include *[<"](?i:stdafx|pch)\.h[>"]"#;

pub const TABLE: &[Row] = &[
    Row {
        slip: Slip::SyncOff,
        kind: Kind::ReadingOrPrinting,
        languages: &[Cpp],
        edits: &[Replace(r"\b(sync_with_stdio *\( *)(?:false|0)\b", "${1}true")],
    },
    Row {
        slip: Slip::NoFlush,
        kind: Kind::ReadingOrPrinting,
        languages: &[Java],
        edits: &[Replace(
            r"\b(new +PrintWriter *\((?:new +[\w.]+ *\()*System\.out\)*)(\) *;)",
            "${1}, true${2}",
        )],
    },
    Row {
        slip: Slip::BareExcept,
        kind: Kind::ReadingOrPrinting,
        languages: &[Python],
        edits: &[Replace(r"\bexcept(?: +Exception)? *:", "except EOFError:")],
    },
    Row {
        slip: Slip::ShortString,
        kind: Kind::ReadingOrPrinting,
        languages: &[C, Cpp],
        edits: &[Replace(r"\b(char\b[^;\n(){}=]*\[ *)2( *\] *[,;])", "${1}3${2}")],
    },
    Row {
        slip: Slip::WholeLine,
        kind: Kind::ReadingOrPrinting,
        languages: &[C, Cpp],
        edits: &[GETS, Replace(r"\b(getline *\( *(?:std::)?cin)( *,)", "${1} >> std::ws${2}")],
    },
    Row {
        slip: Slip::PercentC,
        kind: Kind::ReadingOrPrinting,
        languages: &[C, Cpp],
        edits: &[
            Replace(r#"\b(scanf(?:_s)? *\( *"(?:[^"\n]*%d)?)%c([^"\n]*")"#, "${1} %c${2}"),
            Replace(r#"" %c%c%c%c""#, r#"" %c%c %c%c""#),
        ],
    },
    Row { slip: Slip::SlashN, kind: Kind::ReadingOrPrinting, languages: ALL, edits: &[SLASH_N] },
    Row {
        slip: Slip::FormatSigns,
        kind: Kind::ReadingOrPrinting,
        languages: ALL,
        edits: &[
            FORMAT_SIGNS,
            Replace(r#"\b(scanf(?:_s)? *\( *"[^"\n\[]*),([^"\n]*")"#, "${1} ${2}"),
        ],
    },
    Row {
        slip: Slip::SplitAtSpace,
        kind: Kind::ReadingOrPrinting,
        languages: &[Python],
        edits: &[Replace(r#"\.split\( *(?:' '|" ") *\)"#, ".split()")],
    },
    Row {
        slip: Slip::LoopOnScanf,
        kind: Kind::ReadingOrPrinting,
        languages: &[C, Cpp],
        edits: &[Replace(
            r"\b(while *\( *scanf(?:_s)? *\([^()\n]*\))( *(?:\)|&&))",
            "${1} > 0${2}",
        )],
    },
    Row {
        slip: Slip::Freopen,
        kind: Kind::ReadingOrPrinting,
        languages: &[C, Cpp],
        edits: &[Replace(r"(?:std::)?\bfreopen *\([^;\n]*std(?:in|out) *\) *;", "")],
    },
    Row {
        slip: Slip::Console,
        kind: Kind::ReadingOrPrinting,
        languages: &[C, Cpp],
        edits: &[Replace(r#"(?:std::)?\bsystem *\( *"(?i:pause|cls|clear)[^"\n]*" *\) *;"#, "")],
    },
    Row {
        slip: Slip::FlushInput,
        kind: Kind::ReadingOrPrinting,
        languages: &[C, Cpp],
        edits: &[Replace(r"(?:std::)?\b(?:fflush|rewind) *\( *stdin *\) *;", "")],
    },
    Row {
        slip: Slip::I64Format,
        kind: Kind::ReadingOrPrinting,
        languages: &[C, Cpp],
        edits: &[Replace(r#"("[^"\n]*%\d*)I64([du][^"\n]*")"#, "${1}ll${2}")],
    },
    Row {
        slip: Slip::Prompt,
        kind: Kind::ReadingOrPrinting,
        languages: &[Python],
        // After a dot it is another function, such as `fileinput.input`.
        edits: &[Replace(
            r#"((?:^|[^.\w#"'])(?:raw_)?input) *\( *[fu]?(?:"[^"\n]*"|'[^'\n]*')[^()\n]*\)"#,
            "${1}()",
        )],
    },
    Row {
        slip: Slip::SecondScanner,
        kind: Kind::ReadingOrPrinting,
        languages: &[Java],
        edits: &[Replace(
            r"\b((\w+) *= *new +Scanner *\(System\.in\)(?s:.*?))new +Scanner *\(System\.in\)",
            "${1}${2}",
        )],
    },
    Row {
        slip: Slip::NextLine,
        kind: Kind::ReadingOrPrinting,
        languages: &[Java],
        edits: &[Replace(
            r"\b(\w+)\.nextInt\(\)((?s:.*?)\.nextLine\()",
            "Integer.parseInt(${1}.nextLine().trim())${2}",
        )],
    },
    Row {
        slip: Slip::NameY1,
        kind: Kind::Typing,
        languages: &[C, Cpp],
        edits: &[Replace(r"\by1\b", "y_1")],
    },
    Row {
        slip: Slip::MainName,
        kind: Kind::Typing,
        languages: &[C, Cpp],
        edits: &[Replace(
            r"\b((?:int|void)\s+)(?:[mM][aimnlAIMN]{3,4}|amin|nain|ma[in])( *\( *(?:\)|void|int +argc))",
            "${1}main${2}",
        )],
    },
    Row {
        slip: Slip::VoidMain,
        kind: Kind::Habit,
        languages: &[C, Cpp],
        edits: &[Replace(r"\bvoid( +main *\()", "int${1}")],
    },
    Row {
        slip: Slip::MainStatus,
        kind: Kind::Habit,
        languages: &[C, Cpp],
        // `main` ends at the first brace that starts a line, or with the file.
        edits: &[Replace(
            r"\b(main *\((?:.|\n+[^}\n])*?\breturn[ (]*)(?:true|-?1)([ )]*;(?:\s|//.*)*(?:^\}|\}\s*\z))",
            "${1}0${2}",
        )],
    },
    Row {
        slip: Slip::Getch,
        kind: Kind::Habit,
        languages: &[C, Cpp],
        edits: &[Replace(r"\b_?getch( *\( *\))", "getchar${1}")],
    },
    Row {
        slip: Slip::WindowsHeader,
        kind: Kind::Habit,
        languages: &[C, Cpp],
        edits: &[Replace(r#"# *include *[<"](?i:tchar|conio|windows)\.h[>"]"#, "")],
    },
    Row {
        slip: Slip::ProjectHeader,
        kind: Kind::Typing,
        languages: &[C],
        edits: &[Replace(
            PROJECT_HEADER,
            "#include <stdio.h>\r#include <stdlib.h>\r#include <string.h>\r#include <math.h>",
        )],
    },
    Row {
        slip: Slip::ProjectHeader,
        kind: Kind::Typing,
        languages: &[Cpp],
        edits: &[Replace(PROJECT_HEADER, "#include <bits/stdc++.h>")],
    },
    Row {
        slip: Slip::Backslash,
        kind: Kind::Habit,
        languages: &[Cpp],
        edits: &[Replace(r#"(# *include *[<"]bits)\\+"#, "${1}/")],
    },
    Row { slip: Slip::ScanfS, kind: Kind::Habit, languages: &[C, Cpp], edits: &[SCANF_S] },
    Row {
        slip: Slip::Int64,
        kind: Kind::Habit,
        languages: &[C, Cpp],
        edits: &[Replace(r"\b_?_int64\b", "long long")],
    },
    Row {
        slip: Slip::Tmain,
        kind: Kind::Habit,
        languages: &[C, Cpp],
        edits: &[Replace(r"\b_tmain\b", "main"), Replace(r"\b_TCHAR\b", "char")],
    },
    Row {
        slip: Slip::IostreamH,
        kind: Kind::Habit,
        languages: &[Cpp],
        edits: &[
            Replace(r#"(# *include *)[<"]iostream\.h[>"]"#, "${1}<iostream>\rusing namespace std;"),
            Replace(r#"(# *include *)[<"](iomanip|fstream)\.h[>"]"#, "${1}<${2}>"),
        ],
    },
    Row {
        slip: Slip::Python2,
        kind: Kind::Habit,
        languages: &[Python],
        edits: &[
            Replace(r"\braw_input\b", "input"),
            Replace(r"\bxrange\b", "range"),
            PRINT,
            Replace(r"\bprint( *)$", "print()${1}"),
        ],
    },
    Row { slip: Slip::ChineseSigns, kind: Kind::Typing, languages: ALL, edits: &[NARROW] },
    Row {
        slip: Slip::Invisible,
        kind: Kind::Typing,
        languages: ALL,
        edits: &[
            Replace("[\u{a0}\u{2000}-\u{200a}\u{202f}]", " "),
            Replace("[\u{200b}-\u{200f}\u{2060}\u{feff}]", ""),
        ],
    },
    Row {
        slip: Slip::ClassName,
        kind: Kind::Typing,
        languages: &[Java],
        // It finds the last class that starts a line before `main`.
        edits: &[Rename(r"(?s).*^(?:public +)?(?:final +)?class +(\w+).*\bvoid +main\b", "Main")],
    },
    Row {
        slip: Slip::Package,
        kind: Kind::Typing,
        languages: &[Java],
        edits: &[Replace(r"\bpackage +[\w.]+ *;", "")],
    },
];
