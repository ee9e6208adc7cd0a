//! The sentences about Liuzichong.

use super::Statement;
use crate::suite::liuzichong::Form;

impl Statement for Form {
    const CASE: &str = "game";
    const ANSWER: &str = "Each answer is `#Case i:` and then four rows of four numbers.";
    const SPACING: &str = "Print `#Case 1:` and each row on a line of its own, with no blank line between \
                           games. Give each number a width of 3, and print no other space.";
    const OTHER_MODE: &str = "distance";

    fn input_rule(self) -> &'static str {
        "The input does not say how many games it has.\nRead games until a read fails, and then stop."
    }

    fn count_advice(self, _: Form) -> Option<&'static str> {
        None
    }
}
