//! Mistakes as beginners make them, each a small edit of a right program in tests/solutions.
//!
//! The causes are model-labelled. `.ci/run` runs the Python and Java ones by name, and the C and
//! C++ ones with Clang too.
//!
//! Most of the time goes to the compiler and to making the Liuzichong suite. So `cargo test` takes
//! two short cuts: see `errs` and `check`. `BOARDJUDGE_THOROUGH=1` turns both off, as `.ci/run` does.

mod distance;
mod fixes;
mod java;
mod lenient;
mod liuzichong;
mod moves;
mod python;
mod search;

use std::{env, fs};

use assert_cmd::Command;
use assert_cmd::assert::Assert;

use super::student::{Student, edited, report};
use crate::export;
use crate::support::{legal_games, stdout};

pub struct Judged {
    report: String,
    saved: String,
}

fn is_thorough() -> bool {
    env::var_os("BOARDJUDGE_THOROUGH").is_some()
}

/// What `check` is given.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Given {
    Source,
    /// One plain build of a C or C++ source.
    Program,
}

/// Checks a solution in a student's folder. The Liuzichong ones share one export of the suite.
fn check(mut student: Student, solution: &str, given: Given) -> (Assert, Student) {
    let (mode, ending) = solution.split_once('.').unwrap();
    let mut check = student.check(&[mode, "--save", "failing.in"]);
    if mode == "liuzichong" && !is_thorough() {
        for (number, input) in export::FILES.iter().enumerate() {
            student = student.with(&format!("tests/{number}.in"), input);
        }
        check.args(["--input", "tests"]);
    }
    if given == Given::Program && ["c", "cpp"].contains(&ending) && !is_thorough() {
        let mut compiler = Command::new(if ending == "c" { "cc" } else { "c++" });
        compiler.args(["-DONLINE_JUDGE", solution]).current_dir(&student.0).assert().success();
        check.args(["--", "./a.out"]);
    } else {
        check.arg(solution);
    }
    (check.assert(), student)
}

/// Requires this cause of a source.
fn fails(solution: &str, edits: &[(&str, &str)], cause: &str) -> Judged {
    gets_cause(Given::Source, solution, edits, cause)
}

/// The same for a mistake of logic, which shows without any sanitizer, warning or fix.
fn errs(solution: &str, edits: &[(&str, &str)], cause: &str) -> Judged {
    gets_cause(Given::Program, solution, edits, cause)
}

/// The report must also fit the screen.
fn gets_cause(given: Given, solution: &str, edits: &[(&str, &str)], cause: &str) -> Judged {
    let student = Student::new().with(solution, edited(solution, edits));
    let (run, student) = check(student, solution, given);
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
