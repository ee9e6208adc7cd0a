//! The leads of Liuzichong: which captures it misses, and which it should not make.

use anyhow::Result;

use super::{Fault, Mistake, Printed, play};
use crate::check::diagnose::leads::{Lead, Leads, Trial, shared};
use crate::check::judge::Judge;
use crate::liuzichong::rules::{Direction, Piece, Point, Side};
use crate::liuzichong::turn::Turn;
use crate::suite::liuzichong::{Form, Game, captures, shortest_games};

/// Of a move, and of a piece that it captures or might capture: the victim.
#[derive(Clone, Copy, PartialEq, Eq)]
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

pub fn leads(judge: &mut Judge<Form>, fault: &Fault) -> Result<Leads> {
    match fault.mistake {
        Mistake::Leaves(_) if captures_late(judge, &fault.game)? => {
            Ok(Leads { list: vec![Lead::CapturesLate], tried: 1 })
        }
        Mistake::Leaves(_) => Ok(missed(&survey(judge, fault, captures())?)),
        Mistake::Removes(..) => Ok(removed(&survey(judge, fault, shortest_games())?)),
        _ => Ok(Leads::default()),
    }
}

/// Whether the board comes right after one more move, far from the victims.
fn captures_late(judge: &mut Judge<Form>, game: &Game) -> Result<bool> {
    let victims =
        Vec::from_iter(game.last_turn().iter().flat_map(Turn::captures).map(|(point, _)| point));
    let is_idle = |turn: &Turn| {
        turn.captures().count() == 0 && victims.iter().all(|&victim| turn.line_to(victim).is_none())
    };
    let Some(idle) = Turn::all(game.board()).into_iter().find(is_idle) else { return Ok(false) };
    Ok(play(judge, &game.then([idle.mv]))?.has_right_values())
}

/// The last move of each game before which the program's board was right, and its board after it.
fn survey(
    judge: &mut Judge<Form>,
    fault: &Fault,
    games: Vec<Game>,
) -> Result<Vec<(Turn, Printed)>> {
    let games = games
        .into_iter()
        .filter(|game| game.moves().len() > 1 && game.moves() != fault.game.moves());
    let games = Vec::from_iter(games.flat_map(|game| [game.start(game.moves().len() - 1), game]));
    // The boards that come before a crash count too.
    let run = judge.glance(Form::Uncounted, &games)?;
    let boards = Vec::from_iter(run.answers().each_printed().filter_map(Printed::new));
    let mut moves = Vec::from_iter(fault.game.last_turn().zip(fault.printed));
    if boards.len() <= games.len() {
        for (games, boards) in games.chunks_exact(2).zip(boards.chunks_exact(2)) {
            let was_right = boards[0].first_difference(&games[0].board()).is_none();
            moves.extend(games[1].last_turn().filter(|_| was_right).map(|turn| (turn, boards[1])));
        }
    }
    Ok(moves)
}

fn missed(moves: &[(Turn, Printed)]) -> Leads {
    let mut trials = Vec::new();
    for (turn, printed) in moves {
        for (point, victim) in turn.captures() {
            trials.push(Trial {
                features: features(turn, point, victim),
                is_wrong: printed.holds(point, Some(victim)),
            });
        }
    }
    let misses_all = moves.len() > 1 && trials.iter().all(|trial| trial.is_wrong);
    let list = if misses_all {
        vec![Lead::MissesAll]
    } else {
        shared(&trials).into_iter().map(Lead::Misses).collect()
    };
    Leads { list, tried: moves.len() }
}

/// A piece that rightly stays is a trial only on a line like one where it was wrongly removed.
fn removed(moves: &[(Turn, Printed)]) -> Leads {
    let mut all = Vec::new();
    for (turn, printed) in moves {
        for (point, piece) in turn.after.pieces() {
            // The mover itself stands on both lines.
            let look = turn.landing.lines().map(|line| {
                let place = line.iter().position(|&other| other == point)?;
                Some((turn.landed().read(line, turn.side()).map(|spot| spot as u8), place))
            });
            let mut look = Vec::from_iter(look.into_iter().flatten());
            look.sort();
            all.push((
                look,
                Trial {
                    features: features(turn, point, piece),
                    is_wrong: printed.holds(point, None),
                },
            ));
        }
    }
    let mut tempting = Vec::from_iter(
        all.iter().filter(|(_, trial)| trial.is_wrong).map(|(look, _)| look.clone()),
    );
    tempting.sort();
    all.retain(|(look, _)| tempting.binary_search(look).is_ok());
    let trials = Vec::from_iter(all.into_iter().map(|(_, trial)| trial));
    Leads { list: shared(&trials).into_iter().map(Lead::Removes).collect(), tried: moves.len() }
}

fn features(turn: &Turn, point: Point, victim: Piece) -> Vec<Feature> {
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
