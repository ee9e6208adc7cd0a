//! A wrong rule in Liuzichong: the first move after which the board is wrong.
//!
//! Once a board is wrong, later moves may crash the program. So we look for the earliest
//! difference: in the game of no moves, in the games of one move and of two, and then in the
//! shortest start of the failing game. `board` says what that difference is.

mod leads;
mod survey;

use std::slice;

use anyhow::Result;

use super::board::{self, Fault, Mistake, Printed, Unmoved};
use super::{Cause, Diagnose, FEW_CASES, Leads, Rule};
use crate::check::judge::{Judge, Run, Symptom, Verdict};
use crate::liuzichong::rules::{Board, Side};
use crate::liuzichong::turn::Turn;
use crate::suite::distance;
use crate::suite::liuzichong::{Form, Game, LONG};

impl Diagnose for Form {
    type Other = distance::Form;
    const OTHER: &[distance::Form] = &[distance::Form::Counted, distance::Form::Uncounted];

    fn earlier_failure(judge: &mut Judge<Form>, failure: &Run<Form>) -> Result<Option<Run<Form>>> {
        if !may_hide_a_wrong_board(failure) {
            return Ok(None);
        }
        let first_moves = FirstMoves::run(judge)?;
        let mut runs = first_moves.failures.iter().map(|(_, run)| run);
        let wrong_board = runs.clone().find(|run| run.symptom() == Symptom::WrongValues);
        let bad_direction = runs.next().filter(|_| first_moves.fail_in_some_directions());
        if let Some(run) = wrong_board.or(bad_direction) {
            return Ok(Some(run.clone()));
        }
        if let Some(run) = wrong_second_move(judge)? {
            return Ok(Some(run));
        }
        for game in &failure.test.cases {
            if let Some(run) = shortest_failing_start(judge, game)?.filter(has_wrong_board) {
                return Ok(Some(run));
            }
        }
        Ok(None)
    }

    fn rule(judge: &mut Judge<Form>, run: &Run<Form>, game: &Game) -> Result<Option<Rule>> {
        let mut printed = Printed::new(&run.answers().printed).filter(|_| has_wrong_board(run));
        let mut game = game.clone();
        let mistake = match (game.moves().len(), printed) {
            (0 | 1, _) if run.symptom() == Symptom::WrongCount => None,
            (0, _) => printed.map(|_| Mistake::StartingBoard),
            (1, _) => first_move(judge, run, &game, printed)?,
            (_, Some(printed)) => later_move(judge, run, &game, printed)?,
            (_, None) => None,
        };
        let Some(mistake) = mistake else { return Ok(None) };
        if let (Mistake::StartingBoard, [_]) = (mistake, game.moves()) {
            // The board before any move shows this fault best.
            game = Game::new([]);
            printed = Printed::new(&play(judge, &game)?.answers().printed);
        }
        Ok(Some(Rule::Liuzichong(Box::new(Fault { mistake, game, printed }))))
    }

    fn leads(judge: &mut Judge<Form>, _: &mut Run<Form>, cause: &mut Cause) -> Result<Leads> {
        let Some(Rule::Liuzichong(fault)) = cause.rule() else { return Ok(Leads::default()) };
        leads::leads(judge, fault)
    }
}

/// What the program makes of one game.
fn play(judge: &mut Judge<Form>, game: &Game) -> Result<Run<Form>> {
    judge.probe(Form::Uncounted, slice::from_ref(game))
}

fn may_hide_a_wrong_board(failure: &Run<Form>) -> bool {
    let games = &failure.test.cases;
    let may_be_later = match (failure.symptom(), &games[..]) {
        (Symptom::TooMany, _) => false,
        (Symptom::WrongValues, [game]) => game.moves().len() >= 2,
        (symptom, _) => symptom == Symptom::BadEnd || symptom.has_other_values(),
    };
    may_be_later && failure.test.is_clean() && games.len() <= FEW_CASES
}

/// A program that skips a move may read the rest of the game as more games, and print more boards.
fn has_wrong_board(run: &Run<Form>) -> bool {
    run.symptom().has_wrong_values()
}

/// There are few games of two moves, so one run tries them all.
fn wrong_second_move(judge: &mut Judge<Form>) -> Result<Option<Run<Form>>> {
    let mut games = Vec::new();
    for first in Turn::all(Board::opening()) {
        games.extend(Turn::all(first.after).iter().map(|second| Game::new([first.mv, second.mv])));
    }
    let all = judge.probe(Form::Uncounted, &games)?;
    let Some(index) = all.case_at_fault().filter(|_| all.symptom() == Symptom::WrongValues) else {
        return Ok(None);
    };
    Ok(Some(play(judge, &games[index])?).filter(has_wrong_board))
}

fn shortest_failing_start(judge: &mut Judge<Form>, game: &Game) -> Result<Option<Run<Form>>> {
    let length = game.moves().len();
    if length > LONG && play(judge, &game.start(LONG))?.has_right_values() {
        return Ok(None);
    }
    for moves in 1..=length.min(LONG) {
        let run = play(judge, &game.start(moves))?;
        if !run.has_right_values() {
            return Ok(Some(run));
        }
    }
    Ok(None)
}

fn first_move(
    judge: &mut Judge<Form>,
    run: &Run<Form>,
    game: &Game,
    printed: Option<Printed>,
) -> Result<Option<Mistake>> {
    let first_moves = FirstMoves::run(judge)?;
    // The judge never sends a game of no moves, so it counts only if every first move fails too.
    if first_moves.all_fail() && play(judge, &Game::new([]))?.symptom() == Symptom::WrongValues {
        return Ok(Some(Mistake::StartingBoard));
    }
    let some_directions_fail = first_moves.fail_in_some_directions();
    Ok(Some(match printed.and_then(|printed| board::compare(game, &printed)) {
        None if run.verdict == Verdict::RuntimeError && some_directions_fail => Mistake::Direction,
        None => return Ok(None),
        Some(Mistake::NotMoved(_)) if some_directions_fail => Mistake::Direction,
        Some(Mistake::NotMoved(_)) if first_moves.fail_for_one_side() => {
            Mistake::NotMoved(Unmoved::FirstSide)
        }
        // One piece goes astray, but another goes rightly in the same direction.
        Some(Mistake::Direction) if !first_moves.fail_by_direction() => Mistake::Other,
        Some(mistake) => mistake,
    }))
}

fn later_move(
    judge: &mut Judge<Form>,
    run: &Run<Form>,
    game: &Game,
    printed: Printed,
) -> Result<Option<Mistake>> {
    // The last move is to blame only if the board before it was right.
    let is_last_move = play(judge, &game.start(game.moves().len() - 1))?.has_right_values();
    if !is_last_move && run.symptom() == Symptom::WrongCount {
        return Ok(None);
    }
    let mistake = board::compare(game, &printed).filter(|_| is_last_move);
    Ok(Some(mistake.unwrap_or(Mistake::Other)))
}

/// The eight games of one move: two in each direction, and four for each side.
struct FirstMoves {
    failures: Vec<(Turn, Run<Form>)>,
}

impl FirstMoves {
    fn run(judge: &mut Judge<Form>) -> Result<FirstMoves> {
        let mut failures = Vec::new();
        for turn in Turn::all(Board::opening()) {
            let run = play(judge, &Game::new([turn.mv]))?;
            match run.verdict {
                // A hang shows no board, and seven more would take long.
                Verdict::TimeLimitExceeded => return Ok(FirstMoves { failures: Vec::new() }),
                _ if !run.has_right_values() => failures.push((turn, run)),
                _ => {}
            }
        }
        Ok(FirstMoves { failures })
    }

    /// Whether the games with this property fail, and no others.
    fn fail_exactly(&self, property: impl Fn(&Turn) -> bool) -> bool {
        let fails = |turn: &Turn| self.failures.iter().any(|(failed, _)| failed.mv == turn.mv);
        Turn::all(Board::opening()).iter().all(|turn| fails(turn) == property(turn))
    }

    fn all_fail(&self) -> bool {
        self.fail_exactly(|_| true)
    }

    /// Whether both games of each direction fail, or neither.
    fn fail_by_direction(&self) -> bool {
        let directions = Vec::from_iter(self.failures.iter().map(|(turn, _)| turn.mv.direction));
        !directions.is_empty() && self.fail_exactly(|turn| directions.contains(&turn.mv.direction))
    }

    /// If every direction fails, the fault may lie anywhere.
    fn fail_in_some_directions(&self) -> bool {
        self.fail_by_direction() && !self.all_fail()
    }

    fn fail_for_one_side(&self) -> bool {
        Side::ALL.into_iter().any(|side| self.fail_exactly(|turn| turn.side() == side))
    }
}
