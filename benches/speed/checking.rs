//! How long `check` keeps a student waiting.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::measure::{Program, medians};
use crate::{BINARY, MODES, PROJECT, SCRATCH, header, other_release};

/// The time of one command, which must print this text.
fn time_of(program: &str, args: &[&str], text: &str) -> Result<f64> {
    let start = Instant::now();
    let report = String::from_utf8(Command::new(program).args(args).output()?.stdout)?;
    ensure!(report.contains(text), "{args:?} does not give {text}:\n{report}");
    Ok(start.elapsed().as_secs_f64())
}

/// Prints a row: the time, that over a `reference`, and that over the baseline's time.
fn row(
    name: &str,
    turns: usize,
    time_with: impl Fn(&str) -> Result<f64>,
    reference: Option<&dyn Fn() -> Result<f64>>,
) -> Result<()> {
    let other = other_release();
    let [time, ratios @ ..] = medians(turns, || {
        let time = time_with(BINARY)?;
        let reference = reference.map_or(Ok(f64::NAN), |reference| reference())?;
        Ok([time, time / reference, time / other.as_deref().map_or(Ok(f64::NAN), &time_with)?])
    })?;
    let cells = ratios.iter().filter(|ratio| !ratio.is_nan()).map(|ratio| format!(" {ratio:.2} |"));
    println!("| {name} | {time:.1} s |{}", String::from_iter(cells));
    Ok(())
}

fn columns(names: &[&str]) {
    let last = other_release().map(|_| "That / the baseline's");
    header(&Vec::from_iter(names.iter().copied().chain(last)));
}

pub fn right_sources() -> Result<()> {
    columns(&["A right source", "To Accepted"]);
    for (extension, turns) in [("c", 21), ("py", 5), ("java", 5)] {
        for mode in MODES {
            let source = format!("{PROJECT}/tests/solutions/{mode}.{extension}");
            let check = |binary: &str| time_of(binary, &["check", mode, &source], "Accepted");
            row(&format!("{mode}.{extension}"), turns, check, None)?;
        }
    }
    Ok(())
}

/// A copy of a right solution with these edits, under this name.
fn edited(solution: &str, name: &str, edits: &[(&str, &str)]) -> Result<String> {
    let mut text = fs::read_to_string(format!("{PROJECT}/tests/solutions/{solution}"))?;
    for (old, new) in edits {
        ensure!(text.contains(old), "{solution} has no {old:?}");
        text = text.replace(old, new);
    }
    let path = format!("{SCRATCH}/{name}");
    fs::write(&path, text)?;
    Ok(path)
}

pub fn typical_cpp() -> Result<()> {
    columns(&["C++ with `bits/stdc++.h`", "Time", "That / one `-O2` compile"]);
    let distance = [
        ("<stdio.h>", "<bits/stdc++.h>"),
        (r#"scanf("%s%s", from, to)"#, "std::string from, to; std::cin >> from >> to"),
    ];
    let liuzichong = [
        ("<cstdio>", "<bits/stdc++.h>"),
        (r#"scanf("%d%d", &piece, &direction) == 2"#, "cin >> piece >> direction"),
    ];
    let typo = [distance[0], distance[1], ("&count);", "&count)")];
    let with = |queen| [distance[0], distance[1], ("straight || diagonal", queen)];
    for (name, solution, right, edits, verdict) in [
        ("distance", "distance.c", &distance, &distance[..], "Accepted"),
        ("liuzichong", "liuzichong.cpp", &liuzichong, &liuzichong, "Accepted"),
        ("A missing semicolon", "distance.c", &distance, &typo, "Compile Error"),
        ("A misspelt name", "distance.c", &distance, &with("straight || diagnal"), "not declared"),
        ("An undeclared `j`", "distance.c", &distance, &with("j"), "not declared"),
        (
            "An error that takes every build",
            "distance.c",
            &distance,
            &with("x[0]"),
            "invalid types",
        ),
    ] {
        let mode = solution.split('.').next().unwrap_or_default();
        let source = edited(solution, "typical.cpp", edits)?;
        let (right, program) = (edited(solution, "right.cpp", right)?, format!("{SCRATCH}/right"));
        let compile = Program::new("g++", &["-O2", "-w", &right, "-o", &program]);
        let compile = || Ok(compile.time(Path::new("/dev/null"))?.wall);
        row(
            name,
            11,
            |binary| time_of(binary, &["check", mode, &source], verdict),
            Some(&compile),
        )?;
    }
    Ok(())
}

pub fn failures() -> Result<()> {
    columns(&["C source to its report", "Time"]);
    for (name, mode, cause, edit) in [
        ("distance, a wrong rule", "distance", "(rule)", ("x == 0 || y == 0,", "x == 0,")),
        (
            "liuzichong, a missed capture",
            "liuzichong",
            "(rule)",
            ("capture(at % 4, 4, white);", ""),
        ),
        ("liuzichong, a wrong capture", "liuzichong", "(rule)", (" || !strchr(line, '.')", "")),
        (
            "distance, a hang",
            "distance",
            "(too-slow)",
            ("int straight", "while (x == 7 && y == 3); int straight"),
        ),
        (
            "liuzichong, a hang",
            "liuzichong",
            "(too-slow)",
            ("return 1;", "while (start == 3 && white); return 1;"),
        ),
    ] {
        let source = edited(&format!("{mode}.c"), "wrong.c", &[edit])?;
        let check = |binary: &str| time_of(binary, &["check", mode, &source], cause);
        row(name, if cause == "(rule)" { 11 } else { 3 }, check, None)?;
    }
    Ok(())
}

/// Each is one mistake of one token in a right solution.
pub fn searches() -> Result<()> {
    const ALL_HEADERS: (&str, &str) = ("<cstdio>", "<bits/stdc++.h>");
    header(&["`--find-fix`", "Median time to a find", "Longest"]);
    let c = [
        ("distance.c", "continue", "break"),
        ("distance.c", "x == 0 || y == 0,", "x == 0 && y == 0,"),
        ("distance.c", "x > y ? x : y", "x > y ? x : x"),
        ("liuzichong.c", "piece > 6", "piece >= 6"),
        ("liuzichong.c", "board[at] = 0", "board[at] == 0"),
    ];
    let python = [
        ("distance.py", "max(", "min("),
        ("distance.py", "straight or diagonal", "straight and diagonal"),
        ("distance.py", "% 2", "% 3"),
        ("liuzichong.py", "board[i] > 6", "board[i] >= 6"),
        ("liuzichong.py", "16, 4", "16, 5"),
    ];
    let cpp = [
        ("liuzichong.cpp", "<= 6", "< 6"),
        ("liuzichong.cpp", "count-- > 0", "count-- >= 0"),
        ("liuzichong.cpp", "o[r][2] == -s && o[r][3] == 0", "o[r][2] == -s && o[r][3] != 0"),
        ("liuzichong.cpp", "o[0][c] == -s &&", "o[0][c] == -s ||"),
        ("liuzichong.cpp", "capture(r, c - 1", "capture(r, c + 1"),
    ];
    for (name, mistakes, more) in [
        ("C", c, None),
        ("Python", python, None),
        ("C++ with `bits/stdc++.h`", cpp, Some(ALL_HEADERS)),
    ] {
        let mut times = Vec::new();
        for (solution, old, new) in mistakes {
            let source =
                edited(solution, solution, &Vec::from_iter(more.into_iter().chain([(old, new)])))?;
            let mode = solution.split('.').next().unwrap_or_default();
            let start = Instant::now();
            let report =
                Command::new(BINARY).args(["check", mode, "--find-fix", &source]).output()?.stdout;
            let is_found = String::from_utf8(report)?.contains("Fix (tried): Change");
            times.push(if is_found { start.elapsed().as_secs_f64() } else { f64::INFINITY });
        }
        times.sort_by(f64::total_cmp);
        println!("| {name} | {:.1} s | {:.1} s |", times[times.len() / 2], times[times.len() - 1]);
    }
    Ok(())
}

pub fn classes() -> Result<()> {
    columns(&["A class", "On two cores", "That / on one core"]);
    let right = |ending| format!("{PROJECT}/tests/solutions/distance.{ending}");
    let cpp = [("<stdio.h>", "<bits/stdc++.h>"), ("x > y ? x : y", "x + y")];
    for (name, size, source, verdict) in [
        ("16 right in C", 16, right("c"), "Accepted"),
        ("16 wrong in C", 16, edited("distance.c", "wrong.c", &cpp[1..])?, "rule"),
        ("4 wrong in C++", 4, edited("distance.c", "wrong.cpp", &cpp)?, "rule"),
        ("8 right in Python", 8, right("py"), "Accepted"),
        ("8 wrong in Python", 8, edited("distance.py", "wrong.py", &[("max(", "min(")])?, "rule"),
        ("4 right in Java", 4, right("java"), "Accepted"),
    ] {
        let time_on = |cores, binary: &str| {
            let args = [vec!["-c", cores, binary, "check", "distance"], vec![&source; size]];
            time_of("taskset", &args.concat(), verdict)
        };
        row(name, 5, |binary| time_on("0,1", binary), Some(&|| time_on("0", BINARY)))?;
    }
    Ok(())
}
