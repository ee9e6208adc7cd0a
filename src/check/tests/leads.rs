//! Each lead of distance, with a program of which it is true, and a near one of which it is not.

use signal_hook::consts::SIGSEGV;

use super::causes::pairs;
use super::stand_in::{Text, distance, prints, right};
use crate::check::run::Output;

/// The right output, with each answer changed by a function that also gets its pair.
fn changed(input: &str, change: impl Fn(&str, &mut [&str])) -> Output {
    let squares = Vec::from_iter(
        input.split_whitespace().filter(|word| word.starts_with(char::is_alphabetic)),
    );
    let line = |(pair, answer): (&[&str], &str)| {
        let mut values = Vec::from_iter(answer.split(' '));
        change(&pair.join(" "), &mut values);
        values.join(" ") + "\n"
    };
    prints(String::from_iter(squares.chunks(2).zip(right(input).lines()).map(line)))
}

fn checked(change: impl Fn(&str, &mut [&str]) + Sync) -> Text {
    distance(|input| changed(input, &change))
}

/// Gives the queen the other of her two usual answers, if `is_wrong`.
fn spoil_queen(values: &mut [&str], is_wrong: bool) {
    if is_wrong {
        values[1] = if values[1] == "1" { "2" } else { "1" };
    }
}

#[test]
fn two_columns_are_swapped() {
    checked(|_, values| values.swap(1, 2))
        .says("In 4096 pairs it swaps the queen's and the rook's answers.")
        .lacks("diagonal");
    checked(|pair, values| values.swap(1, if pair == "a1 h8" { 1 } else { 2 })).lacks("swaps");
}

#[test]
fn a_right_value_never_appears() {
    let bishop = |but: &'static str| {
        checked(move |pair, values| {
            if values[3] == "2" && pair != but {
                values[3] = "Inf"
            }
        })
    };
    bishop("").says("your answer for the bishop is never 2.").lacks("The bishop goes");
    bishop("a1 a3").says("bishop's answer is 2, not Inf").lacks("never");
}

#[test]
fn a_value_that_no_pair_has_is_impossible() {
    let king = |value: &'static str| {
        checked(move |pair, values| {
            if pair == "a1 c3" {
                values[0] = value
            }
        })
    };
    king("-1").says("No pair needs -1 moves of the king.").lacks("The king goes");
    king("7").says("The king goes").lacks("impossible");
}

#[test]
fn a_feature_is_exact_or_only_shared_or_not_named() {
    let is_diagonal = |values: &[&str]| values[3] == "1";
    checked(|_, values| spoil_queen(values, is_diagonal(values)))
        .says("the queen is wrong exactly when the squares share a diagonal.");
    checked(|_, values| spoil_queen(values, is_diagonal(values) && values[0] != "7"))
        .says("the queen is wrong only when the squares share a diagonal.");
    checked(|pair, values| spoil_queen(values, is_diagonal(values) || pair == "a1 b3"))
        .says("The queen goes")
        .lacks(" when ");
}

#[test]
fn a_second_feature_narrows_the_first() {
    checked(|pair, values| spoil_queen(values, values[3] == "1" && pair.contains('8')))
        .says("only when the squares share a diagonal.\nAnd only when a square is on rank 8.");
}

#[test]
fn several_wrong_pieces_share_a_rank() {
    let wrong = |also: &'static str| {
        checked(move |pair, values| {
            if pair.ends_with('8') || pair == also {
                values[..3].fill("5")
            }
        })
    };
    wrong("").says("it is wrong only when a square is on rank 8.");
    wrong("a2 b1").lacks("rank 8");
}

#[test]
fn a_lead_is_about_the_piece_in_the_example() {
    checked(|pair, values| {
        spoil_queen(values, pair.as_bytes()[1] == pair.as_bytes()[4] && values[0] != "0");
        if values[3] == "Inf" && values[0] == "3" {
            values[3] = "2"
        }
    })
    .says("For f5 f8, the bishop's answer is Inf, not 2.")
    .says("the bishop is wrong only when the squares have different colours.")
    .lacks("the queen is");
}

#[test]
fn the_example_moves_to_the_piece_that_has_a_lead() {
    checked(|pair, values| {
        spoil_queen(values, pair.as_bytes()[1] == pair.as_bytes()[4] && values[0] != "0");
        if ["f5 f8", "c3 a1"].contains(&pair) {
            values[3] = "2"
        }
    })
    .says("the queen's answer is 1, not 2.")
    .says("the queen is wrong exactly when the squares share a rank")
    .lacks("the bishop's");
}

#[test]
fn the_way_to_the_end_is_a_feature() {
    let is_down_and_left = |pair: &[u8]| pair[3] < pair[0] && pair[4] < pair[1];
    checked(|pair, values| spoil_queen(values, is_down_and_left(pair.as_bytes())))
        .says("exactly when the end is below the start and to\nits left.");
    checked(|pair, values| {
        spoil_queen(values, is_down_and_left(pair.as_bytes()) || pair == "b2 b1")
    })
    .says("only when the end is below the start.");
}

#[test]
fn room_for_twenty_pairs_gives_the_same_lead() {
    let wrong = |input: &str| changed(input, |_, values| spoil_queen(values, values[3] == "1"));
    let lead = "In 4096 pairs the queen is wrong exactly when the squares share a diagonal.";
    distance(|input| if pairs(input) > 20 { prints("").killed(SIGSEGV) } else { wrong(input) })
        .says(lead);
    distance(|input| {
        if pairs(input) > 20 { prints("0 0 0 0\n".repeat(pairs(input))) } else { wrong(input) }
    })
    .says(lead);
}

/// Prints the answers up to the first one of this kind.
fn stops_after(input: &str, is_last: fn(&str) -> bool) -> Output {
    let answers = right(input);
    let last = answers.lines().position(is_last).unwrap_or(usize::MAX - 1);
    prints(String::from_iter(answers.split_inclusive('\n').take(last + 1)))
}

#[test]
fn it_stops_after_equal_squares() {
    distance(|input| stops_after(input, |answer| answer == "0 0 0 0"))
        .gets("stops-early")
        .says("it stops after equal squares");
    distance(|input| stops_after(input, |answer| answer.starts_with(['0', '7'])))
        .gets("stops-early")
        .lacks("it stops after");
}

#[test]
fn a_crash_after_one_answer_is_a_stop_too() {
    distance(|input| match pairs(input) == 2 && right(input).starts_with('7') {
        true => stops_after(input, |_| true).killed(SIGSEGV),
        false => stops_after(input, |answer| answer == "0 0 0 0"),
    })
    .gets("stops-early")
    .lacks("it stops after");
}

#[test]
fn a_hang_is_no_evidence_for_the_feature_of_a_crash() {
    distance(|input| match right(input) {
        answers if answers == "7 1 1 Inf\n" => prints("").hanging(),
        answers if answers.contains("Inf") => prints("").killed(SIGSEGV),
        answers => prints(answers),
    })
    .gets("crash")
    .lacks("exactly");
}

#[test]
fn a_crash_has_a_feature() {
    let crashes_on = |text: &'static str| {
        distance(move |input| {
            if right(input).contains(text) {
                prints("").killed(SIGSEGV)
            } else {
                prints(right(input))
            }
        })
    };
    crashes_on("Inf").gets("crash").says("exactly when the squares have different colours.");
    crashes_on("3 1 1 Inf").gets("crash").lacks("exactly");
}

#[test]
fn it_fails_only_when_the_count_is_0() {
    let fails_below = |least: usize| {
        distance(move |input| prints(right(input)).exiting((pairs(input) < least).into(), ""))
    };
    fails_below(1).gets("exit-status").says("fails only when the count is 0.");
    fails_below(2).gets("exit-status").lacks("count is 0");
}
