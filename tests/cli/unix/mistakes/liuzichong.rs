//! Liuzichong, in C and C++.

use super::*;

const C: &str = "liuzichong.c";
const CPP: &str = "liuzichong.cpp";
pub const LOOP: &str = r#"while (scanf("%d", &count) == 1) {"#;
pub const COUNTS_GAMES: (&str, &str) =
    (LOOP, r#"int games; scanf("%d", &games); while (games-- && scanf("%d", &count) == 1) {"#);
pub const RESET: &str = "memcpy(board, OPENING, sizeof board);";
const MOVE: &str = r#"scanf("%d%d", &piece, &direction);"#;

#[test]
fn right() {
    accepted(C, &[]);
}

#[test]
fn right_with_branches_and_owners() {
    accepted(CPP, &[]);
}

#[test]
#[ignore = "slow"]
fn right_with_a_fill_of_the_whole_array() {
    let edits = [
        ("<cstring>", "<cstring>\n#include <algorithm>"),
        ("memcpy(b,", "fill(&o[0][0], &o[4][0], 0); memcpy(b,"),
    ];
    accepted_with_note(CPP, &edits, "liuzichong.cpp:38: index 4 out of bounds");
}

#[test]
fn arrays_of_100() {
    let stored = r#"int moves[100]; scanf("%d%d", &moves[turn], &direction); piece = moves[turn];"#;
    fails(C, &[(MOVE, stored)], "memory-error")
        .says("liuzichong.c:40: ")
        .lacks("string")
        .games(1, 125);
}

#[test]
fn array_of_1000_indexed_from_1() {
    let stored = "moves[turn + 1] = piece; play(moves[turn + 1], direction);";
    let edits =
        [("int board[16];", "int board[16], moves[1000];"), ("play(piece, direction);", stored)];
    fails(C, &edits, "memory-error").says("index 1000 out of bounds").games(1, 1000);
}

#[test]
fn moves_that_overflow_and_spoil_the_board() {
    let stored = "moves[turn] = piece; if (turn < 50) play(piece, direction);";
    let edits =
        [("int board[16];", "int board[16], moves[50];"), ("play(piece, direction);", stored)];
    fails(C, &edits, "memory-error").says("liuzichong.c:41: index 50 out of bounds");
}

#[test]
#[ignore = "slow"]
fn inner_loop_that_reuses_the_variable() {
    let inner = "for (turn = 0; turn < 4; turn++) if (turn == at % 4) capture(turn, 4, white);";
    let edits = [
        ("int board[16]", "int turn, board[16]"),
        ("int turn = 0", "turn = 0"),
        ("capture(at % 4, 4, white);", inner),
    ];
    fails(C, &edits, "memory-error").says("\nliuzichong.c:");
}

#[test]
fn count_in_a_byte() {
    let edits =
        [("play(piece, direction);", "if (turn < (unsigned char)count) play(piece, direction);")];
    errs(C, &edits, "long-input").games(1, 300);
}

#[test]
fn loops_until_feof() {
    errs(
        C,
        &[(LOOP, r#"while (!feof(stdin)) { count = 0; scanf("%d", &count);"#)],
        "does-not-stop",
    )
    .games(1, 1);
}

#[test]
fn loops_for_ever() {
    let judged =
        errs(CPP, &[(LOOP, r#"while (1) { count = 0; scanf("%d", &count);"#)], "does-not-stop");
    judged.says("Output Limit Exceeded").games(1, 1);
}

#[test]
fn number_of_games_expected() {
    fails(C, &[COUNTS_GAMES], "count-line").says("Read games until a read fails");
}

#[test]
fn function_that_returns_nothing() {
    fails(CPP, &[("void capture", "int capture")], "memory-error").says("make it `void`");
}

#[test]
fn one_game_only() {
    errs(C, &[("while (scanf", "if (scanf")], "stops-early").games(2, 2);
}

#[test]
fn always_case_1() {
    errs(C, &[("++game", "1")], "wording")
        .says("It prints `#Case 1:` for `#Case 2:`.")
        .lacks("capital letters")
        .games(2, 2);
}

#[test]
fn case_number_never_set() {
    fails(C, &[("game = 0;", "game;")], "unsteady").says("Wrong Answer").says("never got a value");
}

#[test]
fn direction_never_read() {
    fails(C, &[(MOVE, r#"scanf("%d%*d", &piece);"#)], "memory-error").says("never got a value");
}

#[test]
fn a_fifth_value_in_each_row() {
    errs(C, &[(r#"3) printf("\n")"#, r#"3) printf("  0\n")"#)], "misplaced-answers")
        .says("it prints no board with exactly 4 rows of\n4 values.");
}

#[test]
fn one_move_too_few() {
    fails(C, &[("turn = 0", "turn = 1")], "misplaced-answers")
        .says("For 1 game it prints 2 answers.")
        .says("reads each game to its end");
}

#[test]
fn full_width_colon() {
    errs(C, &[("%d:", "%d：")], "wording").games(1, 1);
}

#[test]
fn sign_in_the_wrong_place() {
    errs(C, &[("#Case %d", "Case #%d")], "wording").says("its signs").games(1, 1);
}

#[test]
fn blank_line_after_each_game() {
    errs(C, &[("if (i % 4 == 3)", r#"if (i == 15) puts(""); if (i % 4 == 3)"#)], "spacing")
        .games(2, 2);
}

#[test]
fn two_spaces_for_width_3() {
    errs(C, &[("%3d", "  %d")], "spacing").says("a width of 3").games(1, 1);
}

#[test]
fn no_space_in_the_heading() {
    errs(C, &[("#Case ", "#Case")], "spacing").says("Presentation Error").games(1, 1);
}

#[test]
fn board_not_reset() {
    fails(C, &[(RESET, &format!("if (game == 0) {RESET}"))], "kept-state").games(2, 2);
}

#[test]
fn board_printed_after_every_move() {
    let edits = [
        ("direction);\n        }\n", "direction);\n"),
        ("    }\n    return 0;", "    }}\n    return 0;"),
        ("++game", "game + 1"),
    ];
    errs(C, &edits, "misplaced-answers")
        .says("It prints the boards after 1 and 2 moves.")
        .games(1, 2);
}

#[test]
fn solution_of_the_other_problem() {
    // The second has no count, and by chance prints as many values for the sample as a board has.
    let by_chance = [
        ("scanf(\"%d\", &count);", "count = 4;"),
        ("scanf(\"%s%s\", from, to);", "if (scanf(\"%s%s\", from, to) < 2) break;"),
    ];
    for edits in [&[][..], &by_chance, &[("Inf", "INF")]] {
        let student = Student::new().with("a.c", edited("distance.c", edits));
        let report = report(&student.check(&["liuzichong", "a.c"]).assert());
        assert!(
            report.contains("\nCause (wrong-problem): Its values are right for the sample")
                && report.contains("check distance`"),
            "{report}"
        );
    }
}
