//! Many games, and what the program made of the last move of each.

use anyhow::Result;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use rustc_hash::FxHashMap;

use crate::check::diagnose::board::Printed;
use crate::check::diagnose::capture::{Feature, features};
use crate::check::diagnose::leads::SERIES_TIME;
use crate::check::judge::Judge;
use crate::liuzichong::rules::{Piece, Point};
use crate::liuzichong::turn::Turn;
use crate::suite::liuzichong::{Form, GAMES_PER_FILE, Game};

const RANDOM_GAMES: usize = 200;
const RANDOM_MOVES: usize = 30;
const FEW_TIMES: usize = 2;
const MOST_RUNS: usize = 8;
const FEWEST_GAMES: usize = 100;

/// A move, and the program's board after it. Its board before the move was right.
pub type Played = (Turn, Printed);

/// What a move may depend on: a feature of the leads, or the stage of the game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Trait {
    Feature(Feature),
    Friends(usize),
    Enemies(usize),
}

/// Random games that prefer captures. They are cut at each move whose `victims` show some two
/// traits together for the first few times, so that rare moves are not lost among common ones.
pub fn random_games(victims: impl Fn(&Turn) -> Vec<(Point, Piece)>) -> Vec<Game> {
    let (mut rng, mut counts) = (Pcg64Mcg::seed_from_u64(0), FxHashMap::default());
    let mut games = Vec::new();
    for _ in 0..RANDOM_GAMES {
        let mut game = Game::new([]);
        for _ in 0..RANDOM_MOVES {
            let turns = Turn::all(game.board());
            for turn in &turns {
                let mut is_rare = false;
                for two in victims(turn).into_iter().flat_map(|victim| twos_of_traits(turn, victim))
                {
                    let count: &mut usize = counts.entry(two).or_default();
                    *count += 1;
                    is_rare |= *count <= FEW_TIMES;
                }
                games.extend(is_rare.then(|| game.then([turn.mv])));
            }
            let next = turns.choose_weighted(&mut rng, |turn| 1 + 8 * turn.captures().count());
            game = game.then(next.map(|turn| turn.mv));
        }
    }
    games
}

/// Each two traits of a victim, with whether it is really captured.
fn twos_of_traits(turn: &Turn, (point, victim): (Point, Piece)) -> Vec<(Trait, Trait, bool)> {
    let friends = turn.before.pieces().filter(|(_, piece)| piece.side() == turn.side()).count();
    let mut traits = vec![Trait::Friends(friends), Trait::Enemies(turn.before.count() - friends)];
    traits.extend(features(turn, point, victim).into_iter().map(Trait::Feature));
    let is_captured = turn.after.get(point).is_none();
    let mut twos = Vec::new();
    while let Some(one) = traits.pop() {
        twos.extend(traits.iter().map(|&other| (one, other, is_captured)));
    }
    twos
}

/// `None` if the program answers too few of the games for them to be a fair sample.
pub fn survey(judge: &mut Judge<Form>, games: &[Game]) -> Result<Option<Vec<Played>>> {
    let games = games.iter().filter(|game| game.moves().len() > 1);
    let mut pairs =
        Vec::from_iter(games.map(|game| [game.start(game.moves().len() - 1), game.clone()]));
    // A wrong board can make a program crash later, so the short games go first.
    pairs.sort_by_key(|[_, game]| game.moves().len());
    let (mut moves, mut rest) = (Vec::new(), &pairs[..]);
    let deadline = judge.budget.spent() + SERIES_TIME;
    for _ in 0..MOST_RUNS {
        let part = &rest[..rest.len().min(GAMES_PER_FILE / 2)];
        if part.is_empty() || judge.budget.spent() >= deadline {
            break;
        }
        let run = judge.glance(Form::Uncounted, part.as_flattened())?;
        let boards = Vec::from_iter(run.answers().each_printed().filter_map(Printed::new));
        if boards.len() > 2 * part.len() {
            return Ok(None);
        }
        for ([before, game], boards) in part.iter().zip(boards.chunks_exact(2)) {
            let was_right = boards[0].first_difference(&before.board()).is_none();
            moves.extend(game.last_turn().filter(|_| was_right).map(|turn| (turn, boards[1])));
        }
        // After a crash, we go on with the game after the one that has no board.
        rest = &rest[part.len().min(boards.len() / 2 + 1)..];
    }
    Ok((pairs.len() - rest.len() >= FEWEST_GAMES.min(pairs.len())).then_some(moves))
}
