//! The features by which the wrong captures may differ from the others.

use crate::liuzichong::rules::{Direction, Piece, Point, Side};
use crate::liuzichong::turn::Turn;

/// Of a move, and of a piece that it captures or might capture: the victim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feature {
    InRow(bool),
    Side(Side),
    Direction(Direction),
    /// Whether the mover goes along the line, and does not come from beside it.
    Along(bool),
    /// Whether the mover is next to the victim, and not behind its partner.
    InFront(bool),
    Double,
    /// The victim's row, its column, and its place in the line. All count from 0.
    Row(usize),
    Column(usize),
    Place(usize),
    Victim(Piece),
    /// The victim, or another piece on its line.
    TakesPart(Piece),
}

pub fn features(turn: &Turn, point: Point, victim: Piece) -> Vec<Feature> {
    let (mover, direction) = (turn.landing, turn.mv.direction);
    let mut features = vec![
        Feature::Side(turn.side()),
        Feature::Direction(direction),
        Feature::Row(point.row),
        Feature::Column(point.column),
    ];
    if let Some(line) = turn.line_to(point).filter(|_| point != mover) {
        let in_row = point.row == mover.row;
        let goes_sideways = matches!(direction, Direction::Left | Direction::Right);
        let distance = point.row.abs_diff(mover.row) + point.column.abs_diff(mover.column);
        features.extend([
            Feature::InRow(in_row),
            Feature::Place(if in_row { point.column } else { point.row }),
            Feature::Along(in_row == goes_sideways),
            Feature::InFront(distance == 1),
        ]);
        features.extend(
            line.into_iter().filter_map(|point| turn.landed().get(point)).map(Feature::TakesPart),
        );
    }
    features.push(Feature::Victim(victim));
    if turn.captures().count() == 2 {
        features.push(Feature::Double);
    }
    features
}
