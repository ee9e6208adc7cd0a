//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Args, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use crate::escape::escape;

/// Solves two online-judge problems: chessboard distance and Liuzichong
#[derive(Parser)]
#[command(version, bin_name = "boardjudge", after_help = OVERVIEW)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)] // Building only the chosen command's arguments starts sooner.
pub enum Command {
    /// Solve chessboard distance (POJ 1657)
    #[command(after_help = DISTANCE)]
    Distance(Solving),

    /// Solve Liuzichong (Nowcoder contest 67, problem C)
    #[command(after_help = LIUZICHONG)]
    Liuzichong {
        #[command(flatten)]
        solving: Solving,
        /// Ignore illegal moves; count them on standard error
        #[arg(long)]
        skip_illegal: bool,
    },

    /// Print a one-file solution to submit to a judge
    #[command(after_help = SOURCE)]
    Source {
        /// The problem
        mode: Mode,
        /// POJ needs c
        #[arg(long, default_value = "rust")]
        lang: Language,
    },

    /// Print random, legal input
    #[command(after_help = GENERATE)]
    Generate(Generating),

    /// Test your own solution, and show a small input on which it fails
    #[command(after_help = CHECK)]
    Check(Checking),

    /// Print a script that completes these commands in your shell
    #[command(after_help = COMPLETIONS)]
    Completions {
        /// The shell
        shell: Shell,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Mode {
    Distance,
    Liuzichong,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    Rust,
    C,
}

#[derive(Args)]
pub struct Solving {
    /// The input; standard input if absent or `-` (end typing with Ctrl-D,
    /// or on Windows with Ctrl-Z and Enter)
    #[arg(verbatim_doc_comment)]
    pub file: Option<PathBuf>,
    /// Show the reasoning in place of the plain answers
    #[arg(long)]
    pub explain: bool,
}

#[derive(Args)]
pub struct Generating {
    /// The problem
    pub mode: Mode,
    /// Fixes the draw [default: random, shown on standard error]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many pairs or games [default: 20 pairs, 200 games]
    #[arg(long, value_name = "N")]
    pub cases: Option<u64>,
    /// Each game's length; liuzichong only [default: 1 to 30]
    #[arg(long, value_name = "N")]
    pub moves: Option<u64>,
}

#[derive(Args)]
pub struct Checking {
    /// The problem
    pub mode: Mode,
    /// Draws other random tests
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// The time allowed for each run
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pub time_limit: Duration,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// The command that runs your solution, with its arguments
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    pub command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

/// Parses the arguments. The error may also be a request for help or the version.
pub fn parse() -> Result<Command, clap::Error> {
    let Cli { command } = Cli::try_parse().map_err(|error| {
        // clap quotes a bad argument as it is, so have it refuse an escaped copy.
        let escaped = |argument: OsString| escape(argument.as_encoded_bytes());
        Cli::try_parse_from(std::env::args_os().map(escaped)).err().unwrap_or(error)
    })?;
    if let Command::Generate(Generating { mode: Mode::Distance, moves: Some(_), .. }) = command {
        let mut usage = Generating::augment_args(clap::Command::new("boardjudge generate"));
        let message = "--moves is for liuzichong only; --cases counts the pairs";
        return Err(usage.error(ErrorKind::ArgumentConflict, message));
    }
    Ok(command)
}

const OVERVIEW: &str = "\
Exit status:
  0  done
  1  the input is wrong, or `check` found a failure
  2  the job could not be done: wrong usage, unreadable file, failed write";

const DISTANCE: &str = "\
Input:
  A count, then that many pairs of squares, a1 to h8. Without the count, pairs
  run to the end of the input.

Output:
  A line for each pair: the fewest moves for king, queen, rook and bishop on an
  empty board, or Inf where the bishop cannot arrive.

Example:
  2
  a1 c3    ->    2 1 2 1
  f5 f8          3 1 1 Inf";

const LIUZICHONG: &str = "\
Input:
  Any number of games. Each is a count, then that many moves: a piece (1 to 6
  black, 7 to 12 white) and a direction (1 up, 2 down, 3 left, 4 right).

Output:
  The board after each game, with 0 for an empty point.

Example, in which 1 and 3 capture 10:
  opening board    input          #Case 1:
   11 10  9  8     2               11  0  9  8
   12  0  0  7     10 2     ->     12  0  0  7
    1  0  0  6     1 4              0  1  0  6
    2  3  4  5                      2  3  4  5";

const SOURCE: &str = "\
The Rust builds on 1.41 or later, and the C as C89 or C++98.

Examples, the second for PowerShell, whose > may write UTF-16:
  boardjudge source distance --lang c > distance.c
  boardjudge source distance --lang c | Set-Content -Encoding ascii distance.c";

const GENERATE: &str = "\
Example:
  boardjudge generate liuzichong --seed 1 --cases 5 --moves 10 > games.in";

const CHECK: &str = "\
Your solution reads standard input and writes standard output, as on the judge.

Examples:
  boardjudge check distance -- ./a.out
  boardjudge check liuzichong --save failing.in -- python3 main.py";

const COMPLETIONS: &str = "\
Put one of these lines in your shell's profile:
  source <(boardjudge completions bash)
  boardjudge completions powershell | Out-String | Invoke-Expression";
