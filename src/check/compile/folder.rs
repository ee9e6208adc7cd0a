//! A temporary folder with a copy of one source, in which it is built and run.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{self, MAIN_SEPARATOR, Path};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{GBK, UTF_8};
use tempfile::TempDir;

use super::Language;
use crate::check::run::{Command, Limits, Mebibytes, NotStarted, Output};
use crate::terminal::quote;

pub const LIMITS: Limits =
    Limits { time: Duration::from_secs(30), memory: Mebibytes(4096), output: Mebibytes(1) };

/// Dropping it removes the folder, with whatever the program wrote there.
pub struct Folder {
    pub language: Language,
    /// The user's name for the source.
    name: String,
    folder: TempDir,
    /// The compiler or interpreter, with any arguments that CC or CXX gives it.
    tool: Vec<OsString>,
}

impl Folder {
    pub fn new(source: &Path) -> Result<Folder> {
        let Some(language) = Language::of(source) else {
            bail!(
                "cannot build {}: its name does not end in {}\n\
                 hint: for anything else, put the command that runs it after `--`",
                quote(source),
                Language::EXTENSIONS
            );
        };
        let text = fs::read(source).map_err(|error| {
            anyhow::anyhow!(
                "cannot read {}: {error}\nhint: check its name and its folder",
                quote(source)
            )
        })?;
        let folder =
            TempDir::with_prefix("boardjudge-").context("cannot make a temporary folder")?;
        fs::write(folder.path().join(language.recipe().file), as_pasted(text, language))
            .context("cannot write a temporary file")?;
        let name = source.to_string_lossy().into_owned();
        Ok(Folder { language, name, folder, tool: find_tool(language)? })
    }

    /// Runs the compiler, and names what it makes `output`.
    pub fn build(&self, flags: &str, output: &str) -> Result<Output> {
        let recipe = self.language.recipe();
        let output =
            if recipe.run.is_empty() { format!("-o {output}{EXE_SUFFIX}") } else { String::new() };
        let mut compiler = self.command(&self.tool, &format!("{} {flags} {output}", recipe.build));
        // In English, in which we know an error from a warning.
        compiler.variables.push(("LANGUAGE", "en".into()));
        Ok(self.with_users_names(compiler.output(&[], LIMITS)?))
    }

    /// The command that runs what `build` made.
    pub fn program(&self, output: &str) -> Command {
        let run = self.language.recipe().run;
        match self.language {
            Language::Python => self.command(&self.tool, run),
            Language::Java => self.command(&["java".into()], run),
            _ => self
                .command(&[self.folder.path().join(format!("{output}{EXE_SUFFIX}")).into()], run),
        }
    }

    /// Java compiles a class of any name, but judges run only `Main`.
    pub fn lacks_main_class(&self) -> bool {
        self.language == Language::Java && !self.folder.path().join("Main.class").exists()
    }

    /// Makes the messages of a run speak of the user's file, and not of our copy.
    pub fn with_users_names(&self, run: Output) -> Output {
        let file = self.language.recipe().file;
        let path = format!("{}{MAIN_SEPARATOR}{file}", self.folder.path().display());
        Output { stderr: run.stderr.replace(&path, file).replace(file, &self.name), ..run }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    fn command(&self, start: &[OsString], args: &str) -> Command {
        let folder = self.folder.path();
        let mut program = program(start, args);
        program.folder = Some(folder.to_owned());
        // So that a compiler that we stop leaves nothing elsewhere.
        program.variables.push(("TMPDIR", folder.into()));
        program
    }
}

fn program(start: &[OsString], args: &str) -> Command {
    Command::new(start.iter().cloned().chain(args.split_whitespace().map(OsString::from)))
}

/// A judge gets a source through a web page, and so in UTF-8, whatever the editor saved.
fn as_pasted(text: Vec<u8>, language: Language) -> Vec<u8> {
    // A byte-order mark overrules the encoding that is given.
    let encoding = if str::from_utf8(&text).is_ok() { UTF_8 } else { GBK };
    let (pasted, ..) = encoding.decode(&text);
    let declares = |line: &str| {
        line.starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    if language == Language::Python && pasted.lines().take(2).any(declares) {
        return text;
    }
    pasted.into_owned().into_bytes()
}

fn find_tool(language: Language) -> Result<Vec<OsString>> {
    let recipe = language.recipe();
    if let Some(variable) = recipe.variable
        && let Some(value) =
            env::var_os(variable).filter(|value| !value.to_string_lossy().trim().is_empty())
    {
        let tool = split(&value)?;
        ensure!(
            ask(&tool, "--version")?.is_some(),
            "cannot start {}\nhint: {variable} names it; correct that variable, or unset it",
            quote(value)
        );
        return Ok(tool);
    }
    for tool in recipe.tools.iter().map(|&tool| vec![OsString::from(tool)]) {
        if language == Language::Python {
            // The interpreter itself: a version manager's shim can take longer than the run.
            let run = ask(&tool, "-X utf8 -c print(__import__('sys').executable)")?;
            if let Some(run) = run.filter(|run| run.ending.is_success()) {
                return Ok(vec![run.stdout.trim_end().into()]);
            }
        } else if ask(&tool, "--version")?.is_some() {
            return Ok(tool);
        }
    }
    bail!(
        "cannot find {}\nhint: install it and put it on the PATH, or give your own command after `--`",
        Vec::from_iter(recipe.tools.iter().map(quote)).join(" or ")
    )
}

/// CC may be a path with spaces in it, or several words, such as `ccache gcc`.
fn split(value: &OsStr) -> Result<Vec<OsString>> {
    let mut words = vec![value.to_owned()];
    if !Path::new(value).is_file() {
        words = value.to_string_lossy().split_whitespace().map(OsString::from).collect();
    }
    // We build in another folder, where a relative path would lead nowhere.
    if let Some(first) = words.first_mut().filter(|word| Path::new(word).components().count() > 1) {
        *first = path::absolute(&first)?.into();
    }
    Ok(words)
}

/// Runs a tool in the user's folder. `None` if there is no such tool.
fn ask(tool: &[OsString], args: &str) -> Result<Option<Output>> {
    match program(tool, args).output(&[], LIMITS) {
        Err(error) if error.is::<NotStarted>() => Ok(None),
        run => run.map(Some),
    }
}
