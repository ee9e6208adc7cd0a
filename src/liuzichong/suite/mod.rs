//! Liuzichong as `check` sees it.

mod endgames;
mod game;
mod situations;

use std::io::{self, Write};

use rand::RngExt;

use super::cases::{Choice, eventful, random_moves};
use super::explain::{LEGEND, explain_move};
use super::rules::{Answer, Board, Direction, Move, Piece, SIZE};
use crate::check::Problem;
use crate::random::Rng;
use game::Game;

const SAMPLE: [(u8, u8); 8] = [(7, 3), (6, 1), (12, 4), (1, 1), (12, 2), (2, 1), (10, 2), (4, 1)];
/// The judge's limit.
const MAX_MOVES: usize = 1000;
/// Few runs suit languages that start slowly; few games a run make shrinking quick.
const GAMES_PER_FILE: usize = 50;
const MANY_GAMES: usize = 1000;

pub struct Suite;

impl Problem for Suite {
    type Case = Game;

    const ANSWER_LINES: usize = 1 + SIZE;

    fn suite(rng: &mut Rng) -> Vec<Vec<Game>> {
        let sample = SAMPLE.into_iter().filter_map(|(piece, direction)| {
            Some(Move { piece: Piece::new(piece)?, direction: Direction::new(direction)? })
        });
        let mut files = vec![vec![Game::new(sample)]];
        for games in [situations::games(), endgames::games(rng)] {
            files.extend(games.chunks(GAMES_PER_FILE).map(<[Game]>::to_vec));
        }
        let short = |_| random_game(rng.random_range(1..=12), eventful, rng);
        files.push((0..MANY_GAMES).map(short).collect());
        // Graded, so that a fault of length shows in a game not much longer than it needs.
        let lengths = [32, 16, 8, 4, 2, 1, 1].map(|fraction| MAX_MOVES / fraction);
        let mut long = Vec::from(lengths.map(|length| random_game(length, peaceful, rng)));
        long.push(random_game(MAX_MOVES, eventful, rng));
        files.push(long);
        files
    }

    fn input(games: &[Game]) -> String {
        let mut text = String::new();
        for moves in games.iter().map(Game::moves) {
            text += &format!("{}\n", moves.len());
            text.extend(moves.iter().map(|next| format!("{next}\n")));
        }
        text
    }

    fn output(games: &[Game]) -> String {
        let answer = |(case, game): (u64, &Game)| Answer { case, board: game.board() }.to_string();
        (1..).zip(games).map(answer).collect()
    }

    fn smaller(game: &Game) -> impl Iterator<Item = Game> {
        game.shorter()
    }

    fn explain(game: &Game, out: &mut impl Write) -> io::Result<()> {
        let Some((&last, earlier)) = game.moves().split_last() else {
            return Ok(());
        };
        let mut board = Game::new(earlier.iter().copied()).board();
        let result = board.play(last);
        writeln!(out, "The last move ({LEGEND})")?;
        explain_move(game.moves().len() as u64, last, result, &board, out)
    }
}

fn random_game(length: usize, weight: fn(&Choice) -> u32, rng: &mut Rng) -> Game {
    Game::new(random_moves(Board::opening(), rng, weight).take(length))
}

/// Keeps captures rare, so that a long game still has pieces to get wrong at its end.
fn peaceful(choice: &Choice) -> u32 {
    if choice.captures() == 0 { 30 } else { 1 }
}
