//! Who is in a class: the sources in its folders, and what stands in place of a source.
//!
//! A folder may hold a class, a group or one student's work, and only its contents tell which.
//! In doubt there is a row too many, so that no student is dropped.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, bail};

use crate::check::Language;
use crate::input::list_folder;
use crate::terminal::{quote, tr};

const ARCHIVES: [&str; 11] =
    ["zip", "rar", "7z", "tar", "gz", "tgz", "xz", "txz", "bz2", "tbz2", "zst"];
/// Python makes these folders beside `pyvenv.cfg`, which may lie in a student's own.
const PYTHON_FOLDERS: [&str; 6] = ["bin", "include", "lib", "lib64", "scripts", "share"];
/// Editors and compilers make these folders inside a student's own.
const PROJECT_FOLDERS: [&str; 14] = [
    "__pycache__",
    "bin",
    "build",
    "cmake-build-debug",
    "cmake-build-release",
    "debug",
    "docs",
    "include",
    "lib",
    "obj",
    "out",
    "release",
    "target",
    "x64",
];

#[derive(Default)]
pub struct List {
    pub entries: Vec<Entry>,
    /// What would have a row, if it did not lie in one student's own folder.
    pub leftovers: Vec<PathBuf>,
    pub other_files: Vec<PathBuf>,
    pub tool_folders: Vec<PathBuf>,
    reports: Option<PathBuf>,
}

pub struct Entry {
    pub path: PathBuf,
    /// Why it cannot be checked.
    pub obstacle: Option<Error>,
}

impl List {
    pub fn new(sources: &[PathBuf], reports: Option<&Path>) -> Result<List> {
        let mut list = List { reports: reports.map(Path::to_owned), ..List::default() };
        for path in sources {
            if !path.is_dir() {
                list.entries.push(Entry { path: path.clone(), obstacle: stand_in(path) });
            } else if let [_] = sources {
                list.add_contents(list_folder(path)?, 0);
            } else {
                list.add_folder(path, 0);
            }
        }
        let is_empty = |entry: &Entry| entry.path.is_dir() && !entry.path.is_symlink();
        if let [folder] = sources
            && list.entries.iter().all(is_empty)
        {
            bail!(no_source(folder));
        }
        Ok(list)
    }

    /// The `depth` is 0 for a folder that the user named.
    fn add_folder(&mut self, folder: &Path, depth: usize) {
        if self
            .reports
            .as_ref()
            .is_some_and(|reports| same_file::is_same_file(reports, folder).unwrap_or(false))
        {
            return;
        }
        let (path, start) = (folder.to_owned(), self.entries.len());
        match list_folder(folder) {
            Ok(paths) => self.add_contents(paths, depth),
            Err(error) => return self.entries.push(Entry { path, obstacle: Some(error.into()) }),
        }
        let is_empty = self.entries.len() == start;
        let is_part =
            is_pythons(folder) || (depth > 1 && is_one_of(folder.file_name(), &PROJECT_FOLDERS));
        if is_empty && is_part {
            self.leftovers.push(path);
        } else if is_empty {
            self.entries.push(Entry { path, obstacle: Some(no_source(folder)) });
        } else if is_own(folder, &self.entries[start..]) {
            // A folder that we cannot read may hold more sources, so it keeps its row.
            let is_leftover = |entry: &mut Entry| {
                entry.obstacle.as_ref().is_some_and(|why| !why.is::<io::Error>())
            };
            let leftovers = self.entries.extract_if(start.., is_leftover);
            self.leftovers.extend(leftovers.map(|entry| entry.path));
        }
    }

    fn add_contents(&mut self, paths: Vec<PathBuf>, depth: usize) {
        for path in paths.into_iter().filter(|path| !is_hidden(path)) {
            if is_a_tools(&path) {
                self.tool_folders.push(path);
            } else if path.is_dir() && !path.is_symlink() {
                self.add_folder(&path, depth + 1);
            } else if is_source(&path) {
                self.entries.push(Entry { path, obstacle: None });
            } else if let Some(error) = stand_in(&path) {
                self.entries.push(Entry { path, obstacle: Some(error) });
            } else {
                self.other_files.push(path);
            }
        }
    }
}

/// Whether a folder with these entries is one student's: it has one source in all, directly in it.
fn is_own(folder: &Path, entries: &[Entry]) -> bool {
    let sources = Vec::from_iter(entries.iter().filter(|entry| entry.obstacle.is_none()));
    matches!(sources[..], [only] if only.path.parent() == Some(folder))
}

/// Whether CMake or Python has made this folder, and all the sources in it.
fn is_a_tools(path: &Path) -> bool {
    path.ends_with("CMakeFiles")
        || (is_one_of(path.file_name(), &PYTHON_FOLDERS) && path.parent().is_some_and(is_pythons))
}

fn is_pythons(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").is_file()
}

/// A broken link counts, so that its student is told.
fn is_source(path: &Path) -> bool {
    Language::of(path).is_some() && (path.is_file() || !path.exists()) && !is_hidden(path)
}

/// What to say of a file that a student may have sent in place of a source.
pub fn stand_in(path: &Path) -> Option<Error> {
    let name = quote(path);
    let hides_a_source =
        is_one_of(path.extension(), &["txt"]) && Language::of(&path.with_extension("")).is_some();
    if path.is_dir() {
        Some(anyhow!(tr!(
            "{name} is a link to a folder\nhint: copy that folder here, or name it as a SOURCE",
            "{name} 是指向文件夹的链接\n提示：请把那个文件夹复制到这里，或者在命令里直接写出它"
        )))
    } else if is_one_of(path.extension(), &ARCHIVES) {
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

fn is_one_of(text: Option<&OsStr>, all: &[&str]) -> bool {
    text.is_some_and(|text| all.iter().any(|one| text.eq_ignore_ascii_case(one)))
}

/// Editors and macOS leave such files and folders beside a student's own.
fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

fn no_source(folder: &Path) -> Error {
    anyhow!(tr!("{} holds no source file", "{} 里没有源文件", quote(folder)))
}
