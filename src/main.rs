//! `boardjudge` solves two online-judge problems, and checks other people's solutions.
//!
//! This is the map of the crate. A folder imports only from the rows below its own.
//!
//! ```text
//! cli/                     a file for each command: its arguments, help and run
//! check/                   judges a program, and finds why it fails
//! suite/                   the tests of both problems, for `export` and `check`
//! fast/                    the fast paths of both problems
//! distance/  liuzichong/   the two solutions, which never import each other
//! input/                   bytes to values
//! terminal/                output, escaping and colours
//! ```
//!
//! To learn the solutions, read a problem's `rules.rs` and then its `solve.rs`.
//! You can ignore `check/`, `suite/` and `fast/`.

mod check;
mod cli;
mod distance;
mod fast;
mod input;
mod liuzichong;
mod suite;
mod terminal;

use std::process::ExitCode;

use check::Interrupted;
use cli::Status;
use input::InputError;
use terminal::{is_closed_pipe, print_to_stderr};

fn main() -> ExitCode {
    let status = match cli::run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => Status::Done,
        Err(error) if error.is::<Interrupted>() => Status::Interrupted,
        Err(error) => {
            print_to_stderr(format_args!("error: {error:#}"));
            if error.is::<InputError>() { Status::Wrong } else { Status::Trouble }
        }
    };
    ExitCode::from(status as u8)
}
