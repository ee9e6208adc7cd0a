//! How much time a right Java program needs for all the exported tests together.

use std::fs;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{hint, thread};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::measure::{Program, medians};
use crate::{BINARY, PROJECT, build, header};

/// On a busy judge, so many other programs want the cores.
const OTHERS: usize = 4;

pub fn java() -> Result<()> {
    header(&["Tests", "CPU time", "By the clock", "CPU time, busy", "By the clock, busy"]);
    for words in [&["distance"][..], &["distance", "--no-count"], &["liuzichong"]] {
        let folder = TempDir::new()?;
        let (source, tests) = (folder.path().join("Main.java"), folder.path().join("tests"));
        let mut text = fs::read_to_string(format!("{PROJECT}/tests/solutions/{}.java", words[0]))?;
        if words.contains(&"--no-count") {
            text = text.replace("int count = in.nextInt(); count > 0; count--", "; in.hasNext();");
        }
        fs::write(&source, text)?;
        build(Command::new("javac").arg(&source))?;
        build(Command::new(BINARY).arg("export").args(words).arg(&tests))?;
        let files = 1..=fs::read_dir(&tests)?.count() / 2;
        let inputs = Vec::from_iter(files.map(|number| tests.join(format!("{number}.in"))));

        let java = Program::new("java", &["-cp", &folder.path().to_string_lossy(), "Main"]);
        for input in &inputs {
            let right = fs::read(input.with_extension("out"))?;
            ensure!(java.output(input)? == right, "Java differs on {}", input.display());
        }
        let all = || {
            inputs.iter().try_fold([0.0; 2], |[cpu, wall], input| {
                java.time(input).map(|times| [cpu + times.cpu, wall + times.wall])
            })
        };
        let times = [medians(5, all)?, while_busy(|| medians(5, all))?];
        let cells = times.as_flattened().iter().map(|time| format!(" {time:.1} s |"));
        println!("| {} |{}", words.join(" "), String::from_iter(cells));
    }
    Ok(())
}

fn while_busy<T>(measure: impl FnOnce() -> T) -> T {
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..OTHERS {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    hint::spin_loop()
                }
            });
        }
        let result = measure();
        is_done.store(true, Ordering::Relaxed);
        result
    })
}
