//! Who gets a row in a class.

use std::fs;
use std::os::unix::fs::symlink;

use predicates::prelude::PredicateBooleanExt;
use predicates::str::contains;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::class::with_files;
use super::student::{Student, edited, report};
use crate::support::tests;

#[test]
fn a_teachers_answer_beside_the_students_drops_none_of_them() {
    let student = with_files(&["A/answer.c", "A/li/a.c", "A/wu/wu.rar", "A/he/.keep", "B/b.c"]);
    student.check(&["distance", "A", "B"]).assert().code(2).stdout(
        "A/answer.c\tCompile Error\tcompile\nA/he\tNot Checked\t\nA/li/a.c\tCompile Error\tcompile\n\
         A/wu/wu.rar\tNot Checked\t\nB/b.c\tCompile Error\tcompile\n",
    );
}

/// The first column of the lines for these arguments, and standard error.
fn rows(student: &Student, args: &[&str]) -> (Vec<String>, String) {
    // Without a compiler every source has its row at once.
    let mut check = student.check(&["distance"]);
    let run = check.args(args).env("PATH", "/missing").env_remove("CC").env_remove("CXX").assert();
    let names =
        report(&run).lines().map(|row| row.split('\t').next().unwrap().to_owned()).collect();
    (names, String::from_utf8(run.get_output().stderr.clone()).unwrap())
}

#[test]
fn a_students_own_folder_with_its_by_products_gets_one_row() {
    let files = "main.cpp main.exe Debug/main.obj Debug/main.tlog/a.tlog x64/Debug/a.pdb 报告.docx";
    let student = files
        .split(' ')
        .fold(Student::new(), |student, name| student.with(&format!("class/li/{name}"), ""));
    let student = ["README.md", "Thumbs.db", "1.in", "1.ans", "a.out", "wu.c"]
        .iter()
        .fold(student, |student, name| student.with(&format!("class/{name}"), ""));
    let (names, notes) = rows(&student.with("class/wu", "\x7fELF"), &["class"]);
    assert_eq!(names, ["class/li/main.cpp", "class/wu.c"]);
    assert!(notes.matches("gets no line").count() == 1 && notes.contains("报告.docx` gets no"));
}

#[test]
fn a_student_who_sent_only_a_program_or_a_project_file_gets_a_row() {
    for group in ["class", "class/一组"] {
        for name in
            ["li.exe", "li.EXE", "li.sln", "li.dev", "li.dsw", "li.class", "li.o", "li", "li.out"]
        {
            let [sent, wu, zhao] =
                [name, "wu.c", "zhao/li.c"].map(|name| format!("{group}/{name}"));
            let text = if ["li", "li.out"].contains(&name) { "\x7fELF" } else { "" };
            let (names, notes) = rows(&with_files(&[&wu, &zhao]).with(&sent, text), &["class"]);
            assert!(notes.contains(&format!("`{sent}` is a program or a part of")), "{notes}");
            assert_eq!(names, [sent, wu, zhao]);
        }
    }
}

/// Requires these rows for a class with these files, and returns standard error.
fn gets_rows(files: &str, expected: &str) -> String {
    let [files, expected] = [files, expected]
        .map(|list| Vec::from_iter(list.split_whitespace().map(|name| format!("class/{name}"))));
    let (names, notes) = rows(&with_files(&files), &["class"]);
    assert_eq!(names, expected, "{notes}");
    notes
}

tests! {
    programs_beside_the_only_source_get_rows: gets_rows("wu.c li.exe zhao.sln", "li.exe wu.c zhao.sln"),
    so_does_one_beside_the_only_folder: gets_rows("wu/a.c li.exe", "li.exe wu/a.c"),
    so_does_one_that_is_alone: gets_rows("li.exe", "li.exe"),
    a_class_file_named_after_a_student_gets_a_row: gets_rows(
        "he.c wu.c Main_li.class Main2.class Main.class Main$Pair.class",
        "Main2.class Main_li.class he.c wu.c"
    ),
    bin_with_a_capital_is_a_student: gets_rows(
        "hw/li/a.c hw/li/bin/hw.exe hw/wu/a.c hw/wu/BIN/hw.exe hw/Bin/hw.exe",
        "hw/Bin hw/li/a.c hw/wu/a.c"
    ),
    also_beside_a_python_environment: gets_rows("pyvenv.cfg bin/activate_this.py Bin/a.py", "Bin/a.py"),
    vc6_in_a_flat_class_gives_one_row: gets_rows("li.cpp li.dsp li.dsw li.ncb li.opt li.plg wu.c", "li.cpp wu.c"),
    so_does_visual_studio: gets_rows(
        "li.cpp li.sln li.sdf li.suo li.vcxproj li.vcxproj.filters li.vcxproj.user wu.c",
        "li.cpp wu.c"
    ),
    whole_stems_are_compared: gets_rows("1.wu.c 1.wu.exe 1.li.exe", "1.li.exe 1.wu.c"),
}

tests! {
    a_source_in_venv_is_seen_beside_the_template: gets_rows("li/.venv/hw.py li/main.py", "li/.venv/hw.py li/main.py"),
    a_source_in_vscode_may_be_the_only_one: gets_rows("li/.vscode/main.c hw/wu/a/.vscode/a.c", "hw/wu/a/.vscode/a.c li/.vscode/main.c"),
    so_may_one_in_idea: gets_rows("li/.idea/main.py li/.idea/li.iml li/.idea/misc.xml", "li/.idea/main.py"),
    a_source_in_idea_is_seen_beside_the_template: gets_rows("li/.idea/hw.py li/main.py", "li/.idea/hw.py li/main.py"),
    the_coachs_own_hidden_folders_are_not_entered: gets_rows(".vscode/a.c .venv/a.py .idea/a.py wu.c", "wu.c"),
    nor_is_a_folder_in_idea: gets_rows("li/.idea/fileTemplates/Class.java", "li"),
    nor_is_any_other_hidden_folder: gets_rows("li/.history/a.c li/.vs/a.py li/.git/a.c", "li"),
}

#[test]
fn only_the_sources_count_in_vscode_and_venv() {
    let files = "li/.vscode/a.c li/.vscode/b.c li/.vscode/._a.c li/.vscode/tasks.json \
        li/.vscode/hw.exe li/.vscode/old.zip li/.vscode/old/a.c li/.vscode/.venv/a.py \
        wu/.venv/pyvenv.cfg wu/.venv/Lib/a.py wu/.venv/Scripts/activate_this.py";
    let notes = gets_rows(files, "li/.vscode/a.c li/.vscode/b.c wu");
    assert!(!notes.contains("gets no line"), "{notes}");
}

#[test]
fn a_source_in_vscode_is_judged_in_each_named_folder() {
    let student = with_files(&["wu/.vscode/a.c"]).with("li/.vscode/a.c", edited("distance.c", &[]));
    let run = student.check(&["distance", "li", "wu"]).assert();
    run.code(1).stdout("li/.vscode/a.c\tAccepted\t\nwu/.vscode/a.c\tCompile Error\tcompile\n");
}

#[test]
fn the_lines_that_vs_code_ran_are_no_source() {
    let files = "li/a.cpp li/hw.exe li/报告.docx li/tempCodeRunnerFile.cpp li/tempCodeRunnerFile.exe \
        tempCodeRunnerFile.py tempCodeRunnerFile.exe wu/.vscode/tempCodeRunnerFile.c";
    let notes = gets_rows(files, "li/a.cpp wu");
    assert!(!notes.contains("tempCodeRunnerFile"), "{notes}");
}

#[test]
fn a_hidden_source_gets_a_row_with_a_hint() {
    let files = ".sun.c ._wu.c wu.c .clang-format .old.c/a.c li/.CPP li/._.CPP";
    let notes = gets_rows(files, ".sun.c li/.CPP wu.c");
    assert_eq!(notes.matches("` counts as a hidden file\nhint: rename it").count(), 2, "{notes}");
}

#[test]
fn the_link_with_which_emacs_marks_an_open_file_gets_nothing() {
    let student = with_files(&[".#wu.c"]).with("li/main.c", edited("distance.c", &[]));
    symlink("li@laptop.4711:1700000000", student.path("li/.#main.c")).unwrap();
    let run = student.check(&["distance", "."]).assert();
    run.code(0).stdout("./li/main.c\tAccepted\t\n").stderr(contains(".#").not());
}

#[test]
fn a_file_that_is_named_is_checked_whatever_its_name() {
    let names = [".sun.c", ".c", "._wu.c", "tempCodeRunnerFile.c"];
    let run = with_files(&names).check(&["distance"]).args(names).assert();
    run.code(1).stdout(names.map(|name| format!("{name}\tCompile Error\tcompile\n")).concat());
}

#[test]
fn a_subfolder_or_a_named_folder_with_one_source_is_one_students_work() {
    let student = with_files(&["A/li/a.c", "A/li/hw.exe", "A/wu/a.c", "A/wu/hw.sln"]);
    for args in [&["A"][..], &["A/li", "A/wu"]] {
        let (names, notes) = rows(&student, args);
        assert_eq!(names, ["A/li/a.c", "A/wu/a.c"]);
        assert!(!notes.contains("hw."), "{notes}");
    }
}

#[test]
fn a_programs_row_gives_the_status_2() {
    let student = with_files(&["li.exe"]).with("wu.c", edited("distance.c", &[]));
    let run = student.check(&["distance", "."]).assert();
    run.code(2).stdout("./li.exe\tNot Checked\t\n./wu.c\tAccepted\t\n");
}

#[test]
fn a_program_beside_no_source_has_a_row_or_its_folder_has() {
    let student = with_files(&["A/li.exe", "A/wu.zip", "B/he.exe", "C/pch.cpp"]);
    assert_eq!(rows(&student, &["."]).0, ["./A/li.exe", "./A/wu.zip", "./B", "./C"]);
}

#[test]
fn a_program_with_its_source_or_with_a_tools_name_gets_no_row() {
    let files = "li.c li.exe li.o li.dev wu.java wu.class Main.class Main$1.class a.exe a.out \
        Makefile.win boardjudge.exe";
    let student = with_files(&Vec::from_iter(files.split(' ')));
    assert_eq!(rows(&student, &["."]).0, ["./li.c", "./wu.java"]);
}

/// Requires one row for a student with these files, which is for the first of them.
fn is_one_row(files: &str) {
    for own in ["class/li", "class/一组/li/作业"] {
        let paths = Vec::from_iter(files.split_whitespace().map(|name| format!("{own}/{name}")));
        let others = with_files(&["class/he.c", "class/wu/a.c"]);
        let student = paths.iter().fold(others, |student, path| student.with(path, ""));
        let mut names = rows(&student, &["class"]).0;
        names.retain(|name| !["class/he.c", "class/wu/a.c"].contains(&name.as_str()));
        assert_eq!(names, paths[..1]);
    }
}

tests! {
    a_project_of_visual_studio_2010: is_one_row(
        "Hw/Hw.cpp Hw/StdAfx.cpp Hw/stdafx.h Hw/targetver.h Hw/ReadMe.txt Hw/Hw.vcxproj
         Hw/Hw.vcxproj.filters Hw/Debug/stdafx.obj Hw/Debug/Hw.log Hw.sln Hw.sdf Hw.suo
         Debug/Hw.exe Debug/Hw.pdb ipch/hw-1f2e/hw-3d4c.ipch"
    ),
    a_project_of_visual_studio_2022: is_one_row(
        "Hw/main.cpp Hw/pch.cpp Hw/pch.h Hw/Hw.vcxproj Hw/Hw.vcxproj.user Hw/x64/Debug/main.obj
         Hw/Hw/x64/Debug/Hw.tlog/link.read.1.tlog Hw.sln .vs/Hw/v17/.suo x64/Debug/Hw.exe"
    ),
    a_project_of_eclipse: is_one_row(
        "src/hw/Main.java src/hw/package-info.java src/module-info.java bin/hw/Main.class
         bin/module-info.class .classpath .project .settings/org.eclipse.jdt.core.prefs"
    ),
    a_project_of_vs_code: is_one_row(
        "hw.cpp .vscode/tasks.json output/hw.exe build/Debug/outDebug.exe
         hw.dSYM/Contents/Info.plist hw.dSYM/Contents/Resources/DWARF/hw"
    ),
    a_project_of_dev_cpp: is_one_row("main.cpp main.o 项目1.dev 项目1.exe 项目1.layout Makefile.win"),
    a_project_of_clion: is_one_row(
        "main.cpp CMakeLists.txt cmake-build-debug/hw.exe cmake-build-debug-mingw/hw.exe
         cmake-build-relwithdebinfo/Testing/Temporary/LastTest.log
         cmake-build-relwithdebinfo/CMakeFiles/3.28/CompilerIdC/CMakeCCompilerId.c"
    ),
    a_project_of_xcode: is_one_row(
        "hw/main.cpp hw.xcodeproj/project.pbxproj
         hw.xcodeproj/project.xcworkspace/contents.xcworkspacedata
         hw.xcodeproj/xcuserdata/li.xcuserdatad/xcschemes/xcschememanagement.plist"
    ),
    a_source_in_a_tools_folder_keeps_its_row: is_one_row("output/hw.cpp output/hw.exe"),
}

#[test]
fn a_tools_folder_with_no_row_gets_at_most_one_note() {
    let files = "li/a.c li/Debug/a.pch li/Debug/a.log li/Debug/sub/b.log li/Release/a.obj \
        li/build/CMakeFiles/probe.c li/build/CMakeCache.txt \
        wu/out/a.c wu/out/a.log wu/out/sub/b.log wu/out/sub/c.log";
    let notes = gets_rows(files, "li/a.c wu/out/a.c");
    let named =
        notes.lines().filter_map(|line| line.strip_prefix("note: `class/")?.split('`').next());
    assert_eq!(Vec::from_iter(named), ["li/Debug", "li/build", "wu/out/sub", "wu/out/a.log"]);
}

#[test]
fn a_first_level_folder_gets_a_row_whoever_made_it() {
    let student = with_files(&[
        "A/li/venv/pyvenv.cfg",
        "A/li/venv/lib/a.py",
        "A/wu/pyvenv.cfg",
        "A/bin/.keep",
        "B/b.c",
        "B/b.pdf",
        "B/Debug/b.obj",
    ]);
    assert_eq!(rows(&student, &["A"]).0, ["A/bin", "A/li", "A/wu"]);
    assert_eq!(rows(&student, &["A/li", "B"]).0, ["A/li", "B/b.c"]);
}

#[test]
fn the_reports_of_earlier_runs_are_no_students() {
    let student = with_files(&["a.c", "b.docx", "li/b.c"]);
    for (folder, locale) in [("r1", "en"), ("r2", "zh"), ("r3", "en")] {
        let (names, notes) = rows(&student, &["--reports", folder, "--locale", locale, "."]);
        assert_eq!(names, ["./a.c", "./b.docx", "./li/b.c"]);
        assert!(!notes.contains("r1"), "{notes}");
    }
    // A copy of the table hides no student.
    let student = student.with("he/docs/a.docx", "").with("wu/hw/a.exe", "");
    for folder in ["he", "li", "wu"] {
        fs::copy(student.path("r1/summary.csv"), student.path(folder).join("summary.csv")).unwrap();
    }
    assert_eq!(rows(&student, &["."]).0, ["./a.c", "./b.docx", "./he", "./li/b.c", "./wu/hw"]);
}

#[test]
fn more_archives_and_a_source_in_a_python_environment_get_a_line() {
    let student = with_files(&["1.tar.xz", "2.tar.bz2", "3/pyvenv.cfg", "3/a.c", "3/Lib/b.c"]);
    student.check(&["distance", "."]).assert().code(2).stdout(
        "./1.tar.xz\tNot Checked\t\n./2.tar.bz2\tNot Checked\t\n./3/a.c\tCompile Error\tcompile\n",
    );
}

// In each of these names, `@` stands for the student.
const SOURCES: [&str; 3] = ["@.c", "@.cpp", "@.py"];
const STAND_INS: [&str; 4] = ["@.zip", "@.rar", "@.c.txt", ".@.c"];
const DOCUMENTS: [&str; 6] = ["@.txt", "@.docx", "@.pdf", "@.ipynb", "@.html", "@"];
const BY_PRODUCTS: [&str; 8] =
    ["@.exe", "@.sln", "@.dev", "@.class", "@.o", "@.dsw", "@.suo", "Main_@.class"];

/// The one file that a student of a random class has sent.
#[derive(Debug)]
struct Sent {
    student: &'static str,
    group: &'static str,
    /// The student's own folder in the group, if there is one.
    own: &'static str,
    file: &'static str,
}

impl Sent {
    fn random(student: &'static str, rng: &mut Pcg64Mcg) -> Sent {
        let group = *["class", "class/hw1", "class/hw1/一组", "class/hw2"].choose(rng).unwrap();
        let owns = ["", "", "", "@/", "@/", "@/src/", "@/.vscode/", "@/src/.venv/", "@/.idea/"];
        let files = [&SOURCES[..], &SOURCES, &STAND_INS, &DOCUMENTS, &BY_PRODUCTS].concat();
        Sent { student, group, own: owns.choose(rng).unwrap(), file: files.choose(rng).unwrap() }
    }

    fn beside(&self, file: &str) -> String {
        format!("{}/{}{file}", self.group, self.own).replace('@', self.student)
    }

    fn path(&self) -> String {
        self.beside(self.file)
    }

    fn is_loose(&self, kinds: &[&str]) -> bool {
        self.own.is_empty() && kinds.contains(&self.file)
    }
}

fn random_classes() -> impl Iterator<Item = (Student, Vec<Sent>)> {
    let mut rng = Pcg64Mcg::seed_from_u64(40);
    (0..300).map(move |_| {
        let names = ["Bin", "he", "li", "sun", "wu", "yang", "zhao"];
        let names = &names[..rng.random_range(1..=names.len())];
        let all = Vec::from_iter(names.iter().map(|&name| Sent::random(name, &mut rng)));
        (with_files(&Vec::from_iter(all.iter().map(Sent::path))), all)
    })
}

#[test]
fn in_random_classes_only_a_loose_file_in_a_subfolder_with_at_most_one_source_may_lack_a_row() {
    for (class, all) in random_classes() {
        let (names, notes) = rows(&class, &["class"]);
        let sources = Vec::from_iter(all.iter().filter(|sent| SOURCES.contains(&sent.file)));
        for sent in &all {
            let (path, group) = (sent.path(), sent.group);
            let has_row = names.iter().any(|name| name.contains(sent.student));
            let in_group = sources.iter().filter(|source| source.group.starts_with(group));
            let is_as_the_manual_says = match in_group.count() {
                _ if SOURCES.contains(&sent.file) => names.contains(&path),
                _ if group == "class" => has_row,
                0 | 1 if sent.is_loose(&DOCUMENTS) => {
                    notes.contains(&format!("`{path}` gets no line"))
                }
                1 if sent.is_loose(&BY_PRODUCTS) => !has_row,
                0 if sent.is_loose(&BY_PRODUCTS) => {
                    has_row || notes.contains(&format!("`{group}` holds no source file"))
                }
                _ => has_row,
            };
            assert!(is_as_the_manual_says, "{path}: {all:?}\n{names:?}");
        }
    }
}

#[test]
fn in_random_classes_what_tools_leave_beside_a_source_changes_no_row() {
    let files = "@.dsp @.ncb @.opt @.plg @.sdf @.vcxproj.filters @.vcxproj.user ._@.c .#@.c \
        tempCodeRunnerFile.cpp Main.class Main$1.class .history/@.c .vscode/tasks.json \
        .venv/Lib/a.py .idea/@.iml";
    // Directly in the class's folder, any folder that is not hidden gets a row.
    let folders = "bin/@.exe cmake-build-wsl/@.log cmake-build-wsl/CMakeFiles/probe.c";
    for (mut class, all) in random_classes() {
        let before = rows(&class, &["class"]).0;
        for sent in all.iter().filter(|sent| SOURCES.contains(&sent.file)) {
            let folders = if sent.group == "class" && sent.own.is_empty() { "" } else { folders };
            for file in files.split_whitespace().chain(folders.split_whitespace()) {
                class = class.with(&sent.beside(file), "?");
            }
        }
        assert_eq!(rows(&class, &["class"]).0, before, "{all:?}");
    }
}
