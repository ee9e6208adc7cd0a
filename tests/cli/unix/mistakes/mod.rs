//! Mistakes as beginners make them, each a small edit of a right program in tests/solutions.
//!
//! The causes are model-labelled. `.ci/run` runs the Python and Java ones by name, and the C and
//! C++ ones with Clang too.

mod distance;
mod fixes;
mod java;
mod liuzichong;
mod moves;
mod python;

use std::fs;

use super::student::{Student, edited, report};
use crate::support::{legal_games, stdout};

pub struct Judged {
    report: String,
    saved: String,
}

/// Requires this cause, in a report that fits the screen.
fn fails(solution: &str, edits: &[(&str, &str)], cause: &str) -> Judged {
    fails_on(&[], solution, edits, cause)
}

/// The same on these inputs, if there are any, in place of the suite.
fn fails_on(inputs: &[String], solution: &str, edits: &[(&str, &str)], cause: &str) -> Judged {
    let mode = solution.split('.').next().unwrap();
    let mut student = Student::new().with(solution, edited(solution, edits));
    for (number, input) in inputs.iter().enumerate() {
        student = student.with(&format!("tests/{number}.in"), input);
    }
    let flags = if inputs.is_empty() { &[][..] } else { &["--input", "tests"] };
    let run = student.check(&[mode, "--save", "failing.in", solution]).args(flags).assert();
    let report = report(&run.code(1).stderr(""));
    assert!(report.lines().nth(1).unwrap().starts_with(&format!("Cause ({cause}): ")), "{report}");
    let has_board = report.contains("a b c d e f g h") || report.contains("  Right    ");
    assert!(cause == "rule" || !has_board, "{report}");
    assert!(report.lines().count() <= 45, "{report}");
    // Only what we quote from a source, a compiler or a runtime may be wider.
    let quotes = cause == "compile" || report.contains("From its standard error");
    let is_narrow = |line: &str| line.chars().count() <= 80 || line.starts_with(['-', '+']);
    assert!(quotes || report.lines().all(is_narrow), "{report}");
    Judged { report, saved: fs::read_to_string(student.path("failing.in")).unwrap_or_default() }
}

/// Requires Accepted, with a note that holds this text.
fn accepted_with_note(solution: &str, edits: &[(&str, &str)], note: &str) {
    let student = Student::new().with(solution, edited(solution, edits));
    let report = stdout(&mut student.check(&[solution.split('.').next().unwrap(), solution]));
    assert!(report.split_once("\nNote: ").is_some_and(|(_, rest)| rest.contains(note)), "{report}");
}

fn accepted(solution: &str, edits: &[(&str, &str)]) {
    let mode = solution.split('.').next().unwrap();
    let student = Student::new().with(solution, edited(solution, edits));
    let report = stdout(&mut student.check(&[mode, "--save", "failing.in", solution]));
    assert!(report.starts_with("Accepted: ") && report.lines().count() == 2, "{report}");
    assert_eq!(student.files(), 1, "something was saved or left behind");
}

impl Judged {
    #[track_caller]
    fn says(self, text: &str) -> Judged {
        assert!(self.report.contains(text), "{}", self.report);
        self
    }

    fn lacks(self, text: &str) -> Judged {
        assert!(!self.report.contains(text), "{}", self.report);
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
