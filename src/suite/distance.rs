//! The tests of distance. There are few enough pairs to try them all.

use std::collections::HashSet;
use std::iter;

use anyhow::{Result, ensure};
use rand::Rng;
use rand::seq::SliceRandom;

use super::{Kibibytes, Problem, insert_all};
use crate::distance::read::{MAX_PAIRS, Pairs};
use crate::distance::rules::{Answer, Pair, Square};
use crate::input::Format;
use crate::terminal::tr;

const SAMPLE: [[&str; 2]; 2] = [["a1", "c3"], ["f5", "f8"]];
const EDGE_COUNTS: [usize; 5] = [MAX_PAIRS, 0, 1, 2, MAX_PAIRS - 1];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// POJ's: a count, then the pairs.
    Counted,
    /// Nowcoder's: any number of pairs from 1, and never the same square twice.
    Uncounted,
}

/// What a pair can be the first to show.
#[derive(PartialEq, Eq, Hash)]
enum Feature {
    Step(i16, i16),
    Stay(Square),
    Start(Square),
    End(Square),
}

impl Form {
    pub fn new(no_count: bool) -> Form {
        if no_count { Form::Uncounted } else { Form::Counted }
    }

    pub fn all_pairs(self) -> Vec<Pair> {
        Pair::all().filter(|pair| self.is_counted() || pair.from != pair.to).collect()
    }

    /// All the pairs. Mixed files show what one pair leaves for the next.
    pub fn mixed_pairs(self, rng: &mut impl Rng) -> Vec<Pair> {
        let mut pairs = self.all_pairs();
        pairs.shuffle(rng);
        // Those with a new feature go first, since only the first files are exported.
        let mut shown = HashSet::new();
        let (new_features, others): (Vec<Pair>, _) =
            pairs.into_iter().partition(|&pair| insert_all(&mut shown, features(pair)));
        [new_features, others].concat()
    }
}

impl Problem for Form {
    type Case = Pair;

    const ANSWER_ROWS: usize = 1;
    const USUAL_CASES: usize = MAX_PAIRS;
    const TRIED_SINGLY: usize = EDGE_COUNTS.len();
    const FITS_ONE_INPUT: bool = true;
    const HAS_SQUARES: bool = true;

    fn sample() -> Vec<Pair> {
        parse(&SAMPLE)
    }

    fn unlike_sample() -> Vec<Pair> {
        parse(&[["a1", "h8"], ["b2", "c2"], ["c1", "d4"]])
    }

    fn files(self, rng: &mut impl Rng) -> Vec<Vec<Pair>> {
        let mixed = self.mixed_pairs(rng);
        let mut pairs = mixed.iter().copied();
        let counts = EDGE_COUNTS.into_iter().filter(|&count| self.is_counted() || count > 0);
        let mut files = Vec::from_iter(counts.map(|count| pairs.by_ref().take(count).collect()));
        match self {
            Form::Counted => files.extend(Vec::from_iter(pairs).chunks(MAX_PAIRS).map(Vec::from)),
            Form::Uncounted => files.push(mixed),
        }
        files
    }

    fn read(self, mut input: &[u8]) -> Result<(Form, Vec<Pair>)> {
        let mut pairs = Pairs::new(&mut input, Format::Forgiving)?;
        let form = Form::new(!pairs.is_counted());
        ensure!(
            self.is_counted() || self == form,
            tr!(
                "it has a count, but --no-count is given",
                "它的第一行是组数，命令里却写了 --no-count"
            )
        );
        Ok((form, iter::from_fn(|| pairs.next().transpose()).collect::<Result<_>>()?))
    }

    fn input(self, pairs: &[Pair]) -> String {
        let count = self.is_counted().then(|| format!("{}\n", pairs.len()));
        count.into_iter().chain(pairs.iter().map(|pair| format!("{pair}\n"))).collect()
    }

    fn output(pairs: &[Pair]) -> String {
        pairs.iter().map(|&pair| format!("{}\n", Answer(pair))).collect()
    }

    fn judges_memory(self) -> Option<(&'static str, Kibibytes)> {
        self.is_counted().then_some(("POJ", Kibibytes(10_000)))
    }

    fn is_counted(self) -> bool {
        self == Form::Counted
    }

    fn other_form(self) -> Form {
        Form::new(self.is_counted())
    }
}

fn parse(pairs: &[[&str; 2]]) -> Vec<Pair> {
    let square = |name: &str| Square::parse(name.as_bytes());
    pairs
        .iter()
        .filter_map(|[from, to]| Some(Pair { from: square(from)?, to: square(to)? }))
        .collect()
}

fn features(Pair { from, to }: Pair) -> Vec<Feature> {
    let step = |from: u8, to: u8| i16::from(to) - i16::from(from);
    let step = Feature::Step(step(from.file, to.file), step(from.rank, to.rank));
    // Equal squares are a case apart, so they do not count as a start or an end.
    if from == to {
        vec![step, Feature::Stay(from)]
    } else {
        vec![step, Feature::Start(from), Feature::End(to)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::Suite;

    /// Whether the first tests, which `export` writes, show every feature.
    fn cover_all(form: Form, seed: u64, tests: usize) -> bool {
        let shown =
            |pairs: Vec<Pair>| HashSet::<Feature>::from_iter(pairs.into_iter().flat_map(features));
        let pairs = Suite::new(form, seed)
            .tests()
            .take(tests)
            .flat_map(|test| test.cases.clone())
            .collect();
        shown(pairs) == shown(form.all_pairs())
    }

    #[test]
    fn the_first_25_tests_have_all_the_coverage_for_any_seed() {
        // The pairs with a new feature come first. At worst each has only one: 224 steps,
        // 64 equal squares, and the 63 starts and 63 ends that the very first pair lacks.
        let room: usize = Suite::new(Form::Counted, 0)
            .tests()
            .take(25)
            .skip(1)
            .map(|test| test.cases.len())
            .sum();
        assert!(room >= 224 + 64 + 2 * 63);
        for seed in 0..50 {
            assert!(
                cover_all(Form::Counted, seed, 25) && cover_all(Form::Uncounted, seed, 25),
                "{seed}"
            );
        }
    }
}
