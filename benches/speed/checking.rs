//! How long `check` keeps a student waiting.

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::measure::{Program, medians};
use crate::{BINARY, MODES, PROJECT, SCRATCH, header};

pub fn right_sources() -> Result<()> {
    header(&["Source to Accepted", "C", "Python", "Java"]);
    for mode in MODES {
        let mut row = format!("| {mode} |");
        for extension in ["c", "py", "java"] {
            let source = format!("{PROJECT}/tests/solutions/{mode}.{extension}");
            let check = Program::new(BINARY, &["check", mode, &source]);
            let [time] = medians(5, || Ok([check.time(Path::new("/dev/null"))?.wall]))?;
            row += &format!(" {time:.1} s |");
        }
        println!("{row}");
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
    header(&["C++ with `bits/stdc++.h`", "To Accepted", "That / its own `-O2` compile"]);
    let distance = [
        ("<stdio.h>", "<bits/stdc++.h>"),
        (r#"scanf("%s%s", from, to)"#, "std::string from, to; std::cin >> from >> to"),
    ];
    let liuzichong = [
        ("<cstdio>", "<bits/stdc++.h>"),
        (r#"scanf("%d%d", &piece, &direction) == 2"#, "cin >> piece >> direction"),
    ];
    for (mode, solution, edits) in
        [("distance", "distance.c", distance), ("liuzichong", "liuzichong.cpp", liuzichong)]
    {
        let source = edited(solution, "typical.cpp", &edits)?;
        let compile =
            Program::new("g++", &["-O2", "-w", &source, "-o", &format!("{SCRATCH}/typical")]);
        let check = Program::new(BINARY, &["check", mode, &source]);
        let [time, ratio] = medians(11, || {
            let nothing = Path::new("/dev/null");
            let (compile, check) = (compile.time(nothing)?.wall, check.time(nothing)?.wall);
            Ok([check, check / compile])
        })?;
        println!("| {mode} | {time:.1} s | {ratio:.2} |");
    }
    Ok(())
}

/// With `BOARDJUDGE_BASELINE`, each wrong rule is also timed with the binary that it names.
pub fn failures() -> Result<()> {
    let baseline = env::var("BOARDJUDGE_BASELINE").ok();
    header(&["C source to its report", "Time", "That / the baseline's"]);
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
        let time_of = |binary: &str| {
            let start = Instant::now();
            let report = Command::new(binary).args(["check", mode, &source]).output()?.stdout;
            ensure!(String::from_utf8(report)?.contains(cause), "{name} does not get {cause}");
            Ok(start.elapsed().as_secs_f64())
        };
        let other = baseline.as_deref().filter(|_| cause == "(rule)");
        let [time, ratio] = medians(if cause == "(rule)" { 11 } else { 3 }, || {
            let time = time_of(BINARY)?;
            Ok([time, time / other.map_or(Ok(time), time_of)?])
        })?;
        let ratio = other.map(|_| format!("{ratio:.2} ")).unwrap_or_default();
        println!("| {name} | {time:.1} s | {ratio}|");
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

pub fn cores() -> Result<()> {
    header(&["Checking", "On two cores", "One core / two cores"]);
    let small = [("range(int(input()))", "range(int(input()))[:20]")];
    let small = edited("distance.py", "twenty.py", &small)?;
    let right = format!("{PROJECT}/tests/solutions/distance.py");
    let wrong = edited("distance.py", "wrong.py", &[("max(", "min(")])?;
    let wrong_cpp = [("<stdio.h>", "<bits/stdc++.h>"), ("x > y ? x : y", "x + y")];
    let wrong_cpp = edited("distance.c", "wrong.cpp", &wrong_cpp)?;
    for (name, sources, status) in [
        ("A class of 8, right Python", vec![right.as_str(); 8], 0),
        ("A class of 8, wrong Python", vec![&wrong; 8], 1),
        ("A class of 4, wrong C++", vec![&wrong_cpp; 4], 1),
        ("Right Python with room for only 20 pairs", vec![&small], 0),
    ] {
        let time_on = |cores| {
            let args = [&["-c", cores, BINARY, "check", "distance"], &sources[..]].concat();
            let start = Instant::now();
            ensure!(
                Command::new("taskset").args(args).output()?.status.code() == Some(status),
                "{name} gets another status"
            );
            Ok(start.elapsed().as_secs_f64())
        };
        let [time, ratio] = medians(5, || {
            let (one, two) = (time_on("0")?, time_on("0,1")?);
            Ok([two, one / two])
        })?;
        println!("| {name} | {time:.1} s | {ratio:.2} |");
    }
    Ok(())
}
