//! Mistakes as beginners make them, each a small edit of a right program in tests/solutions.
//!
//! The causes are model-labelled. `.ci/run` runs the Python and Java ones by name.

mod distance;
mod java;
mod liuzichong;
mod python;

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use assert_cmd::Command;
use tempfile::TempDir;

use super::student::{Student, edited, report};
use crate::support::{MODES, PATIENCE, boardjudge, legal_games, stdout};

/// A folder of exported tests for each mode.
static EXPORTED: LazyLock<HashMap<&str, PathBuf>> = LazyLock::new(|| {
    HashMap::from(MODES.map(|mode| {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap().keep();
        stdout(boardjudge(&["export", mode]).arg(&folder));
        (mode, folder)
    }))
});

struct Judged {
    report: String,
    saved: String,
}

/// Requires this cause, in a report that fits the screen, and that the exported tests fail it too.
fn fails(solution: &str, edits: &[(&str, &str)], cause: &str) -> Judged {
    let mode = solution.split('.').next().unwrap();
    let student = Student::new().with(solution, edited(solution, edits));
    let run = student.check(&[mode, "--save", "failing.in", solution]).assert();
    let report = report(&run.code(1).stderr(""));
    assert!(report.lines().nth(1).unwrap().starts_with(&format!("Cause ({cause}): ")), "{report}");
    assert_eq!(
        report.contains("a b c d e f g h") || report.contains("The last move"),
        cause == "rule",
        "{report}"
    );
    assert!(report.lines().count() <= 36, "{report}");
    // Only what we quote from a compiler or a runtime may be wider.
    let quotes = ["compile", "crash", "memory-error"].contains(&cause);
    assert!(quotes || report.lines().all(|line| line.chars().count() <= 80), "{report}");

    if !["input-spacing", "compile"].contains(&cause) {
        assert_exposed(&student, mode, solution, cause);
    }
    Judged { report, saved: fs::read_to_string(student.path("failing.in")).unwrap_or_default() }
}

/// Requires a failure on the exported tests, as a judge of a few lines finds it.
fn assert_exposed(student: &Student, mode: &str, solution: &str, cause: &str) {
    let sanitizers = if cause == "memory-error" {
        "-fsanitize=address,undefined -fno-sanitize-recover=all"
    } else {
        ""
    };
    let build = match solution.split('.').nth(1).unwrap() {
        "py" => "run='python3 '$0".to_owned(),
        "java" => "cp $0 Main.java; javac Main.java; run='java Main'".to_owned(),
        "cpp" => format!("c++ -w {sanitizers} $0; run=./a.out"),
        _ => format!("cc -w {sanitizers} $0; run=./a.out"),
    };
    let judge = format!(
        r#"set -e; {build}
        for input in "$1"/*.in; do
            ($run < "$input" || echo failed) | cmp -s - "${{input%.in}}.out" || exit 100
        done"#
    );
    let mut shell = Command::new("sh");
    shell.args(["-c", &judge, solution]).arg(&EXPORTED[mode]).current_dir(&student.0);
    shell.timeout(PATIENCE).assert().code(100);
}

fn accepted(solution: &str, edits: &[(&str, &str)]) {
    let mode = solution.split('.').next().unwrap();
    let student = Student::new().with(solution, edited(solution, edits));
    let report = stdout(&mut student.check(&[mode, "--save", "failing.in", solution]));
    assert!(report.starts_with("Accepted: ") && report.lines().count() == 2, "{report}");
    assert_eq!(student.files(), 1, "something was saved or left behind");
}

impl Judged {
    fn says(self, text: &str) -> Judged {
        assert!(self.report.contains(text), "{}", self.report);
        self
    }

    fn pairs(self, pairs: usize) {
        assert_eq!(self.saved.lines().count(), 1 + pairs, "{}", self.report);
    }

    /// Exactly so many legal games, with at most so many moves in all.
    fn games(self, games: usize, moves: usize) {
        let found = legal_games(&self.saved);
        assert!(found.len() == games && found.concat().len() <= moves, "{}", self.report);
    }
}
