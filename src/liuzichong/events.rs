//! What a move captured or nearly captured, worked out by asking the capture rule.

use super::rules::{Board, Line, Piece, SIZE, Side, victim};
use super::turn::Turn;

#[derive(PartialEq, Eq)]
pub enum Kind {
    Capture,
    /// Two face one, but the line's remaining point is taken.
    FullLine,
    /// The mover stepped next to an enemy pair.
    SteppedIn,
}

/// Two against one, on a line through the landing point.
pub struct Event {
    pub kind: Kind,
    pub line: Line,
    pub pair: [Piece; 2],
    pub target: Piece,
}

pub fn events(turn: &Turn) -> Vec<Event> {
    let board = turn.landed();
    let mut events = Vec::new();
    for line in turn.landing.lines() {
        if line.iter().all(|&point| board.get(point).is_some()) {
            for end in [line[0], line[SIZE - 1]] {
                let mut opened = board;
                opened.set(end, None);
                events.extend(attack(Kind::FullLine, &opened, line, turn.side()));
            }
        } else {
            for side in Side::ALL {
                let kind = if side == turn.side() { Kind::Capture } else { Kind::SteppedIn };
                events.extend(attack(kind, &board, line, side));
            }
        }
    }
    events
}

/// What `side` would capture on a line, had it just moved there.
fn attack(kind: Kind, board: &Board, line: Line, side: Side) -> Option<Event> {
    let target = board.get(line[victim(board.read(line, side))?])?;
    let mut own =
        line.into_iter().filter_map(|point| board.get(point)).filter(|&piece| piece != target);
    let pair = [own.next()?, own.next()?];
    Some(Event { kind, line, pair, target })
}
