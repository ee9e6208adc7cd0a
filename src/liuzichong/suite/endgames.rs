//! Games in which one side loses every piece, and play goes on.

use std::collections::{HashSet, VecDeque};
use std::iter;

use rand::seq::SliceRandom;

use super::game::Game;
use crate::liuzichong::cases::{choices, eventful, random_moves};
use crate::liuzichong::rules::{PIECES, Side};
use crate::random::Rng;

const PER_SIDE: usize = PIECES as usize / 2;
const PLAY_ON: usize = 6;

/// Each side wins once with every number of pieces that can still capture. A
/// game is listed after each capture, and again a few moves later.
pub fn games(rng: &mut Rng) -> Vec<Game> {
    let mut games = Vec::new();
    for losses in 0..=PER_SIDE - 2 {
        for [winner, loser] in [[Side::Black, Side::White], [Side::White, Side::Black]] {
            let mut game = Game::new([]);
            for hunter in iter::repeat_n(loser, losses).chain([winner; PER_SIDE]) {
                let Some(longer) = hunt(&game, hunter, rng) else {
                    break;
                };
                game = longer;
                let play_on = random_moves(game.board(), rng, eventful).take(PLAY_ON);
                games.extend([game.clone(), game.then(play_on)]);
            }
        }
    }
    games.sort_by_key(|game| game.moves().len());
    games
}

/// A shortest continuation in which `hunter` takes one piece, and nothing else is taken.
fn hunt(game: &Game, hunter: Side, rng: &mut Rng) -> Option<Game> {
    let mut visited = HashSet::new();
    let mut queue = VecDeque::from([game.clone()]);
    while let Some(game) = queue.pop_front() {
        let mut choices = Vec::from_iter(choices(game.board()));
        choices.shuffle(rng);
        for choice in choices {
            match choice.captures() {
                0 if visited.insert(choice.board) => queue.push_back(game.then([choice.next])),
                1 if choice.next.piece.side() == hunter => return Some(game.then([choice.next])),
                _ => {}
            }
        }
    }
    None
}
