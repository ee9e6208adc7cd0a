//! What an Accepted source holds that may fail on a judge. It is read, and nothing is run.

use anyhow::Result;

use super::table::{Slip, TABLE};
use crate::check::compile::{Compiler, Place, live_code};
use crate::check::source::{Language, Source, find};

const MOST_SHOWN: usize = 3;
const READS_OR_PRINTS: &str = r"\b(?:f?(?:re)?open|scanf|printf|puts|f?gets|getchar|putchar) *\(|\b(?:cin|cout|stdin|stdout|i?fstream)\b";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Risk {
    /// A slip that MinGW forgives.
    WindowsOnly(Slip),
    NewProcess,
    CodeForHome,
    Gets,
    JavaProperty,
    JavaMain,
    JavaIo,
    JavaModule,
    PythonExit,
    ShortString,
    MissingReturn,
}

/// Each such slip, with the name that the source may have defined for itself.
const WINDOWS_ONLY: [(Slip, Option<&str>); 6] = [
    (Slip::Backslash, None),
    (Slip::WindowsHeader, None),
    (Slip::Getch, Some("_?getch")),
    (Slip::ScanfS, Some("scanf_s")),
    (Slip::Int64, Some("_?_int64")),
    (Slip::I64Format, None),
];

/// The first few risks, each with its line.
pub fn refused(whole: &Source, compiler: &Compiler) -> Result<Vec<(usize, Risk)>> {
    let source = &live_code(whole, compiler, Place::Judge)?;
    let (mut patterns, mut risks) = (Vec::new(), Vec::new());
    match source.language {
        Language::C | Language::Cpp => {
            let defines =
                |name| format!(r"(?:# *define|\btypedef[^;]*|\bint|\bchar|\bvoid) +{name}\b");
            for (slip, name) in WINDOWS_ONLY {
                let edits = TABLE.iter().filter(|row| row.slip == slip).flat_map(|row| row.edits);
                patterns.extend(
                    edits.map(|edit| (Risk::WindowsOnly(slip), edit.pattern(), name.map(defines))),
                );
            }
            patterns.push((Risk::NewProcess, r"\bsystem *\(", Some(defines("system"))));
            if source.language == Language::Cpp {
                patterns.push((Risk::Gets, r"\bgets *\(", Some(defines("gets"))));
            }
            let home = live_code(whole, compiler, Place::JudgeWithoutItsName)?;
            let mut places = find(&home, READS_OR_PRINTS)?.into_iter();
            let only_there = places.find(|place| source.text[place.clone()].trim().is_empty());
            risks.extend(only_there.map(|place| (home.line_at(place.start), Risk::CodeForHome)));
        }
        Language::Python => {
            let own = r"\bdef +(?:exit|quit)\b|\bfrom +sys +import.*(?:\bexit\b|\*)".to_owned();
            patterns.push((Risk::PythonExit, r#"(?:^|[^.\w"'#\n])(?:exit|quit) *\("#, Some(own)));
        }
        Language::Java => {
            patterns.push((Risk::JavaProperty, r#"\bgetProperty *\( *"ONLINE_JUDGE""#, None));
            let usual = r"\b(?:class|enum|record)\s+Main\b(?s:.*)\b(?:public[\w\s]+static|static[\w\s]+public)[\w\s]+main\s*\([^)]*(?:\[|\.\.\.)|\binterface\s+Main\b";
            patterns.push((Risk::JavaMain, r"\bvoid\s+main\b", Some(usual.to_owned())));
            // Many templates have an `IO` of their own. Its declaration has no dot after the name.
            let own = r"[\s,>]IO\b\s*[^\s.:]".to_owned();
            patterns.push((Risk::JavaIo, r"\bIO\s*(?:\.|::)\s*(?:print|readln|\*)", Some(own)));
            patterns.push((Risk::JavaModule, r"\bimport\s+module\s+\w", None));
        }
        Language::Rust => {}
    }
    for (risk, pattern, unless) in patterns {
        let Some(place) = find(source, pattern)?.into_iter().next() else { continue };
        if unless.map_or(Ok(Vec::new()), |own| find(source, &own))?.is_empty() {
            risks.push((source.line_at(place.end), risk));
        }
    }
    risks.sort_by_key(|&(line, _)| line);
    risks.truncate(MOST_SHOWN);
    Ok(risks)
}

/// The line of an array of two characters into which a whole word is read.
pub fn short_string(source: &Source) -> Result<Option<(usize, Risk)>> {
    for declaration in find(source, r"\bchar\b[^;(){}=]*")? {
        let text = &source.text[declaration.clone()];
        for (end, _) in text.match_indices("[2]") {
            let name = text[..end]
                .rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_')
                .next()
                .unwrap_or_default();
            let reads = format!(r"(?:\bscanf *\([^;]*%s[^;]*, *&?|>> *){name} *[,;)>]");
            if !name.is_empty() && !find(source, &reads)?.is_empty() {
                return Ok(Some((source.line_at(declaration.start + end), Risk::ShortString)));
            }
        }
    }
    Ok(None)
}

#[cfg(unix)]
#[cfg(test)]
mod tests {
    use super::Risk::*;
    use super::*;
    use crate::check::source::Language::{C, Cpp, Java, Python};

    fn source(language: Language, text: &str) -> Source {
        Source { name: String::new(), language, text: text.to_owned() }
    }

    fn refused(source: &Source) -> Result<Vec<(usize, Risk)>> {
        super::refused(source, &Compiler::find(if source.language == Cpp { Cpp } else { C })?)
    }

    #[test]
    fn code_for_home_is_found_in_every_spelling() {
        let found = |text: &str| {
            let text = text.replace('|', "\n").replace("OJ", "ONLINE_JUDGE");
            refused(&source(Cpp, &text)).unwrap()
        };
        for text in [
            "#ifndef OJ // home|int n;|freopen(\"a\", \"r\", stdin);|#endif",
            "#ifdef OJ|#else|freopen(\"a\", \"r\", stdin);|#endif",
            "|# if !defined(OJ)|std::cout << x;|#endif",
            "#if defined OJ|#else|printf(\"x\");|#endif",
            "#if !OJ||#define debug(x) cout << x|#endif",
        ] {
            assert_eq!(found(text), [(3, CodeForHome)], "{text}");
        }
        let by_name = "#ifndef OJ|#define LOCAL|#endif|#ifdef LOCAL|cin >> x;|#endif";
        assert_eq!(found(by_name), [(5, CodeForHome)]);
        for text in [
            "#ifndef OJ|// freopen(\"a\", \"r\", stdin);|cerr << \"cout\";|#endif|cout << x;",
            "#ifndef OJ|#else|cout << x;|#endif",
            "#ifdef OJ|cin.tie(0);|#endif",
            "#ifndef OJ|#ifdef LOCAL|cout << x;|#endif|#endif",
            "#if !defined(OJ) && defined(LOCAL)|cout << x;|#endif",
            "#ifdef LOCAL|#else|cout << x;|#endif|#endif|#else",
            "#ifdef OJ|#else|system(\"pause\");|#endif",
        ] {
            assert_eq!(found(text), [], "{text}");
        }
    }

    #[test]
    fn each_risk_is_found_with_its_line() {
        for (language, text, risk) in [
            (C, "\n#include <conio.h>", WindowsOnly(Slip::WindowsHeader)),
            (C, "\n#include<Windows.h>", WindowsOnly(Slip::WindowsHeader)),
            (Cpp, "\n#include <bits\\stdc++.h>", WindowsOnly(Slip::Backslash)),
            (Cpp, "\natoi(gets(s));", Gets),
            (C, "\n_getch();", WindowsOnly(Slip::Getch)),
            (C, "\nscanf_s(\"%d\", &n);", WindowsOnly(Slip::ScanfS)),
            (C, "\n__int64 n;", WindowsOnly(Slip::Int64)),
            (C, "\nprintf(\"%I64d\", n);", WindowsOnly(Slip::I64Format)),
            (C, "\nsystem(\"pause\");", NewProcess),
            (C, "#ifndef ONLINE_JUDGE\nfreopen(\"a\", \"r\", stdin);\n#endif", CodeForHome),
            (Java, "\nSystem.getProperty(\"ONLINE_JUDGE\")", JavaProperty),
            (Java, "class Main {\npublic void main(String[] a) {} }", JavaMain),
            (Java, "class Main {\nstatic void main(String[] a) {} }", JavaMain),
            (Java, "class Main {\npublic static void main() {} }", JavaMain),
            (Java, "\npublic static void main(String[] a) {}", JavaMain),
            (Java, "// Use IO here.\nIO.print(1);", JavaIo),
            (Java, "void f() throws IOException {\nIO.println(\"an IO test\"); }", JavaIo),
            (Java, "\nString line = java.lang.IO.readln();", JavaIo),
            (Java, "\nlines.forEach(IO::println);", JavaIo),
            (Java, "\nimport static java.lang.IO.*;", JavaIo),
            (Java, "\nimport module java.base;", JavaModule),
            (Python, "\nif n: quit()", PythonExit),
            (Python, "\nexit(0)", PythonExit),
        ] {
            assert_eq!(refused(&source(language, text)).unwrap(), [(2, risk)], "{text}");
        }
    }

    #[test]
    fn comments_guards_and_names_of_ones_own_are_no_risk() {
        for (language, text) in [
            (C, "// getch();\n/* system(\"pause\"); */ puts(\"__int64\");"),
            (C, "#ifdef _WIN32\n#include <windows.h>\n#endif\n#if 0\ngetch();\n#endif"),
            (C, "int getch() { return 0; }\n#define scanf_s scanf\nscanf_s(\"%d\", &n);"),
            (C, "#ifndef ONLINE_JUDGE\n// freopen(\"a\", \"r\", stdin);\n#endif"),
            (C, "gets(s);"),
            (Cpp, "fgets(s, 9, stdin);"),
            (Java, "class Main { static public\nvoid main(final String a[]) {} }"),
            (Java, "public class Main { public static void main(String... a) {} }"),
            (Java, "IO.println(1); static class IO {}"),
            (Java, "class IO extends PrintWriter {} IO.println(1);"),
            (Java, "static Kattio IO = new Kattio(); IO.println(1);"),
            (Java, "PrintWriter out,IO; IO.print(1);"),
            (Java, "FastIO.println(1); io.println(1); // IO.println(1);"),
            (Java, "import module.Reader;"),
            (Python, "sys.exit()\n#exit()\nprint(\"exit()\")"),
            (Python, "from sys import stdin, exit\nexit()"),
        ] {
            assert_eq!(refused(&source(language, text)).unwrap(), [], "{text}");
        }
    }

    #[test]
    fn at_most_three_are_shown() {
        let text = "__int64 n;\ngetch();\nsystem(\"\");\n#include <conio.h>";
        assert_eq!(
            Vec::from_iter(refused(&source(C, text)).unwrap().iter().map(|risk| risk.0)),
            [1, 2, 3]
        );
    }

    #[test]
    fn an_array_of_two_is_short_only_for_a_whole_word() {
        let line = |reading: &str| {
            short_string(&source(C, &format!("\nchar s[5], e[2];\n{reading}"))).unwrap()
        };
        assert_eq!(line(r#"scanf("%s%s", s, e);"#), Some((2, ShortString)));
        assert_eq!(line("cin >> e >> s;"), Some((2, ShortString)));
        assert_eq!(line(r#"scanf("%s %c%c", s, &e[0], e + 1); cin >> e[0];"#), None);
    }
}
