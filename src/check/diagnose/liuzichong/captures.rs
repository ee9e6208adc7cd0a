//! The features by which the captures that a program misses may differ from the others.

use anyhow::Result;

use super::board::{Printed, left_victim};
use crate::check::diagnose::features::separating;
use crate::check::judge::{Judge, Value};
use crate::liuzichong::rules::{Direction, Side};
use crate::suite::liuzichong::{Form, Game, first_captures};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Feature {
    Any,
    InRow(bool),
    /// One of the four patterns, by the victim's place in its line.
    Pattern(usize),
    Side(Side),
    Direction(Direction),
    /// Whether the mover goes along the line, and does not come from beside it.
    Along(bool),
    /// Whether the mover is next to the victim, and not behind its partner.
    InFront(bool),
    Double,
}

/// A feature of this game's last capture that exactly the missed captures have.
pub fn missed(judge: &mut Judge<Form>, game: &Game) -> Result<Option<Feature>> {
    separating(judge, Form::Uncounted, game, &first_captures(), features, leaves_a_victim)
}

/// The features of the captures that a game's last move makes.
fn features(game: &Game) -> Vec<Feature> {
    let Some(turn) = game.last_turn() else { return Vec::new() };
    let mover = turn.landing;
    let direction = turn.mv.direction;
    let mut features =
        vec![Feature::Any, Feature::Side(turn.side()), Feature::Direction(direction)];
    for (victim, _) in turn.captures() {
        let in_row = victim.row == mover.row;
        let goes_sideways = matches!(direction, Direction::Left | Direction::Right);
        let distance = victim.row.abs_diff(mover.row) + victim.column.abs_diff(mover.column);
        features.extend([
            Feature::InRow(in_row),
            Feature::Pattern(if in_row { victim.column } else { victim.row }),
            Feature::Along(in_row == goes_sideways),
            Feature::InFront(distance == 1),
        ]);
    }
    if turn.captures().count() == 2 {
        features.push(Feature::Double);
    }
    features
}

fn leaves_a_victim(game: &Game, answer: &[Value]) -> bool {
    let last_move = game.last_turn().zip(Printed::new(answer));
    last_move.is_some_and(|(turn, printed)| left_victim(&turn, &printed).is_some())
}
