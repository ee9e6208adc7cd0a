//! The command line. Each command has a file with its arguments, its help and its `run`.

mod check;
mod class;
mod export;
mod generate;
mod reports;
mod save;
mod solve;
mod source;

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use crate::terminal::{Stdout, escape, quote};

const HELP: &str = "\
Exit status:
  0  The job is done.
  1  The input is wrong, or `check` found a failure.
  2  The job could not be done. For example, an option is wrong or a file
     cannot be read.";

const COMPLETIONS_HELP: &str = "\
Put one of these lines in your shell's profile:
  source <(boardjudge completions bash)
  boardjudge completions powershell | Out-String | Invoke-Expression";

/// The exit statuses, on which scripts rely.
pub enum Status {
    Done = 0,
    Wrong = 1,
    Trouble = 2,
    /// What a shell reports for any program that Ctrl-C ends.
    Interrupted = 130,
}

/// Solves two online-judge problems: chessboard distance and Liuzichong
#[derive(Parser)]
#[command(version, bin_name = "boardjudge", after_help = HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)] // Building only the chosen command's arguments starts sooner.
enum Command {
    /// Solve chessboard distance (POJ 1657)
    #[command(after_help = solve::DISTANCE_HELP)]
    Distance(solve::DistanceArguments),

    /// Solve Liuzichong (Nowcoder contest 67, problem C)
    #[command(after_help = solve::LIUZICHONG_HELP)]
    Liuzichong(solve::LiuzichongArguments),

    /// Print a one-file solution to submit to a judge
    #[command(after_help = source::HELP)]
    Source(source::Arguments),

    /// Print random, legal input
    #[command(after_help = generate::HELP)]
    Generate(generate::Arguments),

    /// Write test data for a judge: 1.in, 1.out, 2.in, ...
    #[command(after_help = export::HELP)]
    Export(export::Arguments),

    /// Judge your own program, and find out why it fails
    #[command(after_help = check::HELP, override_usage = check::USAGE)]
    Check(check::Arguments),

    /// Print a script that completes these commands in your shell
    #[command(after_help = COMPLETIONS_HELP)]
    Completions {
        /// The shell
        shell: Shell,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Mode {
    Distance,
    Liuzichong,
}

// What `export` and `check` share. As a doc comment, this would show in their help.
#[derive(Args)]
struct SuiteArguments {
    /// The problem
    mode: Mode,
    /// Choose the random tests; the same number gives the same tests
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Use Nowcoder's form of distance, which has no count
    #[arg(long)]
    no_count: bool,
}

impl SuiteArguments {
    fn conflict(&self) -> Option<&'static str> {
        let conflicts = self.no_count && self.mode == Mode::Liuzichong;
        conflicts.then_some("--no-count is for distance only")
    }
}

/// We write many files only into a folder in which they can replace nothing.
fn ensure_new_or_empty(folder: &Path) -> Result<()> {
    let is_empty = fs::read_dir(folder).is_ok_and(|mut all| all.next().is_none());
    if folder.exists() && !is_empty {
        let name = quote(folder);
        bail!("{name} is not empty, or is not a folder\nhint: name a new or an empty folder");
    }
    Ok(())
}

/// Runs the command that the arguments name.
pub fn run() -> Result<Status> {
    match parse() {
        Ok(Command::Distance(args)) => solve::distance(&args)?,
        Ok(Command::Liuzichong(args)) => solve::liuzichong(&args)?,
        Ok(Command::Source(args)) => source::run(&args)?,
        Ok(Command::Generate(args)) => generate::run(&args)?,
        Ok(Command::Export(args)) => export::run(&args)?,
        Ok(Command::Check(args)) => return check::run(&args),
        Ok(Command::Completions { shell }) => print_completions(shell)?,
        Err(help) if !help.use_stderr() => {
            Stdout::styled().print(help.render().ansi().to_string())?
        }
        Err(usage) => {
            let _ = usage.print();
            return Ok(Status::Trouble);
        }
    }
    Ok(Status::Done)
}

fn print_completions(shell: Shell) -> Result<()> {
    // The script goes through memory, because `generate` panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_BIN_NAME"), &mut script);
    Stdout::plain().print(script)
}

/// Parses the arguments. The error may also be a request for help or the version.
fn parse() -> Result<Command, clap::Error> {
    let Cli { command } = Cli::try_parse_from(arguments()).map_err(|error| {
        // clap quotes a bad argument as it is, so have it refuse an escaped copy.
        let escaped = |argument: OsString| escape(argument.as_encoded_bytes());
        Cli::try_parse_from(arguments().map(escaped)).err().unwrap_or(error)
    })?;
    let (name, conflict) = match &command {
        Command::Generate(args) => ("generate", args.conflict()),
        Command::Export(args) => ("export", args.suite.conflict()),
        Command::Check(args) => ("check", args.suite.conflict()),
        _ => return Ok(command),
    };
    let Some(conflict) = conflict else { return Ok(command) };
    let mut cli = Cli::command();
    cli.build();
    let mut usage = cli.find_subcommand(name).unwrap_or(&cli).clone();
    Err(usage.error(ErrorKind::ArgumentConflict, conflict))
}

/// The arguments, with `./` before a source such as `-a.c`, which `*.c` may give and is no flag.
fn arguments() -> impl Iterator<Item = OsString> {
    let mut arguments = Vec::from_iter(std::env::args_os());
    if let [_, command, rest @ ..] = &mut arguments[..]
        && command == "check"
    {
        for argument in rest.iter_mut().take_while(|argument| *argument != "--") {
            let path = Path::new(argument);
            let is_dashed = argument.as_encoded_bytes().starts_with(b"-");
            if is_dashed && path.extension().is_some() && path.is_file() {
                *argument = Path::new(".").join(path).into();
            }
        }
    }
    arguments.into_iter()
}
