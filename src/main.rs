//! Dispatch and exit status.

mod check;
mod cli;
mod distance;
mod fast;
mod input;
mod liuzichong;
mod random;
mod suite;
mod terminal;

use std::process::ExitCode;

use check::Interrupted;
use cli::Status;
use input::InputError;
use terminal::{is_closed_pipe, tell};

fn main() -> ExitCode {
    let status = match cli::run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => Status::Done,
        Err(error) if error.is::<Interrupted>() => Status::Interrupted,
        Err(error) => {
            tell(format_args!("error: {error:#}"));
            if error.is::<InputError>() { Status::Wrong } else { Status::Trouble }
        }
    };
    ExitCode::from(status as u8)
}
