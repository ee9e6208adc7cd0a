//! A wrong or missing count of moves is named, and no usual layout is taken for one.

use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::model::Games;
use crate::support::{boardjudge, stdout};

/// Gives one game a count that is off by so many, or none. Requires the error, on its line.
fn is_named(rng: &mut Pcg64Mcg, games: usize, slip: Option<isize>) {
    // A count above 12 is no piece, and one above 4 is no direction.
    let lengths = Vec::from_iter((0..games).map(|_| rng.random_range(2..16)));
    let clean = Games::random(rng, &lengths, 0.0);
    let game = rng.random_range(games.saturating_sub(5)..games);
    let mut lines = Vec::from_iter(clean.input.lines().map(String::from));
    let at = game + lengths[..game].iter().sum::<usize>();
    let count = slip.map(|slip| lengths[game].checked_add_signed(slip).unwrap());
    lines.splice(at..=at, count.map(|count| count.to_string()));

    let (case, line) = (game + 1, at + 1 + count.map_or(0, |count| 1 + count.min(lengths[game])));
    let words = match slip {
        None => format!("case {case} has no count"),
        Some(..0) => format!("the count of case {case} is too small"),
        Some(_) if case == games => format!("the input ends early: case {case} promises"),
        Some(_) => format!("the count of case {case} is too large"),
    };
    let earlier = String::from_iter(clean.output.split_inclusive('\n').take(5 * game));
    let ending = *["\n", "\r\n", " \n"].choose(rng).unwrap();
    let input = (lines.join("\n") + "\n").replace('\n', ending);
    let flag = *[None, Some("--skip-illegal")].choose(rng).unwrap();
    let run = boardjudge(&["liuzichong"]).args(flag).write_stdin(input).assert();
    run.code(1).stdout(starts_with(earlier)).stderr(
        starts_with(format!("error: line {line}, column 1: "))
            .and(contains(words))
            .and(contains("skip").not()),
    );
}

#[test]
fn no_miscounted_file_passes_and_the_error_is_about_the_count() {
    let mut rng = Pcg64Mcg::seed_from_u64(40);
    // The largest files fill the buffer more than once, and take the fast path.
    for games in [[1, 2, 3, 5].repeat(25), [300, 5_000].repeat(4)].concat() {
        for slip in [None, Some(-2), Some(-1), Some(1), Some(2)] {
            is_named(&mut rng, games, slip);
        }
    }
}

#[test]
fn every_usual_layout_gives_the_clean_files_output() {
    let mut rng = Pcg64Mcg::seed_from_u64(40);
    for games in [1, 2, 5, 40, 5_000] {
        let lengths = Vec::from_iter((0..games).map(|_| rng.random_range(1..16)));
        let Games { input, output, .. } = Games::random(&mut rng, &lengths, 0.0);
        let joined = |within, between| {
            let before = |line: &str| if line.contains(' ') { within } else { between };
            String::from_iter(input.lines().flat_map(|line| [before(line), line]).skip(1))
        };
        let values = Vec::from_iter(input.split_whitespace());
        let wrapped = |width| Vec::from_iter(values.chunks(width).map(|line| line.join(" ")));
        let mut layouts = Vec::from([1, 3, 4, 7, 20, usize::MAX].map(|n| wrapped(n).join("\n")));
        layouts.extend([
            joined(" ", "\n"),
            joined("\n", "\n\n"),
            joined("\r", "\r"),
            input.replace(' ', "，"),
            input.replace('\n', "\n\n"),
            format!("Sample Input\n{}", input.replace(' ', "\n")),
        ]);
        for layout in layouts {
            assert!(stdout(boardjudge(&["liuzichong"]).write_stdin(layout)) == output);
        }
    }
}
