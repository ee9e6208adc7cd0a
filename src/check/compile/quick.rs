//! Quick builds of many copies of one source: not optimised, and with its headers compiled once.

use anyhow::Result;

use super::{Compiler, Executable, Folder, Language, Source, patiently};

const ALL_HEADERS: &str = "bits/stdc++.h";
const COMMON_HEADERS: &str = "bits/common.h";
/// The linker `gold` takes a third of the usual one's time, but not every system has it.
const LINKERS: [&str; 2] = ["-fuse-ld=gold", ""];

pub struct QuickBuilder<'a> {
    /// It has built the source, and so keeps to one standard.
    compiler: &'a Compiler,
    flags: &'static str,
    /// What the copies include in place of `ALL_HEADERS`.
    library: &'static str,
    /// It holds the `#include` lines that open a C++ source, and what the compiler made of them.
    headers: Option<Folder>,
}

impl QuickBuilder<'_> {
    /// Takes the quickest way in which the source itself still builds.
    pub fn new<'a>(source: &Source, compiler: &'a Compiler) -> Result<QuickBuilder<'a>> {
        let builder = |flags, library| QuickBuilder { compiler, flags, library, headers: None };
        if !source.language.is_c_or_cpp() {
            return Ok(builder("", ALL_HEADERS));
        }
        // Even when it is precompiled, every header adds to the time of every copy.
        let fewer = source.text.contains(ALL_HEADERS).then_some(COMMON_HEADERS);
        for is_precompiled in [true, false] {
            for library in fewer.into_iter().chain([ALL_HEADERS]) {
                let mut quick = builder("", library);
                if is_precompiled {
                    quick.headers = quick.precompile(source)?;
                }
                for flags in LINKERS {
                    quick.flags = flags;
                    if quick.build(source)?.is_some() {
                        return Ok(quick);
                    }
                }
            }
        }
        // Some sources link only when they are optimised, such as C with a plain `inline`.
        Ok(builder(source.language.recipe().optimise, ALL_HEADERS))
    }

    /// `None` if the copy does not build.
    pub fn build(&self, copy: &Source) -> Result<Option<Executable>> {
        let mut folder = self.folder(copy)?;
        folder.header = self.headers.as_ref().map(Folder::source_path);
        // Python's build only looks for errors that a run finds too.
        let is_built = copy.language == Language::Python
            || patiently(|_| folder.start_building(self.flags, "main"))?.ending.is_success();
        Ok(is_built.then_some(Executable { second: None, folder, warnings: Vec::new() }))
    }

    fn precompile(&self, source: &Source) -> Result<Option<Folder>> {
        if source.language != Language::Cpp {
            return Ok(None);
        }
        // Any other line for the preprocessor could change what the later headers mean.
        let lines = source.text.lines().map(str::trim).filter(|line| line.starts_with('#'));
        let includes = lines.take_while(|line| line.contains("include"));
        let text = includes.flat_map(|line| [line, "\n"]).collect();
        let folder = self.folder(&source.with_text(text))?;
        let is_built = patiently(|_| folder.start_precompiling())?.ending.is_success();
        Ok(is_built.then_some(folder))
    }

    fn folder(&self, source: &Source) -> Result<Folder> {
        let source = source.with_text(source.text.replace(ALL_HEADERS, self.library));
        Folder::new(source, self.compiler.clone(), self.compiler.standards.concat())
    }
}
