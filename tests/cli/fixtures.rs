//! Every NAME.in under fixtures/ is a test: see fixtures/README.md.

use std::fs;
use std::path::Path;

use crate::support::{MODES, boardjudge, in_project, read};

/// Requires `holds` of every input in this folder of each mode, and names all that fail.
fn require(folder: &str, holds: impl Fn(&str, &Path) -> Result<(), String>) {
    let mut failures = String::new();
    for mode in MODES {
        let entries = fs::read_dir(in_project(&format!("fixtures/{mode}/{folder}"))).unwrap();
        let paths = entries.map(|entry| entry.unwrap().path());
        let inputs = Vec::from_iter(paths.filter(|path| path.extension() == Some("in".as_ref())));
        assert!(!inputs.is_empty(), "no fixtures in {mode}/{folder}");
        for input in inputs {
            failures.extend(
                holds(mode, &input).err().map(|why| format!("{}: {why}\n", input.display())),
            );
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

/// Requires this status, the fixture's output, and this message, from standard input and from FILE.
fn gives(mode: &str, input: &Path, status: i32, message: &str) -> Result<(), String> {
    let named = if message.is_empty() {
        String::new()
    } else {
        format!("{message}file: `{}`\n", input.display())
    };
    let from_stdin = boardjudge(&[mode]).pipe_stdin(input).unwrap().assert();
    let from_file = boardjudge(&[mode]).arg(input).assert();
    for (run, message) in [(from_stdin, message.to_owned()), (from_file, named)] {
        let output = run.get_output();
        let [stdout, stderr] =
            [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        if output.status.code() != Some(status)
            || stdout != read(&input.with_extension("out"))
            || stderr != message
        {
            return Err(format!("{}\n{stdout}{stderr}", output.status));
        }
    }
    Ok(())
}

#[test]
fn accepted_inputs_give_their_output() {
    require("", |mode, input| gives(mode, input, 0, ""));
}

#[test]
fn refused_inputs_give_the_answers_so_far_and_their_message() {
    require("refused", |mode, input| gives(mode, input, 1, &read(&input.with_extension("err"))));
}
