//! `generate`: random, legal input.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use anyhow::Result;
use clap::Args;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::Mode;
use crate::terminal::{Stdout, print_to_stderr};
use crate::{distance, liuzichong};

pub const HELP: &str = "\
Examples (use the second in PowerShell, where > may write UTF-16):
  boardjudge generate liuzichong --seed 1 --cases 5 --moves 10 > games.in
  boardjudge generate distance | Set-Content -Encoding ascii pairs.in";

#[derive(Args)]
pub struct Arguments {
    /// The problem
    mode: Mode,
    /// The same number gives the same output [default: a random one, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many pairs or games to print [default: 20 pairs, 200 games]
    #[arg(long, value_name = "N")]
    cases: Option<u64>,
    /// How many moves each game has (liuzichong only) [default: 1 to 30]
    #[arg(long, value_name = "N")]
    moves: Option<u64>,
}

impl Arguments {
    pub fn conflict(&self) -> Option<&'static str> {
        let conflicts = self.moves.is_some() && self.mode == Mode::Distance;
        conflicts.then_some("--moves is for liuzichong only; --cases counts the pairs")
    }
}

pub fn run(args: &Arguments) -> Result<()> {
    let seed = args.seed.unwrap_or_else(|| {
        // The standard library keys its hashes from the system's randomness.
        let seed = RandomState::new().hash_one(());
        print_to_stderr(format_args!("seed: {seed}"));
        seed
    });
    // This generator gives the same numbers on every platform.
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let mut out = &Stdout::plain();
    match args.mode {
        Mode::Distance => distance::generate(&mut rng, args.cases, &mut out)?,
        Mode::Liuzichong => liuzichong::generate(&mut rng, args.cases, args.moves, &mut out)?,
    }
    Ok(out.flush()?)
}
