//! From a source file to a program, as a judge builds it.

mod compiler;
mod folder;
mod lenient;
mod live;
mod quick;
mod second;

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};

use super::judge::{Program, SecondRun, Settings};
use super::messages;
use super::messages::Warning;
use super::run::{
    Ending, Limits, Mebibytes, NotStarted, Output, Process, among_builds, in_turn, without_builds,
};
use super::source::{Language, Source};
use super::trouble::Trouble;
pub use compiler::Compiler;
use folder::Folder;
pub use live::{Place, live_code};
pub use quick::QuickBuilder;
pub use second::Coverage;
use second::SecondBuild;

pub const LIMITS: Limits =
    Limits { time: Duration::from_secs(30), memory: Mebibytes(4096), output: Mebibytes(1) };

pub enum Build {
    Done(Box<Executable>),
    Failed(BuildError),
    /// The compiler ran out of time, even alone. That may be the machine's fault.
    TooSlow,
}

pub enum BuildError {
    /// The lines of the compiler's first error.
    Compiler(Vec<String>),
    /// The compiler used too much memory.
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
    second: Option<SecondBuild>,
    folder: Folder,
    pub warnings: Vec<Warning>,
}

/// When to make the second build.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Second {
    SideBySide,
    WhenNeeded,
}

impl Second {
    /// For a source that is likely to need it. Another check could not wait for it to end.
    pub fn soonest(settings: Settings) -> Second {
        if settings.threads > 1 && settings.is_only_check {
            Second::SideBySide
        } else {
            Second::WhenNeeded
        }
    }
}

/// Tries each standard of the language in turn, as judges differ in theirs.
/// Once one has worked, the `compiler` keeps to it.
pub fn build(source: &Source, compiler: &mut Compiler, when: Second) -> Result<Build> {
    let recipe = source.language.recipe();
    let mut errors = Vec::new();
    let mut last_error = Vec::new();
    for standard in compiler.standards.clone() {
        // An old default may only fail to know the syntax, so a modern standard is always tried.
        if source.language == Language::Cpp
            && !recipe.modern.iter().any(|&(_, flag)| flag == standard)
            && lenient::is_hopeless(&last_error, source, compiler, &standard)?
        {
            continue;
        }
        let folder = Folder::new(source.clone(), compiler.clone(), standard)?;
        let mut second = None;
        let Output { ending, stdout, stderr, .. } = patiently(|is_alone| {
            let first = folder.start_building(recipe.optimise, "main")?;
            // A new one takes the place of any that has begun.
            second = source.language.is_c_or_cpp().then(SecondBuild::default);
            let is_now = when == Second::SideBySide && !is_alone;
            if let Some(second) = second.as_ref().filter(|_| is_now) {
                second.start(&folder)?;
            }
            Ok(first)
        })?;
        if ending.is_success() {
            if folder.lacks_main_class() {
                return Ok(Build::Failed(BuildError::NoMainClass));
            }
            compiler.standards = vec![folder.standard.clone()];
            let warnings = messages::warnings(&stderr, source);
            return Ok(Build::Done(Box::new(Executable { second, folder, warnings })));
        }
        // A trivial program may fit on a disk that is too full for this one.
        if messages::is_disk_full(&stderr) {
            let words = messages::last_words(&folder.with_users_name(&stderr));
            bail!(Trouble::BrokenTools(recipe.name, words));
        }
        match ending {
            Ending::Exited(_) => {}
            Ending::TimedOut => return Ok(Build::TooSlow),
            _ => break,
        }
        let error = messages::first_error(&(stdout + &stderr), recipe.file);
        let lines = error.lines.iter().map(|line| folder.with_users_name(line));
        // C++11 has `gets`, so another error on the same line says more.
        let says_more = messages::undeclared_name(&error.lines).is_none_or(|name| name != "gets");
        errors.push(((error.reached, says_more), BuildError::Compiler(lines.collect())));
        last_error = error.lines;
    }
    // A standard that is too old blames valid code, so the error that came latest is the real one.
    // Reversing makes the first standard win a tie.
    let furthest = errors.into_iter().rev().max_by_key(|&(reached, _)| reached);
    Ok(Build::Failed(furthest.map_or(BuildError::Stopped, |(_, error)| error)))
}

/// Waits for a compiler. If that runs out of time beside other work, it is started again alone.
fn patiently(mut start: impl FnMut(bool) -> Result<Process>) -> Result<Output> {
    let output = among_builds(|| start(false)?.wait())?;
    if output.ending != Ending::TimedOut {
        return Ok(output);
    }
    without_builds(|| in_turn(|| start(true)?.wait()))
}

/// Fails if not even a trivial source builds and runs here. The user's is then not to blame.
pub fn ensure_tools_work(language: Language, compiler: &Compiler) -> Result<()> {
    let recipe = language.recipe();
    let source = Source { name: recipe.file.to_owned(), language, text: recipe.trivial.to_owned() };
    let words = match build(&source, &mut compiler.clone(), Second::WhenNeeded)? {
        Build::Failed(error) => error.lines().to_vec(),
        Build::TooSlow => bail!(Trouble::SlowBuild(LIMITS.time)),
        Build::Done(program) => match program.run(&[], LIMITS) {
            Ok(output) if output.ending.is_success() && output.stdout.contains("ok") => {
                return Ok(());
            }
            Ok(output) => messages::last_words(&(output.stdout + &output.stderr)),
            Err(error) => {
                let NotStarted { name, error, .. } = error.downcast()?;
                // Without its folder, the message is the same for a whole class.
                let name = Path::new(&name).file_name().unwrap_or_default();
                vec![format!("{}: {error}", name.display())]
            }
        },
    };
    bail!(Trouble::BrokenTools(recipe.name, words))
}

impl Executable {
    /// The flags that it was built with, if the usual ones were not enough.
    pub fn unusual_flags(&self) -> Option<&str> {
        let Folder { compiler, standard, .. } = &self.folder;
        (compiler.standards.first() != Some(standard)).then_some(standard)
    }

    pub fn without_sanitizers(&self) -> Option<Coverage> {
        self.second.as_ref()?.without_sanitizers()
    }
}

impl Program for Executable {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Output> {
        let command = self.folder.command("main");
        let output = folder::run(&self.folder.for_one_run()?, command, input, limits)?;
        Ok(Output { stderr: self.folder.with_users_name(&output.stderr), ..output })
    }

    fn build_second(&self) -> Result<()> {
        self.second.as_ref().map_or(Ok(()), |second| second.finish(&self.folder))
    }

    fn has_second_build(&self) -> bool {
        self.second.is_some()
    }

    fn run_second(&self, input: &[u8], limits: Limits) -> Result<Option<SecondRun>> {
        self.second.as_ref().map_or(Ok(None), |second| second.run(&self.folder, input, limits))
    }

    fn drop_pattern(&self) -> bool {
        self.second.as_ref().is_some_and(SecondBuild::drop_pattern)
    }
}
