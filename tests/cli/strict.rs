//! `--strict`: the first departure from the judge's format is an error.

use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::support::{boardjudge, stdout, tests};

/// Requires an error at this line and column, with these words.
fn refuses(mode: &str, input: impl AsRef<[u8]>, (line, column): (u32, u32), words: &str) {
    let run = boardjudge(&Vec::from_iter(mode.split(' ')))
        .arg("--strict")
        .write_stdin(input.as_ref())
        .assert();
    run.code(1)
        .stderr(starts_with(format!("error: line {line}, column {column}: ")).and(contains(words)));
}

const D: &str = "distance";
const N: &str = "distance --no-count";
const L: &str = "liuzichong";

tests! {
    one_line: refuses(D, "1 a1,c3", (1, 2), "an extra space (expected LF"),
    a_comma: refuses(D, "1\na1,c3\n", (2, 3), "`,` (expected one space)"),
    a_tab: refuses(L, "1\n7\t3\n", (2, 2), "a tab"),
    joined_squares: refuses(D, "1\na1c3\n", (2, 1), "`a1c3` is not a square"),
    a_split_record: refuses(L, "1\n7\n3\n", (2, 2), "the end of the line (expected one space)"),
    two_spaces: refuses(D, "1\na1  c3\n", (2, 4), "an extra space"),
    a_leading_space: refuses(D, " 0\n", (1, 1), "an extra space"),
    a_trailing_space: refuses(L, "1\n10 2 \n", (2, 5), "an extra space"),
    crlf: refuses(D, "1\r\na1 c3\r\n", (1, 2), "CR"),
    no_final_newline: refuses(D, "1\na1 c3", (2, 6), "the end of the input (expected LF"),
    a_blank_line_between_games: refuses(L, "1\n7 3\n\n1\n7 3\n", (3, 1), "a blank line"),
    a_blank_line_at_the_end: refuses(D, "0\n\n", (2, 1), "a blank line"),
    upper_case: refuses(D, "1\na1 C3\n", (2, 4), "`C` (expected lower case)"),
    a_leading_zero: refuses(L, "1\n07 3\n", (2, 1), "`07` has a leading zero"),
    a_full_width_digit: refuses(L, "1\n7 ３\n", (2, 3), "not ASCII"),
    a_byte_order_mark: refuses(D, "\u{feff}0\n", (1, 1), "a byte-order mark"),
    utf_16: refuses(D, b"\xff\xfe0\0\n\0", (1, 1), "a byte-order mark"),
    ctrl_z: refuses(D, "0\n\x1a", (2, 1), r"`\x1a`"),
    a_heading: refuses(L, "input\n1\n7 3\n", (1, 1), "`input` is not a count"),
    no_count: refuses(D, "a1 c3\n", (1, 1), "`a1` is not a count"),
    a_count_in_nowcoders_form: refuses(N, "1\na1 c3\n", (1, 1), "leave out --no-count"),
    equal_squares_in_nowcoders_form: refuses(N, "a1 c3\nb2 b2\n", (2, 4), "a different square"),
    no_pair_in_nowcoders_form: refuses(N, "", (1, 1), "the input is empty"),
    crlf_in_nowcoders_form: refuses(N, "a1 c3\r\n", (1, 6), "CR"),
    too_many_pairs: refuses(D, "21\n", (1, 1), "0 to 20"),
    too_many_moves: refuses(L, "1\n7 3\n1001\n", (3, 1), "1 to 1000"),
    no_moves: refuses(L, "0\n", (1, 1), "1 to 1000"),
    no_games: refuses(L, "", (1, 1), "at least one game"),
    an_illegal_move_before_its_bad_line_end: refuses(L, "1\n1 1\r\n", (2, 1), "cannot move"),
    a_late_departure_in_a_large_file: refuses(L, "1\n7 3\n".repeat(5000) + "1\n7 3 \n", (10002, 4), "an extra space"),
}

#[test]
fn valid_input_gets_the_usual_answers() {
    assert_eq!(stdout(boardjudge(&[D, "--strict"]).write_stdin("1\na1 c3\n")), "2 1 2 1\n");
}

#[test]
fn the_answers_before_a_departure_are_printed() {
    boardjudge(&[D, "--strict"])
        .write_stdin("2\na1 c3\nF5 f8\n")
        .assert()
        .code(1)
        .stdout("2 1 2 1\n");
}
