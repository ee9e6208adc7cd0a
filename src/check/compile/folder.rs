//! A temporary folder with a copy of one source, in which it is built under one standard, and run.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{self, MAIN_SEPARATOR, Path, PathBuf};
use std::{fs, io, iter};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::{Compiler, LIMITS, Language, Source};
use crate::check::run::{Command, Limits, Output, Process, STACK, in_turn};
use crate::check::source::Recipe;
use crate::check::trouble::Trouble;

/// Dropping it removes the folder, with whatever the program wrote there.
pub struct Folder {
    pub source: Source,
    pub compiler: Compiler,
    /// The flags with which every build in it is made.
    pub standard: String,
    /// A file that every build includes first.
    pub header: Option<PathBuf>,
    folder: TempDir,
}

impl Folder {
    pub fn new(source: Source, compiler: Compiler, standard: String) -> Result<Folder> {
        let folder = TempDir::with_prefix("boardjudge-").context(Trouble::NoTemporaryFile)?;
        write_files(folder.path(), &source).context(Trouble::NoTemporaryFile)?;
        Ok(Folder { source, compiler, standard, header: None, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn source_path(&self) -> PathBuf {
        self.path().join(self.source.language.recipe().file)
    }

    /// Compiles the source as a C++ header. GCC and Clang look for the result beside it.
    pub fn start_precompiling(&self) -> Result<Process> {
        let Recipe { file, build, .. } = self.source.language.recipe();
        let arguments = format!("-c -x c++-header {build} {} -o {file}.gch", self.standard);
        Process::start(&run_in(self.path(), self.compiler.command(&arguments)), &[], LIMITS)
    }

    /// Starts the compiler, and names what it makes `name`.
    pub fn start_building(&self, flags: &str, name: &str) -> Result<Process> {
        let mut flags = flags.to_owned();
        if self.source.language.recipe().run.is_empty() {
            flags += &format!(" -o {name}{EXE_SUFFIX}");
        }
        // On Windows, the linker sets the size of the stack.
        if cfg!(windows) && self.source.language.is_c_or_cpp() {
            flags += &format!(" -Wl,--stack={}", STACK.bytes());
        }
        self.start(&flags)
    }

    /// Starts the compiler on the source, with these flags after the usual ones.
    pub fn start(&self, flags: &str) -> Result<Process> {
        let usual = self.source.language.recipe().build;
        let mut command = self.compiler.command(&format!("{usual} {} {flags}", self.standard));
        if let Some(header) = &self.header {
            command = command.with("-include").with(header);
        }
        // In English, we know an error from a warning.
        command.variables.push(("LANGUAGE", "en".into()));
        Process::start(&run_in(self.path(), command), &[], LIMITS)
    }

    /// The command that runs what was built under this name.
    pub fn command(&self, name: &str) -> Command {
        let recipe = self.source.language.recipe();
        let folder = self.path();
        match self.source.language {
            Language::Python => self.compiler.command(recipe.run).with(self.source_path()),
            Language::Java => {
                let words = iter::once("java").chain(recipe.run.split_whitespace());
                Command::new(words.map(OsString::from))
            }
            _ => Command::new([folder.join(format!("{name}{EXE_SUFFIX}")).into()]),
        }
    }

    /// Each run has a new folder, so that it finds no file of another run.
    pub fn for_one_run(&self) -> Result<TempDir> {
        TempDir::new_in(&self.folder).context(Trouble::NoTemporaryFile)
    }

    /// Java compiles a class of any name, but judges run only `Main`.
    pub fn lacks_main_class(&self) -> bool {
        // The names are listed, because a disk that ignores case would also find `main.class`.
        let mut files = fs::read_dir(self.path()).into_iter().flatten().flatten();
        self.source.language == Language::Java
            && !files.any(|file| file.file_name() == "Main.class")
    }

    /// Makes a message speak of the user's file, and not of our copy.
    pub fn with_users_name(&self, message: &str) -> String {
        let file = self.source.language.recipe().file;
        let mut message = message.to_owned();
        // Some tools follow the links in the folder's path, and some do not.
        let paths = [fs::canonicalize(self.path()), path::absolute(self.path())];
        let mut paths = Vec::from_iter(paths.into_iter().flatten());
        // One path may end in the other, so the longer is replaced first.
        paths.sort_by_key(|path| path.as_os_str().len());
        for path in paths.iter().rev() {
            message = message.replace(&format!("{}{MAIN_SEPARATOR}{file}", path.display()), file);
        }
        match self.source.language {
            // Java fixes this name, so it may also stand in a quoted line of the source.
            Language::Java => {
                message.replace(&format!("{file}:"), &format!("{}:", self.source.name))
            }
            _ => message.replace(file, &self.source.name),
        }
    }
}

fn write_files(folder: &Path, source: &Source) -> io::Result<()> {
    if source.language.is_c_or_cpp() {
        fs::create_dir_all(folder.join("include/bits"))?;
        fs::write(folder.join("include/malloc.h"), include_str!("malloc.h"))?;
    }
    if source.language == Language::Cpp {
        fs::write(folder.join("include/bits/stdc++.h"), include_str!("stdc++.h"))?;
        fs::write(folder.join("include/bits/common.h"), include_str!("common.h"))?;
    }
    fs::write(folder.join(source.language.recipe().file), source.as_pasted())
}

/// Runs a program that we built.
pub fn run(folder: &TempDir, mut command: Command, input: &[u8], limits: Limits) -> Result<Output> {
    command.limits_files = true;
    in_turn(|| run_in(folder.path(), command).output(input, limits))
}

fn run_in(folder: &Path, mut command: Command) -> Command {
    command.folder = Some(folder.to_owned());
    // A program that we stop must leave nothing elsewhere. Windows ignores the first name.
    command.variables.extend(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder.into())));
    command
}
