//! The sentences on Liuzichong's first wrong move, on the near misses that must not get them.
//! The mistakes that do get them are real programs, in tests/cli/unix/mistakes.

use signal_hook::consts::SIGSEGV;

use super::stand_in::{Text, Timed, checked, prints, report_on};
use crate::check::run::Output;
use crate::liuzichong::rules::{Answer, Board, Direction, Move, Piece, Point};
use crate::liuzichong::turn::Turn;
use crate::suite::liuzichong::{Form, Game};
use crate::suite::{Problem, Suite};

/// 1 and 3 capture 10, and then 11 goes right.
const CAPTURE: &str = "3  10 2  1 4  11 4";

/// Checks on these games a program that gives this board for a game, or crashes on `None`.
fn on(games: &str, program: impl Fn(&Game) -> Option<Board> + Sync) -> Text {
    let read = |input: &str| Form::Uncounted.read(input.as_bytes()).map(|(_, games)| games);
    let run = |input: &str| -> Output {
        let mut text = String::new();
        for (case, game) in (1..).zip(read(input).unwrap_or_default()) {
            let Some(board) = program(&game) else { return prints("").killed(SIGSEGV) };
            text += &Answer { case, board }.to_string();
        }
        prints(text)
    };
    checked(&Suite::of(Form::Uncounted, &read(games).unwrap()), run)
}

fn last(game: &Game) -> Option<Move> {
    game.moves().last().copied()
}

fn moves(game: &Game, number: u8) -> bool {
    game.moves().iter().any(|mv| mv.piece.number() == number)
}

/// The right board, but with this number on this point if `when` holds.
fn with(game: &Game, when: bool, (row, column): (usize, usize), number: u8) -> Option<Board> {
    let mut board = game.board();
    if when {
        board.set(Point { row, column }, Piece::new(number));
    }
    Some(board)
}

/// The board with the last move left out if `when` holds.
fn skipping(game: &Game, when: bool) -> Option<Board> {
    Some(game.start(game.moves().len().saturating_sub(when.into())).board())
}

#[test]
fn a_wrong_board_for_no_moves_is_not_the_starting_board_if_first_moves_are_right() {
    let wrong = |game: &Game| game.moves().is_empty() || moves(game, 7);
    on("1 7 3", |game| with(game, wrong(game), (3, 0), 5))
        .says("In row 4, column 1, it prints 5 for 2.")
        .lacks("starting board");
}

#[test]
fn a_crash_in_one_whole_direction_is_that_direction() {
    let goes_right = |game: &Game| game.moves().iter().any(|mv| mv.direction == Direction::Right);
    on(CAPTURE, |game| (!goes_right(game)).then(|| game.board()))
        .gets("rule")
        .says("Direction 4 is right, and it ends with an error");
}

#[test]
fn a_crash_on_every_first_move_or_on_one_piece_is_no_direction() {
    on(CAPTURE, |game| game.moves().is_empty().then(Board::opening)).gets("crash");
    on(CAPTURE, |game| (!moves(game, 10)).then(|| game.board())).gets("crash");
}

#[test]
fn one_piece_that_goes_astray_is_no_direction() {
    on("1 7 3", |game| with(game, moves(game, 7), (1, 2), 0))
        .says("In row 2, column 3")
        .lacks("Direction");
}

#[test]
fn a_side_that_never_moves_first_is_no_direction() {
    let white_alone = |game: &Game| matches!(game.moves(), [only] if only.piece.number() > 6);
    on("1 7 3", |game| skipping(game, white_alone(game)))
        .says("It does not move 7.\nEither side")
        .lacks("Direction");
}

#[test]
fn a_program_that_never_moves_gets_no_reason() {
    on(CAPTURE, |_| Some(Board::opening()))
        .says("It does not move")
        .lacks("Direction")
        .lacks("side may");
}

#[test]
fn a_move_that_is_skipped_after_other_repeats_gets_no_reason() {
    on("3  7 3  7 3  7 2", |game| skipping(game, game.moves().len() == 3))
        .says("It does not move 7.")
        .lacks("twice in a row")
        .lacks("one piece left");
}

#[test]
fn a_copy_on_another_point_is_not_the_old_point() {
    on("1 7 3", |game| with(game, moves(game, 7), (2, 1), 7))
        .says("it prints 7 for 0")
        .lacks("old point");
}

#[test]
fn a_piece_that_stands_elsewhere_is_not_removed() {
    let shifted = |game: &Game| {
        let mut board = with(game, moves(game, 7), (3, 0), 0)?;
        board.set(Point { row: 2, column: 1 }, Piece::new(2).filter(|_| moves(game, 7)));
        Some(board)
    };
    on("1 7 3", shifted).gets("rule").lacks("removes").lacks("capture ");
}

#[test]
fn a_full_line_is_no_reason_where_no_pair_faces_the_piece() {
    let returns =
        |game: &Game| game.moves().len() == 2 && moves(game, 7) && game.board() == Board::opening();
    on("2  7 3  7 4", |game| with(game, returns(game), (3, 3), 0))
        .says("It removes 5, but column 4 is white, white, black and black.")
        .lacks("full");
}

#[test]
fn a_piece_that_comes_back_is_not_blamed_on_the_last_move() {
    let eleven_moves = |game: &Game| {
        game.moves().len() == 3 && last(game).is_some_and(|mv| mv.piece.number() == 11)
    };
    on(CAPTURE, |game| with(game, eleven_moves(game), (1, 1), 10))
        .says("It shows 10, which an earlier")
        .lacks("leaves");
}

/// The board with the last move's captures left out if `when` holds.
fn sparing(game: &Game, when: bool) -> Option<Board> {
    Some(game.last_turn().filter(|_| when).map_or(game.board(), |turn| turn.landed()))
}

/// The board of a program that never makes the last capture of a start of the game for which `when` holds.
fn missing(game: &Game, when: impl Fn(&Game) -> bool) -> Option<Board> {
    let mut board = game.board();
    for start in Form::starts(game).iter().rev().filter(|start| when(start)) {
        for (point, victim) in victims(start) {
            board.set(point, board.get(point).or(Some(victim)));
        }
    }
    Some(board)
}

/// The victims of the last move.
fn victims(game: &Game) -> Vec<(Point, Piece)> {
    Vec::from_iter(game.last_turn().iter().flat_map(Turn::captures))
}

#[test]
fn missed_captures_have_a_feature_only_if_they_all_share_it() {
    let goes_right = |game: &Game| last(game).is_some_and(|mv| mv.direction == Direction::Right);
    on("2  10 2  1 4", |game| missing(game, goes_right))
        .says("it misses a capture exactly where the mover goes right.")
        .lacks("A line captures");
    on("2  10 2  1 4", |game| missing(game, |game| goes_right(game) && moves(game, 1)))
        .says("only where the mover goes right.");
    let is_third = |game: &Game| game.board().count() == 9;
    on("2  10 2  1 4", |game| missing(game, |game| goes_right(game) || is_third(game)))
        .says("It leaves")
        .lacks("goes right.");
}

#[test]
fn the_victims_row_is_a_feature() {
    let in_rows = |rows: &'static [usize]| {
        on("3  12 4  1 1  2 1", move |game| {
            missing(
                game,
                |game| matches!(victims(game)[..], [(point, _)] if rows.contains(&point.row)),
            )
        })
    };
    in_rows(&[0]).says("only where the victim is in row 1.");
    in_rows(&[0, 3]).says("It leaves").lacks("in row 1");
}

#[test]
fn a_capture_that_comes_with_the_next_move_is_late_and_not_missed() {
    on("2  10 2  1 4", |game| sparing(game, true)).says("this capture comes late").lacks("misses");
}

#[test]
fn a_crash_on_the_run_for_features_only_loses_that_sentence() {
    on("2  10 2  1 4", |game| missing(game, |_| true).filter(|_| game.moves().len() < 6))
        .says("It leaves")
        .lacks("misses");
}

#[test]
fn the_board_before_the_last_move_of_a_long_game_is_not_misplaced() {
    let game = format!("101 {} 7 3", "7 3 7 4 ".repeat(50));
    on(&game, |game| skipping(game, game.moves().len() > 100)).gets("long-input");
}

#[test]
fn a_wrong_board_in_the_right_form_waits_for_no_hang_on_the_other_problem() {
    // `while (scanf("%d", &n) != EOF)` never gets past a letter.
    let program = Timed::new(|input| match Form::Uncounted.read(input.as_bytes()) {
        Ok((_, games)) => prints(Form::output(&games).replace("  8", "  0")),
        Err(_) if input.contains(char::is_alphabetic) => prints("").hanging(),
        Err(_) => prints(""),
    });
    report_on(&Suite::new(Form::Uncounted, 0), &program).gets("rule");
    assert!(program.total.lock().unwrap().as_secs_f64() < 1.0, "{:?}", program.total);
}
