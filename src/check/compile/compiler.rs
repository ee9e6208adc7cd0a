//! Finds the compiler or the interpreter of a language.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path};

use anyhow::{Result, bail};

use super::{LIMITS, Language};
use crate::check::run::{Command, NotStarted, Output};
use crate::check::trouble::Trouble;

#[derive(Clone)]
pub struct Compiler {
    /// Its name, with any arguments that CC or CXX gives it.
    words: Vec<OsString>,
    /// The flags to try, in order.
    pub standards: Vec<String>,
}

impl Compiler {
    pub fn find(language: Language) -> Result<Compiler> {
        let recipe = language.recipe();
        if let Some(variable) = recipe.variable
            && let Some(value) = env::var_os(variable)
            && !value.to_string_lossy().trim().is_empty()
        {
            let compiler = Compiler::new(split(&value)?, language);
            if compiler.ask("--version")?.is_none() {
                bail!(Trouble::WrongVariable(variable, value));
            }
            return Ok(compiler);
        }
        for tool in recipe.tools {
            let compiler = Compiler::new(vec![tool.into()], language);
            if language == Language::Python {
                // We want the interpreter itself: a version manager's shim can take longer than a run.
                let output = compiler.ask("-X utf8 -c print(__import__('sys').executable)")?;
                if let Some(output) = output.filter(|output| output.ending.is_success()) {
                    return Ok(Compiler::new(vec![output.stdout.trim_end().into()], language));
                }
            } else if compiler.ask("--version")?.is_some() {
                return Ok(compiler);
            }
        }
        bail!(Trouble::NoCompiler(recipe.tools))
    }

    fn new(words: Vec<OsString>, language: Language) -> Compiler {
        // A `-std=` that the user has given stands in every build.
        let is_fixed = names_a_standard(&words);
        let mut standards = Vec::new();
        for standard in language.recipe().standards {
            let flags = standard.split(' ').filter(|flag| !(is_fixed && flag.starts_with("-std=")));
            let flags = Vec::from_iter(flags).join(" ");
            if !standards.contains(&flags) {
                standards.push(flags);
            }
        }
        Compiler { words, standards }
    }

    /// The modern standards that are newer than its default, unless the user has named one.
    pub fn newer_standards(&self, language: Language) -> Result<Vec<String>> {
        let modern = language.recipe().modern;
        if modern.is_empty() || names_a_standard(&self.words) {
            return Ok(Vec::new());
        }
        let (kind, name) = if language == Language::C {
            ("c", "__STDC_VERSION__ ")
        } else {
            ("c++", "__cplusplus ")
        };
        let macros = self
            .ask(&format!("-dM -E -x {kind} -"))?
            .map(|output| output.stdout)
            .unwrap_or_default();
        // The macro starts with the year. C90 does not have it.
        let year =
            macros.split_once(name).and_then(|(_, rest)| rest.get(..4)?.parse().ok()).unwrap_or(0);
        Ok(modern
            .iter()
            .filter(|&&(since, _)| since > year)
            .map(|&(_, flag)| flag.to_owned())
            .collect())
    }

    /// The arguments are words with spaces between them.
    pub fn command(&self, arguments: &str) -> Command {
        let arguments = arguments.split_whitespace().map(OsString::from);
        Command::new(self.words.iter().cloned().chain(arguments))
    }

    /// Runs it in the user's folder. `None` if it does not start.
    fn ask(&self, arguments: &str) -> Result<Option<Output>> {
        match self.command(arguments).output(&[], LIMITS) {
            Err(error) if error.is::<NotStarted>() => Ok(None),
            output => output.map(Some),
        }
    }
}

fn names_a_standard(words: &[OsString]) -> bool {
    words.iter().any(|word| word.to_string_lossy().starts_with("-std="))
}

/// CC may be a path with spaces in it, or several words, such as `ccache gcc`.
/// Quotes keep a word together. A backslash is plain, for the sake of Windows paths.
fn split(value: &OsStr) -> Result<Vec<OsString>> {
    let mut words = vec![value.to_owned()];
    if !Path::new(value).is_file() {
        let mut is_quoted = false;
        let text = value.to_string_lossy();
        let parts = text.split(|c: char| {
            is_quoted ^= c == '"';
            c.is_whitespace() && !is_quoted
        });
        words = parts
            .filter(|part| !part.is_empty())
            .map(|part| part.replace('"', "").into())
            .collect();
    }
    // We build in another folder, where a relative path would lead nowhere.
    if let Some(first) = words.first_mut().filter(|word| Path::new(word).components().count() > 1) {
        *first = path::absolute(&first)?.into();
    }
    Ok(words)
}
