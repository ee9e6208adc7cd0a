//! From a source file to a program, as a judge builds it.

mod compiler;
mod folder;
mod language;
mod second;
mod source;

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};

use super::judge::{Program, SecondRun};
use super::messages::Warning;
use super::run::{Ending, Limits, Mebibytes, NotStarted, Output};
use super::sentences::Trouble;
use super::{Note, messages};
pub use compiler::Compiler;
use folder::Folder;
pub use language::Language;
use second::SecondBuild;
pub use source::Source;

pub const LIMITS: Limits =
    Limits { time: Duration::from_secs(30), memory: Mebibytes(4096), output: Mebibytes(1) };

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

impl BuildError {
    pub fn lines(&self) -> &[String] {
        match self {
            BuildError::Compiler(lines) => lines,
            BuildError::Stopped | BuildError::NoMainClass => &[],
        }
    }
}

/// A program that we built.
pub struct Executable {
    /// It comes first, so that its compiler is stopped before the folder is removed.
    second: SecondBuild,
    folder: Folder,
    standard: String,
    pub warnings: Vec<Warning>,
}

/// When to make the second build.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Second {
    SideBySide,
    WhenNeeded,
}

/// Tries each standard of the language in turn, as judges differ in theirs.
pub fn build(source: Source, compiler: &Compiler, when: Second) -> Result<Build> {
    let recipe = source.language.recipe();
    let folder = Folder::new(source, compiler.clone())?;
    let mut errors = Vec::new();
    for standard in compiler.standards.clone() {
        let first = folder.start_building(&standard, "main")?;
        let mut second = SecondBuild::NotStarted;
        if when == Second::SideBySide && folder.source.language.is_c_or_cpp() {
            second = SecondBuild::start(&folder, &standard)?;
        }
        let output = first.wait()?;
        match output.ending {
            ending if ending.is_success() && folder.lacks_main_class() => {
                return Ok(Build::Failed(BuildError::NoMainClass));
            }
            ending if ending.is_success() => {
                let warnings = messages::warnings(&output.stderr, &folder.source);
                let program = Executable { second, folder, standard, warnings };
                return Ok(Build::Done(Box::new(program)));
            }
            // A trivial program may fit on a disk that is too full for this one.
            _ if output.stderr.contains("No space left on device") => {
                bail!(Trouble::BrokenTools(
                    recipe.name,
                    messages::last_words(&folder.with_users_name(&output.stderr))
                ));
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
    let words = match build(source, compiler, Second::WhenNeeded)? {
        Build::Failed(error) => error.lines().to_vec(),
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

    /// The compiler, held to the standard under which this source has built.
    pub fn compiler(&self) -> Compiler {
        self.folder.compiler.with_only(&self.standard)
    }

    pub fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        if self.source().language.recipe().standards.first() != Some(&self.standard.as_str()) {
            notes.push(Note::BuiltWith(self.standard.clone()));
        }
        if self.second.lacks_sanitizers() {
            notes.push(Note::SanitizersDoNotBuild);
        }
        notes
    }
}

impl Program for Executable {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Output> {
        let output = self.folder.run(self.folder.command("main"), input, limits)?;
        Ok(Output { stderr: self.folder.with_users_name(&output.stderr), ..output })
    }

    fn run_second(&mut self, input: &[u8], limits: Limits) -> Result<Option<SecondRun>> {
        if !self.source().language.is_c_or_cpp() {
            return Ok(None);
        }
        self.second.run(&self.folder, &self.standard, input, limits)
    }
}
