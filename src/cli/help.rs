//! The text below each command's `--help`.

pub const OVERVIEW: &str = "\
Exit status:
  0  done
  1  the input is wrong, or `check` found a failure
  2  the job could not be done: wrong usage, unreadable file, failed write";

pub const DISTANCE: &str = "\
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

pub const LIUZICHONG: &str = "\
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

pub const SOURCE: &str = "\
The Rust builds on 1.41 or later, and the C as C89 or C++98.

Examples, the second for PowerShell, whose > may write UTF-16:
  boardjudge source distance --lang c > distance.c
  boardjudge source distance --lang c | Set-Content -Encoding ascii distance.c";

pub const GENERATE: &str = "\
Examples, the second for PowerShell, whose > may write UTF-16:
  boardjudge generate liuzichong --seed 1 --cases 5 --moves 10 > games.in
  boardjudge generate distance | Set-Content -Encoding ascii pairs.in";

pub const EXPORT: &str = "\
Example:
  boardjudge export liuzichong tests";

pub const CHECK_USAGE: &str = "\
boardjudge check [OPTIONS] <MODE> <SOURCE>...
       boardjudge check [OPTIONS] <MODE> -- <PROGRAM> [ARG]...";

pub const CHECK: &str = r"Your solution reads standard input and writes standard output, as on the judge.

Examples, the last for Windows:
  boardjudge check distance main.cpp
  boardjudge check liuzichong --save failing.in main.py
  boardjudge check distance *.c *.cpp
  boardjudge check distance -- ./a.out
  boardjudge check distance -- .\a.exe";

pub const COMPLETIONS: &str = "\
Put one of these lines in your shell's profile:
  source <(boardjudge completions bash)
  boardjudge completions powershell | Out-String | Invoke-Expression";
