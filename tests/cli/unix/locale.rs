//! When `boardjudge` speaks Chinese, and what a class then gets.

use std::fs::File;
use std::io::Read;
use std::process::Command;

use predicates::str::contains;

use super::student::{Student, edited};
use crate::english::assert_chinese;
use crate::support::{BINARY, boardjudge, stdout};

fn on_a_terminal(variables: &[(&str, &str)]) -> String {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut help = Command::new(BINARY);
    assert!(
        help.arg("--help")
            .env_clear()
            .envs(variables.iter().copied())
            .stdout(terminal.slave)
            .status()
            .unwrap()
            .success()
    );
    drop(help);
    let mut text = Vec::new();
    // A terminal ends with an error, once its other side has closed.
    let _ = File::from(terminal.master).read_to_end(&mut text);
    String::from_utf8(text).unwrap()
}

#[test]
fn a_terminal_follows_the_system_and_a_pipe_does_not() {
    let chinese = ("LANG", "zh_CN.UTF-8");
    assert!(on_a_terminal(&[chinese]).contains("退出码"));
    assert!(on_a_terminal(&[("LANG", "fr_FR.UTF-8")]).contains("Exit status"));
    assert!(on_a_terminal(&[chinese, ("BOARDJUDGE_LOCALE", "en")]).contains("Exit status"));
    assert!(stdout(boardjudge(&["--help"]).env_clear().envs([chinese])).contains("Exit status"));
}

#[test]
fn a_flag_of_the_users_program_is_not_ours() {
    let run = Student::new().check(&["distance", "--", "true", "--locale", "zh"]).assert();
    run.stdout(contains("It prints nothing"));
}

#[test]
fn a_class_keeps_its_columns_and_gets_chinese_notes_and_reports() {
    let student = Student::new()
        .with("班/a.c", edited("distance.c", &[("continue", "break")]))
        .with("班/b.zip", "")
        .with("班/c.doc", "");
    let run = student.check(&["distance", "--locale", "zh", "--reports", "报告", "班"]).assert();
    let run = run.code(2).stdout(
        "班/a.c\tWrong Answer\tstops-early\n班/b.zip\tNot Checked\t\n班/c.doc\tNot Checked\t\n",
    );
    assert_chinese(str::from_utf8(&run.get_output().stderr).unwrap());
    assert_chinese(&student.read("报告/summary.csv"));
    let report = student.read("报告/班/a.c.txt");
    assert!(report.starts_with("Wrong Answer（答案错误）\nCause (stops-early): "), "{report}");
    assert_chinese(&report);
}
