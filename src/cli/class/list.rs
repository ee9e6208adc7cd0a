//! Who gets a row in a class. In doubt there is a row too many, so that no student is dropped.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, ensure};

use crate::check::Language;
use crate::cli::reports;
use crate::input::list_folder;
use crate::terminal::{quote, tr};

// Letter case does not matter in these lists.
const ARCHIVES: &str = "zip|rar|7z|tar|gz|tgz|xz|txz|bz2|tbz2|zst";
/// Python makes these folders beside `pyvenv.cfg`, which may lie in a student's own.
const PYTHON_FOLDERS: &str = "bin|include|lib|lib64|scripts|share";
/// Editors and compilers make these folders inside a student's own.
const TOOL_FOLDERS: &str = "__pycache__|bin|build|cmake-build-debug|cmake-build-release|debug|\
    docs|include|lib|obj|out|release|target|x64";
/// By-products: programs, object and project files, and test data.
const BY_PRODUCT_ENDINGS: &str = "exe|dll|class|pyc|o|obj|pdb|ilk|idb|tlog|dev|layout|win|cbp|\
    depend|sln|vcxproj|filters|user|iml|in|out|ans";
const BY_PRODUCT_NAMES: &str = "Makefile|CMakeLists.txt|Cargo.toml|Cargo.lock|pyvenv.cfg|in.txt|\
    out.txt|input.txt|output.txt|Thumbs.db|desktop.ini";

#[derive(Default)]
pub struct List {
    pub entries: Vec<Entry>,
    /// What has no row, because it seems to be a part of one student's work.
    pub parts: Vec<PathBuf>,
}

pub struct Entry {
    pub path: PathBuf,
    /// Why it cannot be checked.
    pub obstacle: Option<Error>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    /// The only folder that the user named.
    Class,
    First,
    Deeper,
    /// A tool has made it, or a folder around it.
    Tools,
}

impl List {
    pub fn new(sources: &[PathBuf], reports: Option<&Path>) -> Result<List> {
        let mut list = List::default();
        for path in sources {
            if !path.is_dir() {
                list.entries.push(Entry { path: path.clone(), obstacle: stand_in(path) });
            } else if let [_] = sources {
                list = List::of(list_folder(path)?, Level::Class);
                ensure!(!list.entries.is_empty(), no_source(path));
            } else {
                list.add_folder(path, Level::First);
            }
        }
        // This run's folder of reports is still empty.
        let is_reports = |path| same_file::is_same_file(reports?, path).ok();
        list.entries
            .retain(|entry| !entry.path.is_dir() || is_reports(entry.path.clone()) != Some(true));
        Ok(list)
    }

    /// The list for the contents of one folder.
    fn of(paths: Vec<PathBuf>, level: Level) -> List {
        let (mut list, mut others) = (List::default(), Vec::new());
        for path in paths.iter().filter(|path| !is_hidden(path)) {
            if holds_a_tools_sources(path) {
                list.parts.push(path.clone());
            } else if path.is_dir() && !path.is_symlink() {
                list.add_folder(path, level.below(path));
            } else if is_source(path) {
                list.entries.push(Entry { path: path.clone(), obstacle: None });
            } else if let Some(error) = stand_in(path) {
                list.entries.push(Entry { path: path.clone(), obstacle: Some(error) });
            } else if !is_by_product(path) {
                others.push(path.clone());
            }
        }
        if level != Level::Class && list.sources() <= 1 {
            list.parts.extend(others);
        } else {
            let entry = |path: PathBuf| Entry { obstacle: Some(not_a_source(&path)), path };
            list.entries.extend(others.into_iter().map(entry));
            list.entries
                .sort_by_key(|entry| paths.iter().position(|one| entry.path.starts_with(one)));
        }
        list
    }

    fn add_folder(&mut self, folder: &Path, level: Level) {
        let path = folder.to_owned();
        let inside = match list_folder(folder) {
            Ok(paths) => List::of(paths, level),
            Err(error) => return self.entries.push(Entry { path, obstacle: Some(error.into()) }),
        };
        let mut all = inside.entries.iter().map(|entry| &entry.path).chain(&inside.parts);
        let may_be_ours = |path: &PathBuf| path.is_dir() || is_one_of(path.extension(), "txt|csv");
        if reports::has_our_table(folder) && all.all(may_be_ours) {
            return;
        }
        if inside.entries.is_empty() && level != Level::Tools {
            self.entries.push(Entry { path, obstacle: Some(no_source(folder)) });
        }
        self.entries.extend(inside.entries);
        self.parts.extend(inside.parts);
    }

    pub fn sources(&self) -> usize {
        self.entries.iter().filter(|entry| entry.obstacle.is_none()).count()
    }
}

impl Level {
    fn below(self, folder: &Path) -> Level {
        match self {
            Level::Class => Level::First,
            Level::Tools => Level::Tools,
            _ if is_one_of(folder.file_name(), TOOL_FOLDERS) || is_pythons(folder) => Level::Tools,
            _ => Level::Deeper,
        }
    }
}

/// Whether CMake or Python has made this folder, and all the sources in it.
fn holds_a_tools_sources(path: &Path) -> bool {
    path.ends_with("CMakeFiles")
        || (is_one_of(path.file_name(), PYTHON_FOLDERS) && path.parent().is_some_and(is_pythons))
}

fn is_pythons(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").is_file()
}

/// A broken link counts, so that its student is told.
fn is_source(path: &Path) -> bool {
    Language::of(path).is_some() && (path.is_file() || !path.exists())
}

fn is_by_product(path: &Path) -> bool {
    // A program for Linux has no ending, but opens with these bytes.
    let mut start = [0; 4];
    is_one_of(path.extension(), BY_PRODUCT_ENDINGS)
        || is_one_of(path.file_name(), BY_PRODUCT_NAMES)
        || is_one_of(path.file_stem(), "readme")
        || (path.is_file()
            && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start == *b"\x7fELF")
}

/// What to say of a file that a student may have sent in place of a source.
pub fn stand_in(path: &Path) -> Option<Error> {
    let name = quote(path);
    let hides_a_source =
        is_one_of(path.extension(), "txt") && Language::of(&path.with_extension("")).is_some();
    if path.is_dir() {
        Some(anyhow!(tr!(
            "{name} is a link to a folder\nhint: copy that folder here, or name it as a SOURCE",
            "{name} 是指向文件夹的链接\n提示：请把那个文件夹复制到这里，或者在命令里直接写出它"
        )))
    } else if is_one_of(path.extension(), ARCHIVES) {
        Some(anyhow!(tr!(
            "{name} is an archive\nhint: unpack it, and check again",
            "{name} 是压缩包\n提示：请先解压，再重新评测"
        )))
    } else {
        hides_a_source.then(|| {
            anyhow!(tr!(
                "{name} is saved as a text file\nhint: remove `.txt` from its name",
                "{name} 被存成了文本文件\n提示：请删掉文件名末尾的 `.txt`"
            ))
        })
    }
}

fn is_one_of(text: Option<&OsStr>, all: &str) -> bool {
    text.is_some_and(|text| all.split('|').any(|one| text.eq_ignore_ascii_case(one)))
}

/// Editors and macOS leave such files and folders beside a student's own.
fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

fn no_source(folder: &Path) -> Error {
    anyhow!(tr!("{} holds no source file", "{} 里没有源文件", quote(folder)))
}

fn not_a_source(file: &Path) -> Error {
    anyhow!(tr!(
        "{} is not a source file\nhint: a source ends in {}",
        "{} 不是源文件\n提示：源文件的扩展名应该是 {}",
        quote(file),
        Language::extensions()
    ))
}
