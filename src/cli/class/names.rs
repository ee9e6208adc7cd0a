//! What a file or a folder is, as far as its name tells. The lists ignore case, except for `Bin`.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::check::Language;

const ARCHIVES: &str = "zip|rar|7z|tar|gz|tgz|xz|txz|bz2|tbz2|zst";
/// Python makes these folders beside `pyvenv.cfg`, which may lie in a student's own.
const PYTHON_FOLDERS: &str = "bin|include|lib|lib64|scripts|share";
/// Editors and compilers make these folders inside a student's own.
const TOOL_FOLDERS: &str =
    "__pycache__|bin|build|debug|docs|include|ipch|lib|obj|out|output|release|target|x64";
const TOOL_FOLDER_ENDINGS: &str = "dSYM|xcodeproj";
/// By-products are programs, object files and project files.
const BY_PRODUCT_ENDINGS: &str = "exe|dll|class|pyc|o|obj|pdb|ilk|idb|tlog|dev|layout|win|cbp|\
    depend|sln|vcxproj|sdf|suo|dsp|dsw|ncb|opt|plg|iml";
/// These project files have the ending of a source.
const BY_PRODUCT_NAMES: &str = "stdafx.cpp|pch.cpp|module-info.java|package-info.java";
/// A tool or a habit has chosen these names, so they stand for no student.
const COMMON_NAMES: &str = "a.exe|a.out|boardjudge|boardjudge.exe|Makefile|Makefile.win|\
    CMakeLists.txt|Cargo.toml|Cargo.lock|pyvenv.cfg|in.txt|out.txt|input.txt|output.txt|Thumbs.db|\
    desktop.ini";
/// Test data and Visual Studio's settings stand for no student either.
const COMMON_ENDINGS: &str = "in|out|ans|filters|user";

/// A broken link counts, so that its student is told.
pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
        && !is_one_of(path.file_name(), BY_PRODUCT_NAMES)
        && !is_selection(path)
        // macOS keeps facts about `a.c` in `._a.c`, and Emacs marks it as open with `.#a.c`.
        && !["._", ".#"].iter().any(|start| name(path).starts_with(start))
        && (path.is_file() || !path.exists())
}

/// VS Code saves the selected lines under this name, and runs them.
fn is_selection(path: &Path) -> bool {
    is_one_of(path.file_stem(), "tempCodeRunnerFile")
}

pub fn is_archive(path: &Path) -> bool {
    is_one_of(path.extension(), ARCHIVES)
}

fn is_by_product(path: &Path) -> bool {
    // A program for Linux has no ending, but opens with these bytes.
    let mut start = [0; 4];
    is_one_of(path.extension(), BY_PRODUCT_ENDINGS)
        || is_one_of(path.file_name(), BY_PRODUCT_NAMES)
        || (path.is_file()
            && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start == *b"\x7fELF")
}

/// A file that is no source, but may be all that a student sent.
pub enum Leftover {
    ByProduct,
    Other,
}

/// `None` if the file stands for no student. `beside` is all that its folder holds.
pub fn leftover(path: &Path, beside: &[PathBuf]) -> Option<Leftover> {
    let name = name(path);
    let is_its_source = |other: &PathBuf| other.file_stem() == path.file_stem() && is_source(other);
    if is_one_of(path.file_name(), COMMON_NAMES) || is_selection(path) {
        None
    } else if is_by_product(path) {
        let is_main_class =
            name == "Main.class" || (name.starts_with("Main$") && name.ends_with(".class"));
        (!is_main_class && !beside.iter().any(is_its_source)).then_some(Leftover::ByProduct)
    } else if is_one_of(path.extension(), COMMON_ENDINGS) || is_one_of(path.file_stem(), "readme") {
        None
    } else {
        Some(Leftover::Other)
    }
}

pub fn is_tools_folder(folder: &Path, beside: &[PathBuf]) -> bool {
    // Visual Studio may build in a folder that is named after the project.
    let is_project = |path: &PathBuf| is_one_of(path.extension(), "vcxproj");
    has_tools_name(folder, TOOL_FOLDERS)
        || is_one_of(folder.extension(), TOOL_FOLDER_ENDINGS)
        || name(folder).to_ascii_lowercase().starts_with("cmake-build-")
        || is_pythons(folder)
        || (folder.join("x64").is_dir() && beside.iter().any(is_project))
}

/// Whether CMake or Python has made this folder, and all the sources in it.
pub fn holds_a_tools_sources(path: &Path) -> bool {
    path.ends_with("CMakeFiles")
        || (has_tools_name(path, PYTHON_FOLDERS) && path.parent().is_some_and(is_pythons))
}

/// Bin is a given name, and tools write `bin`.
fn has_tools_name(folder: &Path, names: &str) -> bool {
    is_one_of(folder.file_name(), names) && !folder.ends_with("Bin")
}

fn is_pythons(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").is_file()
}

/// Editors and macOS leave such files and folders beside a student's own.
pub fn is_hidden(path: &Path) -> bool {
    name(path).starts_with('.') || path.ends_with("__MACOSX")
}

/// Beginners save in the first folder that their editor shows, though it is a hidden one.
pub fn is_shown_first(folder: &Path) -> bool {
    is_one_of(folder.file_name(), ".vscode|.venv|.idea")
}

fn name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

pub fn is_one_of(text: Option<&OsStr>, all: &str) -> bool {
    text.is_some_and(|text| all.split('|').any(|one| text.eq_ignore_ascii_case(one)))
}
