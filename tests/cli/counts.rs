//! A wrong count, a count of games and a missing direction are named. No usual layout is taken for one.

use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::model::Games;
use crate::support::{boardjudge, stdout};

const LINE_ENDS: [&str; 7] = ["\n", "\r\n", "\r", " \n", " \t\r\n", "；\u{3000}\n", "\n\n"];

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

    let ending = *LINE_ENDS.choose(rng).unwrap();
    let at_fault = at + count.map_or(0, |count| 1 + count.min(lengths[game]));
    let (case, line) = (game + 1, line_number(at_fault, ending));
    let words = match slip {
        None => format!("case {case} has no count"),
        Some(..0) => format!("the count of case {case} is too small"),
        Some(_) if case == games => format!("the input ends early: case {case} promises"),
        Some(_) => format!("the count of case {case} is too large"),
    };
    let earlier = String::from_iter(clean.output.split_inclusive('\n').take(5 * game));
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

/// The number of the line with this index, in a file with these line ends.
fn line_number(index: usize, ending: &str) -> usize {
    1 + index * if ending == "\n\n" { 2 } else { 1 }
}

#[test]
fn a_count_of_games_is_named_before_any_board() {
    let mut rng = Pcg64Mcg::seed_from_u64(46);
    let flags = [&[][..], &["--skip-illegal"], &["--explain"], &["--explain", "--skip-illegal"]];
    // The first count is taken for a piece, and one above 12 is none.
    for (games, first) in (1..=16).map(|first| (1 + first % 3, first)).chain([(1, 1), (500, 1000)])
    {
        let mut lengths = Vec::from_iter((0..games).map(|_| rng.random_range(0..16)));
        lengths[0] = first;
        let clean = format!("{games}\n{}", Games::random(&mut rng, &lengths, 0.0).input);
        for (ending, flags) in LINE_ENDS.into_iter().flat_map(|end| flags.map(|one| (end, one))) {
            let inside = *[" ", "\t ", "，"].choose(&mut rng).unwrap();
            let last = *["", "\n", "\x1a"].choose(&mut rng).unwrap();
            let input = (clean.trim_end().replace(' ', inside) + last).replace('\n', ending);
            let run = boardjudge(&["liuzichong"]).args(flags).write_stdin(input).assert();
            run.code(1).stdout("").stderr(
                starts_with(format!("error: line {}, column 1: ", line_number(1, ending)))
                    .and(ends_with("number of games; if line 1 is that number, delete it\n")),
            );
        }
    }
}

#[test]
fn a_move_without_its_direction_is_named_at_its_line() {
    let mut rng = Pcg64Mcg::seed_from_u64(46);
    for games in [[1, 2, 3, 5].repeat(5), vec![300, 5_000]].concat() {
        let lengths = Vec::from_iter((0..games).map(|_| rng.random_range(3..16)));
        let clean = Games::random(&mut rng, &lengths, 0.0);
        for ending in LINE_ENDS {
            // The first move of a file looks like a count of games, and the last like an early end.
            let game = rng.random_range(0..games);
            let found = rng.random_range(
                usize::from(game == 0)..lengths[game] - usize::from(game + 1 == games),
            );
            let at = game + lengths[..game].iter().sum::<usize>() + 1 + found;
            let mut lines = Vec::from_iter(clean.input.lines());
            lines[at] = lines[at].split_once(' ').unwrap().0;

            let (line, case, count) = (line_number(at, ending), game + 1, lengths[game]);
            let message = format!(
                "error: line {line}, column 1: case {case}, move {}: this line holds only one \
                 value (expected a piece and a direction)\nhint: if this line starts the next \
                 game, the count of case {case} is too large: change {count} to {found}\n",
                found + 1
            );
            let earlier = String::from_iter(clean.output.split_inclusive('\n').take(5 * game));
            let flag = *[None, Some("--skip-illegal")].choose(&mut rng).unwrap();
            let input = lines.join(ending) + ending;
            let run = boardjudge(&["liuzichong"]).args(flag).write_stdin(input).assert();
            run.code(1).stdout(earlier).stderr(message);
        }
    }
}

#[test]
fn an_input_that_is_only_cut_short_keeps_its_own_error() {
    for input in ["2\n10 2\n1\n", "2\n10 2\n", "2\n10\n", "2\n10\n2\n1\n"] {
        let run = boardjudge(&["liuzichong"]).write_stdin(input).assert();
        run.code(1).stderr(contains("the input ends early").and(contains("hint").not()));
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
            // A move a line after one number a line, and the rest on the line of a first direction.
            input.replacen(' ', "\n", rng.random_range(1..=lengths[0])),
            input.replace(' ', " , \r\n"),
            input.replace('\n', " ").replacen(' ', "\n", 2),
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
