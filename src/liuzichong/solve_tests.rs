//! The fast path against the plain one.

use std::io::Write;

use anyhow::Result;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::fast::FastPath;
use super::rules::{Answer, Board, Move};
use super::{Games, OnIllegal, solve};
use crate::input::BUFFER_SIZE;
use crate::input::clean::Ending;
use crate::input::testing::{Chopped, mangle, transcript, trials};
use crate::random::Rng;

fn solve_plainly(games: &mut Games, out: &mut Vec<u8>) -> Result<()> {
    while let Some(case) = games.next_game()? {
        let mut board = Board::opening();
        while let Some(next) = games.next_move()? {
            if let Err(why) = board.play(next) {
                games.reject(next, why)?;
            }
        }
        write!(out, "{}", Answer { case, board })?;
    }
    Ok(())
}

/// The lines of a random game, in which an illegal move stays with the given chance.
fn game(length: usize, keep_illegal: f64, rng: &mut Rng) -> Vec<String> {
    let mut board = Board::opening();
    let moves = std::iter::repeat_with(|| {
        let next = Move::all().choose(rng).unwrap();
        (board.play(next).is_ok() || rng.random_bool(keep_illegal)).then(|| next.to_string())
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
                let mut games = Games::new(source, on_illegal)?;
                let result = solver(&mut games, out);
                skipped = Some(games.skipped());
                result
            });
            (seen, skipped)
        };
        let fast = run(&mut Chopped::new(&input, &mut rng), solve);
        let plain = run(&mut Chopped::new(&input, &mut rng), solve_plainly);
        assert_eq!(fast, plain, "seed {seed}: {}", input.escape_ascii());
    }
}

/// Agreement proves little unless the fast path really does the work.
#[test]
fn the_fast_path_takes_every_clean_move_and_game_with_every_ending() {
    let (_, mut rng) = trials().next().unwrap();
    let lines = Vec::from_iter((0..200).flat_map(|_| game(100, 0.0, &mut rng)));
    assert!(Move::all().all(|next| lines.contains(&next.to_string())));
    for ending in Ending::ALL.map(Ending::text) {
        let input = lines.join(ending) + &ending.repeat(8);
        let (mut source, mut copy) = (input.as_bytes(), input.as_bytes());
        let mut games = Games::new(&mut source, OnIllegal::Stop).unwrap();
        let (mut fast, mut board) = (FastPath::new(), Board::opening());

        let case = games.next_game().unwrap().unwrap();
        games.offer_moves(|run| fast.play(run, &mut board));
        assert_eq!(games.next_move().unwrap(), None);
        let mut answers = Answer { case, board }.to_string().into_bytes();
        games.offer_games(|run, case| fast.solve(run, case, &mut answers));
        assert_eq!(games.next_game().unwrap(), None);

        let plain =
            transcript(|out| solve_plainly(&mut Games::new(&mut copy, OnIllegal::Stop)?, out));
        assert_eq!((String::from_utf8(answers).unwrap(), None), plain);
    }
}

#[test]
fn empty_games_cannot_pile_up_answers() {
    let input = "0\n".repeat(BUFFER_SIZE);
    let mut source = input.as_bytes();
    let mut games = Games::new(&mut source, OnIllegal::Stop).unwrap();
    games.next_game().unwrap();
    let mut answers = Vec::new();
    games.offer_games(|run, case| FastPath::new().solve(run, case, &mut answers));
    assert!((BUFFER_SIZE..3 * BUFFER_SIZE).contains(&answers.len()));
}
