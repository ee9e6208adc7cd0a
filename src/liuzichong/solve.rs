//! The judge's output for every game.

use std::io::Write;

use anyhow::Result;

use super::Games;
use super::fast::FastPath;
use super::rules::{Answer, Board};

pub fn solve(games: &mut Games, out: &mut impl Write) -> Result<()> {
    // Built on demand: a small input is solved sooner without it.
    let mut fast = None;
    let mut answers = Vec::new();
    while let Some(case) = games.next_game()? {
        let mut board = Board::opening();
        while let Some(next) = games.next_move()? {
            if let Err(why) = board.play(next) {
                games.reject(next, why)?;
            }
            games.offer_moves(|run| fast.get_or_insert_with(FastPath::new).play(run, &mut board));
        }
        write!(out, "{}", Answer { case, board })?;

        games.offer_games(|run, case| {
            fast.get_or_insert_with(FastPath::new).solve(run, case, &mut answers)
        });
        out.write_all(&answers)?;
        answers.clear();
    }
    Ok(())
}
