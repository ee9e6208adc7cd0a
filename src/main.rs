//! Dispatch and exit status.

mod cli;
mod distance;
mod escape;
mod input;
mod liuzichong;
mod output;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Error, Result};

use cli::{Command, Language, Mode, Solving};
use input::{InputError, InputFile};
use liuzichong::OnIllegal;
use output::{Output, tell};

/// The exit statuses, on which scripts rely.
#[derive(Clone, Copy)]
enum Status {
    Done = 0,
    Wrong = 1,
    Trouble = 2,
}

fn main() -> ExitCode {
    let status = run().unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return Status::Done;
        }
        tell(format_args!("error: {error:#}"));
        if error.is::<InputError>() {
            Status::Wrong
        } else {
            Status::Trouble
        }
    });
    ExitCode::from(status as u8)
}

fn run() -> Result<Status> {
    let command = match cli::parse() {
        Ok(command) => command,
        Err(usage) if usage.use_stderr() => {
            let _ = usage.print();
            return Ok(Status::Trouble);
        }
        Err(help) => {
            help.print().map_err(output::cannot_write)?;
            return Ok(Status::Done);
        }
    };
    match command {
        Command::Distance(solving) => run_distance(&solving)?,
        Command::Liuzichong {
            solving,
            skip_illegal,
        } => {
            let on_illegal = if skip_illegal {
                OnIllegal::Skip
            } else {
                OnIllegal::Stop
            };
            run_liuzichong(&solving, on_illegal)?;
        }
        Command::Source { mode, lang } => {
            let source = match (mode, lang) {
                (Mode::Distance, Language::Rust) => distance::submission::RUST,
                (Mode::Distance, Language::C) => distance::submission::C,
                (Mode::Liuzichong, Language::Rust) => liuzichong::submission::RUST,
                (Mode::Liuzichong, Language::C) => liuzichong::submission::C,
            };
            output::print(source)?;
        }
    }
    Ok(Status::Done)
}

fn run_distance(solving: &Solving) -> Result<()> {
    let mut out = &Output::new(io::stdout());
    let mut input = out.tie(InputFile::open(solving.file.as_deref())?);
    let result = distance::Pairs::new(&mut input)
        .and_then(|mut pairs| distance::solve(&mut pairs, &mut out));
    out.flush()?;
    let hint = "if these are Liuzichong moves, run `boardjudge liuzichong`";
    result.map_err(|error| suggest(error, liuzichong::is_typical, hint))
}

fn run_liuzichong(solving: &Solving, on_illegal: OnIllegal) -> Result<()> {
    let mut out = &Output::new(io::stdout());
    let mut input = out.tie(InputFile::open(solving.file.as_deref())?);
    let result = liuzichong::Games::new(&mut input, on_illegal).and_then(|mut games| {
        let result = liuzichong::solve(&mut games, &mut out);
        out.flush()?;
        if games.skipped().0 > 0 {
            tell(format_args!(
                "warning: skipped {}",
                games.skipped().of("illegal move")
            ));
        }
        result
    });
    let hint = "if these are chess squares, run `boardjudge distance`";
    result.map_err(|error| suggest(error, distance::is_typical, hint))
}

/// Points to the other mode, if the refused value is typical of it.
fn suggest(error: Error, is_typical: fn(&[u8]) -> bool, hint: &'static str) -> Error {
    match error.downcast::<InputError>() {
        Ok(error) if is_typical(&error.refused) => error.hint(hint).into(),
        Ok(error) => error.into(),
        Err(other) => other,
    }
}

fn is_closed_pipe(error: &Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
