//! The leads of Liuzichong: which captures it misses, and which it should not make.
//!
//! The suite's games are the shortest ones, so they share much by chance. Random games have
//! coincidences of their own. So a lead must hold in a sample of each kind.

use anyhow::Result;
use rustc_hash::FxHashSet;

use super::play;
use super::survey::{Played, random_games, survey};
use crate::check::diagnose::board::{Fault, Mistake};
use crate::check::diagnose::capture::{Feature, features};
use crate::check::diagnose::leads::{Lead, Leads, Shared, Trial, shared};
use crate::check::judge::Judge;
use crate::liuzichong::events::{Kind, events};
use crate::liuzichong::rules::{Piece, Point, SIZE};
use crate::liuzichong::turn::Turn;
use crate::suite::liuzichong::{Form, Game, captures, ending_on, shortest_games};

pub fn leads(judge: &mut Judge<Form>, fault: &Fault) -> Result<Leads> {
    match fault.mistake {
        Mistake::Leaves(_) if captures_late(judge, &fault.game)? => {
            Ok(Leads { list: vec![Lead::CapturesLate], tried: 1 })
        }
        Mistake::Leaves(_) => missed(judge, fault),
        Mistake::Removes(..) => removed(judge, fault),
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

fn missed(judge: &mut Judge<Form>, fault: &Fault) -> Result<Leads> {
    let Some(mut moves) = first_sample(judge, fault, captures())? else {
        return Ok(Leads::default());
    };
    let Some(more) = survey(judge, &random_games(|turn| turn.captures().collect()))? else {
        return Ok(Leads::default());
    };
    moves.extend(more);
    let mut trials = Vec::new();
    for (turn, printed) in &moves {
        for (point, victim) in turn.captures() {
            let is_wrong = printed.holds(point, Some(victim));
            trials.push(Trial { features: features(turn, point, victim), is_wrong });
        }
    }
    let list = if moves.len() > 1 && trials.iter().all(|trial| trial.is_wrong) {
        vec![Lead::MissesAll]
    } else {
        named(&trials).into_iter().map(Lead::Misses).collect()
    };
    Ok(Leads { list, tried: moves.len() })
}

/// A piece that rightly stays is a trial only if it looks like one that was wrongly removed.
fn removed(judge: &mut Judge<Form>, fault: &Fault) -> Result<Leads> {
    let first = [shortest_games(), captures()].concat();
    let Some(mut moves) = first_sample(judge, fault, first.clone())? else {
        return Ok(Leads::default());
    };
    let looks = tempting(&moves);
    // Those games do not take each side to every point, but the whole suite does.
    let known = FxHashSet::from_iter(first.iter().map(Game::moves));
    let mut games = ending_on(|turn| !alike(turn, &looks).is_empty());
    games.retain(|game| !known.contains(game.moves()));
    // The first sample may have shown only some of the lines that tempt it, so every threat is tried.
    let victims = |turn: &Turn| {
        let threatened = events(turn).into_iter().filter(|event| event.kind != Kind::SteppedIn);
        let mut victims = alike(turn, &looks);
        victims.extend(
            threatened.filter_map(|event| Some((turn.before.find(event.target)?, event.target))),
        );
        victims.dedup();
        victims
    };
    games.extend(random_games(victims));
    let Some(more) = survey(judge, &games)? else {
        return Ok(Leads::default());
    };
    moves.extend(more);
    let (looks, mut trials) = (tempting(&moves), Vec::new());
    for (turn, printed) in &moves {
        for (point, piece) in alike(turn, &looks) {
            let is_wrong = printed.holds(point, None);
            trials.push(Trial { features: features(turn, point, piece), is_wrong });
        }
    }
    Ok(Leads { list: named(&trials).into_iter().map(Lead::Removes).collect(), tried: moves.len() })
}

/// Most pieces stay near their starting points in our games. So a lead that names a piece stands
/// alone: a second feature could come with that piece only by chance.
fn named(trials: &[Trial<Feature>]) -> Vec<Shared<Feature>> {
    let list = shared(trials);
    let piece =
        list.iter().find(|one| matches!(one.feature, Feature::Victim(_) | Feature::TakesPart(_)));
    piece.map_or(list.clone(), |&one| vec![one])
}

fn first_sample(
    judge: &mut Judge<Form>,
    fault: &Fault,
    mut games: Vec<Game>,
) -> Result<Option<Vec<Played>>> {
    games.retain(|game| game.moves() != fault.game.moves());
    let example = fault.game.last_turn().zip(fault.printed);
    Ok(survey(judge, &games)?.map(|moves| example.into_iter().chain(moves).collect()))
}

/// What a line of the mover holds, read from the end that is nearer to a piece, and whether that
/// piece stands at the end. The mover stands on two such lines, and many pieces on none.
type Look = [Option<([u8; SIZE], bool)>; 2];

/// The pieces that stay after a move, each with its look.
fn looks(turn: &Turn) -> impl Iterator<Item = (Point, Piece, Look)> {
    let landed = turn.landed();
    let lines = turn.landing.lines().map(|line| (line, landed.read(line, turn.side())));
    turn.after.pieces().map(move |(point, piece)| {
        let mut look = lines.map(|(line, spots)| {
            let place = line.iter().position(|&other| other == point)?;
            let mut spots = spots.map(|spot| spot as u8);
            if 2 * place >= SIZE {
                spots.reverse();
            }
            Some((spots, place == 0 || place == SIZE - 1))
        });
        look.sort();
        (point, piece, look)
    })
}

/// The looks of the pieces that were wrongly removed.
fn tempting(moves: &[Played]) -> FxHashSet<Look> {
    let mut all = FxHashSet::default();
    for (turn, printed) in moves {
        all.extend(
            looks(turn).filter(|&(point, ..)| printed.holds(point, None)).map(|(.., look)| look),
        );
    }
    all
}

fn alike(turn: &Turn, wanted: &FxHashSet<Look>) -> Vec<(Point, Piece)> {
    looks(turn)
        .filter(|(.., look)| wanted.contains(look))
        .map(|(point, piece, _)| (point, piece))
        .collect()
}
