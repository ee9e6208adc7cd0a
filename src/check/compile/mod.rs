//! From a source file to a program, as a judge builds it.

mod folder;
mod language;

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use super::messages;
use super::run::{Command, Ending, Limits, Output};
use folder::Folder;
pub use language::Language;

/// Optimising could remove the very error. An array of length 0, for a count of 0, is harmless.
const SANITIZERS: &str =
    "-O0 -g -fsanitize=address,undefined -fno-sanitize=vla-bound -fno-sanitize-recover=all";

/// Something to judge.
pub struct Solution {
    pub language: Language,
    /// What the user should know of how it was judged.
    pub notes: Vec<String>,
    program: Command,
    /// `None` for the user's own command.
    folder: Option<Folder>,
    sanitized: Sanitized,
}

enum Sanitized {
    /// To be built under this standard when it is needed: most failures are plain without it.
    Later(&'static str),
    Built(Command),
    Never,
}

pub struct BuildError {
    /// The lines of the compiler's first error.
    pub error: Vec<String>,
    pub language: Language,
}

impl Solution {
    pub fn from_command(mut command: Vec<OsString>) -> Solution {
        // Windows users expect a program in the current folder to be found first.
        if cfg!(windows)
            && let Some(name) = command.first_mut()
            && Path::new(name).with_extension(EXE_EXTENSION).is_file()
        {
            *name = Path::new(".").join(&name).into();
        }
        let (language, program) = (Language::guess(&command), Command::new(command));
        Solution { language, notes: Vec::new(), program, folder: None, sanitized: Sanitized::Never }
    }

    pub fn from_source(source: &Path) -> Result<Result<Solution, BuildError>> {
        let folder = Folder::new(source)?;
        let language = folder.language;
        let mut first_error = None;
        for &standard in language.recipe().standards {
            let run = folder.build(standard, "main")?;
            if !matches!(run.ending, Ending::Exited(_)) {
                let time = folder::LIMITS.time;
                first_error.get_or_insert(vec![format!(
                    "The compiler ran past {time:?}, or out of memory."
                )]);
                break;
            }
            if !run.ending.is_success() {
                // Java's advice to rename the file is of no use on a judge.
                let messages = run
                    .stderr
                    .replace("should be declared in a file named", "but only Main may be\n");
                first_error.get_or_insert(messages::first_error(&messages));
                continue;
            }
            if folder.lacks_main_class() {
                first_error = Some(vec![format!("{}: there is no class Main", folder.name())]);
                break;
            }
            let older = |_| format!("It does not build as usual, but does with\n  {standard}");
            let notes = Vec::from_iter(first_error.map(older));
            let sanitized = match language {
                Language::C | Language::Cpp => Sanitized::Later(standard),
                _ => Sanitized::Never,
            };
            let program = folder.program("main");
            return Ok(Ok(Solution { language, notes, program, folder: Some(folder), sanitized }));
        }
        Ok(Err(BuildError { error: first_error.unwrap_or_default(), language }))
    }

    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Output> {
        let run = self.program.run(input, limits)?;
        Ok(match &self.folder {
            Some(folder) => folder.with_users_names(run),
            None => run,
        })
    }

    /// Runs the build with sanitizers, if there is one.
    pub fn run_sanitized(&mut self, input: &[u8], limits: Limits) -> Result<Option<Output>> {
        let Some(folder) = &self.folder else { return Ok(None) };
        if let Sanitized::Later(standard) = self.sanitized {
            let built = folder.build(&format!("{standard} {SANITIZERS}"), "sanitized")?;
            if !built.ending.is_success() {
                self.give_up_sanitizing("It does not build with sanitizers here");
                return Ok(None);
            }
            let mut program = folder.program("sanitized");
            program.variables.push(("ASAN_OPTIONS", "detect_leaks=0".into()));
            program.variables.push(("UBSAN_OPTIONS", "print_stacktrace=1".into()));
            self.sanitized = Sanitized::Built(program);
        }
        let Sanitized::Built(program) = &self.sanitized else { return Ok(None) };
        Ok(Some(folder.with_users_names(program.run(input, limits)?)))
    }

    pub fn give_up_sanitizing(&mut self, why: &str) {
        self.sanitized = Sanitized::Never;
        self.notes.push(format!("{why}, so memory errors may go unseen."));
    }

    /// The user's name for the source, if we built it.
    pub fn source_name(&self) -> Option<&str> {
        self.folder.as_ref().map(Folder::name)
    }
}
