//! `cargo bench`: prints the tables of docs/performance.md, which gives the method.

mod checking;
mod exported;
mod measure;
#[path = "../../tests/cli/model.rs"]
mod model;
mod workload;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use measure::{Program, medians};
use workload::{LAYOUTS, Workload};

const BINARY: &str = env!("CARGO_BIN_EXE_boardjudge");
const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
const MODES: [&str; 2] = ["distance", "liuzichong"];

fn main() -> Result<()> {
    // `cargo test --all-targets` starts us too, but only `cargo bench` gives this flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    // `cargo bench -- checking` leaves out the tables of the solver, and `solving` the others.
    // `exported` gives only the last table.
    let is_asked = |part| std::env::args().any(|argument| argument == part);
    if is_asked("exported") {
        return exported::java();
    }
    if !is_asked("checking") {
        solving()?;
    }
    if is_asked("solving") {
        return Ok(());
    }
    checking::right_sources()?;
    checking::typical_cpp()?;
    checking::failures()?;
    checking::searches()?;
    checking::classes()?;
    exported::java()
}

/// Another build of ours to compare with.
fn other_release() -> Option<String> {
    std::env::var("BOARDJUDGE_BASELINE").ok()
}

fn solving() -> Result<()> {
    let workloads = [
        Workload::pairs("10,000,000 pairs", 10_000_000),
        Workload::games("10,000 games of 1,000 moves", 10_000, 1_000),
        Workload::games("1,000,000 games of 10 moves", 1_000_000, 10),
    ];
    if let Some(other) = other_release() {
        return against(&other, &workloads);
    }
    throughput(&workloads)?;
    general_reader(&workloads)?;
    growth(&workloads)?;
    start_up()
}

/// Our CPU time over that of another release, in every layout.
fn against(other: &str, workloads: &[Workload]) -> Result<()> {
    let input = Path::new(SCRATCH).join("workload.in");
    let binaries = [install(BINARY, "ours")?, install(other, "other")?];
    let names = workloads.iter().map(|workload| workload.name);
    header(&Vec::from_iter(["Ours / the baseline's"].into_iter().chain(names)));
    for (name, lay_out) in LAYOUTS {
        let mut row = format!("| {name} |");
        for workload @ Workload { mode, .. } in workloads {
            if let Some(text) = lay_out(&(workload.head(1) + &workload.body)) {
                fs::write(&input, text)?;
                let [ours, other] = binaries.each_ref().map(|binary| Program::new(binary, &[mode]));
                ensure!(ours.output(&input)? == other.output(&input)?, "{name} differs on {mode}");
                let [ratio] =
                    medians(101, || Ok([ours.time(&input)?.cpu / other.time(&input)?.cpu]))?;
                row += &format!(" {ratio:.2}");
            }
            row += " |";
        }
        println!("{row}");
    }
    Ok(fs::remove_file(input)?)
}

fn throughput(workloads: &[Workload]) -> Result<()> {
    let input = Path::new(SCRATCH).join("workload.in");
    // The other program's CPU time over ours, and ours in milliseconds.
    let compare = |mode, other: &Program, runs| {
        let ours = Program::new(BINARY, &[mode]);
        medians(runs, || {
            let (theirs, ours) = (other.time(&input)?.cpu, ours.time(&input)?.cpu);
            Ok([theirs / ours, ours * 1e3])
        })
    };
    let agreeing = |mode, kind| {
        let other = Program::new(baseline(mode, kind)?, &[]);
        let answers = Program::new(BINARY, &[mode]).output(&input)?;
        ensure!(other.output(&input)? == answers, "{kind} C differs on {mode}");
        Ok(other)
    };

    header(&Vec::from_iter(
        ["Tuned C / ours"].into_iter().chain(workloads.iter().map(|workload| workload.name)),
    ));
    for (name, lay_out) in LAYOUTS {
        let mut row = format!("| {name} |");
        for workload @ Workload { mode, .. } in workloads {
            let Some(text) = lay_out(&(workload.head(1) + &workload.body)) else {
                row += " |";
                continue;
            };
            fs::write(&input, text)?;
            // For the headline figures, enough pairs to outlast the slow spells of a shared machine.
            let runs = if ["LF", "CRLF"].contains(&name) { 101 } else { 21 };
            row += &format!(" {:.2} |", compare(mode, &agreeing(mode, "tuned")?, runs)?[0]);
        }
        println!("{row}");
    }

    header(&["With LF", "Ours", "Plain C / ours", "`cat` / ours"]);
    for workload @ Workload { name, mode, .. } in workloads {
        fs::write(&input, workload.head(1) + &workload.body)?;
        let [plain, _] = compare(mode, &agreeing(mode, "plain")?, 3)?;
        let [cat, time] = compare(mode, &Program::new("cat", &[]), 21)?;
        println!("| {name} | {time:.0} ms | {plain:.0} | {cat:.2} |");
    }
    Ok(fs::remove_file(input)?)
}

/// The input that no fast path takes. Plain C cannot read commas, so it gets the clean file.
fn general_reader(workloads: &[Workload]) -> Result<()> {
    let [clean, commas] = ["clean.in", "commas.in"].map(|name| Path::new(SCRATCH).join(name));
    header(&["Plain C / ours", "Commas for spaces", "`--strict`"]);
    for workload @ Workload { name, mode, .. } in workloads {
        let text = workload.head(1) + &workload.body;
        fs::write(&commas, text.replace(' ', ","))?;
        fs::write(&clean, text)?;
        let plain = Program::new(baseline(mode, "plain")?, &[]);
        let answers = plain.output(&clean)?;
        let ratio = |args: &[&str], input: &Path| {
            let ours = Program::new(BINARY, args);
            ensure!(ours.output(input)? == answers, "plain C differs on {args:?}");
            let [ratio] = medians(3, || Ok([plain.time(&clean)?.cpu / ours.time(input)?.cpu]))?;
            Ok(format!("{ratio:.2} "))
        };
        let mut strict = String::new();
        if workload.is_within_limits() {
            strict = ratio(&[mode, "--strict"], &clean)?;
        }
        println!("| {name} | {}| {strict}|", ratio(&[mode], &commas)?);
    }
    Ok([clean, commas].into_iter().try_for_each(fs::remove_file)?)
}

fn growth(workloads: &[Workload]) -> Result<()> {
    header(&[
        "Workload",
        "Peak memory",
        "Peak memory on 10 times the input",
        "CPU time on 10 times the input",
    ]);
    for workload @ Workload { name, mode, .. } in workloads {
        let ours = Program::new(BINARY, &[mode]);
        let [small, large, time] = medians(5, || {
            let (small, large) = (ours.weigh(workload, 1)?, ours.weigh(workload, 10)?);
            Ok([small.1 / 1024.0, large.1 / 1024.0, large.0 / small.0])
        })?;
        println!("| {name} | {small:.1} MiB | {large:.1} MiB | {time:.1} times as long |");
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
