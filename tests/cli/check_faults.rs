//! `check` against plausible wrong solutions: each must fail, on a small input.

use std::path::PathBuf;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::support::{boardjudge, compile, in_project, legal_games, read, stdout};

const WRONG: &str = "Wrong Answer\n";
const MISSPACED: &str = "Presentation Error";

/// A program from tests/solutions, whose argument picks its fault.
struct Solution {
    mode: &'static str,
    folder: TempDir,
    program: PathBuf,
}

impl Solution {
    fn new(mode: &'static str) -> Solution {
        let folder = TempDir::new().unwrap();
        let program = folder.path().join("solution");
        compile("cc", "-std=c99", &in_project(&format!("tests/solutions/{mode}.c")), &program);
        Solution { mode, folder, program }
    }

    fn check(&self, fault: &str) -> Command {
        let mut check = boardjudge(&["check", self.mode, "--save", "failing.in", "--"]);
        check.arg(&self.program).arg(fault).current_dir(&self.folder);
        check
    }

    /// Requires a failure with this text in its report, and returns the saved input.
    fn caught(&self, fault: &str, text: &str) -> String {
        let run = self.check(fault).assert().append_context("fault", fault.to_owned());
        let run = run.code(1).stderr("");
        let report = String::from_utf8(run.get_output().stdout.clone()).unwrap();
        assert!(report.contains(text), "{fault}: {report}");
        assert!(report.lines().count() <= 32, "{fault}: {report}");
        assert!(report.lines().all(|line| line.len() <= 80), "{fault}: {report}");

        // What was saved is valid, and does make the program fail.
        let input = read(&self.folder.path().join("failing.in"));
        let right = stdout(boardjudge(&[self.mode]).write_stdin(&*input));
        let given = Command::new(&self.program).arg(fault).write_stdin(&*input).ok();
        assert!(!given.is_ok_and(|given| given.stdout == right.as_bytes()), "{fault}");
        input
    }
}

#[test]
fn right_solutions_that_read_line_by_line_are_accepted_and_nothing_is_saved() {
    for solution in ["distance", "liuzichong"].map(Solution::new) {
        assert!(stdout(&mut solution.check("none")).starts_with("Accepted"));
        assert!(!solution.folder.path().join("failing.in").exists());
    }
}

#[test]
fn distance_faults_end_at_the_fewest_pairs() {
    let solution = Solution::new("distance");
    for (fault, text, pairs) in [
        ("equal-squares-forgotten", "Answer: 0 0 0 0", 1),
        ("queen-keeps-colour", WRONG, 1),
        ("king-walks-straight", WRONG, 1),
        ("ranks-forgotten", WRONG, 1),
        ("one-diagonal", WRONG, 1),
        ("negative-remainder", WRONG, 1),
        ("bishop-never-straight", WRONG, 1),
        ("lower-case-inf", WRONG, 1),
        ("one-rare-pair", "From h8 (S) to a1 (E)", 1),
        ("tabs", MISSPACED, 1),
        ("do-while", WRONG, 0),
        ("unreachable-not-reset", "It needs several cases", 2),
        ("array-of-ten", "Runtime Error", 11),
    ] {
        assert_eq!(solution.caught(fault, text).lines().count(), 1 + pairs, "{fault}");
    }
}

#[test]
fn layout_faults_are_named_and_saved_byte_for_byte() {
    let solution = Solution::new("distance");
    for (fault, flaw, input) in [
        ("getchar", "CRLF line ends", "1\r\na1 c3\r\n"),
        ("length-checked", "trailing spaces", "1 \na1 c3 \n"),
        ("fixed-columns", "doubled spaces", "1\na1  c3\n"),
        ("feof-drops-last-line", "no final newline", "1\na1 c3"),
    ] {
        assert_eq!(
            solution.caught(fault, &format!("right on clean input, fails with {flaw}")),
            input
        );
    }
    solution.caught("getchar", r"a1_c3\r\n");
    Solution::new("liuzichong").caught("feof-drops-last-line", "no final newline");
}

#[test]
fn liuzichong_faults_end_at_short_legal_games() {
    let solution = Solution::new("liuzichong");
    for (fault, text, games, moves) in [
        ("fourth-point-ignored", "but the line is full", 1, 8),
        ("one-capture-a-move", WRONG, 1, 8),
        ("whole-board-scanned", WRONG, 1, 8),
        ("turns-alternate", WRONG, 1, 8),
        ("stepping-in-is-fatal", "only the mover captures", 1, 8),
        ("pattern-missing", WRONG, 1, 8),
        ("six-is-white", WRONG, 1, 8),
        ("width-four", MISSPACED, 1, 1),
        ("board-not-reset", "It needs several cases", 2, 2),
        ("case-not-counted", WRONG, 2, 2),
        ("first-case-only", "(nothing)", 2, 2),
        ("rare:5:1:0:eAAe", WRONG, 1, 16),
        ("rare:0:4:0:AAe.", WRONG, 1, 16),
        ("rare:15:1:1:AAAA", WRONG, 1, 16),
        ("lone-piece-safe", WRONG, 1, 80),
        ("stops-at-one-piece", WRONG, 1, 80),
        ("stops-at-victory", WRONG, 1, 80),
    ] {
        let found = legal_games(&solution.caught(fault, text));
        assert_eq!(found.len(), games, "{fault}");
        assert!(found.concat().len() <= moves, "{fault}: {found:?}");
    }
}
