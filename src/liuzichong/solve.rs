//! The judge's output for every game.

use std::io::Write;

use anyhow::Result;

use super::Games;
use super::fast::FastPath;
use super::rules::{Answer, Board};

pub fn solve(games: &mut Games, out: &mut impl Write) -> Result<()> {
    // Built on demand: a small input is solved sooner without it.
    let mut fast = None;
    while games.next_game()? {
        let mut board = Board::opening();
        while let Some(mv) = games.next_move()? {
            games.play(&mut board, mv)?;
            // This may answer the current game and more, and leave us within a later one.
            games.offer(|cursor, bookmark| {
                fast.get_or_insert_with(FastPath::new).solve(cursor, bookmark, &mut board);
            });
            if let Some(fast) = &mut fast {
                out.write_all(&fast.answers)?;
                fast.answers.clear();
            }
        }
        write!(out, "{}", Answer { case: games.case(), board })?;
    }
    Ok(())
}
