//! What a source brings in. No list of harmful libraries is ever whole, so we list the harmless ones.
//!
//! Some of those can use a file too. `gate.rs` knows the names with which they do it.

use anyhow::Result;
use regex_lite::Regex;

use crate::check::source::{Language, Source, captures};

/// These may stand around a name. With a backslash, a statement goes on in the next line.
const BLANKS: [char; 4] = [' ', '\t', '\\', '\n'];

/// Both are patterns, in which white space means nothing.
struct Imports {
    /// Its first group that matches holds the names that are brought in, with commas between them.
    statement: &'static str,
    /// How a harmless name starts, if there is any.
    harmless: Option<&'static str>,
}

fn imports(language: Language) -> Imports {
    match language {
        Language::C | Language::Cpp => Imports {
            statement: r#"\#\s*(?:include(?:_next)?|import)\s*(<[^>\n]*>|"[^"\n]*"|\w+)"#,
            // We build in a folder of our own. Only `..`, a drive or a leading slash leads out of it.
            harmless: Some(r#"[<"](?:\./|\.?[^.:/\\][/\\]*)+[>"]$"#),
        },
        Language::Rust => {
            Imports { statement: r"(\#\[[^\]]*\bpath\s*=[^\]]*\]|\binclude!)", harmless: None }
        }
        Language::Python => Imports {
            statement: r"\bfrom[\x20\t]+(\S+)[\x20\t]+import\b | \bimport\b((?:\\\n|[^;\#\n])*)",
            harmless: Some(
                r"(?:__future__|abc|array|atexit|bisect|cmath|collections|contextlib|copy|
                dataclasses|datetime|decimal|enum|fileinput|fractions|functools|gc|heapq|io|
                itertools|json|math|numbers|operator|os|pprint|queue|random|re|resource|statistics|
                string|struct|sys|textwrap|threading|time|traceback|types|typing)(?:$|[.\s])",
            ),
        },
        Language::Java => Imports {
            // A class that is named in full needs no `import`.
            statement: r"\bimport\s+(?:static\s+)?([^;\n]*) |
                \b((?:javax?|jdk)\.[\w.]+ | (?:com|org|sun)\.[\w.]+\.[A-Z]\w*)",
            harmless: Some(
                r"java\.(?:lang|io|math|text|nio\.charset|util(?:\.(?:stream|function|regex))?)\.[A-Z*] |
                java\.awt\.Point\b",
            ),
        },
    }
}

/// The first name that is not known to be harmless, with a byte of its statement.
pub fn first_unknown(code: &Source) -> Result<Option<(usize, String)>> {
    let Imports { statement, harmless } = imports(code.language);
    let statements = captures(code, &format!("(?x:{statement})"))?;
    let harmless = harmless.map(|start| Regex::new(&format!("^(?x:{start})"))).transpose()?;
    let is_unknown = |name: &&str| !harmless.as_ref().is_some_and(|start| start.is_match(name));
    Ok(statements.iter().find_map(|statement| {
        let names = statement.iter().skip(1).flatten().next()?;
        let mut each = names.as_str().split(',').map(|name| name.trim_matches(BLANKS));
        Some((names.start(), each.find(is_unknown)?.to_owned()))
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::source::Language::{C, Cpp, Java, Python, Rust};

    fn unknown(language: Language, text: &str) -> Option<(usize, String)> {
        let code = Source { name: String::new(), language, text: format!("\n{text}\n") };
        first_unknown(&code).unwrap().map(|(byte, name)| (code.line_at(byte), name))
    }

    #[test]
    fn a_header_outside_our_folder_is_unknown() {
        for name in [
            r#""/home/li/log.h""#,
            "</home/li/log.h>",
            r#""../log.h""#,
            r#""./a/../../log.h""#,
            r#""a\..\..\log.h""#,
            r#""D:\作业 1\log.h""#,
            r#""d:/log.h""#,
            r#""\\room\share\log.h""#,
            "MY_HEADER",
        ] {
            for language in [C, Cpp] {
                let text = format!("# include {name} // mine");
                assert_eq!(unknown(language, &text), Some((2, name.to_owned())));
            }
        }
    }

    #[test]
    fn so_is_any_module_or_package_that_is_not_listed() {
        for (language, text, name) in [
            (Python, "import gzip", "gzip"),
            (Python, "import sys, argparse # for --log", "argparse"),
            (Python, "import sys, \\\n  gzip", "gzip"),
            (Python, "import sys; import numpy as np", "numpy as np"),
            (Python, "if DEBUG: import requests", "requests"),
            (Python, "import sys_log", "sys_log"),
            (Python, "import re日志", "re日志"),
            (Python, "from mine import copy", "mine"),
            (Python, "from 日志 import copy", "日志"),
            (Python, "from . import copy", "."),
            (Python, "from xml.etree import*", "xml.etree"),
            (Java, "import java.nio.file.Paths;", "java.nio.file.Paths"),
            (Java, "import java.util.*; import java.util.prefs.*;", "java.util.prefs.*"),
            (Java, "import static mine.Log.save;", "mine.Log.save"),
            (Java, "import java.awt.*;", "java.awt.*"),
            (Java, "import module java.base;", "module java.base"),
            (Java, "java.nio.file.Paths.get(p);", "java.nio.file.Paths.get"),
            (Java, "javax.imageio.ImageIO.write(a, b, c);", "javax.imageio.ImageIO.write"),
            (Java, "sun.misc.Unsafe all;", "sun.misc.Unsafe"),
            (Rust, r#"#[path = "/home/li/log.rs"] mod log;"#, r#"#[path = "/home/li/log.rs"]"#),
            (Rust, r#"include!("/home/li/log.rs");"#, "include!"),
        ] {
            assert_eq!(unknown(language, text), Some((2, name.to_owned())), "{text}");
        }
    }

    #[test]
    fn the_usual_imports_are_harmless_and_so_are_comments_and_strings() {
        for (language, text) in [
            (C, "#include<stdio.h>\n#include \"stdafx.h\"\n#include <sys/mman.h>"),
            (C, "#include \"./mine.v2.h\"\n// #include \"../log.h\""),
            (Cpp, "#include <bits/stdc++.h>\n#include <bits\\\\stdc++.h>"),
            (Python, "import sys, math as m, collections.abc, os # , gzip\nimport io; a, b = 1, 2"),
            (Python, "from __future__ import annotations\nfrom typing import (\n  List,\n)"),
            (Python, "import re, copy, itertools, functools, heapq, threading, fileinput"),
            (Python, "important = 'import gzip'\n'''\nimport gzip\n'''"),
            (Java, "import java.io.*; import java.util.Map.Entry; import java.awt.Point;"),
            (Java, "import static java.lang.Math.*; import java.util.stream.IntStream;"),
            (Java, "import java.math.*; import java.text.*; import java.util.regex.*;"),
            (Java, "java.util.function.Function f; java.nio.charset.Charset.forName(a);"),
            (Java, "org.x = com.next.y; // Main.java.txt"),
            (Rust, "#[derive(Clone)] struct Path; let path = 1;"),
        ] {
            assert_eq!(unknown(language, text), None, "{text}");
        }
    }
}
