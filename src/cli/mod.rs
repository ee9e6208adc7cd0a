//! The command line.

mod help;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use crate::check::Mebibytes;
use crate::terminal::escape;

/// Solves two online-judge problems: chessboard distance and Liuzichong
#[derive(Parser)]
#[command(version, bin_name = "boardjudge", after_help = help::OVERVIEW)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)] // Building only the chosen command's arguments starts sooner.
pub enum Command {
    /// Solve chessboard distance (POJ 1657)
    #[command(after_help = help::DISTANCE)]
    Distance(Solving),

    /// Solve Liuzichong (Nowcoder contest 67, problem C)
    #[command(after_help = help::LIUZICHONG)]
    Liuzichong {
        #[command(flatten)]
        solving: Solving,
        /// Ignore illegal moves; count them on standard error
        #[arg(long, conflicts_with = "strict")]
        skip_illegal: bool,
    },

    /// Print a one-file solution to submit to a judge
    #[command(after_help = help::SOURCE)]
    Source {
        /// The problem
        mode: Mode,
        /// POJ needs c; cpp prints the same file
        #[arg(long, default_value = "rust")]
        lang: Lang,
    },

    /// Print random, legal input
    #[command(after_help = help::GENERATE)]
    Generate(Generating),

    /// Write test data for a judge: 1.in, 1.out, 2.in, ...
    #[command(after_help = help::EXPORT)]
    Export {
        #[command(flatten)]
        suite: SuiteChoice,
        /// A new or an empty folder
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },

    /// Judge your own solution, and find why it fails
    #[command(after_help = help::CHECK, override_usage = help::CHECK_USAGE)]
    Check(Checking),

    /// Print a script that completes these commands in your shell
    #[command(after_help = help::COMPLETIONS)]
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
pub enum Lang {
    Rust,
    C,
    Cpp,
}

#[derive(Args)]
pub struct Solving {
    /// The input; standard input if absent or `-` (end typing with Ctrl-D,
    /// or on Windows with Ctrl-Z and Enter)
    #[arg(verbatim_doc_comment)]
    file: Option<PathBuf>,
    /// Show the reasoning in place of the plain answers
    #[arg(long)]
    pub explain: bool,
    /// Refuse any departure from the judge's own format and limits
    #[arg(long)]
    pub strict: bool,
}

impl Solving {
    /// `None` for standard input.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|file| file.as_os_str() != "-")
    }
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
pub struct SuiteChoice {
    /// The problem
    pub mode: Mode,
    /// Draws other random tests
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Use Nowcoder's form of distance, which has no count
    #[arg(long)]
    pub no_count: bool,
}

#[derive(Args)]
pub struct Checking {
    #[command(flatten)]
    pub suite: SuiteChoice,
    /// Your solution: .c, .cpp, .rs, .py or .java; several get a line each
    #[arg(value_name = "SOURCE", required_unless_present = "command")]
    pub sources: Vec<PathBuf>,
    /// The time allowed for each run
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pub time_limit: Duration,
    /// The memory allowed for each run; enforced on Linux only
    #[arg(long, value_name = "MIB", default_value = "1024", value_parser = mebibytes)]
    pub memory_limit: Mebibytes,
    /// Try this file, or this folder's *.in files, in place of our tests
    #[arg(long, value_name = "PATH")]
    pub input: Option<PathBuf>,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// In place of SOURCE: the command that runs your solution
    #[arg(last = true, conflicts_with = "sources", value_name = "PROGRAM")]
    pub command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

fn mebibytes(text: &str) -> Result<Mebibytes, &'static str> {
    text.parse()
        .ok()
        .filter(|&size| size > 0)
        .map(Mebibytes)
        .ok_or("expected a whole number above 0")
}

/// Parses the arguments. The error may also be a request for help or the version.
pub fn parse() -> Result<Command, clap::Error> {
    let Cli { command } = Cli::try_parse_from(arguments()).map_err(|error| {
        // clap quotes a bad argument as it is, so have it refuse an escaped copy.
        let escaped = |argument: OsString| escape(argument.as_encoded_bytes());
        Cli::try_parse_from(arguments().map(escaped)).err().unwrap_or(error)
    })?;
    let (name, message) = match &command {
        Command::Generate(Generating { mode: Mode::Distance, moves: Some(_), .. }) => {
            ("generate", "--moves is for liuzichong only; --cases counts the pairs")
        }
        Command::Export { suite, .. } if suite.is_misfit() => ("export", NO_COUNT),
        Command::Check(Checking { suite, .. }) if suite.is_misfit() => ("check", NO_COUNT),
        _ => return Ok(command),
    };
    let mut cli = Cli::command();
    cli.build();
    let mut usage = cli.find_subcommand(name).unwrap_or(&cli).clone();
    Err(usage.error(ErrorKind::ArgumentConflict, message))
}

const NO_COUNT: &str = "--no-count is for distance only";

impl SuiteChoice {
    fn is_misfit(&self) -> bool {
        self.no_count && matches!(self.mode, Mode::Liuzichong)
    }
}

/// The arguments, with `./` before a source such as `-a.c`, which `*.c` may give and is no flag.
fn arguments() -> impl Iterator<Item = OsString> {
    let mut among_sources = false;
    std::env::args_os().enumerate().map(move |(index, argument)| {
        among_sources = among_sources && argument != "--" || index == 1 && argument == "check";
        let path = Path::new(&argument);
        let dashed = argument.as_encoded_bytes().starts_with(b"-");
        if among_sources && dashed && path.extension().is_some() && path.is_file() {
            return Path::new(".").join(path).into();
        }
        argument
    })
}
