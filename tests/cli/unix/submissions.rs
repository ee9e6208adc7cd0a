//! The programs that `source` prints, compiled and held to the solver.
//!
//! `BOARDJUDGE_RUSTC` names a rustc other than the one on the path.

use std::path::{Path, PathBuf};
use std::{env, fs};

use assert_cmd::Command;
use tempfile::TempDir;

use crate::games;
use crate::support::{MODES, PATIENCE, all_pairs, boardjudge, in_project, read, stdout};

const WARNINGS: &str = "-pedantic-errors -Wall -Wextra -Werror";
const SANITIZERS: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all";

/// Runs a compiler, which must succeed without a warning.
fn compile(compiler: &str, flags: &str, source: &Path, program: &Path) {
    let mut command = Command::new(compiler);
    command.args(flags.split_whitespace()).arg(source).arg("-o").arg(program);
    command.assert().success().stderr("");
}

fn rustc() -> String {
    env::var("BOARDJUDGE_RUSTC").unwrap_or("rustc".to_owned())
}

/// The editions that this rustc knows, by its version.
fn editions() -> Vec<u32> {
    let version = stdout(Command::new(rustc()).arg("--version"));
    let minor: u32 = version.split('.').nth(1).unwrap().parse().unwrap();
    let known = [(2015, 0), (2018, 31), (2021, 56), (2024, 85)].into_iter();
    known.filter(|&(_, since)| minor >= since).map(|(edition, _)| edition).collect()
}

/// Compiles a submission once for each compiler and flags.
fn build(folder: &TempDir, mode: &str, lang: &str, builds: &[(String, String)]) -> Vec<PathBuf> {
    let source = folder.path().join(if lang == "c" { "main.c" } else { "main.rs" });
    fs::write(&source, stdout(&mut boardjudge(&["source", mode, "--lang", lang]))).unwrap();
    let build = |(number, (compiler, flags)): (usize, &(String, String))| {
        let program = folder.path().join(format!("{lang}-{number}"));
        compile(compiler, flags, &source, &program);
        program
    };
    builds.iter().enumerate().map(build).collect()
}

/// Inputs as a judge may hold them.
fn inputs(mode: &str) -> Vec<String> {
    let pairs = all_pairs().concat();
    let sample = read(&in_project(&format!("fixtures/{mode}/sample.in")));
    let mut inputs = match mode {
        "distance" => vec![format!("4096\n{pairs}"), pairs, "A1 C3\n".into(), "0\n".into()],
        _ => vec![games::seeded(0.1).input, "0\n".into(), String::new()],
    };
    for clean in [sample, inputs[1].clone()] {
        inputs.push(clean.replace('\n', "\r\n") + "\x1a\r\n");
        inputs.push(format!("\n {}", clean.replace([' ', '\n'], " \t\x0b\x0c\r")));
        inputs.push(clean.trim_end().to_owned());
        inputs.push(format!("\u{feff}{clean}"));
        inputs.push(clean.trim_end().to_owned() + "\x1a");
    }
    inputs
}

fn hold_to_the_solver(lang: &str, builds: &[(String, String)]) {
    for (mode, flags) in MODES.into_iter().zip([&[][..], &["--skip-illegal"]]) {
        let folder = TempDir::new().unwrap();
        let programs = build(&folder, mode, lang, builds);
        for input in inputs(mode) {
            let solved = boardjudge(&[mode]).args(flags).write_stdin(&*input).assert().success();
            for program in &programs {
                let answers = stdout(Command::new(program).write_stdin(&*input).timeout(PATIENCE));
                let same = answers.as_bytes() == solved.get_output().stdout;
                assert!(same, "{mode}, {}, on {input:.40?}", program.display());
            }
        }
        let verdict = stdout(boardjudge(&["check", mode, "--"]).arg(&programs[0]));
        assert!(verdict.starts_with("Accepted"), "{verdict}");
    }
}

fn in_edition(edition: u32, flags: &str) -> (String, String) {
    (rustc(), format!("--edition {edition} -D warnings -F dead_code {flags}"))
}

#[test]
fn the_rust_compiles_in_every_edition_and_agrees_with_the_solver_in_the_first_and_last() {
    let editions = editions();
    let [first, ref between @ .., last] = editions[..] else { panic!("{editions:?}") };
    hold_to_the_solver("rust", &[in_edition(first, ""), in_edition(last, "")]);
    let checks = Vec::from_iter(between.iter().map(|&one| in_edition(one, "--emit metadata")));
    for mode in MODES {
        build(&TempDir::new().unwrap(), mode, "rust", &checks);
    }
}

#[test]
fn the_c_agrees_with_the_solver_as_c89_as_cpp98_and_under_sanitizers() {
    let builds = [
        ("cc", "-std=c89 -O2".to_owned()),
        ("c++", "-x c++ -std=c++98 -O2".to_owned()),
        ("cc", format!("-std=c89 {SANITIZERS}")),
    ];
    let builds = builds.map(|(cc, flags)| (cc.to_owned(), format!("{flags} {WARNINGS}")));
    hold_to_the_solver("c", &builds);
}

#[test]
fn each_file_is_small_ascii_and_opens_with_its_problem() {
    for (mode, problem) in MODES.into_iter().zip(["POJ 1657", "Nowcoder contest 67"]) {
        for (lang, comment) in [("rust", "// "), ("c", "/* ")] {
            let source = stdout(&mut boardjudge(&["source", mode, "--lang", lang]));
            assert!(source.is_ascii() && source.len() < 16 * 1024, "{mode} {lang}");
            let first = source.lines().next().unwrap();
            assert!(first.starts_with(comment) && first.contains(problem), "{first}");
        }
    }
}

#[test]
fn the_default_is_rust_with_the_real_rules_file() {
    for mode in MODES {
        let rules = read(&in_project(&format!("src/{mode}/rules.rs")));
        let source = stdout(&mut boardjudge(&["source", mode]));
        assert!(source.contains(&rules));
        assert_eq!(source.find("fn "), source.find("fn main"), "main comes first");
    }
}

#[test]
fn cpp_prints_the_c() {
    for mode in MODES {
        let [c, cpp] =
            ["c", "cpp"].map(|lang| stdout(&mut boardjudge(&["source", mode, "--lang", lang])));
        assert_eq!(c, cpp);
    }
}
