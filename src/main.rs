//! Dispatch and exit status.

mod check;
mod cli;
mod commands;
mod distance;
mod input;
mod liuzichong;
mod random;
mod terminal;

use std::process::ExitCode;

use anyhow::Result;

use check::Interrupted;
use cli::Command;
use input::InputError;
use terminal::{Output, is_closed_pipe, tell};

/// The exit statuses, on which scripts rely.
enum Status {
    Done = 0,
    Wrong = 1,
    Trouble = 2,
    /// What a shell reports for any program that Ctrl-C ends.
    Interrupted = 130,
}

fn main() -> ExitCode {
    let status = match run() {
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

fn run() -> Result<Status> {
    match cli::parse() {
        Ok(Command::Distance(args)) => commands::distance(&args)?,
        Ok(Command::Liuzichong { solving, skip_illegal }) => {
            commands::liuzichong(&solving, skip_illegal)?
        }
        Ok(Command::Source { mode, lang }) => commands::source(mode, lang)?,
        Ok(Command::Generate(args)) => commands::generate(args)?,
        Ok(Command::Export { suite, folder }) => commands::export(&suite, &folder)?,
        Ok(Command::Check(args)) => {
            let accepted = commands::check(&args)?;
            return Ok(if accepted { Status::Done } else { Status::Wrong });
        }
        Ok(Command::Completions { shell }) => commands::completions(shell)?,
        Err(help) if !help.use_stderr() => {
            Output::styled().print(help.render().ansi().to_string())?
        }
        Err(usage) => {
            let _ = usage.print();
            return Ok(Status::Trouble);
        }
    }
    Ok(Status::Done)
}
