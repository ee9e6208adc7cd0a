//! Someone's folder, with a solution in it.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use tempfile::TempDir;

use crate::support::{BINARY, boardjudge, in_project, read};

pub struct Student(pub TempDir);

/// A right program of tests/solutions, in which each text is replaced once.
pub fn edited(solution: &str, edits: &[(&str, &str)]) -> String {
    // The C for distance is also C++.
    let file = solution.replace("distance.cpp", "distance.c");
    let right = read(&in_project(&format!("tests/solutions/{file}")));
    edits.iter().fold(right, |text, (old, new)| {
        assert!(text.contains(old), "{solution} has no {old:?}");
        text.replacen(old, new, 1)
    })
}

/// The edits that give distance's C these lines above `main`, and this statement for each pair.
pub fn inserted(top: &str, statement: &str) -> [(&'static str, &'static str); 2] {
    // An edit only borrows its text, and a test is soon over.
    let kept = |text: String| &*text.leak();
    [
        ("int main", kept(format!("{top}\nint main"))),
        ("int x =", kept(format!("{statement} int x ="))),
    ]
}

/// The standard output of a check.
pub fn report(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// Checks a shell script, in which `$0` is the solver, as a solution of distance.
pub fn script(flags: &[&str], script: &str) -> Assert {
    Student::new().script("distance", flags, script).assert()
}

impl Student {
    pub fn new() -> Student {
        Student(TempDir::new().unwrap())
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Student {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// Adds the program `wrapper`, which runs this script and then the `real` compiler.
    pub fn with_wrapper(self, script: &str, real: &str) -> Student {
        self.with_program("wrapper", &format!("#!/bin/sh\n{script}\nexec {real} \"$@\"\n"))
    }

    pub fn with_program(self, name: &str, contents: &str) -> Student {
        // Another thread's child could hold a file that we wrote open, and so keep it from running.
        let mut copy = Command::new("sh");
        copy.args(["-c", r#"cat > "$0""#])
            .arg(self.path(name))
            .write_stdin(contents)
            .assert()
            .success();
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        read(&self.path(name))
    }

    pub fn files(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    pub fn check(&self, args: &[&str]) -> Command {
        let mut check = boardjudge(&["check"]);
        check.args(args).current_dir(&self.0);
        check
    }

    pub fn script(&self, mode: &str, flags: &[&str], script: &str) -> Command {
        let mut check = self.check(&[mode]);
        check.args(flags).args(["--", "sh", "-c", script, BINARY]);
        check
    }
}
