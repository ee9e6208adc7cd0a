//! Distance as `check` sees it. There are few enough pairs to try them all.

use std::io::{self, Write};

use rand::seq::SliceRandom;

use super::cases::{MAX_PAIRS, all_pairs};
use super::explain::explain_pair;
use super::rules::Pair;
use crate::check::Problem;
use crate::random::Rng;

const SAMPLE: [&str; 2] = ["a1 c3", "f5 f8"];

pub struct Suite;

impl Problem for Suite {
    type Case = Pair;

    const ANSWER_LINES: usize = 1;

    fn suite(rng: &mut Rng) -> Vec<Vec<Pair>> {
        let mut pairs = Vec::from_iter(all_pairs());
        let sample = pairs.iter().filter(|pair| SAMPLE.contains(&pair.to_string().as_str()));
        let mut files = vec![sample.copied().collect(), Vec::new()];
        // Mixed files meet each kind of pair early, and show what one pair leaves for the next.
        pairs.shuffle(rng);
        files.extend(pairs.chunks(MAX_PAIRS).map(<[Pair]>::to_vec));
        files
    }

    fn input(pairs: &[Pair]) -> String {
        format!("{}\n", pairs.len())
            + &String::from_iter(pairs.iter().map(|pair| format!("{pair}\n")))
    }

    fn output(pairs: &[Pair]) -> String {
        pairs.iter().map(|pair| format!("{}\n", pair.answer())).collect()
    }

    fn explain(pair: &Pair, out: &mut impl Write) -> io::Result<()> {
        explain_pair(*pair, out)
    }
}
