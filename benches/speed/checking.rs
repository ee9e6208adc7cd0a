//! How long `check` keeps a student waiting.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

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

pub fn failures() -> Result<()> {
    header(&["C source to its report", "A wrong rule", "A hang"]);
    let distance = [
        ("x == 0 || y == 0,", "x == 0,"),
        ("int straight", "while (x == 7 && y == 3); int straight"),
    ];
    let liuzichong = [
        ("capture(at % 4, 4, white);", ""),
        ("return 1;", "while (start == 3 && white); return 1;"),
    ];
    for (mode, edits) in [("distance", distance), ("liuzichong", liuzichong)] {
        let mut row = format!("| {mode} |");
        for (edit, cause) in edits.into_iter().zip(["(rule)", "(too-slow)"]) {
            let source = edited(&format!("{mode}.c"), "wrong.c", &[edit])?;
            let [time] = medians(3, || {
                let start = Instant::now();
                let report = Command::new(BINARY).args(["check", mode, &source]).output()?.stdout;
                ensure!(String::from_utf8(report)?.contains(cause), "{mode} does not get {cause}");
                Ok([start.elapsed().as_secs_f64()])
            })?;
            row += &format!(" {time:.1} s |");
        }
        println!("{row}");
    }
    Ok(())
}
