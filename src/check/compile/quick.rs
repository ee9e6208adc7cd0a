//! Quick builds of many copies of one source: not optimised, and with its headers compiled once.

use anyhow::Result;

use super::{Compiler, Executable, Folder, Language, Source};
use crate::check::run::in_company;

pub struct QuickBuilder<'a> {
    /// It has built the source, and so keeps to one standard.
    compiler: &'a Compiler,
    /// It holds the `#include` lines that open a C++ source, and what the compiler made of them.
    headers: Option<Folder>,
}

impl QuickBuilder<'_> {
    pub fn new<'a>(source: &Source, compiler: &'a Compiler) -> Result<QuickBuilder<'a>> {
        let mut builder = QuickBuilder { compiler, headers: None };
        if source.language == Language::Cpp {
            // Any other line for the preprocessor could change what the later headers mean.
            let lines = source.text.lines().map(str::trim).filter(|line| line.starts_with('#'));
            let includes = lines.take_while(|line| line.contains("include"));
            let text = includes.flat_map(|line| [line, "\n"]).collect();
            let folder = builder.folder(Source { text, ..source.clone() })?;
            let is_built = in_company(|| folder.start_precompiling()?.wait())?.ending.is_success();
            builder.headers = is_built.then_some(folder);
        }
        Ok(builder)
    }

    /// `None` if the copy does not build.
    pub fn build(&self, copy: Source) -> Result<Option<Executable>> {
        let mut folder = self.folder(copy)?;
        folder.header = self.headers.as_ref().map(Folder::source_path);
        // Python's build only looks for errors that a run finds too.
        let is_built = folder.source.language == Language::Python
            || in_company(|| folder.start_building("", "main")?.wait())?.ending.is_success();
        Ok(is_built.then_some(Executable { second: None, folder, warnings: Vec::new() }))
    }

    fn folder(&self, source: Source) -> Result<Folder> {
        Folder::new(source, self.compiler.clone(), self.compiler.standards.concat())
    }
}
