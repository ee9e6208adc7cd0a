//! What a move captured or nearly captured, worked out by asking the capture rule.

use super::rules::{Board, Line, Outcome, Piece, SIZE, Side, victim};

pub enum Kind {
    Capture,
    /// Two face one, but the line's fourth point is taken.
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

/// The events of a move by `mover` that had this outcome and left this board.
pub fn events(board: &Board, mover: Side, outcome: Outcome) -> Vec<Event> {
    let mut events = Vec::new();
    for (line, capture) in outcome.landing.lines().into_iter().zip(outcome.captures) {
        if capture.is_some() {
            events.extend(attack(Kind::Capture, &before_captures(board, outcome), line, mover));
        } else if line.iter().all(|&point| board.get(point).is_some()) {
            for end in [line[0], line[SIZE - 1]] {
                let mut opened = *board;
                opened.set(end, None);
                events.extend(attack(Kind::FullLine, &opened, line, mover));
            }
        } else {
            let enemy = Side::ALL.into_iter().filter(|&side| side != mover);
            events.extend(enemy.filter_map(|side| attack(Kind::SteppedIn, board, line, side)));
        }
    }
    events
}

/// The board that a move left, with what it captured put back.
pub fn before_captures(board: &Board, outcome: Outcome) -> Board {
    let mut board = *board;
    for capture in outcome.captures.into_iter().flatten() {
        board.set(capture.point, Some(capture.piece));
    }
    board
}

/// What `side` would capture on a line, had it just moved there.
fn attack(kind: Kind, board: &Board, line: Line, side: Side) -> Option<Event> {
    let target = board.get(line[victim(board.read(line, side))?])?;
    let mut own =
        line.into_iter().filter_map(|point| board.get(point)).filter(|&piece| piece != target);
    let pair = [own.next()?, own.next()?];
    Some(Event { kind, line, pair, target })
}
