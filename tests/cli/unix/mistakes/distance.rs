//! Distance, in C.

use super::*;

const C: &str = "distance.c";
pub const COUNT: &str = r#"scanf("%d", &count);"#;
const LOOP: &str = "for (i = 0; i < count; i++) {";
pub const PAIR: &str = r#"scanf("%s%s", from, to);"#;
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
    let take =
        "for (int n = 0; n < 4; n++) { while (*p <= ' ') p++; (n < 2 ? from : to)[n % 2] = *p++; }";
    let headers = "#include <sys/mman.h>\n#include <sys/stat.h>\nint main";
    accepted(C, &[("int main", headers), (COUNT, map), (PAIR, take)]);
}

#[test]
fn right_with_freopen_for_home_only() {
    let guarded = "\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\nint count";
    accepted_with_note(C, &[("int count", guarded)], "distance.c:8: Hydro and DOMjudge");
}

#[test]
fn right_with_printing_for_home_only() {
    let guarded = "\n#ifdef ONLINE_JUDGE\n#else\nprintf(\"x=%d\", x);\n#endif\nint straight";
    accepted_with_note(C, &[("int straight", guarded)], "distance.c:16: Hydro and DOMjudge");
}

#[test]
fn right_with_a_pause_for_home_only() {
    accepted(C, &[("return 0;", "\n#ifdef ONLINE_JUDGE\n#else\nsystem(\"pause\");\n#endif\n")]);
}

#[test]
fn right_with_a_log_that_looks_like_a_sanitizers() {
    let log = r#"fputs(__FILE__ ":1:1: runtime error: x\nERROR: AddressSanitizer: SEGV on 0\n", stderr); int count"#;
    accepted(C, &[("int count", log)]);
}

#[test]
fn right_with_recursion_that_fits_only_when_optimised() {
    let deep = "int f(int n) { volatile int a[4]; a[0] = n; return n ? f(n - 1) + a[0] % 2 : 0; } int main";
    // With this check, which GCC 15 has by default, time would run out before the stack does.
    let quick = r#"const char *__asan_default_options() { return "detect_stack_use_after_return=0"; } int main"#;
    let call = "return count == 0 && f(3000000) < 0;";
    let edits = [("int main", deep), ("int main", quick), ("return 0;", call)];
    let student = Student::new().with(C, edited(C, &edits));
    let report = stdout(&mut student.check(&["distance", C]));
    // So deep a stack may be too much for POJ, which is the only thing to say.
    assert!(report.lines().skip(2).all(|line| line.contains("POJ allows only")), "{report}");
}

#[test]
fn right_with_a_hash_that_overflows() {
    let hash = "static volatile int hash = 1; hash = hash * 1000003 + from[0]; int x =";
    accepted_with_note(C, &[("int x =", hash)], "distance.c:11: signed integer overflow");
}

#[test]
fn a_division_by_zero_that_does_not_end_the_run_as_on_arm() {
    let divide = "#include <setjmp.h>\n#include <signal.h>
        sigjmp_buf back;
        void go_on(int signal) { siglongjmp(back, signal); }
        void divide(int by) {
            static volatile int quotient;
            signal(SIGFPE, go_on);
            if (!sigsetjmp(back, 1)) quotient = 8 / by;
        } int main";
    fails(C, &[("int main", divide), ("int straight", "divide(y); int straight")], "memory-error")
        .says("Runtime Error")
        .says("distance.c:12: division by zero");
}

#[test]
fn right_by_luck_with_an_unset_variable() {
    let king =
        "int king(int x, int y) { int steps; steps += x > y ? x : y; return steps; } int main";
    fails(C, &[("x > y ? x : y", "king(x, y)"), ("int main", king)], "unsteady")
        .says("Wrong Answer");
}

#[test]
fn overflow_beside_an_inline_function() {
    let inline = "inline int larger(int a, int b) { return a > b ? a : b; } int tally[8]; int main";
    let edits = [
        ("x > y ? x : y", "larger(x, y)"),
        ("int main", inline),
        ("int x =", "tally[from[1] - '0']++; int x ="),
    ];
    fails(C, &edits, "memory-error").says("distance.c:11: ");
}

/// Checks C++ that uses a container named `seen` for each pair.
fn with_container(container: &str, statement: &str, check: fn(&str, &[(&str, &str)])) {
    let declared =
        format!("#include <array>\n#include <vector>\nint main(void) {{ std::{container};");
    check(
        "distance.cpp",
        &[("int main(void) {", &declared), ("int x =", &format!("{statement} int x ="))],
    );
}

#[test]
#[ignore = "slow"]
fn index_8_in_a_container_of_8() {
    for container in ["vector<int> seen(8)", "array<int, 8> seen{}"] {
        with_container(container, "seen[from[1] - '0']++;", |name, edits| {
            fails(name, edits, "memory-error").says("\ndistance.cpp:13: ");
        });
    }
}

#[test]
#[ignore = "slow"]
fn right_with_the_address_of_a_vectors_end() {
    with_container("vector<int> seen(8)", "std::fill(&seen[0], &seen[8], 0);", accepted);
}

#[test]
fn missing_semicolon() {
    fails(C, &[("count, i;", "count, i")], "compile")
        .says("Compile Error\n")
        .says("\ndistance.c:")
        .says(": error: expected ");
}

#[test]
fn no_room_for_the_terminator() {
    fails(C, &[("from[5], to[5]", "from[2], to[2]")], "memory-error")
        .says("distance.c:10: stack-buffer-overflow at `from`")
        .says("A string needs room");
}

#[test]
fn no_room_for_the_terminator_of_a_line() {
    let line = r#"char s[5]; scanf(" %[^\r\n]", s); sscanf(s, "%s%s", from, to);"#;
    fails(C, &[(PAIR, line)], "memory-error").says("past the end of a string's array");
}

/// The first call reads the empty rest of the count's line, and the last one meets the end of the input.
const GETS: [(&str, &str); 3] = [
    (COUNT, r#"char s[9] = "?"; scanf("%d", &count); if (!gets(s) || s[0] == '?') return 1;"#),
    (PAIR, r#"gets(s); sscanf(s, "%s%s", from, to);"#),
    ("return 0;", "return gets(s) != 0;"),
];

#[test]
fn gets_with_room_is_right() {
    accepted(C, &[&GETS[..], &[("int main", "char *gets(char *); int main")]].concat());
}

#[test]
fn gets_does_not_use_a_getchar_of_the_source() {
    let own = "char *gets(char *);
        int getchar(void) { int c; do c = getc(stdin); while (c == 10 || c == 13); return c; }
        int main";
    accepted(C, &[&GETS[..], &[("int main", own)]].concat());
}

#[test]
fn no_room_for_the_terminator_in_gets() {
    for solution in [C, "distance.cpp"] {
        fails(solution, &[&GETS[..], &[("s[9]", "s[5]")]].concat(), "memory-error")
            .says("Runtime Error")
            .says(&format!("{solution}:10: stack-buffer-overflow at `s`"))
            .says("A string needs room");
    }
}

#[test]
fn a_change_that_only_hides_an_overflow_from_the_library_is_no_fix() {
    let source = edited(C, &[&GETS[..], &[("s[9]", "s[5]")]].concat());
    let student = Student::new().with(C, source);
    let mut check = student.check(&["distance", C]);
    let report = report(&check.env("CC", "gcc -std=gnu99 -D_FORTIFY_SOURCE=2").assert().code(1));
    assert!(report.contains("SIGABRT") && report.contains("A string needs room"), "{report}");
    assert!(!report.contains("Fix (tried)"), "{report}");
}

#[test]
fn a_source_with_its_own_gets_keeps_its_sanitizers() {
    let own = r#"char *gets(char *s) { scanf("%s", s); return s; } int main"#;
    let edits = [("int main", own), (PAIR, "gets(from); gets(to);"), ("to[5]", "to[2]")];
    accepted(C, &edits[..2]);
    fails(C, &edits, "memory-error").says("distance.c:5: stack-buffer-overflow at `to`");
}

#[test]
fn row_20_of_20_rows() {
    let rows = r#"scanf("%s%s", rows[i + 1], to); sscanf(rows[i + 1], "%s", from);"#;
    for place in ["static char rows[20][3];", "char rows[20][3];", "char (*rows)[3] = malloc(60);"]
    {
        fails(C, &[(COUNT, &format!("{place} {COUNT}")), (PAIR, rows)], "memory-error")
            .says("the indexes 0 to n - 1")
            .lacks("string");
    }
}

#[test]
fn a_bad_address_behind_a_loop_that_only_the_pattern_makes_endless() {
    let detour = "volatile int unset; while (unset == (int)0xfefefefe || unset == (int)0xaaaaaaaa); *(volatile int *)8 = 0; int x =";
    fails(C, &[("int x =", detour)], "memory-error").says("distance.c:11: use of a bad address");
}

#[test]
fn void_main() {
    let judged = fails(C, &[("int main", "void main"), ("return 0;", "exit(20);")], "exit-status");
    judged.says("Runtime Error (exit status: 20)\n");
}

#[test]
fn void_main_and_a_rare_wrong_answer() {
    let rare = "from[1] == '8' && x == 7 && y == 7 ? 6 : x > y ? x : y";
    errs(C, &[("return 0;", "exit(20);"), ("x > y ? x : y", rare)], "rule")
        .says("Wrong Answer\n")
        .pairs(1);
}

#[test]
fn do_while() {
    let edits = [(LOOP, "do {"), ("    }\n    return", "    } while (--count > 0);\n    return")];
    fails(C, &edits, "does-not-stop").says("only when the count is 0").pairs(0);
}

#[test]
fn break_for_continue() {
    errs(C, &[("continue", "break")], "stops-early").pairs(2);
}

#[test]
fn one_pair_too_few() {
    errs(C, &[("i = 0", "i = 1")], "stops-early").pairs(2);
}

#[test]
fn one_pair_too_few_and_a_wrong_king() {
    errs(C, &[("i = 0", "i = 1"), ("x > y ? x : y", "x + y")], "stops-early").says("only 1 of 2");
}

#[test]
fn break_for_continue_and_a_wrong_bishop() {
    errs(C, &[("continue", "break"), ("if (odd)", "if (!diagonal)")], "stops-early")
        .says("it stops after equal squares");
}

#[test]
fn freopen_of_the_input() {
    let edits = [("int count,", r#"freopen("in.txt", "r", stdin); int count = 0,"#)];
    fails(C, &edits, "no-output").pairs(1);
}

#[test]
fn sample_typed_in() {
    errs(
        C,
        &[(COUNT, "count = 2;"), (PAIR, r#"sscanf(i ? "f5 f8" : "a1 c3", "%s%s", from, to);"#)],
        "ignores-input",
    );
}

#[test]
fn no_count() {
    let edits = [(COUNT, ""), (PAIR, ""), (LOOP, r#"while (scanf("%s%s", from, to) == 2) {"#)];
    errs(C, &edits, "count-line").says("check with `--no-count`").pairs(1);
}

#[test]
fn prompt() {
    fails(C, &[("int count", r#"printf("请输入组数："); int count"#)], "extra-text")
        .says("`请输入组数：`")
        .pairs(1);
}

#[test]
fn debugging_numbers() {
    errs(C, &[("int straight", r#"printf("%d %d\n", x, y); int straight"#)], "extra-text")
        .says("`0 3`");
}

#[test]
fn four_debugging_numbers() {
    let debug = r#"printf("%d %d %d %d\n", from[0], from[1], x, y); int straight"#;
    errs(C, &[("int straight", debug)], "extra-text")
        .says("It prints `97 49 2 2` besides")
        .lacks("The values are right");
}

#[test]
fn lower_case_inf() {
    errs(C, &[("Inf", "inf")], "wording")
        .says("It prints `inf` for `Inf`.")
        .says("capital letters")
        .pairs(1);
}

#[test]
fn no_newline() {
    errs(C, &[(r#""%d\n""#, r#""%d""#)], "spacing").says("Presentation Error").pairs(2);
}

#[test]
fn no_spaces_and_no_else() {
    let joined = (r#""%d ""#, r#""%d""#);
    errs(C, &[joined, joined, joined, ("else printf", "printf")], "spacing")
        .says("Some values run together.")
        .lacks("colours");
}

#[test]
fn tabs() {
    errs(C, &[(r#""%d ""#, r#""%d\t""#)], "spacing").pairs(1);
}

#[test]
fn one_getchar_after_each_value() {
    let pair = r#"scanf("%c%c", from, from + 1); getchar(); scanf("%c%c", to, to + 1); getchar();"#;
    let judged = fails(C, &[("&count);", "&count); getchar();"), (PAIR, pair)], "input-spacing");
    let judged = judged.says("fails with CRLF line ends.\nWith clean input, the same cases get");
    assert!(judged.saved.starts_with("1\r\n") && judged.saved.len() == "1\r\na1 c3\r\n".len());
}

#[test]
fn line_length_checked() {
    let pair = r#"char s[99]; int n; scanf(" %[^\r\n]", s); sscanf(s, "%s%s%n", from, to, &n); if (s[n]) return 4;"#;
    errs(C, &[(PAIR, pair)], "input-spacing").says("fails with trailing spaces").pairs(1);
}

#[test]
fn fixed_columns() {
    errs(C, &[(PAIR, r#"scanf(" %2c%*c%2c", from, to);"#)], "input-spacing")
        .says("doubled spaces")
        .pairs(1);
}

#[test]
fn feof_drops_the_last_line() {
    errs(C, &[("int x =", "if (feof(stdin)) break; int x =")], "input-spacing")
        .says("no final newline")
        .says("The last value must count")
        .lacks("white space")
        .lacks("%c")
        .pairs(2);
}

#[test]
fn unreachable_never_reset() {
    errs(C, &[("if (odd)", "static int never; never |= odd; if (never)")], "kept-state")
        .says("These two pairs are right alone")
        .pairs(2);
}

#[test]
fn room_for_ten_pairs() {
    errs(C, &[("&count);", "&count); if (count > 10) abort();")], "long-input").pairs(11);
}

#[test]
fn room_for_twenty_pairs_is_enough_only_with_a_count() {
    let store = ("int x =", "static volatile char kept[20]; kept[i] = *from; int x =");
    accepted(C, &[store]);
    let no_count = r#"for (i = 0; scanf("%s%s", from, to) == 2; i++) {"#;
    let source = edited(C, &[store, (COUNT, ""), (PAIR, ""), (LOOP, no_count)]);
    let run = Student::new().with(C, source).check(&["distance", "--no-count", C]).assert();
    let report = report(&run.code(1));
    assert!(report.contains("\nCause (long-input): "), "{report}");
    assert!(report.contains("\nNote: distance.c:11: index 20 "), "{report}");
}

#[test]
fn equal_squares_forgotten() {
    errs(C, &[(EQUAL, ";")], "rule").says("the queen, rook and bishop are wrong.").pairs(1);
}

#[test]
fn equal_squares_answered_twice() {
    errs(C, &[("continue;", "")], "misplaced-answers")
        .says("For 1 pair it prints 2 answers.")
        .pairs(1);
}

#[test]
fn equal_squares_not_answered() {
    errs(C, &[(EQUAL, "continue;")], "misplaced-answers").pairs(1);
}

#[test]
fn king_walks_straight() {
    let judged = fails(C, &[("x > y ? x : y", "x + y")], "rule");
    judged
        .says("For a1 c3, the king's answer is 2, not 4.")
        .says("The king goes one square")
        .pairs(1);
}

#[test]
fn queen_keeps_her_colour() {
    let queen = r#"printf(odd && !straight ? "Inf " : "%d ", straight || diagonal"#;
    let judged = errs(C, &[(r#"printf("%d ", straight || diagonal"#, queen)], "rule");
    judged.says("the queen's answer is 2, not Inf.").lacks("exactly");
}

#[test]
fn ranks_forgotten() {
    errs(C, &[("x == 0 || y == 0", "x == 0")], "rule").pairs(1);
}

#[test]
fn one_diagonal_only() {
    errs(C, &[("x == y,", "from[0] - to[0] == from[1] - to[1],")], "rule").pairs(1);
}

#[test]
fn negative_remainder() {
    errs(C, &[("(x + y) % 2", "(to[0] - from[0] + to[1] - from[1]) % 2 == 1")], "rule")
        .says("bishop's")
        .pairs(1);
}

#[test]
fn bishop_never_straight() {
    errs(C, &[("if (odd)", "if (odd || straight)")], "rule")
        .says("bishop's answer is 2, not Inf")
        .pairs(1);
}

#[test]
fn no_abs() {
    errs(
        C,
        &[("abs(from[0] - to[0])", "to[0] - from[0]"), ("abs(from[1] - to[1])", "to[1] - from[1]")],
        "rule",
    )
    .says("king");
}

#[test]
fn labels() {
    let edits = [
        (r#""%d ", x >"#, r#""王: %d ", x >"#),
        (r#""%d ", straight ||"#, r#""后: %d ", straight ||"#),
    ];
    errs(C, &edits, "extra-text").says("`王:`");
}

#[test]
fn first_pair_read_only_once() {
    errs(C, &[(PAIR, &format!("if (i == 0) {PAIR}"))], "misplaced-answers")
        .says("the answer to case 1 twice.");
}

#[test]
fn endless_recursion() {
    let walk = "int walk(int f) {
        volatile char room[1 << 17];
        room[0] = f;
        return (f == 99 ? 0 : walk(f ^ 1)) + room[0];
    } int main";
    fails(C, &[("int main", walk), ("int x =", "walk(from[1]); int x =")], "memory-error")
        .says("The function `walk` calls itself until the stack is full.");
}

#[test]
fn silent_because_of_a_memory_error() {
    let edits = [(COUNT, r#"static int n[2][1]; scanf("%d", n[1] + 1); count = n[0][0];"#)];
    fails(C, &edits, "memory-error").says("distance.c:8: ");
}

#[test]
fn no_count_and_a_wrong_king() {
    let edits = [
        (COUNT, ""),
        (PAIR, ""),
        (LOOP, r#"while (scanf("%s%s", from, to) == 2) {"#),
        ("x > y ? x : y", "x + y"),
    ];
    errs(C, &edits, "count-line");
}
