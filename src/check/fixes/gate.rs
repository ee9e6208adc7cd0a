//! The gate before every changed copy: one that may touch a file or start a command is not run.
//!
//! The user asked us to run their program, and not one that we wrote from it. The gate protects
//! honest programs, and is no sandbox. In doubt it stops the copy, which costs only a fix.

use anyhow::Result;
use regex_lite::Regex;

use super::imports;
use crate::check::source::{Language, Source, without_comments};

/// A name in a source, through which it may use a file or start a command.
pub struct Suspect {
    pub source: String,
    pub line: usize,
    pub name: String,
    /// Of an import we know only that it is not on our list.
    pub is_import: bool,
}

/// Each is a list of patterns, with white space between them.
struct Names {
    /// These look like the others, but touch nothing.
    harmless: &'static str,
    opening: &'static str,
    /// These remove or rename a file, start a command, or can hide any of that.
    others: &'static str,
}

fn names(language: Language) -> Names {
    match language {
        Language::C | Language::Cpp => Names {
            harmless: r"#\s*include\s*<[^>\n]*> \.remove\b",
            opening: r"_?w?f(?:re)?open\w* \w*fstream \w*filebuf _?w?s?open(?:at|64|_s)?\s*(?:\(|$)
                CreateFile\w*",
            others: r"_?w?(?:remove|rename|creat|link)(?:at)?\s*(?:\(|$) _?w?(?:system|popen)\b
                _?w?(?:unlink|rmdir|mkdir|symlink|chmod|truncate|mkfifo|mk[sd]temp)\w* filesystem
                _?w?(?:exec|spawn)[lv]\w* posix_spawn\w* syscall asm\b __asm\w* WinExec
                (?:Delete|Move|Copy|Replace|SH)File\w* RemoveDirectory\w* CreateProcess\w*
                ShellExecute\w*",
        },
        Language::Rust => Names {
            harmless: r"\bextern\s+crate\b",
            opening: r"fs\b File\b OpenOptions",
            others: r"Command\b extern\b asm!",
        },
        Language::Python => Names {
            harmless: r"\b(?:os\.fd)?open\s*\(\s*(?:[01]|[\w.]*std(?:in|out)\.fileno\(\))\s*[,)]
                \bos\.(?:read|write|fstat|_exit|environ|getenv|linesep|path\.(?:exists|isfile))\b
                \bfrom\s+os\s+import(?:[\x20,]+(?:read|write|fstat|path|environ)\b)+\s*$
                \bimport\s+(?:\w+\s*,\s*)*fileinput\s*(?:[,;]|$) \bfileinput\.input\s*\(\s*\)",
            opening: r"[a-zP]*open\b FileIO pathlib fileinput\.input\b",
            others: r"os\s*\.\s*\w+ os\s+as\b from\s+os\b fileinput\b __import__ exec\b",
        },
        Language::Java => Names {
            harmless: r"\bimport\s+[\w.*]+; FileNotFoundException \bFile\w+\s*\(\s*FileDescriptor
                Print\w+\s*\(\s*(?:System\.(?:out|err)|new\s+[\w.]*(?:Buffered|OutputStreamW))",
            opening: r"(?:RandomAccess|Zip|Jar)?File\w* (?:PrintWriter|PrintStream|Formatter)\s*[(:]
                extends\s+[\w.]*Print\w+",
            others: r"ProcessBuilder exec\b Desktop toFile\b",
        },
    }
}

/// What stops a copy with this code.
pub fn obstacle(code: &Source) -> Result<Option<Suspect>> {
    let Names { opening, others, .. } = names(code.language);
    // A call says more than an import.
    if let Some(call) = first_of(code, &format!("{opening} {others}"))? {
        return Ok(Some(call));
    }
    Ok(imports::first_unknown(code)?.map(|(byte, name)| Suspect {
        source: code.name.clone(),
        line: code.line_at(byte),
        name,
        is_import: true,
    }))
}

pub fn first_opening(code: &Source) -> Result<Option<Suspect>> {
    first_of(code, names(code.language).opening)
}

/// Strings are searched too, because Python's may hold code.
fn first_of(code: &Source, wanted: &str) -> Result<Option<Suspect>> {
    let any = |list: &str| Vec::from_iter(list.split_whitespace()).join("|");
    let (harmless, wanted) = (any(names(code.language).harmless), any(wanted));
    let regex = Regex::new(&format!(r"(?m){harmless}|\b({wanted})"))?;
    let text = without_comments(code)?;
    let found = regex.captures_iter(&text).find_map(|found| found.get(1));
    Ok(found.map(|found| Suspect {
        source: code.name.clone(),
        line: code.line_at(found.start()),
        name: found.as_str().trim_end_matches(['(', ':', ' ', '\n']).to_owned(),
        is_import: false,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::source::Language::{C, Cpp, Java, Python, Rust};

    fn stopped_by(language: Language, text: &str) -> Option<(usize, String)> {
        let code = Source { name: String::new(), language, text: format!("\n{text}") };
        obstacle(&code).unwrap().map(|found| (found.line, found.name))
    }

    #[test]
    fn a_file_or_a_command_stops_a_copy() {
        for (language, text, name) in [
            (C, r#"puts("//"); f = fopen("a", "w");"#, "fopen"),
            (C, r#"freopen_s(&f, "a", "w", stderr);"#, "freopen_s"),
            (C, r#"int f = open ("a", O_TRUNC);"#, "open"),
            (C, "#define ERASE remove\n", "remove"),
            (C, r#"rename("a", "b");"#, "rename"),
            (C, r#"system("rm a");"#, "system"),
            (C, r#"popen("rm a", "r");"#, "popen"),
            (C, r#"execlp("rm", "rm", "a", 0);"#, "execlp"),
            (C, r#"DeleteFileA("a");"#, "DeleteFileA"),
            (Cpp, r#"std::ofstream log("a");"#, "ofstream"),
            (Cpp, "namespace fs = std::filesystem;", "filesystem"),
            (Rust, "fn f(a: &'static str) { std::fs::write(a, '.'.to_string()); }", "fs"),
            (Rust, "use std::process::{exit, Command};", "Command"),
            (Python, "print('#', file=open('a', 'w'))", "open"),
            (Python, "print(f\"{open('a', 'w')}\")", "open"),
            (Python, "open(0 or 'a', 'w')", "open"),
            (Python, "os.remove('a')", "os.remove"),
            (Python, "import sys, os as system", "os as"),
            (Python, "from os import read, remove", "from os"),
            (Python, "from os import *", "from os"),
            (Python, "from pathlib import Path", "pathlib"),
            (Python, "import subprocess", "subprocess"),
            (Python, "import gzip; gzip.open('a', 'w')", "open"),
            (Python, "import fileinput as fi", "fileinput"),
            (Python, "import sys, fileinput \\\n as fi", "fileinput"),
            (Python, "from fileinput import input", "fileinput"),
            (Python, "import fileinput; a, fi = 1, fileinput", "fileinput"),
            (Python, "import fileinput; fileinput.FileInput('a', True)", "fileinput"),
            (Python, "import fileinput; fileinput.input('a', True)", "fileinput.input"),
            (Python, "import fileinput; lines = fileinput.input", "fileinput.input"),
            (Python, "import os as system, fileinput", "os as"),
            (Java, r#"new PrintWriter("a");"#, "PrintWriter"),
            (Java, r#"new PrintWriter(new BufferedWriter(new FileWriter("a")));"#, "FileWriter"),
            (Java, "import static java.nio.file.Files.*;", "Files"),
            (Java, "Path.of(p).toFile().delete();", "toFile"),
            (Java, r#"Runtime.getRuntime().exec("rm a");"#, "exec"),
        ] {
            assert_eq!(stopped_by(language, text), Some((2, name.to_owned())), "{text}");
        }
    }

    #[test]
    fn standard_input_and_output_and_comments_pass() {
        for (language, text) in [
            (C, "// fopen(\"a\", \"w\");\n/* system(\"a\");\n*/ int opening, removed, open = 0;"),
            (Cpp, "#include <fstream>\nall.remove(1); remove_piece(1); create(); execute();"),
            (Rust, "use std::io::{self, Read}; all.remove(0); std::process::exit(0);"),
            (Python, "import os\ntext = open(0).read() + os.read(0, os.fstat(0).st_size)"),
            (Python, "from os import read, write\nall.remove(1); pos.x = 1 # open('a')"),
            (Python, "'''\nopen('a')\n'''\ninput = open(sys.stdin.fileno()).readline"),
            (Python, "import fileinput # all lines\nfor line in fileinput.input(): pass"),
            (Python, "import sys, fileinput, re\ninplace = next(fileinput.input( ))"),
            (Java, "import java.io.*; import java.io.File; void f() throws FileNotFoundException"),
            (Java, "PrintWriter out = new PrintWriter(System.out); all.remove(0);"),
            (Java, "new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));"),
            (Java, "new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));"),
        ] {
            assert_eq!(stopped_by(language, text), None, "{text}");
        }
    }
}
