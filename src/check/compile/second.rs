//! The second build of a C or C++ source, which shows what the first gets right only by luck.
//!
//! It is not optimised, because that could remove the very error. Its sanitizers watch every
//! use of memory, and its variables start with a strange pattern in place of a likely 0.

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use anyhow::{Context, Result};

use super::{Folder, Language, folder, patiently};
use crate::check::judge::SecondRun;
use crate::check::messages::{self, Finding};
use crate::check::run::{Ending, Limits, Output, Process};
use crate::check::trouble::Trouble;

const NAME: &str = "second";
/// An array of length 0, for a count of 0, is harmless. From GCC 15, the library would stop the
/// run before the sanitizers can speak, and also for the harmless `&v[v.size()]`.
const SANITIZERS: &str =
    "-fsanitize=address,undefined -fno-sanitize=vla-bound -D_GLIBCXX_NO_ASSERTIONS";
const PATTERN: &str = "-ftrivial-auto-var-init=pattern";
/// These two checks need no library but our own few lines, in `checks.c`.
const INDEXES: &str = "-fsanitize=bounds";
const RETURNS: &str = "-fsanitize=return checks.c -Lempty";
/// MinGW lacks the sanitizers. GCC has the pattern from 12, `INDEXES` from 5, and `RETURNS` from 4.9.
const VARIANTS: [&[&str]; 6] = [
    &[SANITIZERS, PATTERN],
    &[SANITIZERS],
    &[INDEXES, RETURNS, PATTERN],
    &[INDEXES, RETURNS],
    &[RETURNS],
    &[PATTERN],
];

/// Leaks, and `delete` for `delete[]`, do no harm on a judge.
const ASAN_OPTIONS: &str =
    "log_path=./boardjudge-log:detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0";
/// With GCC, only the summary reaches the log.
const UBSAN_OPTIONS: &str = "log_path=./boardjudge-log:print_summary=1:report_error_type=1";

/// What a second build without the sanitizers is sure to look for. MinGW's check of
/// `return` misses some functions, so we do not count it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Coverage {
    pub indexes: bool,
    pub unset_variables: bool,
}

#[derive(Default)]
pub struct SecondBuild(Mutex<State>);

#[derive(Default)]
struct State {
    /// The index of the variant to try. Those before it did not build.
    variant: usize,
    /// The compiler, while it works on that variant.
    process: Option<Process>,
    is_built: bool,
}

impl SecondBuild {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts the compiler, and lets it work while we go on.
    pub fn start(&self, folder: &Folder) -> Result<()> {
        let mut state = self.state();
        state.process = Some(state.take_process(folder)?);
        Ok(())
    }

    /// Waits for the first variant that builds.
    pub fn finish(&self, folder: &Folder) -> Result<()> {
        let mut state = self.state();
        while !state.is_built && state.variant < VARIANTS.len() {
            match patiently(|_| state.take_process(folder))?.ending {
                ending if ending.is_success() => state.is_built = true,
                // Each further variant could take as long.
                Ending::TimedOut => state.variant = VARIANTS.len(),
                _ => state.variant += 1,
            }
        }
        Ok(())
    }

    /// `None` if it has the sanitizers, as far as we know.
    pub fn without_sanitizers(&self) -> Option<Coverage> {
        let variant = self.state().flags();
        (!variant.contains(&SANITIZERS)).then_some(Coverage {
            indexes: variant.contains(&INDEXES),
            unset_variables: variant.contains(&PATTERN),
        })
    }

    /// Goes on to the next variant, if that is the same without the pattern.
    pub fn drop_pattern(&self) -> bool {
        let mut state = self.state();
        let has_both = state.is_built && matches!(state.flags(), [_, .., PATTERN]);
        if has_both {
            *state = State { variant: state.variant + 1, ..State::default() };
        }
        has_both
    }

    /// `None` if no variant has been built.
    pub fn run(&self, folder: &Folder, input: &[u8], limits: Limits) -> Result<Option<SecondRun>> {
        if !self.state().is_built {
            return Ok(None);
        }
        let mut command = folder.command(NAME);
        command.variables.push(("ASAN_OPTIONS", ASAN_OPTIONS.into()));
        command.variables.push(("UBSAN_OPTIONS", UBSAN_OPTIONS.into()));
        let place = folder.for_one_run()?;
        let output = folder::run(&place, command, input, limits)?;
        let file = folder.source.language.recipe().file;
        let finding =
            messages::finding(&read_log(place.path())?, &output.stderr, file).or_else(|| {
                messages::failed_index_check(&output.stderr).filter(|_| !output.ending.is_success())
            });
        let finding =
            finding.map(|finding| Finding { file: folder.source.name.clone(), ..finding });
        let output = Output { stderr: folder.with_users_name(&output.stderr), ..output };
        let has_sanitizers = self.without_sanitizers().is_none();
        Ok(Some(SecondRun { output, finding, has_sanitizers }))
    }
}

impl State {
    /// The compiler at work on the present variant. It is started, unless it has begun already.
    fn take_process(&mut self, folder: &Folder) -> Result<Process> {
        if let Some(process) = self.process.take() {
            return Ok(process);
        }
        if self.flags().contains(&RETURNS) {
            write_own_checks(folder.path()).context(Trouble::NoTemporaryFile)?;
        }
        let mut flags = self.flags().join(" ");
        if self.flags().contains(&SANITIZERS) && folder.source.text.contains("gets") {
            let written = fs::write(folder.path().join("gets.c"), include_str!("gets.c"));
            written.context(Trouble::NoTemporaryFile)?;
            flags += " gets.c";
        }
        // Without optimising, C leaves out the code of a plain `inline` function.
        let inline = if folder.source.language == Language::C { "-fgnu89-inline" } else { "" };
        folder.start_building(&format!("-O0 -g1 {inline} {flags}"), NAME)
    }

    fn flags(&self) -> &'static [&'static str] {
        VARIANTS.get(self.variant).copied().unwrap_or_default()
    }
}

fn write_own_checks(folder: &Path) -> io::Result<()> {
    fs::write(folder.join("checks.c"), include_str!("checks.c"))?;
    // The compiler asks the linker for the library that `checks.c` replaces, so we give an empty one.
    fs::create_dir_all(folder.join("empty"))?;
    fs::write(folder.join("empty/libubsan.a"), "!<arch>\n")
}

/// The sanitizers add the number of the process to the log's name.
fn read_log(folder: &Path) -> Result<String> {
    let mut log = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.file_stem() == Some("boardjudge-log".as_ref()) {
            log.extend(fs::read(&path)?);
        }
    }
    Ok(String::from_utf8_lossy(&log).into_owned())
}
