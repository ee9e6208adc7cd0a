//! The fast path against the plain one.

use std::io::Write;

use anyhow::Result;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::cases::all_pairs;
use super::fast::FastPath;
use super::rules::Pair;
use super::{Pairs, solve};
use crate::input::BUFFER_SIZE;
use crate::input::clean::{Ending, Run};
use crate::input::testing::{Chopped, mangle, transcript, trials};

fn solve_plainly(mut input: &[u8], out: &mut Vec<u8>) -> Result<()> {
    let mut pairs = Pairs::new(&mut input)?;
    while let Some(pair) = pairs.next()? {
        writeln!(out, "{}", pair.answer())?;
    }
    Ok(())
}

#[test]
fn fast_and_plain_agree_on_output_and_errors() {
    let all = Vec::from_iter(all_pairs());
    for (seed, mut rng) in trials() {
        let count = rng.random_range(0..30);
        let mut lines = Vec::from_iter(all.sample(&mut rng, count).map(Pair::to_string));
        if rng.random_ratio(3, 4) {
            let promised = if rng.random_ratio(3, 4) { count } else { rng.random_range(0..30) };
            lines.insert(0, promised.to_string());
        }
        let input = mangle(&lines, &mut rng);
        let fast =
            transcript(|out| solve(&mut Pairs::new(&mut Chopped::new(&input, &mut rng))?, out));
        let plain = transcript(|out| solve_plainly(&input, out));
        assert_eq!(fast, plain, "seed {seed}: {}", input.escape_ascii());
    }
}

/// Agreement proves little unless the fast path really does the work.
#[test]
fn the_fast_path_takes_all_4096_pairs_with_every_ending() {
    let expected = String::from_iter(all_pairs().map(|pair| format!("{}\n", pair.answer())));
    for ending in Ending::ALL.map(Ending::text) {
        let body = String::from_iter(all_pairs().map(|pair| format!("{pair}{ending}")));
        let input = format!("4096{ending}{body}  ");
        let mut source = input.as_bytes();
        let mut pairs = Pairs::new(&mut source).unwrap();
        let mut fast = FastPath::new();
        pairs.offer(|run| fast.solve(run));
        assert_eq!(fast.take_answers(), expected.as_bytes(), "{ending:?}");
        assert_eq!(pairs.next().unwrap(), None);
    }
}

#[test]
fn the_fast_path_has_room_for_a_buffer_of_the_longest_answers_and_stops_when_full() {
    let input = "a1 a2\n".repeat(BUFFER_SIZE);
    let mut fast = FastPath::new();
    let taken = fast.solve(Run { bytes: input.as_bytes(), ending: Ending::Lf, limit: usize::MAX });
    assert!((BUFFER_SIZE..input.len()).contains(&taken.bytes));
    assert!(fast.take_answers() == "1 1 1 Inf\n".repeat(taken.records).as_bytes());
}
