//! From a source file to a program, as a judge builds it.

mod compiler;
mod folder;
mod language;
mod source;

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};

use super::judge::{Program, Sanitized};
use super::run::{Ending, Limits, Mebibytes, NotStarted, Output};
use super::sentences::Trouble;
use super::{Note, messages};
pub use compiler::Compiler;
use folder::Folder;
pub use language::Language;
pub use source::Source;

pub const LIMITS: Limits =
    Limits { time: Duration::from_secs(30), memory: Mebibytes(4096), output: Mebibytes(1) };

/// Optimising could remove the very error. An array of length 0, for a count of 0, is harmless.
const SANITIZERS: &str =
    "-O0 -g -fsanitize=address,undefined -fno-sanitize=vla-bound -fno-sanitize-recover=all";

pub enum Build {
    Done(Box<Executable>),
    Failed(BuildError),
}

#[derive(Clone)]
pub enum BuildError {
    /// The lines of the compiler's first error.
    Compiler(Vec<String>),
    /// The compiler passed its limits.
    Stopped,
    NoMainClass,
}

/// A program that we built.
pub struct Executable {
    folder: Folder,
    standard: String,
    /// It is built when it is first needed: most failures are plain without it.
    has_sanitized_build: bool,
}

/// Tries each standard of the language in turn, as judges differ in theirs.
pub fn build(source: Source, compiler: &Compiler) -> Result<Build> {
    let recipe = source.language.recipe();
    let folder = Folder::new(source, compiler.clone())?;
    let mut errors = Vec::new();
    for standard in compiler.standards(folder.source.language) {
        let output = folder.start_building(&standard, "main")?.wait()?;
        match output.ending {
            ending if ending.is_success() && folder.lacks_main_class() => {
                return Ok(Build::Failed(BuildError::NoMainClass));
            }
            ending if ending.is_success() => {
                let program = Executable { folder, standard, has_sanitized_build: false };
                return Ok(Build::Done(Box::new(program)));
            }
            // A trivial program may fit on a disk that is too full for this one.
            _ if output.stderr.contains("No space left on device") => {
                bail!(Trouble::BrokenTools(recipe.name, messages::last_words(&output.stderr)));
            }
            Ending::Exited(_) => {
                errors.push(messages::first_error(&(output.stdout + &output.stderr), recipe.file))
            }
            _ => break,
        }
    }
    // A standard that is too old blames valid code, so the error that came latest is the real one.
    // Reversing makes the first standard win a tie.
    let furthest = errors.into_iter().rev().max_by_key(|error| error.reached);
    Ok(Build::Failed(match furthest {
        Some(error) => BuildError::Compiler(
            error.lines.iter().map(|line| folder.with_users_name(line)).collect(),
        ),
        None => BuildError::Stopped,
    }))
}

/// Fails if not even a trivial source builds and runs here. The user's is then not to blame.
pub fn ensure_tools_work(language: Language, compiler: &Compiler) -> Result<()> {
    let recipe = language.recipe();
    let source = Source { name: recipe.file.to_owned(), language, text: recipe.trivial.to_owned() };
    let words = match build(source, compiler)? {
        Build::Failed(BuildError::Compiler(lines)) => lines,
        Build::Failed(_) => Vec::new(),
        Build::Done(program) => match program.run(&[], LIMITS) {
            Ok(output) if output.ending.is_success() && output.stdout.contains("ok") => {
                return Ok(());
            }
            Ok(output) => messages::last_words(&(output.stdout + &output.stderr)),
            Err(error) => {
                let NotStarted { name, error, .. } = error.downcast()?;
                // Without its folder, the message is the same for a whole class.
                vec![format!(
                    "{}: {error}",
                    Path::new(&name).file_name().unwrap_or_default().display()
                )]
            }
        },
    };
    bail!(Trouble::BrokenTools(recipe.name, words))
}

impl Executable {
    pub fn source(&self) -> &Source {
        &self.folder.source
    }

    pub fn note(&self) -> Option<Note> {
        let is_usual =
            self.source().language.recipe().standards.first() == Some(&self.standard.as_str());
        (!is_usual).then(|| Note::BuiltWith(self.standard.clone()))
    }
}

impl Program for Executable {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Output> {
        let output = self.folder.run(self.folder.command("main"), input, limits)?;
        Ok(Output { stderr: self.folder.with_users_name(&output.stderr), ..output })
    }

    fn run_sanitized(&mut self, input: &[u8], limits: Limits) -> Result<Sanitized> {
        if !self.source().language.is_c_or_cpp() {
            return Ok(Sanitized::NotNeeded);
        }
        let flags = format!("{} {SANITIZERS}", self.standard);
        if !self.has_sanitized_build
            && !self.folder.start_building(&flags, "sanitized")?.wait()?.ending.is_success()
        {
            return Ok(Sanitized::NotBuilt);
        }
        self.has_sanitized_build = true;
        let mut command = self.folder.command("sanitized");
        command.variables.push(("ASAN_OPTIONS", "detect_leaks=0".into()));
        command.variables.push(("UBSAN_OPTIONS", "print_stacktrace=1".into()));
        let output = self.folder.run(command, input, limits)?;
        let finding =
            messages::finding(&self.folder.with_users_name(&output.stderr), &self.source().name);
        Ok(Sanitized::Ran { output, finding })
    }
}
