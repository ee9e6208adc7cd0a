//! A folder of students' work, and `--reports`.

use std::fs;
use std::os::unix::fs::symlink;

use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use super::student::{Student, edited, report};

/// It fails on the sample, which is quick.
const WRONG: &str = "#include <stdio.h>\nint main() { puts(\"2 1 2 1\"); }";

#[test]
fn nobody_is_dropped_and_no_tools_file_is_graded() {
    let long = format!("class/{}.c", "x".repeat(252));
    let empty = [
        "s10/Debug/a.obj",
        "s2/._b.c",
        "s2/backup.zip",
        "s2/old/notes.doc",
        "s3/essay.docx",
        ".git/x.c",
        "__MACOSX/s2/b.c",
        "group/李四.rar",
        "group/王五/main.c.txt",
        "group/赵六/.keep",
        "s4.ZIP",
        "s2/venv/pyvenv.cfg",
        "s2/venv/lib/x.py",
        "s10/CMakeFiles/probe.c",
        "notes.txt",
    ];
    let student = empty
        .iter()
        .fold(Student::new(), |student, name| student.with(&format!("class/{name}"), ""));
    let student = student
        .with("class/s10/deep/er/a.c", WRONG)
        .with("class/s2/b.c", edited("distance.c", &[]))
        .with("class/group/张三/a.c", edited("distance.c", &[("to[5];", "to[5]；")]))
        .with(&long, WRONG)
        .with("class/z.c", WRONG)
        .with("elsewhere/y.c", "");
    symlink("../elsewhere", student.path("class/link")).unwrap();
    fs::create_dir(student.path("class/out")).unwrap();
    let rows = [
        "class/group/张三/a.c\tCompile Error\tcompile",
        "class/group/李四.rar\tNot Checked\t",
        "class/group/王五/main.c.txt\tNot Checked\t",
        "class/group/赵六\tNot Checked\t",
        "class/link\tNot Checked\t",
        "class/notes.txt\tNot Checked\t",
        "class/s2/b.c\tAccepted\t",
        "class/s2/backup.zip\tNot Checked\t",
        "class/s2/old\tNot Checked\t",
        "class/s3\tNot Checked\t",
        "class/s4.ZIP\tNot Checked\t",
        "class/s10/deep/er/a.c\tWrong Answer\tignores-input",
        &format!("{long}\tWrong Answer\tignores-input"),
        "class/z.c\tWrong Answer\tignores-input",
    ];
    let run = student.check(&["distance", "--reports", "class/out", "class"]).assert();
    let mut run = run.code(2).stdout(rows.join("\n") + "\n");
    for words in [
        "`class/notes.txt` is not a source file",
        "`class/s2/old/notes.doc` gets no line",
        "`class/s3/essay.docx` gets no line",
        "`class/s2/venv` gets no line",
        "`class/s10/CMakeFiles` gets no line",
        "`class/s4.ZIP` is an archive\nhint: unpack",
        "remove `.txt`",
        "`class/link` is a link to a folder",
        "cannot write the report on `class/xxx",
        "totals: 9 Not Checked, 3 Wrong Answer, 1 Accepted, 1 Compile Error\ncommonest causes: 3 ignores-input, 1 compile\n",
    ] {
        run = run.stderr(contains(words).count(1));
    }

    let table = student.read("class/out/summary.csv");
    assert!(table.starts_with("\u{feff}file,verdict,cause,explanation,fix\n"), "{table}");
    let records = Vec::from_iter(
        csv::Reader::from_reader(table.as_bytes()).into_records().map(Result::unwrap),
    );
    assert_eq!(
        Vec::from_iter(records.iter().map(|cells| Vec::from_iter(cells.iter().take(3)).join("\t"))),
        rows
    );
    assert_eq!(&records[0][4], "class/group/张三/a.c:7");
    assert!(records[1][3].contains("is an archive"));
    assert_eq!(&records[13][3], "It prints the same text for different inputs.");
}

/// A solution that passes its input through a file at a fixed path, slowly enough to be disturbed.
fn with_scratch_file(student: &Student, king: &str) -> String {
    let path = format!("{:?}", student.path("scratch"));
    let copy = format!(
        r#"FILE *file = fopen({path}, "w");
        while ((i = getchar()) != EOF) fputc(i, file);
        fclose(file); usleep(20000); freopen({path}, "r", stdin); count = 0; scanf("%d""#
    );
    let edits = [
        ("<stdlib.h>", "<stdlib.h>\n#include <unistd.h>"),
        ("scanf(\"%d\"", &copy),
        ("x > y ? x : y", king),
    ];
    edited("distance.c", &edits)
}

#[test]
fn a_file_at_a_fixed_path_changes_no_verdict_and_no_cause() {
    let student = Student::new();
    let [right, wrong] = ["x > y ? x : y", "x + y"].map(|king| with_scratch_file(&student, king));
    let student = student.with("a.c", right).with("b.c", wrong);
    student.check(&["distance", "a.c"]).assert().success();
    let run = student.check(&["distance", "a.c", "a.c", "a.c", "b.c", "b.c", "a.c"]).assert();
    let [a, b] = ["a.c\tAccepted\t\n", "b.c\tWrong Answer\trule\n"];
    run.stdout([a, a, a, b, b, a].concat());
}

/// A solution that is wrong in exactly its run with this number, from 1. It counts them in a file.
fn wrong_once(student: &Student, name: &str, run: usize) -> String {
    let count = format!(
        r#"FILE *runs = fopen({:?}, "a"); fputc('.', runs);
        if (ftell(runs) == {run}) puts("9 9 9 9");
        fclose(runs); int count"#,
        student.path(&format!("{name}.runs"))
    );
    edited("distance.c", &[("int count", &count)])
}

#[test]
fn one_wrong_run_fails_a_program_unless_that_run_is_past_the_judges_limit() {
    // The second build has runs 8 to 14, and the later ones are untidy. There is no run 19.
    let (runs, past_the_limit) = (1..=19, [7, 14]);
    let student = runs.clone().fold(Student::new(), |student, run| {
        let source = wrong_once(&student, &run.to_string(), run);
        student.with(&format!("class/{run}.c"), source)
    });
    let rows = runs.map(|run| {
        let passes = past_the_limit.contains(&run) || run == 19;
        format!("class/{run}.c\t{}\n", if passes { "Accepted\t" } else { "Wrong Answer\tunsteady" })
    });
    student.check(&["distance", "class"]).assert().code(1).stdout(String::from_iter(rows));
    assert_eq!(student.read("19.runs").len(), 18);

    let source = wrong_once(&student, "alone", 16);
    let run = student.with("a.c", source).check(&["distance", "a.c"]).assert();
    run.code(1).stdout(starts_with("Wrong Answer\nCause (unsteady): "));
}

/// A folder with a source that does not build under each name that ends in `.c`.
pub fn with_files(names: &[impl AsRef<str>]) -> Student {
    names.iter().fold(Student::new(), |student, name| student.with(name.as_ref(), "?"))
}

#[test]
fn no_cell_of_the_table_is_a_formula() {
    let student = Student::new().with("=1+1.c", "?").with("＝2.c", "?").with(" @3.c", "?");
    student.check(&["distance", "--reports", "out", "=1+1.c", "＝2.c", " @3.c"]).assert().code(1);
    let table = student.read("out/summary.csv");
    assert_eq!(
        Vec::from_iter(table.lines().skip(1).map(|row| row.split(',').next().unwrap())),
        ["./=1+1.c", "'＝2.c", "' @3.c"]
    );
}

#[test]
fn ctrl_c_ends_every_students_program() {
    // Each program lists itself and waits. The signal comes when the other has had time to start too.
    let source = "#include <signal.h>\n#include <stdio.h>\n#include <unistd.h>\n\
        int main() { FILE *list = fopen(LIST, \"a\"); fprintf(list, \"%d\\n\", getpid()); fclose(list);\n\
        sleep(1); kill(getppid(), SIGINT); pause(); }";
    let student = Student::new();
    let source = source.replace("LIST", &format!("{:?}", student.path("children")));
    let student = student.with("class/a.c", &source).with("class/b.c", &source);
    student.check(&["distance", "--time-limit", "600", "class"]).assert().code(130).stdout("");
    super::runs::assert_ended(&student.path("children"));
}

#[test]
fn a_folder_with_one_source_gives_a_line_too() {
    let run = Student::new().with("class/a.c", WRONG).check(&["distance", "class"]).assert();
    run.code(1)
        .stdout("class/a.c\tWrong Answer\tignores-input\n")
        .stderr("totals: 1 Wrong Answer\ncommonest causes: 1 ignores-input\n");
}

#[test]
fn a_folder_with_nobody_in_it_is_refused() {
    let run = Student::new().with("class/README.md", "").check(&["distance", "class"]).assert();
    run.code(2).stdout("").stderr("error: `class` holds no source file\n");
}

#[test]
fn a_missing_compiler_is_named_once() {
    let student = Student::new().with("a.java", "").with("b.java", "");
    let run = student.check(&["distance", "."]).env("PATH", "/missing").assert();
    run.code(2)
        .stdout(contains("Not Checked").count(2))
        .stderr(contains("cannot find `javac`").count(1));
}

#[test]
fn reports_mirror_the_paths_and_stay_in_their_folder() {
    let student = Student::new()
        .with("a.c", WRONG)
        .with("here/a.c", "?")
        .with("here/s/1/b.txt", "")
        .with("here/s/2/c.c", WRONG);
    let check = |args: &[&str]| student.check(args).current_dir(student.path("here")).assert();
    let whole = student.path("a.c");
    check(&["distance", "--reports", "out", "../a.c", "a.c", "s", whole.to_str().unwrap()])
        .code(2)
        .stdout(starts_with("../a.c\tWrong Answer\tignores-input\n"));
    assert_eq!(student.read("here/out/a.c.txt"), report(&check(&["distance", "../a.c"])));
    assert!(student.read("here/out/a.c.2.txt").starts_with("Compile Error\n"));
    assert!(student.read("here/out/s/1.txt").starts_with("Not Checked\n"));
    assert!(student.read("here/out/s/2/c.c.txt").starts_with("Wrong Answer\n"));
    assert!(
        student.read(&format!("here/out{}.txt", whole.display())).starts_with("Wrong Answer\n")
    );
    assert_eq!(student.files(), 2);
}

#[test]
fn one_source_gets_its_report_on_the_screen_and_in_the_folder() {
    let student = Student::new().with("a.c", WRONG);
    let run = student.check(&["distance", "--reports", "out", "a.c"]).assert();
    run.code(1).stdout(student.read("out/a.c.txt"));
}

#[test]
fn reports_need_a_new_or_an_empty_folder() {
    let student = Student::new().with("a.c", WRONG).with("out/a.c.txt", "mine");
    let run = student.check(&["distance", "--reports", "out", "a.c"]).assert();
    run.code(2).stdout("").stderr(contains("not empty").and(contains("`out`")));
    assert_eq!(fs::read_dir(student.path("out")).unwrap().count(), 1);
}

#[test]
fn a_typo_does_not_block_the_corrected_command() {
    let student = with_files(&["a.c"]);
    student.check(&["distance", "--reports", "out", "typo.c"]).assert().code(2);
    student.check(&["distance", "--reports", "out", "a.c"]).assert().code(1);
    assert_eq!(student.read("out/summary.csv").lines().count(), 2);
}

#[test]
fn the_totals_name_each_verdict_in_chinese_too() {
    let run = with_files(&["a.c", "b.zip"]).check(&["distance", "--locale", "zh", "."]).assert();
    run.stderr(contains("合计：Compile Error（编译错误）1 份，Not Checked（未评测）1 份\n"));
}

#[test]
fn a_quote_in_a_name_merges_no_rows() {
    let run = with_files(&["\"a.c", "b.c"]).check(&["distance", "\"a.c", "b.c"]).assert();
    let lines = report(&run);
    let mut reader = csv::ReaderBuilder::new();
    let rows = reader.delimiter(b'\t').has_headers(false).from_reader(lines.as_bytes());
    assert_eq!(rows.into_records().count(), 2, "{lines}");
}

#[test]
fn the_table_explains_a_fix_without_the_report() {
    let edit = (r#""%s%s", from, to"#, r#""%c%c %c%c", from, from + 1, to, to + 1"#);
    let student = Student::new().with("a.c", edited("distance.c", &[edit]));
    student.check(&["distance", "--reports", "out", "a.c"]).assert().code(1);
    let table = student.read("out/summary.csv");
    assert!(
        table.contains("prints. Fix (tried): A space before `%c` skips the line end.,a.c:10"),
        "{table}"
    );
}
