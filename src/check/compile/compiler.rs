//! Finds the compiler or the interpreter of a language.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path};

use anyhow::{Result, bail};

use super::{LIMITS, Language};
use crate::check::run::{Command, NotStarted};
use crate::check::source::Recipe;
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
            let compiler = Compiler::new(split(&value)?, language)?;
            return Ok(compiler.ok_or(Trouble::WrongVariable(variable, value))?);
        }
        for tool in recipe.tools {
            if let Some(compiler) = Compiler::new(vec![tool.into()], language)? {
                return Ok(compiler);
            }
        }
        bail!(Trouble::NoCompiler(recipe.tools))
    }

    /// Asks the tool one question, in the user's folder. `None` if it does not start.
    fn new(words: Vec<OsString>, language: Language) -> Result<Option<Compiler>> {
        let question = match language {
            Language::C => "-dM -E -x c -",
            Language::Cpp => "-dM -E -x c++ -",
            Language::Python => "-X utf8 -c print(__import__('sys').executable)",
            Language::Rust | Language::Java => "--version",
        };
        let mut compiler = Compiler { words, standards: Vec::new() };
        let answer = match compiler.command(question).output(&[], LIMITS) {
            Err(error) if error.is::<NotStarted>() => return Ok(None),
            answer => answer?,
        };
        if language == Language::Python {
            if !answer.ending.is_success() {
                return Ok(None);
            }
            // We want the interpreter itself: a version manager's shim can take longer than a run.
            compiler.words = vec![answer.stdout.trim_end().into()];
        }
        // A `-std=` that the user has given stands in every build.
        let is_fixed =
            compiler.words.iter().any(|word| word.to_string_lossy().starts_with("-std="));
        for standard in standards(language, &answer.stdout) {
            let flags = standard.split(' ').filter(|flag| !(is_fixed && flag.starts_with("-std=")));
            let flags = Vec::from_iter(flags).join(" ");
            if !compiler.standards.contains(&flags) {
                compiler.standards.push(flags);
            }
        }
        Ok(Some(compiler))
    }

    /// The arguments are words with spaces between them.
    pub fn command(&self, arguments: &str) -> Command {
        let arguments = arguments.split_whitespace().map(OsString::from);
        Command::new(self.words.iter().cloned().chain(arguments))
    }
}

/// The flags to try, in order, for a compiler that defines these macros.
fn standards(language: Language, macros: &str) -> Vec<String> {
    let Recipe { modern, lenient, .. } = language.recipe();
    let (name, plus) =
        if language == Language::C { ("__STDC_VERSION__ ", "") } else { ("__cplusplus ", "++") };
    // The macro starts with the year of the default standard. C90 does not have it.
    let year = macros.split_once(name).and_then(|(_, rest)| rest.get(..4)?.parse().ok());
    let year: u32 = year.unwrap_or(0);
    let first = match modern.last() {
        _ if language == Language::Rust => vec!["--edition 2021".to_owned()],
        // A newer default would hide what judges refuse.
        Some(&(judges, flag)) if year > judges => {
            vec![flag.to_owned(), format!("-std=gnu{plus}{}", year % 100)]
        }
        _ => vec![String::new()],
    };
    let newer = modern.iter().filter(|&&(since, _)| since > year).map(|&(_, flag)| flag);
    first.into_iter().chain(newer.chain(lenient.iter().copied()).map(String::from)).collect()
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
