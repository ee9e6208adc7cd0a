//! The judge's output for every game.

use std::io::Write;

use anyhow::Result;

use super::Games;
use super::rules::{Answer, Board};

pub fn solve(games: &mut Games, out: &mut impl Write) -> Result<()> {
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
