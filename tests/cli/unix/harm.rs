//! `check` and `export` lose nothing of the user's, and fill no disk.

use std::fs;
use std::os::unix::fs::symlink;

use assert_cmd::Command;
use predicates::str::contains;

use super::student::Student;
use crate::support::{BINARY, tests};

/// Requires exit status 2 before any run, with every file as it was.
fn refuses_to_save(args: &str) {
    let program = "#!/bin/sh\ntouch ran\n";
    let student = Student::new().with("a.cpp", "a").with("b.cpp", "b").with("c.pas", "c");
    let student = student.with("bin/data", "d").with_program("bin/mine", program);
    symlink("a.cpp", student.path("soft")).unwrap();
    fs::hard_link(student.path("b.cpp"), student.path("hard")).unwrap();
    let mut check = student.check(&["distance", "--save"]);
    let run = check.args(args.split(' ')).env("PATH", student.path("bin")).assert();
    run.code(2).stdout("").stderr(contains("--save would replace"));
    let files = ["a.cpp", "b.cpp", "c.pas", "bin/data", "bin/mine"];
    assert_eq!(files.map(|name| student.read(name)), ["a", "b", "c", "d", program]);
    assert!(!student.path("ran").exists());
}

tests! {
    save_spares_another_source: refuses_to_save("a.cpp b.cpp"),
    save_spares_a_source_in_another_language: refuses_to_save("c.pas b.cpp"),
    save_spares_the_source_itself: refuses_to_save("./b.cpp b.cpp"),
    save_spares_a_source_behind_a_link: refuses_to_save("soft b.cpp"),
    save_spares_a_second_name_of_the_source: refuses_to_save("hard b.cpp"),
    save_spares_the_program: refuses_to_save("bin/mine -- bin/mine"),
    save_spares_the_program_on_the_path: refuses_to_save("bin/mine -- mine"),
    save_spares_an_argument: refuses_to_save("bin/data -- mine bin/../bin/data"),
}

#[test]
fn save_replaces_an_older_saved_input() {
    let student = Student::new().with("failing.in", "old");
    student.script("distance", &["--save", "failing.in"], "true").assert().code(1);
    assert!(student.read("failing.in").starts_with("1\n"));
}

#[test]
fn save_never_replaces_a_file_that_input_reads() {
    let files = [("t/1.in", "2\na1 c3\nf5 f8\n"), ("t/2.in", "0\n"), ("t/2.out", "")];
    let student =
        files.iter().fold(Student::new(), |student, (name, text)| student.with(name, text));
    let check = |input, save| {
        student.script("distance", &["--input", input, "--save", save], "true").assert()
    };
    check("t/1.in", "./t/1.in").code(1).stdout(contains("Note: Nothing was saved: `./t/1.in`"));
    check("t", "t/1.in").code(1).stdout(contains("Note: Nothing was saved"));
    check("t", "t/2.in").code(2).stderr(contains("--save would replace `t/2.in`"));
    check("t", "t/2.out").code(2).stdout("").stderr(contains("--save would replace `t/2.out`"));
    assert!(files.iter().all(|&(name, text)| student.read(name) == text));
}

#[test]
fn a_failed_export_leaves_nothing() {
    // The first files fit within this limit on size, and the later ones do not.
    let student = Student::new();
    let limited = "ulimit -f 4; exec $0 export liuzichong tests";
    let run = Command::new("sh").args(["-c", limited, BINARY]).current_dir(&student.0).assert();
    run.code(2).stderr(contains("cannot write `tests/3.in`"));
    assert_eq!(student.files(), 0);
}

/// Exports into `folder`, with a library that sends us this signal in the middle of the writing.
fn export_signalled(signal: &str, folder: &str) -> Student {
    let library = "#include <signal.h>\n#include <sys/syscall.h>\n#include <unistd.h>\n\
        ssize_t write(int file, const void *bytes, size_t size) {\n\
            static int calls;\n\
            if (++calls == 5) raise(SIGNAL);\n\
            return syscall(SYS_write, file, bytes, size);\n\
        }";
    let student = Student::new().with("signal.c", library);
    fs::create_dir(student.path("empty")).unwrap();
    let build = format!("-shared -fPIC -DSIGNAL=SIG{signal} signal.c -o signal.so");
    Command::new("cc").args(build.split(' ')).current_dir(&student.0).assert().success();
    let mut export = Command::new("env");
    export.args([
        "--default-signal",
        "LD_PRELOAD=./signal.so",
        BINARY,
        "export",
        "distance",
        folder,
    ]);
    let run = export.current_dir(&student.0).assert().stderr("");
    assert_eq!(run.get_output().status.code(), (signal != "KILL").then_some(130));
    student
}

#[test]
fn an_interrupted_export_leaves_nothing() {
    for (signal, folder) in [("INT", "new"), ("TERM", "empty"), ("HUP", "new"), ("QUIT", "empty")] {
        let student = export_signalled(signal, folder);
        assert_eq!(student.files(), 3, "{signal}");
        assert_eq!(fs::read_dir(student.path("empty")).unwrap().count(), 0, "{signal}");
    }
}

#[test]
fn a_killed_export_leaves_no_part_of_a_set_under_its_name() {
    assert!(!export_signalled("KILL", "new").path("new").exists());
}

#[test]
fn a_file_that_a_program_fills_is_capped_wherever_it_is() {
    let student = Student::new();
    for file in ["out.txt".into(), student.path("out.txt")] {
        let source = format!(
            "#include <stdio.h>\nint main() {{ freopen({file:?}, \"w\", stdout); fseek(stdout, 63 << 20, SEEK_SET); for (;;) printf(\"%9999d\", 1); }}"
        );
        fs::write(student.path("a.c"), source).unwrap();
        let run = student.check(&["distance", "--time-limit", "30", "a.c"]).assert();
        run.code(1).stdout(contains("Output Limit Exceeded: it filled a file with 64 MiB\n"));
    }
    assert_eq!(fs::metadata(student.path("out.txt")).unwrap().len(), 64 << 20);
}
