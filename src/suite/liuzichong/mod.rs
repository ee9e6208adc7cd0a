//! The tests of Liuzichong.

mod aftermaths;
mod bounds;
mod endgames;
mod game;
mod long;
mod search;
mod situations;

use anyhow::Result;
use rand::{Rng, RngExt};
use rustc_hash::FxHashSet;

use super::{Kibibytes, Problem};
use crate::input::Format;
use crate::liuzichong::generate::{eventful, random_moves};
use crate::liuzichong::read::{Games, OnIllegal};
use crate::liuzichong::rules::{Answer, Board, SIZE};
use crate::liuzichong::turn::Turn;
pub use game::{Game, LONG};

const SAMPLE: [(u8, u8); 8] = [(7, 3), (6, 1), (12, 4), (1, 1), (12, 2), (2, 1), (10, 2), (4, 1)];
/// Few files suit languages that start slowly, but each must be done within the time limit.
pub const GAMES_PER_FILE: usize = 1000;
const RANDOM_GAMES: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// The judge's: games until the input ends.
    Uncounted,
    /// What many students expect, from other problems: the number of games first.
    Counted,
}

impl Problem for Form {
    type Case = Game;

    const USUAL_CASES: usize = GAMES_PER_FILE;
    const ANSWER_ROWS: usize = SIZE;

    fn sample() -> Vec<Game> {
        vec![start_of_sample(SAMPLE.len())]
    }

    fn unlike_sample() -> Vec<Game> {
        Vec::from([1, 3].map(start_of_sample))
    }

    fn files(self, rng: &mut impl Rng) -> Vec<Vec<Game>> {
        let mut games = situations::GAMES.clone();
        games.extend(aftermaths::games(&games));
        games.extend(endgames::games(rng));
        games.extend(endgames::around_a_lone_piece());
        games.extend(
            (0..RANDOM_GAMES).map(|_| random_game(rng.random_range(1..=30), eventful, rng)),
        );
        games.extend_from_slice(&bounds::GAMES);
        // Some games serve two ends, and one try is enough.
        let mut seen = FxHashSet::default();
        games.retain(|game| seen.insert(game.moves().to_vec()));

        // The sample's own moves, so that all that is new is that there are several games.
        let mut files = vec![Vec::from([1, SAMPLE.len(), 3].map(start_of_sample))];
        files.extend(games.chunks(GAMES_PER_FILE).map(<[Game]>::to_vec));
        files.push(long::games(&situations::GAMES, rng));
        files
    }

    fn read(self, mut input: &[u8]) -> Result<(Form, Vec<Game>)> {
        let mut games = Games::new(&mut input, Format::Forgiving, OnIllegal::Stop)?;
        let mut cases = Vec::new();
        while games.next_game()? {
            let (mut board, mut moves) = (Board::opening(), Vec::new());
            while let Some(mv) = games.next_move()? {
                games.play(&mut board, mv)?;
                moves.push(mv);
            }
            cases.push(Game::new(moves));
        }
        Ok((self, cases))
    }

    fn input(self, games: &[Game]) -> String {
        let mut text = if self.is_counted() { format!("{}\n", games.len()) } else { String::new() };
        for moves in games.iter().map(Game::moves) {
            text += &format!("{}\n", moves.len());
            text.extend(moves.iter().map(|mv| format!("{mv}\n")));
        }
        text
    }

    fn output(games: &[Game]) -> String {
        let answer = |(case, game): (u64, &Game)| Answer { case, board: game.board() }.to_string();
        (1..).zip(games).map(answer).collect()
    }

    fn judges_memory(self) -> Option<(&'static str, Kibibytes)> {
        Some(("Nowcoder", Kibibytes(32 << 10)))
    }

    fn is_counted(self) -> bool {
        self == Form::Counted
    }

    fn other_form(self) -> Form {
        Form::Counted
    }

    fn smaller(game: &Game) -> impl Iterator<Item = Game> {
        game.shorter()
    }

    fn starts(game: &Game) -> Vec<Game> {
        (0..=game.moves().len()).map(|length| game.start(length)).collect()
    }

    fn is_long(game: &Game) -> bool {
        game.moves().len() > LONG
    }
}

/// The suite's games for each situation and each bound, if their last move is wanted.
pub fn ending_on(is_wanted: impl Fn(&Turn) -> bool) -> Vec<Game> {
    let mut seen = FxHashSet::default();
    let games = situations::GAMES.iter().chain(bounds::GAMES.iter());
    let games = games.filter(|game| game.last_turn().as_ref().is_some_and(&is_wanted));
    games.filter(|game| seen.insert(game.moves())).cloned().collect()
}

/// Short games that end on a capture: on each kind, and on each up to the last enemy.
pub fn captures() -> Vec<Game> {
    [ending_on(|turn| turn.captures().count() > 0), endgames::series()].concat()
}

/// As many short games as a file can hold twice over.
pub fn shortest_games() -> Vec<Game> {
    situations::GAMES.iter().take(GAMES_PER_FILE / 2).cloned().collect()
}

fn start_of_sample(length: usize) -> Game {
    Game::of_numbers(&SAMPLE).start(length)
}

fn random_game(length: usize, weight: fn(&Turn) -> u32, rng: &mut impl Rng) -> Game {
    Game::new(random_moves(Board::opening(), rng, weight).take(length))
}
