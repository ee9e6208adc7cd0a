//! The fast path against the plain one.

use std::collections::HashSet;

use anyhow::Result;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::liuzichong::{FastPath, solve};
use crate::input::testing::{Chopped, ENDINGS, INSIDES, Rng, mangle, transcript, trials};
use crate::input::{BUFFER_SIZE, Cursor, Format, Position};
use crate::liuzichong::lines::{Bookmark, Lines};
use crate::liuzichong::rules::{Board, Direction, Move, Piece};
use crate::liuzichong::{self, Games, OnIllegal};

/// The lines of a random game, in which an illegal move stays with the given chance.
fn game(length: usize, keep_illegal: f64, rng: &mut Rng) -> Vec<String> {
    let mut board = Board::opening();
    let moves = std::iter::repeat_with(|| {
        let mv = Move {
            piece: Piece::all().choose(rng).unwrap(),
            direction: Direction::ALL.into_iter().choose(rng).unwrap(),
        };
        (board.play(mv).is_some() || rng.random_bool(keep_illegal)).then(|| mv.to_string())
    });
    std::iter::once(length.to_string()).chain(moves.flatten().take(length)).collect()
}

#[test]
fn fast_and_plain_agree_on_output_errors_and_skipped_moves() {
    for (seed, mut rng) in trials() {
        let on_illegal = if rng.random() { OnIllegal::Stop } else { OnIllegal::Skip };
        let keep_illegal = if rng.random() { 0.0 } else { 0.02 };
        let (cases, longest) = [(3, 100), (12, 12)][rng.random_range(0..2)];
        let lines =
            (0..cases).flat_map(|_| game(rng.random_range(0..longest), keep_illegal, &mut rng));
        let input = mangle(&Vec::from_iter(lines), &mut rng);

        let run = |source: &mut Chopped, solver: fn(&mut Games, &mut Vec<u8>) -> Result<()>| {
            let mut skipped = None;
            let seen = transcript(|out| {
                let mut games = Games::new(source, Format::Forgiving, on_illegal)?;
                let result = solver(&mut games, out);
                skipped = Some(games.skipped());
                result
            });
            (seen, skipped)
        };
        let fast = run(&mut Chopped::new(&input, &mut rng), solve);
        let plain = run(&mut Chopped::new(&input, &mut rng), liuzichong::solve);
        assert_eq!(fast, plain, "seed {seed}: {}", input.escape_ascii());
    }
}

/// Agreement proves little unless the fast path really does the work.
#[test]
fn the_fast_path_takes_every_move_and_game_in_every_spacing() {
    let (_, mut rng) = trials().next().unwrap();
    let lines = Vec::from_iter((0..200).flat_map(|_| game(100, 0.0, &mut rng)));
    assert_eq!(lines.iter().collect::<HashSet<_>>().len(), 1 + 48);
    let clean = lines.join("\n");
    let (expected, _) = transcript(|out| {
        liuzichong::solve(
            &mut Games::new(&mut clean.as_bytes(), Format::Forgiving, OnIllegal::Stop)?,
            out,
        )
    });
    for (ending, inside) in
        ENDINGS.into_iter().flat_map(|ending| INSIDES.map(|inside| (ending, inside)))
    {
        let moves =
            String::from_iter(lines[1..].iter().map(|line| line.replace(' ', inside) + ending));
        let lines = lines_of(&format!("100{ending}7{inside}3{ending}"));
        let answers = fast_answers(&format!("{moves}0\n"), 100, lines);
        // Two values a line, with each move split, is the sign of a wrong count.
        let is_refused = inside.contains('\n') && !ending.contains('\n');
        assert!(answers == if is_refused { "" } else { &expected }, "{inside:?} {ending:?}");
    }
}

#[test]
fn empty_games_cannot_pile_up_answers() {
    let answers = fast_answers(&"0\n".repeat(BUFFER_SIZE), 0, lines_of("0"));
    assert!((BUFFER_SIZE..3 * BUFFER_SIZE).contains(&answers.len()));
}

/// What the general reader knows of the lines after this text.
fn lines_of(text: &str) -> Lines {
    let mut lines = Lines::new(Position::START);
    for (line, values) in (1..).zip(text.lines()) {
        values.split_whitespace().for_each(|_| lines.add(Position { line, column: 1 }));
    }
    lines
}

/// What one call of the fast path prints, from just after the first count.
fn fast_answers(text: &str, promised: u64, lines: Lines) -> String {
    let (mut cursor, mut fast) = (Cursor { rest: text.as_bytes(), lines: 0 }, FastPath::new());
    let mut bookmark = Bookmark { case: 1, promised, found: 0 };
    fast.solve(&mut cursor, &mut bookmark, lines, &mut Board::opening());
    String::from_utf8(fast.answers).unwrap()
}
