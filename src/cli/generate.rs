//! `generate`: random, legal input.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use anyhow::Result;
use clap::Args;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::Mode;
use crate::terminal::{Stdout, print_to_stderr, tr};
use crate::{distance, liuzichong};

pub fn help() -> String {
    super::examples_for_two_shells()
        + "
  boardjudge generate liuzichong --seed 1 --cases 5 --moves 10 > games.in
  boardjudge generate distance | Set-Content -Encoding ascii pairs.in"
}

#[derive(Args)]
pub struct Arguments {
    #[arg(help = super::mode_help())]
    mode: Mode,
    #[arg(long, value_name = "N")]
    #[arg(help = tr!("The same number gives the same output [default: a random one, which is shown]", "随机种子；种子相同，输出就相同 [默认：随机选一个，并显示出来]"))]
    seed: Option<u64>,
    #[arg(long, value_name = "N")]
    #[arg(help = tr!("How many pairs or games to print [default: 20 pairs, 200 games]", "生成多少组 [默认：棋盘上的距离 20 组，六子冲 200 组]"))]
    cases: Option<u64>,
    #[arg(long, value_name = "N")]
    #[arg(help = tr!("How many moves each game has (liuzichong only) [default: 1 to 30]", "每组走多少步（只用于六子冲）[默认：1 到 30 步]"))]
    moves: Option<u64>,
}

impl Arguments {
    pub fn conflict(&self) -> Option<String> {
        let conflicts = self.moves.is_some() && self.mode == Mode::Distance;
        conflicts.then(|| {
            tr!(
                "--moves is for liuzichong only; --cases counts the pairs",
                "--moves 只能用于 liuzichong；组数请用 --cases 指定"
            )
        })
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
