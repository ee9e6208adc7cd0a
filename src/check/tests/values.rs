//! Values, form and order are judged apart, so that none of them hides another.

use super::causes::{pairs, wrong_king};
use super::stand_in::{checked, distance, edited, prints, right};
use crate::check::run::Output;
use crate::suite::distance::Form;
use crate::suite::{Problem, Suite};

/// The right answers, in the order that `arrange` gives them.
fn arranged(input: &str, arrange: impl Fn(&mut Vec<&str>)) -> Output {
    let answers = right(input);
    let mut lines = Vec::from_iter(answers.split_inclusive('\n'));
    arrange(&mut lines);
    prints(lines.concat())
}

#[test]
fn two_slips_of_form_get_the_first_that_applies() {
    distance(|input| prints(format!("n? {}", right(input).to_uppercase())))
        .gets("extra-text")
        .says("`n?`");
    distance(|input| prints(right(input).to_uppercase().replace(' ', "  ")))
        .gets("wording")
        .says("`INF`");
    distance(|input| prints(format!("n? {}", right(input).replace('\n', "")))).gets("extra-text");
}

#[test]
fn a_rare_wrong_value_is_not_hidden_by_the_form() {
    distance(|input| prints(right(input).replace("7 1 2 1", "6 1 2 1").replace(' ', "\t")))
        .says("Wrong Answer\n")
        .gets("rule")
        .says("The form is wrong too. The spaces")
        .lacks("values are right");
}

#[test]
fn a_prompt_is_named_beside_a_wrong_value_in_the_first_run_or_a_later_one() {
    let programs: [fn(&str) -> String; 2] =
        [|input| wrong_king(input).stdout, |input| right(input).replace("0 0 0 0", "0 1 1 1")];
    for answers in programs {
        distance(|input| prints(format!("How many? {}", answers(input))))
            .gets("rule")
            .says("The form is wrong too. It prints `How many?` besides the answers.");
    }
}

#[test]
fn a_wrong_word_is_named_though_shrinking_removes_its_pair() {
    for word in ["inf", "INF", "-1", "无法到达"] {
        distance(|input| prints(wrong_king(input).stdout.replace("Inf", word)))
            .gets("rule")
            .says(&format!("The form is wrong too. It prints `{word}` for `Inf`."));
    }
}

#[test]
fn wrong_values_in_the_right_form_get_no_line_on_the_form() {
    distance(|input| edited(input, |line| format!("1{line}"))).gets("rule").lacks("form");
}

#[test]
fn values_run_together_only_if_some_case_shows_it() {
    distance(|input| prints(right(input).replace("2 1 2 1", "4 1 2 1").replace(' ', "")))
        .gets("spacing")
        .says("Some values run together.");
    distance(|input| prints(wrong_king(input).stdout.replace('\n', "")))
        .says("Some values run together.");
    // In Java, `king + ' ' + queen` adds 32 for the space.
    let sum = |line: &str| {
        let (numbers, bishop) = line.rsplit_once(' ').unwrap();
        let sum: u32 = numbers.split(' ').map(|number| 32 + number.parse::<u32>().unwrap()).sum();
        format!("{sum}{bishop}")
    };
    distance(|input| edited(input, sum))
        .says("it prints no line with exactly 4 values.")
        .lacks("run together");
    let some_sums = |line: &str| if line.ends_with("Inf") { line.to_owned() } else { sum(line) };
    distance(|input| edited(input, some_sums)).lacks("run together");
}

#[test]
fn repeated_reordered_or_lost_answers_are_misplaced() {
    distance(|input| arranged(input, |lines| lines.reverse()))
        .gets("misplaced-answers")
        .says("cases 2 and 1.");
    distance(|input| edited(input, |line| format!("{line}\n{line}"))).gets("misplaced-answers");
    distance(|input| arranged(input, |lines| drop(lines.drain(..lines.len().saturating_sub(1)))))
        .says("Cause (misplaced-answers): For 2 pairs it prints only the answer to case 2.");
}

#[test]
fn only_an_answer_after_the_last_does_not_stop_and_no_answer_is_called_right() {
    distance(|input| prints(wrong_king(input).stdout + "0 0 0 0\n"))
        .gets("does-not-stop")
        .lacks("right");
    let rare = |input: &str| prints(right(input).replace("7 1", "6 1") + "0 0 0 0\n");
    distance(rare).gets("does-not-stop").lacks("right");
    distance(|input| prints("0 0 0 0\n".to_owned() + &wrong_king(input).stdout)).lacks("goes on");
}

#[test]
fn a_kept_value_that_suits_another_case_by_chance_is_not_misplaced() {
    // After `1 1 1 Inf` the king keeps his 1, so `3 1 1 Inf` looks like a repeated answer.
    let kept = |input: &str| {
        let mut king = '9';
        let mut text = String::new();
        for line in right(input).lines() {
            king = if king == '1' { king } else { line.chars().next().unwrap() };
            text += &format!("{king}{}\n", &line[1..]);
        }
        prints(text)
    };
    let (form, cases) = Form::Counted.read(b"2  a1 a2  f5 f8").unwrap();
    checked(&Suite::of(form, &cases), kept).gets("kept-state");
}

#[test]
fn a_program_that_fails_both_samples_is_not_the_wrong_problem() {
    distance(|input| if pairs(input) > 0 { wrong_king(input) } else { prints("#Case 1:\n") })
        .gets("rule");
}

#[test]
fn a_wrong_value_or_an_extra_row_is_quoted_as_it_was_printed() {
    distance(|input| prints(right(input).replace(" 2\n", " None\n")))
        .says("the bishop's answer is 2, not None.");
    distance(|input| prints(right(input).replace("2 1 2 1", "2.50 1 2 1"))).says("not 2.50.");
    distance(|input| edited(input, |line| format!("97,49,99,51\n{line}")))
        .says("It prints `97,49,99,51` besides");
}
