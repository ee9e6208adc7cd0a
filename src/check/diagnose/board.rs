//! Compares a printed board with the right one, after a game's last move.

use crate::check::judge::Value;
use crate::liuzichong::events::{Event, Kind, events};
use crate::liuzichong::rules::{Board, Line, Piece, Point, SIZE, Side};
use crate::liuzichong::turn::Turn;
use crate::suite::liuzichong::Game;

pub struct Fault {
    pub mistake: Mistake,
    /// The game whose last move went wrong. It has no moves if the starting board is wrong.
    pub game: Game,
    /// `None` if the program crashed.
    pub printed: Option<Printed>,
}

impl Fault {
    pub fn goes_astray(&self) -> bool {
        self.game.moves().len() <= 1
            && matches!(self.mistake, Mistake::StartingBoard | Mistake::Direction)
    }
}

/// A board as the program printed it. It may hold any numbers.
#[derive(Clone, Copy)]
pub struct Printed([Value; SIZE * SIZE]);

impl Printed {
    pub fn new(values: &[Value]) -> Option<Printed> {
        values.first_chunk().copied().map(Printed)
    }

    pub fn get(&self, point: Point) -> Value {
        self.0[point.index()]
    }

    /// Whether a point holds this piece, or is empty for `None`.
    pub fn holds(&self, point: Point, piece: Option<Piece>) -> bool {
        self.get(point) == piece.map_or(0, Piece::number).into()
    }

    pub fn first_difference(&self, right: &Board) -> Option<Point> {
        Point::all().find(|&point| !self.holds(point, right.get(point)))
    }

    fn points_of(&self, piece: Piece) -> Vec<Point> {
        Point::all().filter(|&point| self.holds(point, Some(piece))).collect()
    }
}

#[derive(Clone, Copy)]
pub enum Mistake {
    StartingBoard,
    /// The mover is not where it should land.
    Direction,
    NotMoved(Unmoved),
    /// The mover stands on its old point too.
    OldPoint,
    /// A piece that should stay is gone.
    Removes(Piece, Stays),
    /// A piece that this move captures is still there.
    Leaves(Piece),
    /// A piece that an earlier move captured is there again.
    BringsBack(Piece),
    Other,
}

/// What is new about a move that the program did not make.
#[derive(Clone, Copy)]
pub enum Unmoved {
    FirstSide,
    SameSideAgain,
    FewPiecesLeft,
    Nothing,
}

/// Why a piece is not captured.
#[derive(Clone, Copy)]
pub enum Stays {
    /// The move captures this other piece, which the program leaves.
    OtherVictim(Piece),
    JustMoved,
    NotInLine,
    OwnSide,
    FullLine(Line),
    /// The line shows none of the four patterns.
    Pattern(Line),
}

/// `None` if the game has no moves.
pub fn compare(game: &Game, printed: &Printed) -> Option<Mistake> {
    let turn = game.last_turn()?;
    let mover = turn.mv.piece;
    let start = turn.before.find(mover)?;
    let is_first_move = game.moves().len() == 1;
    let points = printed.points_of(mover);
    let has_landed = points.contains(&turn.landing);
    Some(match points.len() {
        // No first move comes near a capture, so there a lost piece has left the board.
        0 if !is_first_move => removes(&turn, printed, mover, Stays::JustMoved),
        1 if has_landed => compare_others(&turn, printed),
        1 if points.contains(&start) => Mistake::NotMoved(unmoved(game, &turn)),
        2 if has_landed && points.contains(&start) => Mistake::OldPoint,
        _ if has_landed => Mistake::Other,
        _ => Mistake::Direction,
    })
}

fn compare_others(turn: &Turn, printed: &Printed) -> Mistake {
    let is_shown = |piece| !printed.points_of(piece).is_empty();
    let is_gone = |&(point, piece): &_| printed.holds(point, None) && !is_shown(piece);
    if let Some((point, piece)) = turn.after.pieces().find(is_gone) {
        return removes(turn, printed, piece, why_it_stays(turn, point, piece));
    }
    if let Some(victim) = left_victim(turn, printed) {
        return Mistake::Leaves(victim);
    }
    let is_back = |&piece: &Piece| turn.before.find(piece).is_none() && is_shown(piece);
    Piece::all().find(is_back).map_or(Mistake::Other, Mistake::BringsBack)
}

/// If the program also leaves the real victim, that says more than any other `reason`.
fn removes(turn: &Turn, printed: &Printed, piece: Piece, reason: Stays) -> Mistake {
    Mistake::Removes(piece, left_victim(turn, printed).map_or(reason, Stays::OtherVictim))
}

/// A piece that the move captures, but that is still on its point.
fn left_victim(turn: &Turn, printed: &Printed) -> Option<Piece> {
    let mut left = turn.captures().filter(|&(point, victim)| printed.holds(point, Some(victim)));
    left.next().map(|(_, victim)| victim)
}

fn why_it_stays(turn: &Turn, point: Point, piece: Piece) -> Stays {
    let Some(line) = turn.line_to(point) else {
        return Stays::NotInLine;
    };
    let is_spared = |event: &Event| event.kind == Kind::FullLine && event.target == piece;
    if piece.side() == turn.side() {
        Stays::OwnSide
    } else if events(turn).iter().any(is_spared) {
        Stays::FullLine(line)
    } else {
        Stays::Pattern(line)
    }
}

/// The program made all the earlier moves, so a reason fits only if it holds for the first time.
fn unmoved(game: &Game, turn: &Turn) -> Unmoved {
    let moves = game.moves();
    let first_repeat = moves.windows(2).position(|two| two[0].piece.side() == two[1].piece.side());
    let fewest = |board: &Board| {
        let count = |side| board.pieces().filter(|(_, piece)| piece.side() == side).count();
        count(Side::Black).min(count(Side::White))
    };
    let last_but_one = game.start(moves.len() - 1).last_turn();
    let has_just_lost =
        last_but_one.is_some_and(|earlier| fewest(&earlier.before) > fewest(&turn.before));
    if first_repeat.is_some_and(|index| index + 2 == moves.len()) {
        Unmoved::SameSideAgain
    } else if has_just_lost && fewest(&turn.before) <= 1 {
        Unmoved::FewPiecesLeft
    } else {
        Unmoved::Nothing
    }
}
