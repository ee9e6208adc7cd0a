//! The command that a beginner meant, after clap has refused what they typed.

use std::ffi::OsString;
use std::path::Path;

use clap::{Parser, ValueEnum};

use super::{Cli, Command, Mode};
use crate::check::Language;
use crate::distance;
use crate::input::{Count, Field};
use crate::terminal::{escape, tr};

pub fn meant(arguments: &[OsString]) -> Option<String> {
    let words =
        Vec::from_iter(arguments.iter().skip(1).map(|word| escape(word.as_encoded_bytes())));
    let mode = |word: &String| Mode::from_str(word, false).ok();
    let start = words.iter().position(|word| word == "check" || mode(word).is_some())?;
    let (command, rest) = words[start..].split_first()?;
    if command != "check" {
        let is_data = |word: &&String| {
            distance::is_typical(word.as_bytes()) || Count::parse(word.as_bytes()).is_some()
        };
        let data = Vec::from_iter(rest.iter().filter(is_data).cloned());
        // The hint fits only if the words without the data are a command to solve.
        let others = arguments.iter().take(1).cloned();
        let others = others.chain(words.iter().filter(|word| !is_data(word)).map(OsString::from));
        let solves = matches!(
            Cli::try_parse_from(others).ok()?.command,
            Command::Distance(_) | Command::Liuzichong(_)
        );
        let meant = format!("echo {} | boardjudge {command}", data.join(" "));
        return (solves && data.len() > 1).then(|| {
            tr!(
                "hint: the input comes from a file or a pipe, as in `{meant}`",
                "提示：输入要来自文件或管道，比如 `{meant}`"
            )
        });
    }
    let is_source =
        |word: &&String| Language::of(Path::new(word)).is_some() || Path::new(word).is_dir();
    let source = rest.iter().take_while(|word| mode(word).is_none()).find(is_source)?;
    let source = if source.contains(' ') { &format!("\"{source}\"") } else { source };
    let with = |mode: &str| format!("\n  boardjudge check {mode} {source}");
    let commands = match rest.iter().find(|word| mode(word).is_some()) {
        Some(mode) => with(mode),
        None => with("distance") + &with("liuzichong"),
    };
    Some(tr!(
        "hint: name the problem before the source:{commands}",
        "提示：请在源文件前面写上是哪道题：{commands}"
    ))
}
