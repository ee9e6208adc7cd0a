//! One function for each command: it connects the arguments and the streams to a problem.

mod check;
mod export;
mod solve;

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::{Cli, Generating, Lang, Mode};
use crate::terminal::{Output, tell};
use crate::{distance, liuzichong, random};
pub use check::check;
pub use export::export;
pub use solve::{distance, liuzichong};

pub fn source(mode: Mode, language: Lang) -> Result<()> {
    Output::plain().print(match (mode, language) {
        (Mode::Distance, Lang::Rust) => distance::submission::RUST,
        (Mode::Distance, Lang::C | Lang::Cpp) => distance::submission::C,
        (Mode::Liuzichong, Lang::Rust) => liuzichong::submission::RUST,
        (Mode::Liuzichong, Lang::C | Lang::Cpp) => liuzichong::submission::C,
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

pub fn completions(shell: Shell) -> Result<()> {
    // Through memory, because `generate` panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_BIN_NAME"), &mut script);
    Output::plain().print(script)
}
