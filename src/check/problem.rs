//! What `check` needs to know of a problem.

use std::io::{self, Write};
use std::iter;

use crate::random::Rng;

pub trait Problem {
    /// A legal pair or game. An input file is a list of them.
    type Case: Clone;

    /// Lines of output for each case.
    const ANSWER_LINES: usize;

    /// Files within the judge's limits: the sample, then the cheapest first.
    fn suite(rng: &mut Rng) -> Vec<Vec<Self::Case>>;

    fn input(cases: &[Self::Case]) -> String;

    fn output(cases: &[Self::Case]) -> String;

    /// Legal cases that are smaller than this one, the most promising first.
    fn smaller(_case: &Self::Case) -> impl Iterator<Item = Self::Case> {
        iter::empty()
    }

    /// The reasoning behind a case's answer, in a few lines.
    fn explain(case: &Self::Case, out: &mut impl Write) -> io::Result<()>;
}
