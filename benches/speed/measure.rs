//! Times and weighs other processes. Linux only.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

use crate::workload::Workload;

pub struct Program {
    path: PathBuf,
    args: Vec<String>,
}

/// In seconds.
#[derive(Clone, Copy)]
pub struct Times {
    pub cpu: f64,
    pub wall: f64,
}

impl Program {
    pub fn new(path: impl Into<PathBuf>, args: &[&str]) -> Program {
        let args = args.iter().map(|&arg| arg.to_owned()).collect();
        Program { path: path.into(), args }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        // Cargo's library path would send the loader through extra folders at every start.
        command.args(&self.args).env_remove("LD_LIBRARY_PATH");
        command
    }

    pub fn output(&self, input: &Path) -> Result<Vec<u8>> {
        let output = self.command().stdin(File::open(input)?).output()?;
        ensure!(output.status.success(), "{} failed", self.path.display());
        Ok(output.stdout)
    }

    /// One run with a file on standard input and the output thrown away.
    pub fn time(&self, input: &Path) -> Result<Times> {
        let mut command = self.command();
        command.stdin(File::open(input)?).stdout(Stdio::null());
        let (cpu, start) = (children_cpu()?, Instant::now());
        let status = command.status()?;
        let wall = start.elapsed().as_secs_f64();
        ensure!(status.success(), "{} failed", self.path.display());
        Ok(Times { cpu: children_cpu()? - cpu, wall })
    }

    /// Pipes in copies of a workload, and returns CPU seconds and peak memory in KiB.
    pub fn weigh(&self, workload: &Workload, copies: usize) -> Result<(f64, f64)> {
        let cpu = children_cpu()?;
        let mut child = self.command().stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
        let mut pipe = child.stdin.take().context("no pipe")?;
        pipe.write_all(workload.head(copies).as_bytes())?;
        for _ in 0..copies {
            pipe.write_all(workload.body.as_bytes())?;
        }
        // Read while the child waits for more input: getrusage would count our own peak too.
        let status = fs::read_to_string(format!("/proc/{}/status", child.id()))?;
        let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
        let peak = words.nth(1).context("no VmHWM")?.parse()?;
        drop(pipe);
        ensure!(child.wait()?.success(), "{} failed", self.path.display());
        Ok((children_cpu()? - cpu, peak))
    }
}

fn children_cpu() -> Result<f64> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

/// Takes a measurement `runs` times, and returns the median of each of its figures.
pub fn medians<const N: usize>(
    runs: usize,
    mut measure: impl FnMut() -> Result<[f64; N]>,
) -> Result<[f64; N]> {
    let mut samples = (0..runs).map(|_| measure()).collect::<Result<Vec<_>>>()?;
    Ok(std::array::from_fn(|figure| {
        samples.sort_by(|a, b| a[figure].total_cmp(&b[figure]));
        samples[runs / 2][figure]
    }))
}
