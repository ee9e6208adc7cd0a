//! Dispatch and exit status.

mod cli;
mod distance;
mod escape;
mod input;
mod liuzichong;
mod output;
mod random;
mod solving;
mod style;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;

use cli::{Command, Generating, Language, Mode};
use input::InputError;
use liuzichong::OnIllegal;
use output::{Output, is_closed_pipe, tell};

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
        Command::Distance(solving) => solving::distance(&solving)?,
        Command::Liuzichong {
            solving,
            skip_illegal,
        } => {
            let on_illegal = if skip_illegal {
                OnIllegal::Skip
            } else {
                OnIllegal::Stop
            };
            solving::liuzichong(&solving, on_illegal)?;
        }
        Command::Source { mode, lang } => {
            let source = match (mode, lang) {
                (Mode::Distance, Language::Rust) => distance::submission::RUST,
                (Mode::Distance, Language::C) => distance::submission::C,
                (Mode::Liuzichong, Language::Rust) => liuzichong::submission::RUST,
                (Mode::Liuzichong, Language::C) => liuzichong::submission::C,
            };
            Output::plain().print(source)?;
        }
        Command::Generate(generating) => generate(generating)?,
    }
    Ok(Status::Done)
}

fn generate(
    Generating {
        mode,
        seed,
        cases,
        moves,
    }: Generating,
) -> Result<()> {
    let seed = seed.unwrap_or_else(|| {
        let seed = random::fresh_seed();
        tell(format_args!("seed: {seed}"));
        seed
    });
    let (mut rng, mut out) = (random::seeded(seed), &Output::plain());
    match mode {
        Mode::Distance => distance::generate(&mut rng, cases, &mut out)?,
        Mode::Liuzichong => liuzichong::generate(&mut rng, cases, moves, &mut out)?,
    }
    Ok(out.flush()?)
}
