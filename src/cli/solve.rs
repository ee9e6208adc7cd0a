//! The two solving commands: each connects its input and output to a problem.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use clap::Args;

use super::Mode;
use crate::distance::{self, Pairs};
use crate::fast;
use crate::input::{Format, InputError, InputFile};
use crate::liuzichong::{self, Games, OnIllegal};
use crate::terminal::{Stdout, is_closed_pipe, print_to_stderr, quote};

pub const DISTANCE_HELP: &str = "\
Input:
  The first line is a count. Then come that many pairs of squares, from a1 to
  h8. If there is no count, pairs are read until the input ends.

Output:
  Each pair gets one line with the fewest moves for king, queen, rook and bishop
  on an empty board. Inf means that the bishop cannot get there.

Example:
  2
  a1 c3    ->    2 1 2 1
  f5 f8          3 1 1 Inf";

pub const LIUZICHONG_HELP: &str = "\
Input:
  There may be any number of games. A game is a count and then that many moves.
  A move is a piece (1 to 6 are black, 7 to 12 are white) and a direction
  (1 is up, 2 down, 3 left, 4 right).

Output:
  The board is printed after each game. An empty point is 0.

Example, in which 1 and 3 capture 10:
  starting board   input          #Case 1:
   11 10  9  8     2               11  0  9  8
   12  0  0  7     10 2     ->     12  0  0  7
    1  0  0  6     1 4              0  1  0  6
    2  3  4  5                      2  3  4  5";

#[derive(Args)]
struct Arguments {
    /// The input file. Without it, or with `-`, standard input is read.
    /// To end typed input, press Ctrl-D (on Windows, Ctrl-Z and then Enter).
    #[arg(verbatim_doc_comment)]
    file: Option<PathBuf>,
    /// Show how each answer is found
    #[arg(long)]
    explain: bool,
    /// Accept only input that has the judge's exact format and limits
    #[arg(long)]
    strict: bool,
}

impl Arguments {
    /// `None` for standard input.
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|file| file.as_os_str() != "-")
    }

    fn output(&self) -> Stdout {
        if self.explain { Stdout::styled() } else { Stdout::plain() }
    }

    fn format(&self) -> Format {
        if self.strict { Format::Strict } else { Format::Forgiving }
    }

    /// Names the file in an input error. It suggests the `other` mode if the refused value is
    /// typical of that mode. Once some good input has been read, there is no such mode.
    fn advise(&self, mut error: Error, other: Option<Mode>) -> Error {
        if let Some(error) = error.downcast_mut::<InputError>() {
            error.file = self.path().map(quote);
            match other {
                Some(Mode::Distance) if distance::is_typical(&error.refused) => {
                    error.hint = Some("if these are chess squares, run `boardjudge distance`")
                }
                Some(Mode::Liuzichong) if liuzichong::is_typical(&error.refused) => {
                    error.hint = Some("if these are Liuzichong moves, run `boardjudge liuzichong`")
                }
                _ => {}
            }
        }
        error
    }
}

#[derive(Args)]
pub struct DistanceArguments {
    #[command(flatten)]
    args: Arguments,
    /// With --strict: require Nowcoder's form, which has no count
    #[arg(long, requires = "strict")]
    no_count: bool,
}

#[derive(Args)]
pub struct LiuzichongArguments {
    #[command(flatten)]
    args: Arguments,
    /// Skip illegal moves, and report their number on standard error
    #[arg(long, conflicts_with = "strict")]
    skip_illegal: bool,
}

pub fn distance(DistanceArguments { args, no_count }: &DistanceArguments) -> Result<()> {
    let mut out = &args.output();
    let mut input = out.tie(InputFile::open(args.path())?);
    let pairs = if *no_count {
        Pairs::strictly_without_count(&mut input)
    } else {
        Pairs::new(&mut input, args.format())
    };
    let mut pairs = pairs.map_err(|error| args.advise(error, Some(Mode::Liuzichong)))?;
    let result = match args {
        Arguments { explain: true, .. } => distance::explain(&mut pairs, &mut out),
        Arguments { strict: true, .. } => distance::solve(&mut pairs, &mut out),
        _ => fast::distance::solve(&mut pairs, &mut out),
    };
    out.flush()?;
    result.map_err(|error| args.advise(error, (!pairs.is_under_way()).then_some(Mode::Liuzichong)))
}

pub fn liuzichong(LiuzichongArguments { args, skip_illegal }: &LiuzichongArguments) -> Result<()> {
    let on_illegal = if *skip_illegal { OnIllegal::Skip } else { OnIllegal::Stop };
    let mut out = &args.output();
    let mut input = out.tie(InputFile::open(args.path())?);
    let games = Games::new(&mut input, args.format(), on_illegal);
    let mut games = games.map_err(|error| args.advise(error, Some(Mode::Distance)))?;
    let result = match args {
        Arguments { explain: true, .. } => liuzichong::explain(&mut games, &mut out),
        Arguments { strict: true, .. } => liuzichong::solve(&mut games, &mut out),
        _ => fast::liuzichong::solve(&mut games, &mut out),
    };
    out.flush()?;
    if games.skipped().0 > 0 && !result.as_ref().is_err_and(is_closed_pipe) {
        print_to_stderr(format_args!("warning: skipped {}", games.skipped().of("illegal move")));
    }
    result.map_err(|error| args.advise(error, (!games.is_under_way()).then_some(Mode::Distance)))
}
