//! `cargo bench`: prints the tables of docs/performance.md, which gives the method.

mod measure;
#[path = "../../tests/cli/model.rs"]
mod model;
mod workload;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use measure::{Program, medians};
use workload::Workload;

const BINARY: &str = env!("CARGO_BIN_EXE_boardjudge");
const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
const MODES: [&str; 2] = ["distance", "liuzichong"];
const LAYOUTS: [(&str, &str); 3] = [("LF", "\n"), ("CRLF", "\r\n"), ("one line", " ")];

fn main() -> Result<()> {
    let workloads = [
        Workload::pairs("10,000,000 pairs", 10_000_000),
        Workload::games("10,000 games of 1,000 moves", 10_000, 1_000),
        Workload::games("1,000,000 games of 10 moves", 1_000_000, 10),
    ];
    throughput(&workloads)?;
    growth(&workloads)?;
    start_up()?;
    checking()
}

fn throughput(workloads: &[Workload]) -> Result<()> {
    header(&["Workload", "Layout", "Ours", "Tuned C / ours", "Plain C / ours", "`cat` / ours"]);
    let input = Path::new(SCRATCH).join("workload.in");
    for workload @ Workload { name, mode, .. } in workloads {
        let ours = Program::new(BINARY, &[mode]);
        let tuned = Program::new(baseline(mode, "tuned")?, &[]);
        let plain = Program::new(baseline(mode, "plain")?, &[]);
        let cat = Program::new("cat", &[]);
        for (layout, line_end) in LAYOUTS {
            fs::write(&input, (workload.head(1) + &workload.body).replace('\n', line_end))?;
            let answers = ours.output(&input)?;
            for other in [&tuned, &plain] {
                ensure!(other.output(&input)? == answers, "outputs differ on {name}, {layout}");
            }
            let against = |other: &Program, runs| {
                medians(runs, || {
                    let (theirs, ours) = (other.time(&input)?.cpu, ours.time(&input)?.cpu);
                    Ok([theirs / ours, ours * 1e3])
                })
            };
            // Enough pairs to outlast the slow spells of a shared machine.
            let [tuned, time] = against(&tuned, 101)?;
            let ([plain, _], [cat, _]) = (against(&plain, 3)?, against(&cat, 21)?);
            println!("| {name} | {layout} | {time:.0} ms | {tuned:.2} | {plain:.0} | {cat:.2} |");
        }
    }
    Ok(fs::remove_file(input)?)
}

fn growth(workloads: &[Workload]) -> Result<()> {
    header(&["Workload", "Peak memory", "At 10x the size", "Time at 10x / time"]);
    for workload @ Workload { name, mode, .. } in workloads {
        let ours = Program::new(BINARY, &[mode]);
        let [small, large, time] = medians(5, || {
            let (small, large) = (ours.weigh(workload, 1)?, ours.weigh(workload, 10)?);
            Ok([small.1 / 1024.0, large.1 / 1024.0, large.0 / small.0])
        })?;
        println!("| {name} | {small:.1} MiB | {large:.1} MiB | {time:.1} |");
    }
    Ok(())
}

fn start_up() -> Result<()> {
    let binaries = [install(BINARY, "usual")?, install(build_static()?, "linked")?];
    header(&["Sample", "Plain C", "Ours / plain C", "Static build / plain C"]);
    for mode in MODES {
        let sample = Path::new(PROJECT).join(format!("fixtures/{mode}/sample.in"));
        let plain = Program::new(install(baseline(mode, "plain")?, "plain")?, &[]);
        let builds = binaries.each_ref().map(|binary| Program::new(binary, &[mode]));
        for build in &builds {
            ensure!(build.output(&sample)? == plain.output(&sample)?, "outputs differ on {mode}");
        }
        let [time, usual, linked] = medians(1001, || {
            let plain = plain.time(&sample)?.wall;
            let (usual, linked) = (builds[0].time(&sample)?.wall, builds[1].time(&sample)?.wall);
            Ok([plain * 1e3, usual / plain, linked / plain])
        })?;
        println!("| {mode} | {time:.2} ms | {usual:.2} | {linked:.2} |");
    }
    Ok(())
}

fn checking() -> Result<()> {
    // The interpreter itself: a version manager's shim can take longer to start than Python does.
    let find = Program::new("python3", &["-c", "import sys; print(sys.executable, end='')"]);
    let nothing = Path::new("/dev/null");
    let python = String::from_utf8(find.output(nothing)?)?;
    header(&["`check`", "Plain C", "Python"]);
    for mode in MODES {
        let c = baseline(mode, "plain")?.display().to_string();
        let script = format!("{PROJECT}/benches/baselines/{mode}.py");
        let c = Program::new(BINARY, &["check", mode, "--", &c]);
        let python = Program::new(BINARY, &["check", mode, "--", &python, &script]);
        let [c, python] = medians(3, || Ok([c.time(nothing)?.wall, python.time(nothing)?.wall]))?;
        println!("| {mode} | {c:.1} s | {python:.1} s |");
    }
    Ok(())
}

fn header(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

fn baseline(mode: &str, kind: &str) -> Result<PathBuf> {
    let program = Path::new(SCRATCH).join(format!("{mode}_{kind}"));
    let source = format!("benches/baselines/{mode}_{kind}.c");
    build(Command::new("gcc").args(["-O2", &source, "-o"]).arg(&program))?;
    Ok(program)
}

fn build_static() -> Result<PathBuf> {
    let folder = Path::new(SCRATCH).join("static");
    let args = "rustc --release --quiet --bin boardjudge -- -C target-feature=+crt-static \
                -C relocation-model=static";
    build(Command::new(env!("CARGO")).args(args.split(' ')).env("CARGO_TARGET_DIR", &folder))?;
    Ok(folder.join("release/boardjudge"))
}

/// A copy, as users run one. The file that the linker has just written takes more page faults.
fn install(program: impl AsRef<Path>, name: &str) -> Result<PathBuf> {
    let copy = Path::new(SCRATCH).join(name);
    fs::copy(program, &copy)?;
    Ok(copy)
}

fn build(command: &mut Command) -> Result<()> {
    ensure!(command.current_dir(PROJECT).status()?.success(), "{command:?} failed");
    Ok(())
}
