//! Wrong rules of Liuzichong, and the first wrong move that each is shown.

use super::liuzichong::{COUNTS_GAMES, LOOP, RESET};
use super::*;

const C: &str = "liuzichong.c";
const CPP: &str = "liuzichong.cpp";
const FULL_LINE: (&str, &str) = (" || !strchr(line, '.')", "");
const PLAY: &str = "play(piece, direction);";
const ROW: &str = "capture(at / 4 * 4, 1, white);";
const COLUMN: &str = "capture(at % 4, 4, white);";
const COUNT_PIECES: (&str, &str) = (
    "int capture",
    "int pieces(int white) {
        int n = 0;
        for (int i = 0; i < 16; i++) n += board[i] && is_white(board[i]) == white;
        return n;
    }
    int capture",
);

#[test]
fn starting_board_guessed() {
    let guess = (
        "11, 10, 9, 8, 12, 0, 0, 7, 1, 0, 0, 6, 2, 3, 4, 5",
        "1, 2, 3, 4, 5, 0, 0, 6, 7, 0, 0, 8, 9, 10, 11, 12",
    );
    errs(C, &[guess], "rule")
        .says("It prints a wrong starting board.")
        .says("   1*   2*   3*   4*\n")
        .games(1, 1);
}

#[test]
fn starting_board_never_set_up() {
    // A piece that is not found goes off the board. This edit makes the crash the same everywhere.
    // With a count before the input, it comes just after the first board.
    let crash = "if (direction == 1 && at < 4) fflush(stdout), abort();
        at = (at + STEP[direction % 5]) & 15;";
    errs(C, &[(RESET, ""), ("at += STEP[direction];", crash)], "rule")
        .says("It prints a wrong starting board.");
}

#[test]
fn number_of_games_expected_beside_a_wrong_capture() {
    // The sample has a capture, so its board is wrong with the count too.
    errs(C, &[COUNTS_GAMES, (ROW, ""), (COLUMN, "")], "count-line");
}

#[test]
fn starting_board_mirrored() {
    fails(CPP, &[("{11, 10, 9, 8}, {12, 0, 0, 7}", "{8, 9, 10, 11}, {7, 0, 0, 12}")], "rule")
        .says("starting board")
        .lacks("capture");
}

#[test]
fn up_and_down_swapped() {
    fails(C, &[("-4, 4,", "4, -4,")], "rule").says("1 is up, 2 down, 3 left, 4 right.").games(1, 1);
}

#[test]
fn left_and_right_swapped() {
    fails(C, &[("-1, 1}", "1, -1}")], "rule").says("Direction ").games(1, 1);
}

#[test]
fn piece_slides_on() {
    let slide = "at += STEP[direction]; if (direction == 4 && at % 4 < 3 && !board[at + 1]) at++;";
    errs(C, &[("at += STEP[direction];", slide)], "rule")
        .says("Direction 4 is right, but your ")
        .games(1, 1);
}

#[test]
fn second_move_of_a_side_skipped() {
    let skip = "static int last; if (!turn || is_white(piece) != last) play(piece, direction); last = is_white(piece);";
    errs(C, &[(PLAY, skip)], "rule")
        .says("It does not move ")
        .says("A side may move twice in a row.")
        .games(1, 2);
}

#[test]
fn game_left_with_one_piece() {
    let leave = "if (pieces(0) < 2 || pieces(1) < 2) break; play(piece, direction);";
    errs(C, &[COUNT_PIECES, (PLAY, leave)], "rule")
        .says("It does not move ")
        .says("Play goes on with one piece left");
}

#[test]
fn old_point_not_cleared() {
    errs(C, &[("board[at] = 0;", "")], "rule").says("on its old point.").games(1, 1);
}

#[test]
fn piece_between_two_enemies_captured() {
    let between = r#"if (!enemy && strstr(line, "AeA")) enemy = strchr(line, 'e'); if (!enemy"#;
    errs(C, &[("if (!enemy", between)], "rule").says("It removes ").says("A line captures when");
}

#[test]
fn no_captures() {
    errs(C, &[(ROW, ""), (COLUMN, "")], "rule").says("It leaves ").says("it misses every capture");
}

#[test]
fn rows_only_with_a_prompt() {
    errs(C, &[(COLUMN, ""), (RESET, &format!("{RESET} printf(\"n=\");"))], "rule")
        .says("exactly where the line is a column.")
        .says("The form is wrong too. It prints `n=` besides the answers.");
}

#[test]
fn rows_only_and_no_end_of_the_input() {
    let goes_on = [
        (r#"while (!feof(stdin)) { count = 0; scanf("%d", &count);"#, "Wrong Answer\n"),
        (r#"while (1) { count = 0; scanf("%d", &count);"#, "Output Limit Exceeded"),
    ];
    for (reading, verdict) in goes_on {
        errs(C, &[(COLUMN, ""), (LOOP, reading)], "does-not-stop")
            .says(verdict)
            .says("Read games until a read fails")
            .lacks("right answers")
            .games(1, 3);
    }
}

#[test]
fn mover_must_be_in_front() {
    let edits = [
        ("int capture", "int mover; int capture"),
        (ROW, "mover = at; capture(at / 4 * 4, 1, white);"),
        (
            "    board[start + (",
            "if (abs(start + (int)(enemy - line) * stride - mover) == stride) board[start + (",
        ),
    ];
    errs(C, &edits, "rule").says("exactly where the mover is not next to");
}

#[test]
fn captures_only_at_the_end() {
    let edits = [
        ("int capture", "int is_last; int capture"),
        ("if (!enemy", "if (!is_last || !enemy"),
        (PLAY, "is_last = turn == count - 1; play(piece, direction);"),
    ];
    errs(C, &edits, "rule")
        .says("which an earlier move captured.")
        .lacks("It leaves")
        .lacks("misses");
}

#[test]
fn wrong_width_and_full_line() {
    errs(C, &[FULL_LINE, ("%3d", "%d ")], "rule")
        .says("Wrong Answer\n")
        .says("is full.")
        .says("The form is wrong too.");
}

#[test]
fn captures_on_a_full_line() {
    let judged = fails(C, &[FULL_LINE], "rule");
    judged
        .says("Wrong Answer\n")
        .says("but the line is full")
        .says("It removes 12, but column 1 is full.")
        .lacks("only where")
        .games(1, 2);
}

#[test]
fn one_branch_forgets_the_empty_point() {
    let but_one = r#" || !(strchr(line, '.') || (stride == 1 && !white && pair == line))"#;
    errs(C, &[(FULL_LINE.0, but_one)], "rule")
        .says("the line is a row.")
        .says("And only where the victim is in column 3.");
}

#[test]
fn one_branch_has_a_wrong_bound() {
    let slip = r#"if ((stride == 4 && !strcmp(line, ".AAe") && board[start + 12] == 1) || !enemy"#;
    errs(C, &[("if (!enemy", slip)], "rule")
        .says("Wrong Answer\n")
        .says("only where the victim is piece 1.")
        .lacks("And only")
        .games(1, 12);
}

#[test]
fn one_capture_a_move() {
    errs(C, &[(ROW, "if (!capture(at / 4 * 4, 1, white))")], "rule")
        .says("only where one move captures in both")
        .games(1, 5);
}

#[test]
fn whole_board_scanned() {
    let all = "for (int i = 0; i < 4; i++) capture(4 * i, 1, white), capture(i, 4, white);";
    errs(C, &[(COLUMN, all)], "rule").says("is not in the mover's row or column.").games(1, 5);
}

#[test]
fn turns_alternate() {
    let edits = [
        ("white = is_white(piece);", "white = !(board[16]++ % 2);"),
        ("int board[16]", "int board[17]"),
    ];
    errs(
        C,
        &[edits[0], edits[1], (RESET, "memcpy(board, OPENING, sizeof OPENING); board[16] = 0;")],
        "rule",
    )
    .games(1, 5);
}

#[test]
fn stepping_in_is_fatal() {
    let both = "capture(at % 4, 4, white); capture(at / 4 * 4, 1, !white);";
    errs(C, &[(COLUMN, both)], "rule").says("but 1 has just moved.").games(1, 5);
}

#[test]
fn six_is_white() {
    errs(C, &[("piece > 6", "piece >= 6")], "rule")
        .says("is on the mover's own side.\n")
        .says("only where piece 6 takes part.")
        .games(1, 5);
}

#[test]
fn one_pattern_missing() {
    errs(CPP, &[("b[1][c] = 0, o[1][c] = 0", "")], "rule").games(1, 5);
}

#[test]
fn one_owner_not_cleared() {
    errs(CPP, &[(", o[r][0] = 0", "")], "rule").games(1, 10);
}

#[test]
fn one_capture_missed_in_one_direction() {
    let rare = "if (!(at == 15 && direction == 4 && white)) capture(at % 4, 4, white);";
    errs(C, &[(COLUMN, rare)], "rule").games(1, 15);
}

#[test]
fn lone_piece_is_safe() {
    errs(C, &[COUNT_PIECES, ("if (!enemy", "if (pieces(!white) == 1 || !enemy")], "rule")
        .lacks(" where ")
        .games(1, 20);
}

#[test]
fn victim_taken_from_the_wrong_line() {
    errs(CPP, &[("b[3][c] = 0, o[3][c] = 0", "b[r][3] = 0, o[r][3] = 0")], "rule")
        .says("only where the victim is in")
        .lacks("is in row")
        .lacks("white moves");
}

#[test]
fn lone_piece_is_caught_between_two() {
    let folk = r#"if (!enemy && pieces(!white) == 1 && !strcmp(line, "AeA.")) enemy = line + 1; if (!enemy"#;
    errs(C, &[COUNT_PIECES, ("if (!enemy", folk)], "rule").says("Wrong Answer\n").games(1, 30);
}

#[test]
fn no_capture_after_move_100() {
    let edits = [
        ("int capture", "int moves; int capture"),
        ("if (!enemy", "if (moves > 100 || !enemy"),
        (PLAY, "moves = turn + 1; play(piece, direction);"),
    ];
    errs(C, &edits, "long-input").says("Wrong Answer\n").games(1, 250);
}

#[test]
fn stops_at_victory() {
    errs(C, &[COUNT_PIECES, (PLAY, "if (pieces(0) && pieces(1)) play(piece, direction);")], "rule")
        .games(1, 20);
}

#[test]
fn wrong_piece_removed() {
    errs(C, &[("pair + 2", "pair + 1")], "rule")
        .says("but the captured piece is ")
        .lacks("just moved.")
        .lacks("only where");
}

#[test]
fn one_landing_point_also_captures_in_the_next_column() {
    // This is what a missing `break` does in a program with a `case` for each point.
    let runs_on = format!("{COLUMN} if (at == 12) capture(1, 4, white);");
    errs(C, &[(COLUMN, &runs_on)], "rule")
        .says("Wrong Answer")
        .says("is not in the mover's row or column.");
}

#[test]
fn one_branch_needs_a_piece_in_the_next_row() {
    let slip = r#"if (white && start == 8 && stride == 1 && !strcmp(line, ".eAA") && !board[13])
        return 0;
    char *pair"#;
    errs(C, &[("char *pair", slip)], "rule").says("Wrong Answer").says("capture in row 3.");
}
