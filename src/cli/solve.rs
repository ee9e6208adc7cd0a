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
use crate::terminal::{Stdout, is_closed_pipe, print_to_stderr, quote, tr};

pub fn distance_help() -> String {
    let words = tr!(
        "\
Input:
  The first line is a count. Then come that many pairs of squares, from a1 to
  h8. If there is no count, pairs are read until the input ends.

Output:
  Each pair gets one line with the fewest moves for king, queen, rook and bishop
  on an empty board. Inf means that the bishop cannot get there.

Example:",
        "\
输入：
  第一行是组数。后面每组两个格子，从 a1 到 h8。
  如果没有组数，就一直读到输入结束。

输出：
  每组一行，依次是王、后、车、象在空棋盘上最少要走的步数。
  象走不到时输出 Inf。

例子："
    );
    words
        + "
  2
  a1 c3    ->    2 1 2 1
  f5 f8          3 1 1 Inf"
}

pub fn liuzichong_help() -> String {
    let words = tr!(
        "\
Input:
  There may be any number of games. A game is a count and then that many moves.
  A move is a piece (1 to 6 are black, 7 to 12 are white) and a direction
  (1 is up, 2 down, 3 left, 4 right).

Output:
  The board is printed after each game. An empty point is 0.

Example, in which 1 and 3 capture 10:
  starting board   input          #Case 1:",
        "\
输入：
  可以有任意多组。每组先给出步数，再给出每一步。
  每一步是棋子的编号（1 到 6 是黑方，7 到 12 是白方）和方向
  （1 上，2 下，3 左，4 右）。

输出：
  每组走完后输出棋盘，空位输出 0。

例子（1 和 3 吃掉了 10）：
  初始棋盘         输入           #Case 1:"
    );
    words
        + "
   11 10  9  8     2               11  0  9  8
   12  0  0  7     10 2     ->     12  0  0  7
    1  0  0  6     1 4              0  1  0  6
    2  3  4  5                      2  3  4  5"
}

#[derive(Args)]
struct Arguments {
    #[arg(help = tr!(
        "The input file. Without it, or with `-`, standard input is read.\n\
         To end typed input, press Ctrl-D (on Windows, Ctrl-Z and then Enter).",
        "输入文件。不写或者写 `-`，就从标准输入读。\n\
         手动输入时，按 Ctrl-D 结束（Windows 上按 Ctrl-Z 再按回车）。"
    ))]
    file: Option<PathBuf>,
    #[arg(long, help = tr!("Show how each answer is found", "讲解每个答案是怎么来的"))]
    explain: bool,
    #[arg(long)]
    #[arg(help = tr!("Accept only input that has the judge's exact format and limits", "只接受格式和范围完全符合题目要求的输入"))]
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
                    error.hint = Some(tr!(
                        "if these are chess squares, run `boardjudge distance`",
                        "如果这些是国际象棋的格子，请运行 `boardjudge distance`"
                    ))
                }
                Some(Mode::Liuzichong) if liuzichong::is_typical(&error.refused) => {
                    error.hint = Some(tr!(
                        "if these are Liuzichong moves, run `boardjudge liuzichong`",
                        "如果这些是六子冲的走法，请运行 `boardjudge liuzichong`"
                    ))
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
    #[arg(help = tr!("With --strict: require Nowcoder's form, which has no count", "和 --strict 一起用：要求牛客版的格式，第一行没有组数"))]
    #[arg(long, requires = "strict")]
    no_count: bool,
}

#[derive(Args)]
pub struct LiuzichongArguments {
    #[command(flatten)]
    args: Arguments,
    #[arg(help = tr!("Skip illegal moves, and report their number on standard error", "跳过不合法的走法，并在标准错误输出（stderr）里报告跳过了几步"))]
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
        let moves = games.skipped().of(&tr!("illegal move", "步不合法的走法"));
        print_to_stderr(tr!("warning: skipped {moves}", "警告：跳过了 {moves}"));
    }
    result.map_err(|error| args.advise(error, (!games.is_under_way()).then_some(Mode::Distance)))
}
