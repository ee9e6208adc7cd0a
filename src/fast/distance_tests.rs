//! The fast path against the plain one.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::distance::{FastPath, solve};
use crate::distance::rules::{Answer, Pair};
use crate::distance::{self, Pairs};
use crate::input::testing::{Chopped, ENDINGS, INSIDES, mangle, transcript, trials};
use crate::input::{BUFFER_SIZE, Cursor, Format};

#[test]
fn fast_and_plain_agree_on_output_and_errors() {
    let all = Vec::from_iter(Pair::all());
    for (seed, mut rng) in trials() {
        let count = rng.random_range(0..30);
        let mut lines = Vec::from_iter(all.sample(&mut rng, count).map(Pair::to_string));
        if rng.random_ratio(3, 4) {
            let promised = if rng.random_ratio(3, 4) { count } else { rng.random_range(0..30) };
            lines.insert(0, promised.to_string());
        }
        let input = mangle(&lines, &mut rng);
        let fast = transcript(|out| {
            solve(&mut Pairs::new(&mut Chopped::new(&input, &mut rng), Format::Forgiving)?, out)
        });
        let plain = transcript(|out| {
            distance::solve(&mut Pairs::new(&mut &input[..], Format::Forgiving)?, out)
        });
        assert_eq!(fast, plain, "seed {seed}: {}", input.escape_ascii());
    }
}

/// Agreement proves little unless the fast path really does the work.
#[test]
fn the_fast_path_takes_all_4096_pairs_in_every_spacing() {
    let expected = String::from_iter(Pair::all().map(|pair| format!("{}\n", Answer(pair))));
    for (ending, inside) in
        ENDINGS.into_iter().flat_map(|ending| INSIDES.map(|inside| (ending, inside)))
    {
        let lower = String::from_iter(
            Pair::all().map(|Pair { from, to }| format!("{from}{inside}{to}{ending}")),
        );
        for text in [lower.to_uppercase(), lower] {
            let (mut fast, mut cursor) =
                (FastPath::new(), Cursor { rest: text.as_bytes(), lines: 0 });
            assert_eq!(fast.solve(&mut cursor, u64::MAX), 4096, "{inside:?} {ending:?}");
            assert!(fast.take_answers() == expected.as_bytes(), "{inside:?} {ending:?}");
            assert_eq!(cursor.lines, text.matches('\n').count() as u64);
        }
    }
}

#[test]
fn the_fast_path_has_room_for_a_buffer_of_the_longest_answers_and_stops_when_full() {
    let input = "a1 a2\n".repeat(BUFFER_SIZE);
    let (mut fast, mut cursor) = (FastPath::new(), Cursor { rest: input.as_bytes(), lines: 0 });
    let taken = fast.solve(&mut cursor, u64::MAX) as usize;
    assert!((BUFFER_SIZE..input.len()).contains(&(6 * taken)));
    assert!(fast.take_answers() == "1 1 1 Inf\n".repeat(taken).as_bytes());
}
