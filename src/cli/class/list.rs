//! Who gets a row in a class. In doubt there is a row too many, so that no student is dropped.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, ensure};

use super::names::{self, Leftover, is_one_of};
use crate::check::Language;
use crate::cli::reports;
use crate::input::list_folder;
use crate::terminal::{quote, tr};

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
    /// It is a hidden folder that an editor shows first. Only its sources count.
    Hidden,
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
        let (mut list, mut by_products, mut others) = (List::default(), Vec::new(), Vec::new());
        for path in paths.iter().filter(|path| level != Level::Hidden || names::is_source(path)) {
            let is_folder = path.is_dir() && !path.is_symlink();
            let row = |error| Entry { path: path.clone(), obstacle: Some(error) };
            // In the class's own folder, these are the coach's.
            if is_folder && level != Level::Class && names::is_shown_first(path) {
                list.add_folder(path, Level::Hidden);
            } else if names::is_hidden(path) {
                list.entries.extend(names::is_source(path).then(|| row(hidden(path))));
            } else if names::holds_a_tools_sources(path) {
                list.parts.push(path.clone());
            } else if is_folder {
                list.add_folder(path, level.below(path, &paths));
            } else if names::is_source(path) {
                list.entries.push(Entry { path: path.clone(), obstacle: None });
            } else if let Some(error) = stand_in(path) {
                list.entries.push(row(error));
            } else {
                match names::leftover(path, &paths) {
                    Some(Leftover::ByProduct) => by_products.push(row(by_product(path))),
                    Some(Leftover::Other) => others.push(row(not_a_source(path))),
                    None => {}
                }
            }
        }
        let sources = list.sources();
        if level == Level::Class || sources > 1 {
            list.entries.extend(others);
        } else {
            list.parts.extend(others.into_iter().map(|entry| entry.path));
        }
        // With one source, a subfolder looks like one student's work. With no row in it, it gets
        // a row of its own, which stands for its by-products too.
        if level == Level::Class || (sources != 1 && !list.entries.is_empty()) {
            list.entries.extend(by_products);
        }
        list.entries
            .sort_by_cached_key(|entry| paths.iter().position(|one| entry.path.starts_with(one)));
        list
    }

    fn add_folder(&mut self, folder: &Path, level: Level) {
        let path = folder.to_owned();
        let inside = match list_folder(folder) {
            Ok(paths) => List::of(paths, level),
            Err(error) => return self.entries.push(Entry { path, obstacle: Some(error.into()) }),
        };
        let mut all = inside.entries.iter().map(|entry| &entry.path).chain(&inside.parts);
        if reports::has_our_table(folder) && all.all(|path| may_be_reports(path)) {
            return;
        }
        if inside.entries.is_empty() {
            if matches!(level, Level::Tools | Level::Hidden) {
                // One note stands for all the notes on what it holds.
                return self.parts.extend((!inside.parts.is_empty()).then_some(path));
            }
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
    fn below(self, folder: &Path, beside: &[PathBuf]) -> Level {
        match self {
            Level::Class => Level::First,
            Level::Tools => Level::Tools,
            _ if names::is_tools_folder(folder, beside) => Level::Tools,
            _ => Level::Deeper,
        }
    }
}

/// Whether it is text, or a folder of text. Then a copy of our table hides no student's work.
fn may_be_reports(path: &Path) -> bool {
    match list_folder(path) {
        Ok(paths) if !path.is_symlink() => {
            paths.iter().all(|path| names::is_hidden(path) || may_be_reports(path))
        }
        _ => is_one_of(path.extension(), "txt|csv"),
    }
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
    } else if names::is_archive(path) {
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

fn no_source(folder: &Path) -> Error {
    anyhow!(tr!("{} holds no source file", "{} 里没有源文件", quote(folder)))
}

fn hidden(file: &Path) -> Error {
    anyhow!(tr!(
        "{} counts as a hidden file\nhint: rename it, so that its name does not start with a dot",
        "{} 被当成了隐藏文件\n提示：请给它改个名字，不要以点开头",
        quote(file)
    ))
}

fn by_product(file: &Path) -> Error {
    anyhow!(tr!(
        "{} is a program or a part of a project\nhint: if it is all that a student sent, ask for the source",
        "{} 是编译出的文件或工程文件\n提示：如果学生只交了这个文件，请让学生补交源文件",
        quote(file)
    ))
}

fn not_a_source(file: &Path) -> Error {
    anyhow!(tr!(
        "{} is not a source file\nhint: a source ends in {}",
        "{} 不是源文件\n提示：源文件的扩展名应该是 {}",
        quote(file),
        Language::extensions()
    ))
}
