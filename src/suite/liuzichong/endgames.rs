//! Games in which one side loses its pieces, and play goes on.

use std::iter;

use rand::Rng;
use rustc_hash::FxHashSet;

use super::game::Game;
use super::search::{Decision, HALVES, cross, search};
use crate::liuzichong::generate::{eventful, random_moves};
use crate::liuzichong::rules::{PIECES, Point, Side, Spot};
use crate::liuzichong::turn::Turn;
use crate::suite::insert_all;

const PER_SIDE: usize = PIECES as usize / 2;
const PLAY_ON: usize = 6;
/// In a row or a column, the lone piece can land in 28 ways and its enemy in 40, without a capture.
const LINES_WITH_A_LONE_PIECE: usize = 2 * (28 + 40);

/// Each side wins with every number of pieces that can still capture, and also
/// takes the last two at once. A game is listed after each capture, and again a
/// few moves later.
pub fn games(rng: &mut impl Rng) -> Vec<Game> {
    let mut games = Vec::new();
    for [winner, loser] in [[Side::Black, Side::White], [Side::White, Side::Black]] {
        // A plan lists the captures in order: who makes each, and how many pieces it takes.
        let singles = |side, count| vec![(side, 1); count];
        let mut plans = Vec::new();
        for losses in 0..=PER_SIDE - 2 {
            plans.push([singles(loser, losses), singles(winner, PER_SIDE)].concat());
        }
        plans.push([singles(winner, PER_SIDE - 2), vec![(winner, 2)]].concat());
        for plan in plans {
            let mut game = Game::new([]);
            for (side, victims) in plan {
                let Some(longer) = capture(&game, side, |turn| turn.captures().count() == victims)
                else {
                    break;
                };
                game = longer;
                let play_on = random_moves(game.board(), rng, eventful).take(PLAY_ON);
                games.extend([game.clone(), game.then(play_on)]);
            }
        }
    }
    games
}

/// Folk rules give a side's last piece new ways to capture, and to be captured. So when it is
/// alone, each side lands on every place of every row and column that holds an enemy and captures nothing.
pub fn around_a_lone_piece() -> Vec<Game> {
    let mut games = Vec::new();
    for winner in Side::ALL {
        let Some(start) = (1..PER_SIDE).try_fold(Game::new([]), |game, _| {
            capture(&game, winner, |turn| turn.captures().count() == 1)
        }) else {
            continue;
        };
        let mut met = FxHashSet::default();
        search(&start, &Vec::from_iter(Point::all().map(cross)), |game, turn| {
            if turn.captures().count() > 0 {
                return Decision::Skip;
            }
            let [row, column] = turn
                .landing
                .lines()
                .map(|line| turn.after.read(line, turn.side()).map(|spot| spot as u8));
            let lines = [(true, turn.landing.column, row), (false, turn.landing.row, column)];
            let with_enemy =
                lines.into_iter().filter(|(.., spots)| spots.contains(&(Spot::Enemy as u8)));
            if insert_all(&mut met, with_enemy.map(|line| (turn.side(), line))) {
                games.push(game.then([turn.mv]));
            }
            if met.len() == LINES_WITH_A_LONE_PIECE { Decision::Stop } else { Decision::Continue }
        });
    }
    games
}

/// Each side takes one enemy after another, all in rows or all in columns.
pub fn series() -> Vec<Game> {
    let mut games = Vec::new();
    for side in Side::ALL {
        for in_row in [true, false] {
            let is_wanted = |turn: &Turn| {
                turn.captures().all(|(point, _)| (point.row == turn.landing.row) == in_row)
            };
            games.extend(
                iter::successors(Some(Game::new([])), |game| capture(game, side, is_wanted))
                    .skip(1)
                    .take(PER_SIDE),
            );
        }
    }
    games
}

/// A short continuation that ends on a wanted capture by `side`, and takes nothing before it.
fn capture(game: &Game, side: Side, is_wanted: impl Fn(&Turn) -> bool) -> Option<Game> {
    search(game, &HALVES, |_, turn| match turn.captures().count() {
        0 => Decision::Continue,
        _ if turn.side() == side && is_wanted(turn) => Decision::Stop,
        _ => Decision::Skip,
    })
}
