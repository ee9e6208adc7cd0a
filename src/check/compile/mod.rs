//! From a source file to a program, as a judge builds it.

mod folder;
mod language;

use std::path::Path;

use anyhow::Result;

use super::judge::{Program, Sanitized};
use super::run::{Command, Ending, Limits, Output};
use super::{Note, messages, sentences};
use folder::Folder;
pub use language::Language;

/// Optimising could remove the very error. An array of length 0, for a count of 0, is harmless.
const SANITIZERS: &str =
    "-O0 -g -fsanitize=address,undefined -fno-sanitize=vla-bound -fno-sanitize-recover=all";

pub enum Build {
    Done(Box<Executable>),
    /// With the lines of the compiler's first error.
    Failed {
        error: Vec<String>,
        language: Language,
    },
}

/// A program that we built.
pub struct Executable {
    folder: Folder,
    command: Command,
    standard: &'static str,
    /// Built when it is first needed: most failures are plain without it.
    sanitized: Option<Command>,
}

pub fn build(source: &Path) -> Result<Build> {
    let folder = Folder::new(source)?;
    let language = folder.language;
    let mut first_error = None;
    for &standard in language.recipe().standards {
        let output = folder.build(standard, "main")?;
        if !matches!(output.ending, Ending::Exited(_)) {
            first_error.get_or_insert(vec![sentences::compiler_stopped(folder::LIMITS.time)]);
            break;
        }
        if !output.ending.is_success() {
            let text = sentences::without_advice_to_rename(&output.stderr);
            first_error.get_or_insert(messages::first_error(&text));
            continue;
        }
        if folder.lacks_main_class() {
            first_error = Some(vec![sentences::no_main_class(folder.name())]);
            break;
        }
        let command = folder.program("main");
        return Ok(Build::Done(Box::new(Executable {
            folder,
            command,
            standard,
            sanitized: None,
        })));
    }
    Ok(Build::Failed { error: first_error.unwrap_or_default(), language })
}

impl Executable {
    pub fn language(&self) -> Language {
        self.folder.language
    }

    pub fn note(&self) -> Option<Note> {
        let is_usual = self.language().recipe().standards.first() == Some(&self.standard);
        (!is_usual).then(|| Note::BuiltWith(self.standard.to_owned()))
    }
}

impl Program for Executable {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Output> {
        Ok(self.folder.with_users_names(self.command.output(input, limits)?))
    }

    fn run_sanitized(&mut self, input: &[u8], limits: Limits) -> Result<Sanitized> {
        if !matches!(self.language(), Language::C | Language::Cpp) {
            return Ok(Sanitized::NotNeeded);
        }
        let flags = format!("{} {SANITIZERS}", self.standard);
        if self.sanitized.is_none() && self.folder.build(&flags, "sanitized")?.ending.is_success() {
            let mut command = self.folder.program("sanitized");
            command.variables.push(("ASAN_OPTIONS", "detect_leaks=0".into()));
            command.variables.push(("UBSAN_OPTIONS", "print_stacktrace=1".into()));
            self.sanitized = Some(command);
        }
        let Some(command) = &self.sanitized else { return Ok(Sanitized::NotBuilt) };
        let output = self.folder.with_users_names(command.output(input, limits)?);
        let finding = messages::finding(&output.stderr, self.folder.name());
        Ok(Sanitized::Ran { output, finding })
    }
}
