//! The command line. Each command has a file with its arguments, its help and its `run`.

mod check;
mod class;
mod export;
mod generate;
mod hints;
mod locale;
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

use crate::terminal::{Locale, Stdout, escape, is_chinese, print_to_stderr, quote, tr};

fn help() -> String {
    tr!(
        "\
Exit status:
  0  The job is done.
  1  The input is wrong, or `check` found a failure.
  2  The job could not be done. For example, an option is wrong or a file
     cannot be read.",
        "\
退出码：
  0  顺利完成。
  1  输入有误，或者 `check` 发现程序有错。
  2  没能完成，比如选项写错了，或者文件打不开。"
    )
}

fn completions_help() -> String {
    tr!("Put one of these lines in your shell's profile:", "把下面的某一行写进 shell 的配置文件：")
        + "
  source <(boardjudge completions bash)
  boardjudge completions powershell | Out-String | Invoke-Expression"
}

fn examples_for_two_shells() -> String {
    tr!(
        "Examples (use the second in PowerShell, where > may write UTF-16):",
        "例子（PowerShell 的 > 可能写出 UTF-16，请用第二种写法）："
    )
}

fn mode_help() -> String {
    tr!("The problem", "题目：distance 是棋盘上的距离，liuzichong 是六子冲")
}

/// The exit statuses, on which scripts rely.
pub enum Status {
    Done = 0,
    Wrong = 1,
    Trouble = 2,
    /// What a shell reports for any program that Ctrl-C ends.
    Interrupted = 130,
}

#[derive(Parser)]
#[command(version, bin_name = "boardjudge", after_help = help())]
#[command(about = tr!("Solves two online-judge problems: chessboard distance and Liuzichong", "解答两道 OJ 题：棋盘上的距离、六子冲"))]
struct Cli {
    #[command(subcommand)]
    command: Command,
    // `locale::choose` has read it already.
    #[arg(long, global = true, display_order = 100)]
    #[arg(help = tr!("The language of the messages", "界面语言：en 是英文，zh 是中文"))]
    locale: Option<Locale>,
}

#[derive(Subcommand)]
#[command(defer = true)] // Building only the chosen command's arguments starts sooner.
enum Command {
    #[command(about = tr!("Solve chessboard distance (POJ 1657)", "求解棋盘上的距离（POJ 1657）"))]
    #[command(alias = "棋盘上的距离", after_help = solve::distance_help())]
    Distance(solve::DistanceArguments),

    #[command(about = tr!("Solve Liuzichong (Nowcoder contest 67, problem C)", "求解六子冲（牛客第 67 场比赛 C 题）"))]
    #[command(alias = "六子冲", after_help = solve::liuzichong_help())]
    Liuzichong(solve::LiuzichongArguments),

    #[command(about = tr!("Print a one-file solution to submit to a judge", "输出一份可以提交到 OJ 的代码"))]
    #[command(after_help = source::help())]
    Source(source::Arguments),

    #[command(about = tr!("Print random, legal input", "随机生成合法的输入"))]
    #[command(after_help = generate::help())]
    Generate(generate::Arguments),

    #[command(about = tr!("Write test data for a judge: 1.in, 1.out, 2.in, ...", "导出给 OJ 用的测试数据：1.in、1.out、2.in 等"))]
    #[command(after_help = export::help())]
    Export(export::Arguments),

    #[command(about = tr!("Judge your own program, and find out why it fails", "评测你自己的程序，并找出它错在哪里"))]
    #[command(after_help = check::help(), override_usage = check::USAGE)]
    Check(check::Arguments),

    #[command(about = tr!("Print a script that completes these commands in your shell", "输出一段脚本，让 shell 能自动补全这些命令"))]
    #[command(after_help = completions_help())]
    Completions {
        #[arg(help = tr!("The shell", "你用的 shell"))]
        shell: Shell,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Mode {
    #[value(alias = "棋盘上的距离")]
    Distance,
    #[value(alias = "六子冲")]
    Liuzichong,
}

// What `export` and `check` share. As a doc comment, this would show in their help.
#[derive(Args)]
struct SuiteArguments {
    #[arg(help = mode_help())]
    mode: Mode,
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(help = tr!("Choose the random tests; the same number gives the same tests", "随机种子；种子相同，测试数据就相同"))]
    seed: u64,
    #[arg(long)]
    #[arg(help = tr!("Use Nowcoder's form of distance, which has no count", "按牛客版“棋盘上的距离”的格式，第一行没有组数"))]
    no_count: bool,
}

impl SuiteArguments {
    fn conflict(&self) -> Option<String> {
        let conflicts = self.no_count && self.mode == Mode::Liuzichong;
        conflicts.then(|| tr!("--no-count is for distance only", "--no-count 只能用于 distance"))
    }
}

/// We write many files only into a folder in which they can replace nothing.
fn ensure_new_or_empty(folder: &Path) -> Result<()> {
    let is_empty = fs::read_dir(folder).is_ok_and(|mut all| all.next().is_none());
    if folder.exists() && !is_empty {
        let name = quote(folder);
        bail!(tr!(
            "{name} is not empty, or is not a folder\nhint: name a new or an empty folder",
            "{name} 里已经有文件，或者它不是文件夹\n提示：请换一个新的或空的文件夹"
        ));
    }
    Ok(())
}

fn cannot_write(file: &Path) -> String {
    tr!("cannot write {}", "无法写入 {}", quote(file))
}

fn cannot_make(folder: &Path) -> String {
    tr!("cannot make the folder {}", "无法创建文件夹 {}", quote(folder))
}

/// Runs the command that the arguments name.
pub fn run() -> Result<Status> {
    let arguments = arguments();
    locale::choose(&arguments).speak();
    match parse(&arguments) {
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
            if let Some(hint) = hints::meant(&arguments) {
                print_to_stderr(hint);
            } else if is_chinese()
                && usage.kind() != ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
            {
                // clap speaks only English.
                print_to_stderr(
                    "提示：命令写得不对。在命令后面加上 `--help`，可以看到中文的用法说明。",
                );
            }
            return Ok(Status::Trouble);
        }
    }
    Ok(Status::Done)
}

fn print_completions(shell: Shell) -> Result<()> {
    // PowerShell reads the script from a pipe, in which Chinese would break it.
    Locale::En.speak();
    // The script goes through memory, because `generate` panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_BIN_NAME"), &mut script);
    Stdout::plain().print(script)
}

/// Parses the arguments. The error may also be a request for help or the version.
fn parse(arguments: &[OsString]) -> Result<Command, clap::Error> {
    let Cli { command, .. } = Cli::try_parse_from(arguments).map_err(|error| {
        // clap quotes a bad argument as it is, so have it refuse an escaped copy.
        let escaped = |argument: &OsString| escape(argument.as_encoded_bytes());
        Cli::try_parse_from(arguments.iter().map(escaped)).err().unwrap_or(error)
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
fn arguments() -> Vec<OsString> {
    let mut arguments = Vec::from_iter(std::env::args_os());
    let ours = arguments.iter_mut().take_while(|argument| *argument != "--");
    for argument in ours.skip_while(|argument| *argument != "check") {
        let path = Path::new(argument);
        let is_dashed = argument.as_encoded_bytes().starts_with(b"-");
        if is_dashed && path.extension().is_some() && path.is_file() {
            *argument = Path::new(".").join(path).into();
        }
    }
    arguments
}
