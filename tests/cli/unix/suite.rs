//! What `check` tries, seen from the checked program's side.

use std::collections::HashSet;

use super::student::Student;
use crate::export::{FILES, exported};
use crate::support::{MODES, all_pairs, in_project, read, stdout};

/// Every input that a right program is given, in order.
fn inputs(mode: &str, flags: &[&str]) -> Vec<String> {
    let student = Student::new();
    let script = format!("tee -a log | $0 {mode}; printf '|' >> log");
    stdout(&mut student.script(mode, flags, &script));
    student.read("log").split_terminator('|').map(String::from).collect()
}

#[test]
fn the_suite_opens_with_the_sample_takes_few_runs_and_changes_only_with_the_seed() {
    for mode in MODES {
        let tried = inputs(mode, &["--seed", "7"]);
        assert_eq!(tried[0], read(&in_project(&format!("fixtures/{mode}/sample.in"))));
        // A source also runs each of the clean ones under the sanitizers.
        assert!(2 * tried.len() - 4 <= 25, "{mode}: {}", tried.len());

        // The last four are untidy. Liuzichong exports all the others.
        let clean = &tried[..tried.len() - 4];
        let exported = exported(mode, &[], "7");
        if mode == "liuzichong" {
            assert!(clean == exported && exported != *FILES);
        } else {
            let usual = inputs(mode, &[]);
            assert!(usual == inputs(mode, &[]) && usual != tried);
            assert!(clean[..6] == exported[..6]);
        }
    }
}

#[test]
fn distance_tries_the_edge_counts_and_then_all_pairs_at_once() {
    let files = inputs("distance", &[]);
    let counts = Vec::from_iter(files[1..7].iter().map(|file| file.lines().next().unwrap()));
    assert_eq!(counts, ["20", "0", "1", "2", "19", "4096"]);
    assert!(
        HashSet::<&str>::from_iter(files[6].split_inclusive('\n').skip(1))
            == all_pairs().iter().map(String::as_str).collect()
    );
}

#[test]
fn no_count_tries_every_pair_of_different_squares_and_never_none() {
    let files = inputs("distance", &["--no-count"]);
    let squares = |file: &String| Vec::from_iter(file.split_whitespace().map(String::from));
    let pairs =
        files.iter().flat_map(|file| Vec::from_iter(squares(file).chunks(2).map(<[_]>::to_vec)));
    let pairs = HashSet::<Vec<String>>::from_iter(pairs);
    assert!(files.iter().all(|file| file.starts_with(char::is_alphabetic)));
    assert!(pairs.len() == 64 * 63 && pairs.iter().all(|pair| pair[0] != pair[1]));
}
