//! The judge's output for every game.

use std::io::Write;

use anyhow::Result;

use super::Games;
use super::rules::{Answer, Board};

pub fn solve(games: &mut Games, out: &mut impl Write) -> Result<()> {
    while games.next_game()? {
        let mut board = Board::opening();
        while let Some(mv) = games.next_move()? {
            games.play(&mut board, mv)?;
        }
        write!(out, "{}", Answer { case: games.case(), board })?;
    }
    Ok(())
}
