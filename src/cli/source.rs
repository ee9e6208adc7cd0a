//! `source`: a file to submit to a judge.

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::Mode;
use crate::terminal::{Stdout, tr};

pub fn help() -> String {
    let needs = tr!(
        "The Rust file needs Rust 1.41 or later. The C file builds as C89 and as C++98.",
        "Rust 代码需要 1.41 或更新的版本。C 代码按 C89 或 C++98 都能编译。"
    );
    format!(
        "{needs}

{}
  boardjudge source distance --lang c > distance.c
  boardjudge source distance --lang c | Set-Content -Encoding ascii distance.c",
        super::examples_for_two_shells()
    )
}

#[derive(Args)]
pub struct Arguments {
    #[arg(help = super::mode_help())]
    mode: Mode,
    #[arg(long, default_value = "rust")]
    #[arg(help = tr!("The language; POJ needs c, and cpp prints the same file as c", "编程语言；提交到 POJ 请选 c，选 cpp 得到的代码和 c 相同"))]
    lang: Lang,
}

#[derive(Clone, Copy, ValueEnum)]
enum Lang {
    Rust,
    C,
    #[value(alias = "c++")]
    Cpp,
}

/// A problem's Rust submission: a `main` of its own, then the real rules file, word for word.
macro_rules! rust_submission {
    ($problem:literal) => {
        concat!(
            include_str!(concat!("../", $problem, "/submission/main.rs")),
            "\nmod rules {\n",
            include_str!(concat!("../", $problem, "/rules.rs")),
            "}\n"
        )
    };
}

pub fn run(args: &Arguments) -> Result<()> {
    Stdout::plain().print(match (args.mode, args.lang) {
        (Mode::Distance, Lang::Rust) => rust_submission!("distance"),
        (Mode::Liuzichong, Lang::Rust) => rust_submission!("liuzichong"),
        (Mode::Distance, Lang::C | Lang::Cpp) => include_str!("../distance/submission/main.c"),
        (Mode::Liuzichong, Lang::C | Lang::Cpp) => include_str!("../liuzichong/submission/main.c"),
    })
}
