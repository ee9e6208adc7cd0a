//! Mistakes as beginners make them, each a small edit of a right program in tests/solutions.
//!
//! The causes are model-labelled. `.ci/run` runs the Python and Java ones by name.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use assert_cmd::Command;
use tempfile::TempDir;

use super::student::{Student, edited, report};
use crate::support::{MODES, PATIENCE, boardjudge, legal_games, stdout};

/// A folder of exported tests for each mode.
static EXPORTED: LazyLock<HashMap<&str, PathBuf>> = LazyLock::new(|| {
    HashMap::from(MODES.map(|mode| {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap().keep();
        stdout(boardjudge(&["export", mode]).arg(&folder));
        (mode, folder)
    }))
});

struct Judged {
    report: String,
    saved: String,
}

/// Requires this cause, in a report that fits the screen, and that the exported tests fail it too.
fn fails(solution: &str, edits: &[(&str, &str)], cause: &str) -> Judged {
    let mode = solution.split('.').next().unwrap();
    let student = Student::new().with(solution, edited(solution, edits));
    let run = student.check(&[mode, "--save", "failing.in", solution]).assert();
    let report = report(&run.code(1).stderr(""));
    assert!(report.lines().nth(1).unwrap().starts_with(&format!("Cause ({cause}): ")), "{report}");
    assert_eq!(
        report.contains("a b c d e f g h") || report.contains("The last move"),
        cause == "rule",
        "{report}"
    );
    assert!(report.lines().count() <= 36, "{report}");
    // Only what we quote from a compiler or a runtime may be wider.
    let quotes = ["compile", "crash", "memory-error"].contains(&cause);
    assert!(quotes || report.lines().all(|line| line.chars().count() <= 80), "{report}");

    if !["input-spacing", "compile"].contains(&cause) {
        assert_exposed(&student, mode, solution, cause);
    }
    Judged { report, saved: fs::read_to_string(student.path("failing.in")).unwrap_or_default() }
}

/// Requires a failure on the exported tests, as a judge of a few lines finds it.
fn assert_exposed(student: &Student, mode: &str, solution: &str, cause: &str) {
    let sanitizers = if cause == "memory-error" {
        "-fsanitize=address,undefined -fno-sanitize-recover=all"
    } else {
        ""
    };
    let build = match solution.split('.').nth(1).unwrap() {
        "py" => "run='python3 '$0".to_owned(),
        "java" => "cp $0 Main.java; javac Main.java; run='java Main'".to_owned(),
        _ => format!("cc -w {sanitizers} $0; run=./a.out"),
    };
    let judge = format!(
        r#"set -e; {build}
        for input in "$1"/*.in; do
            ($run < "$input" || echo failed) | cmp -s - "${{input%.in}}.out" || exit 100
        done"#
    );
    let mut shell = Command::new("sh");
    shell.args(["-c", &judge, solution]).arg(&EXPORTED[mode]).current_dir(&student.0);
    shell.timeout(PATIENCE).assert().code(100);
}

fn accepted(solution: &str, edits: &[(&str, &str)]) {
    let mode = solution.split('.').next().unwrap();
    let student = Student::new().with(solution, edited(solution, edits));
    let report = stdout(&mut student.check(&[mode, "--save", "failing.in", solution]));
    assert!(report.starts_with("Accepted: ") && report.lines().count() == 2, "{report}");
    assert_eq!(student.files(), 1, "something was saved or left behind");
}

impl Judged {
    fn says(self, text: &str) -> Judged {
        assert!(self.report.contains(text), "{}", self.report);
        self
    }

    fn pairs(self, pairs: usize) {
        assert_eq!(self.saved.lines().count(), 1 + pairs, "{}", self.report);
    }

    /// Exactly so many legal games, with at most so many moves in all.
    fn games(self, games: usize, moves: usize) {
        let found = legal_games(&self.saved);
        assert!(found.len() == games && found.concat().len() <= moves, "{}", self.report);
    }
}

mod distance {
    use super::*;

    const C: &str = "distance.c";
    const COUNT: &str = r#"scanf("%d", &count);"#;
    const LOOP: &str = "for (i = 0; i < count; i++) {";
    const PAIR: &str = r#"scanf("%s%s", from, to);"#;
    const EQUAL: &str = r#"{ printf("0 0 0 0\n"); continue; }"#;

    #[test]
    fn right() {
        accepted(C, &[]);
    }

    #[test]
    fn right_with_its_input_mapped() {
        let map = "struct stat file; fstat(0, &file);
            char *p = mmap(0, file.st_size, PROT_READ, MAP_PRIVATE, 0, 0);
            count = strtol(p, &p, 10);";
        let take = "for (int n = 0; n < 4; n++) { while (*p <= ' ') p++; (n < 2 ? from : to)[n % 2] = *p++; }";
        let headers = "#include <sys/mman.h>\n#include <sys/stat.h>\nint main";
        accepted(C, &[("int main", headers), (COUNT, map), (PAIR, take)]);
    }

    #[test]
    fn right_with_freopen_for_home_only() {
        let guarded =
            "\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\nint count";
        accepted(C, &[("int count", guarded)]);
    }

    #[test]
    fn right_with_an_array_for_the_judges_twenty_pairs() {
        accepted(
            C,
            &[(
                PAIR,
                r#"static char all[20][3]; scanf("%s%s", all[i], to); sprintf(from, "%.2s", all[i]);"#,
            )],
        );
    }

    #[test]
    fn missing_semicolon() {
        fails(C, &[("count, i;", "count, i")], "compile")
            .says("Compile Error\n")
            .says("distance.c:7:5: error: ");
    }

    #[test]
    fn no_room_for_the_terminator() {
        fails(C, &[("from[5], to[5]", "from[2], to[2]")], "memory-error")
            .says("distance.c:10: stack-buffer-overflow at `from`");
    }

    #[test]
    fn scanf_without_ampersand() {
        fails(C, &[("&count", "count"), ("int count,", "int count = 0,")], "memory-error")
            .says("distance.c:8: ");
    }

    #[test]
    fn void_main() {
        let judged =
            fails(C, &[("int main", "void main"), ("return 0;", "exit(20);")], "exit-status");
        judged.says("Runtime Error (exit status: 20)\n").says("int main()");
    }

    #[test]
    fn void_main_and_a_rare_wrong_answer() {
        let rare = "from[1] == '8' && x == 7 && y == 7 ? 6 : x > y ? x : y";
        fails(C, &[("return 0;", "exit(20);"), ("x > y ? x : y", rare)], "rule")
            .says("Wrong Answer\n")
            .pairs(1);
    }

    #[test]
    fn do_while() {
        let edits =
            [(LOOP, "do {"), ("    }\n    return", "    } while (--count > 0);\n    return")];
        fails(C, &edits, "does-not-stop").says("The count may be 0").pairs(0);
    }

    #[test]
    fn break_for_continue() {
        fails(C, &[("continue", "break")], "stops-early").pairs(2);
    }

    #[test]
    fn one_pair_too_few() {
        fails(C, &[("i = 0", "i = 1")], "stops-early").pairs(2);
    }

    #[test]
    fn freopen_of_the_input() {
        let edits = [("int count,", r#"freopen("in.txt", "r", stdin); int count = 0,"#)];
        fails(C, &edits, "no-output").says("freopen").pairs(1);
    }

    #[test]
    fn freopen_of_the_output() {
        fails(C, &[("int count", r#"freopen("out.txt", "w", stdout); int count"#)], "no-output")
            .pairs(1);
    }

    #[test]
    fn sample_typed_in() {
        fails(
            C,
            &[(COUNT, "count = 2;"), (PAIR, r#"sscanf(i ? "f5 f8" : "a1 c3", "%s%s", from, to);"#)],
            "ignores-input",
        );
    }

    #[test]
    fn no_count() {
        let edits = [(COUNT, ""), (PAIR, ""), (LOOP, r#"while (scanf("%s%s", from, to) == 2) {"#)];
        fails(C, &edits, "count-line").says("check with `--no-count`").pairs(1);
    }

    #[test]
    fn prompt() {
        fails(C, &[("int count", r#"printf("请输入组数："); int count"#)], "extra-text")
            .says("`请输入组数：`")
            .pairs(1);
    }

    #[test]
    fn debugging_numbers() {
        fails(C, &[("int straight", r#"printf("%d %d\n", x, y); int straight"#)], "extra-text")
            .says("`2 2`");
    }

    #[test]
    fn lower_case_inf() {
        fails(C, &[("Inf", "inf")], "wording")
            .says("It prints `3 1 1 inf` for `3 1 1 Inf`.")
            .pairs(1);
    }

    #[test]
    fn no_newline() {
        fails(C, &[(r#""%d\n""#, r#""%d""#)], "spacing").says("Presentation Error").pairs(2);
    }

    #[test]
    fn tabs() {
        fails(C, &[(r#""%d ""#, r#""%d\t""#)], "spacing").pairs(1);
    }

    #[test]
    fn one_getchar_after_each_value() {
        let pair =
            r#"scanf("%c%c", from, from + 1); getchar(); scanf("%c%c", to, to + 1); getchar();"#;
        let judged =
            fails(C, &[("&count);", "&count); getchar();"), (PAIR, pair)], "input-spacing");
        let judged =
            judged.says("right on clean input, fails with CRLF line ends").says(r#"" %c""#);
        assert!(judged.saved.starts_with("1\r\n") && judged.saved.len() == "1\r\na1 c3\r\n".len());
    }

    #[test]
    fn line_length_checked() {
        let pair = r#"char s[99]; int n; scanf(" %[^\r\n]", s); sscanf(s, "%s%s%n", from, to, &n); if (s[n]) return 4;"#;
        fails(C, &[(PAIR, pair)], "input-spacing").says("fails with trailing spaces").pairs(1);
    }

    #[test]
    fn fixed_columns() {
        fails(C, &[(PAIR, r#"scanf(" %2c%*c%2c", from, to);"#)], "input-spacing")
            .says("doubled spaces")
            .pairs(1);
    }

    #[test]
    fn feof_drops_the_last_line() {
        fails(C, &[("int x =", "if (feof(stdin)) break; int x =")], "input-spacing")
            .says("no final newline")
            .pairs(1);
    }

    #[test]
    fn unreachable_never_reset() {
        fails(C, &[("if (odd)", "static int never; never |= odd; if (never)")], "kept-state")
            .pairs(2);
    }

    #[test]
    fn room_for_ten_pairs() {
        fails(C, &[("&count);", "&count); if (count > 10) abort();")], "long-input").pairs(11);
    }

    #[test]
    fn equal_squares_forgotten() {
        fails(C, &[(EQUAL, ";")], "rule").says("these are wrong: queen, rook, bishop.").pairs(1);
    }

    #[test]
    fn equal_squares_answered_twice() {
        fails(C, &[("continue;", "")], "rule").says("the one line `0 0 0 0`").pairs(1);
    }

    #[test]
    fn equal_squares_not_answered() {
        fails(C, &[(EQUAL, "continue;")], "rule").pairs(1);
    }

    #[test]
    fn king_walks_straight() {
        let judged = fails(C, &[("x > y ? x : y", "x + y")], "rule");
        judged
            .says("For a1 c3, the king's answer is 2, not 4.")
            .says("Even the sample fails")
            .pairs(1);
    }

    #[test]
    fn queen_keeps_her_colour() {
        let queen = r#"printf(odd && !straight ? "Inf " : "%d ", straight || diagonal"#;
        let judged = fails(C, &[(r#"printf("%d ", straight || diagonal"#, queen)], "rule");
        assert!(!judged.says("the queen's answer is 2, not Inf.").report.contains("sample"));
    }

    #[test]
    fn ranks_forgotten() {
        fails(C, &[("x == 0 || y == 0", "x == 0")], "rule").pairs(1);
    }

    #[test]
    fn one_diagonal_only() {
        fails(C, &[("x == y,", "from[0] - to[0] == from[1] - to[1],")], "rule").pairs(1);
    }

    #[test]
    fn negative_remainder() {
        fails(C, &[("(x + y) % 2", "(to[0] - from[0] + to[1] - from[1]) % 2 == 1")], "rule")
            .says("bishop's")
            .pairs(1);
    }

    #[test]
    fn bishop_never_straight() {
        fails(C, &[("if (odd)", "if (odd || straight)")], "rule")
            .says("bishop's answer is 2, not Inf")
            .pairs(1);
    }
}

mod liuzichong {
    use super::*;

    const C: &str = "liuzichong.c";
    const CPP: &str = "liuzichong.cpp";
    const LOOP: &str = r#"while (scanf("%d", &count) == 1) {"#;
    const RESET: &str = "memcpy(board, OPENING, sizeof board);";
    const MOVE: &str = r#"scanf("%d%d", &piece, &direction);"#;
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
    fn right() {
        accepted(C, &[]);
    }

    #[test]
    fn right_with_branches_and_owners() {
        accepted(CPP, &[]);
    }

    #[test]
    fn arrays_of_100() {
        let stored =
            r#"int moves[100]; scanf("%d%d", &moves[turn], &direction); piece = moves[turn];"#;
        fails(C, &[(MOVE, stored)], "memory-error").says("liuzichong.c:40: ").games(1, 125);
    }

    #[test]
    fn array_of_1000_indexed_from_1() {
        let stored = "moves[turn + 1] = piece; play(moves[turn + 1], direction);";
        let edits = [
            ("int board[16];", "int board[16], moves[1000];"),
            ("play(piece, direction);", stored),
        ];
        fails(C, &edits, "memory-error").says("index 1000 out of bounds").games(1, 1000);
    }

    #[test]
    fn count_in_a_byte() {
        let edits = [(
            "play(piece, direction);",
            "if (turn < (unsigned char)count) play(piece, direction);",
        )];
        fails(C, &edits, "long-input").games(1, 300);
    }

    #[test]
    fn loops_until_feof() {
        fails(
            C,
            &[(LOOP, r#"while (!feof(stdin)) { count = 0; scanf("%d", &count);"#)],
            "does-not-stop",
        )
        .games(1, 1);
    }

    #[test]
    fn loops_for_ever() {
        let judged = fails(
            CPP,
            &[(LOOP, r#"while (1) { count = 0; scanf("%d", &count);"#)],
            "does-not-stop",
        );
        judged.says("Output Limit Exceeded").says("while (cin >> n)").games(1, 1);
    }

    #[test]
    fn one_game_only() {
        fails(C, &[("while (scanf", "if (scanf")], "stops-early").games(2, 2);
    }

    #[test]
    fn always_case_1() {
        fails(C, &[("++game", "1")], "wording")
            .says("It prints `#Case 1:` for `#Case 2:`.")
            .games(2, 2);
    }

    #[test]
    fn full_width_colon() {
        fails(C, &[("%d:", "%d：")], "wording").games(1, 1);
    }

    #[test]
    fn blank_line_after_each_game() {
        fails(C, &[("if (i % 4 == 3)", r#"if (i == 15) puts(""); if (i % 4 == 3)"#)], "spacing")
            .games(2, 2);
    }

    #[test]
    fn two_spaces_for_width_3() {
        fails(C, &[("%3d", "  %d")], "spacing").says(r#"printf("%3d""#).games(1, 1);
    }

    #[test]
    fn no_space_in_the_heading() {
        fails(C, &[("#Case ", "#Case")], "spacing").says("Presentation Error").games(1, 1);
    }

    #[test]
    fn board_not_reset() {
        fails(C, &[(RESET, &format!("if (game == 0) {RESET}"))], "kept-state").games(2, 2);
    }

    #[test]
    fn captures_on_a_full_line() {
        let judged = fails(C, &[(" || !strchr(line, '.')", "")], "rule");
        judged.says("Wrong Answer\n").says("but the line is full").says("Rule: ").games(1, 2);
    }

    #[test]
    fn one_capture_a_move() {
        fails(
            C,
            &[("capture(at / 4 * 4, 1, white);", "if (!capture(at / 4 * 4, 1, white))")],
            "rule",
        )
        .games(1, 5);
    }

    #[test]
    fn whole_board_scanned() {
        let all = "for (int i = 0; i < 4; i++) capture(4 * i, 1, white), capture(i, 4, white);";
        fails(C, &[(COLUMN, all)], "rule").games(1, 5);
    }

    #[test]
    fn turns_alternate() {
        let edits = [
            ("white = is_white(piece);", "white = !(board[16]++ % 2);"),
            ("int board[16]", "int board[17]"),
        ];
        fails(
            C,
            &[
                edits[0],
                edits[1],
                (RESET, "memcpy(board, OPENING, sizeof OPENING); board[16] = 0;"),
            ],
            "rule",
        )
        .games(1, 5);
    }

    #[test]
    fn stepping_in_is_fatal() {
        let both = "capture(at % 4, 4, white); capture(at / 4 * 4, 1, !white);";
        fails(C, &[(COLUMN, both)], "rule").says("only the mover captures").games(1, 5);
    }

    #[test]
    fn six_is_white() {
        fails(C, &[("piece > 6", "piece >= 6")], "rule").games(1, 5);
    }

    #[test]
    fn one_pattern_missing() {
        fails(CPP, &[("b[1][c] = 0, o[1][c] = 0", "")], "rule").games(1, 5);
    }

    #[test]
    fn one_owner_not_cleared() {
        fails(CPP, &[(", o[r][0] = 0", "")], "rule").games(1, 10);
    }

    #[test]
    fn one_capture_missed_in_one_direction() {
        let rare = "if (!(at == 15 && direction == 4 && white)) capture(at % 4, 4, white);";
        fails(C, &[(COLUMN, rare)], "rule").games(1, 15);
    }

    #[test]
    fn lone_piece_is_safe() {
        fails(C, &[COUNT_PIECES, ("if (!enemy", "if (pieces(!white) == 1 || !enemy")], "rule")
            .games(1, 20);
    }

    #[test]
    fn stops_at_victory() {
        fails(
            C,
            &[
                COUNT_PIECES,
                ("play(piece, direction);", "if (pieces(0) && pieces(1)) play(piece, direction);"),
            ],
            "rule",
        )
        .games(1, 20);
    }
}

mod python {
    use super::*;

    #[test]
    #[ignore = "needs Python"]
    fn right_distance() {
        accepted("distance.py", &[]);
    }

    #[test]
    #[ignore = "needs Python"]
    fn right_liuzichong() {
        accepted("liuzichong.py", &[]);
    }

    #[test]
    #[ignore = "needs Python"]
    fn full_width_bracket() {
        fails("distance.py", &[("range(", "range（")], "compile")
            .says("\"distance.py\", line 3")
            .says("SyntaxError");
    }

    #[test]
    #[ignore = "needs Python"]
    fn prompt() {
        fails("distance.py", &[("input()", r#"input("请输入组数：")"#)], "extra-text")
            .says("`input()`");
    }

    #[test]
    #[ignore = "needs Python"]
    fn split_at_one_space() {
        fails("distance.py", &[("split()", "split(' ')")], "input-spacing")
            .says("use `split()`")
            .pairs(1);
    }

    #[test]
    #[ignore = "needs Python"]
    fn unknown_name() {
        let judged = fails("distance.py", &[("print(0, 0, 0, 0)", "print(zeros)")], "crash");
        judged
            .says("It crashed: NameError")
            .says("\"distance.py\", line 8")
            .says("    print(zeros)\n")
            .pairs(1);
    }

    #[test]
    #[ignore = "needs Python"]
    fn end_of_input_not_caught() {
        fails("liuzichong.py", &[("except EOFError", "except KeyError")], "does-not-stop")
            .says("EOFError")
            .games(1, 1);
    }
}

mod java {
    use super::*;

    #[test]
    #[ignore = "needs Java"]
    fn right_distance() {
        accepted("distance.java", &[]);
    }

    #[test]
    #[ignore = "needs Java"]
    fn right_liuzichong() {
        accepted("liuzichong.java", &[]);
    }

    #[test]
    #[ignore = "needs Java"]
    fn class_in_a_package() {
        fails("distance.java", &[("import", "package homework; import")], "compile")
            .says("there is no class Main");
    }

    #[test]
    #[ignore = "needs Java"]
    fn next_line_after_next_int() {
        let edit = (
            "String from = in.next(), to = in.next();",
            r#"String[] s = in.nextLine().split(" "); String from = s[0], to = s[1];"#,
        );
        let judged = fails("distance.java", &[edit], "crash");
        judged.says("ArrayIndexOutOfBoundsException").says("at Main.main(distance.java:8)");
    }

    #[test]
    #[ignore = "needs Java"]
    fn has_next_line_with_next_int() {
        let judged = fails("liuzichong.java", &[("hasNext()", "hasNextLine()")], "does-not-stop");
        judged.says("in.hasNextInt()").says("NoSuchElementException").says("(liuzichong.java:22)");
    }
}
