//! One function for each command: it connects the arguments and the streams to a problem.

mod solve;

use std::fs;
use std::io::Write;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;

use crate::check::{self, Program};
use crate::cli::{Checking, Cli, Generating, Language, Mode};
use crate::escape::quote;
use crate::output::{Output, is_closed_pipe, tell};
use crate::{distance, liuzichong, random};
pub use solve::{distance, liuzichong};

pub fn source(mode: Mode, language: Language) -> Result<()> {
    Output::plain().print(match (mode, language) {
        (Mode::Distance, Language::Rust) => distance::submission::RUST,
        (Mode::Distance, Language::C) => distance::submission::C,
        (Mode::Liuzichong, Language::Rust) => liuzichong::submission::RUST,
        (Mode::Liuzichong, Language::C) => liuzichong::submission::C,
    })
}

pub fn generate(args: Generating) -> Result<()> {
    let seed = args.seed.unwrap_or_else(|| {
        let seed = random::fresh_seed();
        tell(format_args!("seed: {seed}"));
        seed
    });
    let (mut rng, mut out) = (random::seeded(seed), &Output::plain());
    match args.mode {
        Mode::Distance => distance::generate(&mut rng, args.cases, &mut out)?,
        Mode::Liuzichong => liuzichong::generate(&mut rng, args.cases, args.moves, &mut out)?,
    }
    Ok(out.flush()?)
}

/// Returns whether the program was accepted.
pub fn check(args: Checking) -> Result<bool> {
    let program = Program::new(args.command, args.time_limit)?;
    let mut rng = random::seeded(args.seed);
    let finding = match args.mode {
        Mode::Distance => check::check::<distance::Suite>(&program, &mut rng)?,
        Mode::Liuzichong => check::check::<liuzichong::Suite>(&program, &mut rng)?,
    };
    // The report and the file are each worth having if the other fails.
    let printed = Output::styled().print(&finding.report);
    if let (Some(path), Some(input)) = (args.save, &finding.failing_input) {
        fs::write(&path, input).with_context(|| format!("cannot write {}", quote(&path)))?;
    }
    match printed {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(finding.failing_input.is_none()),
    }
}

pub fn completions(shell: Shell) -> Result<()> {
    // Through memory, because `generate` panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_BIN_NAME"), &mut script);
    Output::plain().print(script)
}
