//! How each language is built and run.

use std::path::Path;

use crate::terminal::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
}

/// Arguments are written as words with spaces between them.
pub struct Recipe {
    pub name: &'static str,
    /// The name of our copy of the source. It is unusual, so that messages cannot mean anything else by it.
    pub file: &'static str,
    /// The first of these that starts builds it, unless the variable names another.
    pub tools: &'static [&'static str],
    pub variable: Option<&'static str>,
    /// From version 21, Clang would refuse `1 <= z <= 6`, which judges build.
    /// We read only the first line of a message, so no flag in `CC` or `CXX` may wrap it.
    pub build: &'static str,
    pub optimise: &'static str,
    /// Standards that judges of today allow, each with its year. The last is the newest of them.
    pub modern: &'static [(u32, &'static str)],
    /// What to add to `build` if those fail, in the order in which to try it.
    pub lenient: &'static [&'static str],
    /// The arguments that make the interpreter run it, if there is one.
    pub run: &'static str,
    /// A source that prints `ok` through the language's library, to show whether the tools work.
    pub trivial: &'static str,
}

impl Language {
    pub fn extensions() -> String {
        tr!(
            ".c, .cpp, .cc, .cxx, .c++, .rs, .py or .java",
            ".c、.cpp、.cc、.cxx、.c++、.rs、.py 或 .java"
        )
    }

    pub fn of(source: &Path) -> Option<Language> {
        // `Path::extension` would find no ending in the name `.cpp`.
        let name = source.file_name()?.to_string_lossy().to_ascii_lowercase();
        Some(match name.rsplit_once('.')?.1 {
            "c" => Language::C,
            "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "rs" => Language::Rust,
            "py" => Language::Python,
            "java" => Language::Java,
            _ => return None,
        })
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Language::C | Language::Cpp)
    }

    pub fn recipe(self) -> Recipe {
        match self {
            Language::C => Recipe {
                name: "C",
                file: "boardjudge_main.c",
                tools: &["gcc", "cc", "clang"],
                variable: Some("CC"),
                build: "-Wall -Wempty-body -Wno-error -Wno-error=parentheses -fmessage-length=0 \
                        -DONLINE_JUDGE -idirafter include boardjudge_main.c -lm",
                optimise: "-O2",
                modern: &[(1999, "-std=gnu99"), (2017, "-std=gnu17")],
                // Clang ignores `-fpermissive`. GCC refuses `-Wno-error=` with a name that it does
                // not know, but it allows any name after a plain `-Wno-`.
                lenient: &[
                    "-std=gnu99 -fpermissive -Wno-error=implicit-function-declaration \
                     -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=return-type \
                     -Wno-incompatible-pointer-types",
                    "-std=gnu89 -Wno-incompatible-pointer-types",
                ],
                run: "",
                trivial: "#include <stdio.h>\nint main(void) { return puts(\"ok\") < 0; }\n",
            },
            Language::Cpp => Recipe {
                name: "C++",
                file: "boardjudge_main.cpp",
                tools: &["g++", "c++", "clang++"],
                variable: Some("CXX"),
                build: "-Wall -Wempty-body -Wno-error -Wno-error=parentheses -fmessage-length=0 \
                        -DONLINE_JUDGE -idirafter include boardjudge_main.cpp -lm",
                optimise: "-O2",
                // Old compilers' headers brought in `abs` and `memset` unasked.
                // But string.h also takes the name `index`, which old sources give to variables.
                // C++11 is the last standard with `gets`. C++98 must stay last: it blames valid
                // code, and such an error could make us skip the build that follows.
                lenient: &[
                    "-std=gnu++14 -fpermissive -Wno-narrowing -include stdlib.h",
                    "-std=gnu++14 -fpermissive -Wno-narrowing -include stdlib.h -include string.h",
                    "-std=gnu++2a -fpermissive -Wno-narrowing -include stdlib.h -include string.h",
                    "-std=gnu++11 -fpermissive -Wno-narrowing -include stdlib.h",
                    "-std=gnu++11 -fpermissive -Wno-narrowing -include stdlib.h -include string.h",
                    "-std=gnu++98 -fpermissive -include stdlib.h",
                ],
                // Old compilers know C++17 only as `1z`.
                modern: &[(2011, "-std=gnu++11"), (2014, "-std=gnu++14"), (2017, "-std=gnu++1z")],
                run: "",
                trivial: "#include <iostream>\n#include <string>\nint main() { std::cout << std::string(\"ok\") << std::endl; }\n",
            },
            Language::Rust => Recipe {
                name: "Rust",
                file: "boardjudge_main.rs",
                tools: &["rustc"],
                variable: None,
                build: "boardjudge_main.rs",
                optimise: "-O",
                modern: &[],
                lenient: &["--edition 2015"],
                run: "",
                trivial: r#"fn main() { println!("ok"); }"#,
            },
            Language::Python => Recipe {
                name: "Python",
                file: "boardjudge_main.py",
                tools: &["python3", "python", "py"],
                variable: None,
                build: "-X utf8 -W ignore -m py_compile boardjudge_main.py",
                optimise: "",
                modern: &[],
                lenient: &[],
                run: "-X utf8",
                trivial: "print('ok')",
            },
            Language::Java => Recipe {
                name: "Java",
                file: "Main.java",
                tools: &["javac"],
                variable: None,
                build: "-J-Duser.language=en -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -d . Main.java",
                optimise: "",
                modern: &[],
                lenient: &[],
                // Java sizes its own stack. The -XX flags start it sooner, and leave no file behind.
                run: "-DONLINE_JUDGE=true -Dfile.encoding=UTF-8 -Xss64m -XX:+UseSerialGC \
                      -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp .. Main",
                trivial: r#"class Main { public static void main(String[] a) { System.out.println("ok"); } }"#,
            },
        }
    }
}
