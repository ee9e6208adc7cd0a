//! Every NAME.in under fixtures/ is a test: see fixtures/README.md.

use std::fs;
use std::path::PathBuf;

use crate::support::{MODES, boardjudge, in_project, read};

fn inputs(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(in_project(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let inputs = Vec::from_iter(paths.filter(|path| path.extension() == Some("in".as_ref())));
    assert!(!inputs.is_empty(), "no fixtures in {folder}");
    inputs
}

#[test]
fn accepted_inputs_give_their_output_from_a_file_and_from_standard_input() {
    for mode in MODES {
        for input in inputs(&format!("fixtures/{mode}")) {
            let from_file = boardjudge(&[mode]).arg(&input).assert();
            let from_stdin = boardjudge(&[mode]).pipe_stdin(&input).unwrap().assert();
            for run in [from_file, from_stdin] {
                run.append_context("fixture", input.display().to_string())
                    .success()
                    .stdout(read(&input.with_extension("out")))
                    .stderr("");
            }
        }
    }
}

#[test]
fn refused_inputs_give_the_answers_so_far_and_their_message() {
    for mode in MODES {
        for input in inputs(&format!("fixtures/{mode}/refused")) {
            let run = boardjudge(&[mode]).arg(&input).assert();
            let run = run
                .append_context("fixture", input.display().to_string())
                .code(1)
                .stdout(read(&input.with_extension("out")))
                .stderr(predicates::str::starts_with("error: line "));
            let message = input.with_extension("err");
            if message.exists() {
                run.stderr(read(&message));
            }
        }
    }
}
