//! What `check` tries, seen from the checked program's side.

use std::collections::HashSet;

use super::student::Student;
use crate::support::{MODES, all_pairs, boardjudge, in_project, read, stdout};

/// Every input that a program is given, in order. It is right unless `filter` spoils its input.
fn inputs(mode: &str, flags: &[&str], filter: &str) -> Vec<String> {
    let student = Student::new();
    stdout(&mut student.script(
        mode,
        flags,
        &format!("cat > one; cat one >> log; printf '|' >> log; {filter} one | $0 {mode}"),
    ));
    student.read("log").split_terminator('|').map(String::from).collect()
}

#[test]
fn the_suite_opens_with_the_sample_takes_few_runs_and_changes_only_with_the_seed() {
    for mode in MODES {
        let usual = inputs(mode, &[], "cat");
        assert_eq!(usual[0], read(&in_project(&format!("fixtures/{mode}/sample.in"))));
        // A source also runs each of the clean ones under the sanitizers.
        assert!(2 * usual.len() - 4 <= 25, "{mode}: {}", usual.len());
        assert!(usual == inputs(mode, &[], "cat"), "{mode}");
        assert!(usual != inputs(mode, &["--seed", "1"], "cat"), "{mode}");
    }
}

#[test]
fn distance_tries_the_edge_counts_and_then_all_pairs_at_once() {
    let files = inputs("distance", &[], "cat");
    let counts = Vec::from_iter(files[1..7].iter().map(|file| file.lines().next().unwrap()));
    assert_eq!(counts, ["20", "0", "1", "2", "19", "4096"]);
    assert!(
        HashSet::<&str>::from_iter(files[6].split_inclusive('\n').skip(1))
            == all_pairs().iter().map(String::as_str).collect()
    );
}

#[test]
fn a_program_that_fails_past_the_judges_limit_gets_all_pairs_within_it() {
    let files = inputs("distance", &[], "head -n 21");
    let within = files.iter().filter(|file| file.lines().count() <= 21);
    let pairs = HashSet::<&str>::from_iter(within.flat_map(|file| file.split_inclusive('\n')));
    assert!(all_pairs().iter().all(|pair| pairs.contains(pair.as_str())));
}

#[test]
fn no_count_tries_every_pair_of_different_squares_and_never_none() {
    let files = inputs("distance", &["--no-count"], "cat");
    let squares = |file: &String| Vec::from_iter(file.split_whitespace().map(String::from));
    let pairs =
        files.iter().flat_map(|file| Vec::from_iter(squares(file).chunks(2).map(<[_]>::to_vec)));
    let pairs = HashSet::<Vec<String>>::from_iter(pairs);
    assert!(files.iter().all(|file| file.starts_with(char::is_alphabetic)));
    assert!(pairs.len() == 64 * 63 && pairs.iter().all(|pair| pair[0] != pair[1]));
}

#[test]
fn liuzichong_exports_all_that_is_tried_clean() {
    let (files, student) = (inputs("liuzichong", &["--seed", "7"], "cat"), Student::new());
    stdout(boardjudge(&["export", "liuzichong", "--seed", "7"]).arg(student.path("")));
    let exported =
        Vec::from_iter((1..=student.files() / 2).map(|n| student.read(&format!("{n}.in"))));
    assert!(exported == files[..files.len() - 4]);
}
