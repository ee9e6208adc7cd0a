//! `check` for a class: a line for each source.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::check::{is_accepted, print};
use super::reports::Reports;
use crate::check::{Checker, Interrupted, Language, Note, Statement};
use crate::input::{Count, list_folder};
use crate::terminal::{Progress, escape, print_to_stderr, quote};

const NOT_CHECKED: &str = "Not Checked";

#[derive(Default)]
pub struct Class {
    /// A source, or a folder with the reason that it gives none.
    rows: Vec<(PathBuf, Option<Error>)>,
    other_files: u64,
}

impl Class {
    pub fn list(sources: &[PathBuf]) -> Result<Class> {
        let mut class = Class::default();
        for source in sources {
            if source.is_dir() {
                class.add_folder(source, 0);
            } else {
                class.rows.push((source.clone(), None));
            }
        }
        if let [folder] = sources
            && class.rows.iter().all(|(_, error)| error.is_some())
        {
            list_folder(folder)?;
            bail!(no_source(folder));
        }
        Ok(class)
    }

    /// The `depth` is 0 for a folder that the user named, and 1 for a student's folder in it.
    fn add_folder(&mut self, folder: &Path, depth: usize) {
        let rows_before = self.rows.len();
        let paths = match list_folder(folder) {
            Ok(paths) => paths,
            Err(error) => return self.rows.push((folder.to_owned(), Some(error.into()))),
        };
        for path in paths.into_iter().filter(|path| !is_hidden(path)) {
            if path.is_dir() && !path.is_symlink() {
                self.add_folder(&path, depth + 1);
            } else if path.is_file() && Language::of(&path).is_some() {
                self.rows.push((path, None));
            } else {
                self.other_files += 1;
            }
        }
        // A student who sent nothing must not be left off the list.
        if depth <= 1 && self.rows.len() == rows_before {
            self.rows.push((folder.to_owned(), Some(no_source(folder))));
        }
    }

    /// Returns whether every source was accepted.
    pub fn check<P: Statement>(self, checker: &Checker<P>, reports: &Reports) -> Result<bool> {
        if self.other_files > 0 {
            let (files, endings) = (Count(self.other_files).of("other file"), Language::EXTENSIONS);
            print_to_stderr(format_args!("note: skipped {files}; a source ends in {endings}"));
        }
        for file in &checker.suite.wrong_answer_files {
            print_to_stderr(format_args!("note: {}", Note::WrongAnswerFile(file.clone())));
        }
        let total = self.rows.len();
        let mut all_accepted = true;
        let mut errors = Vec::new();
        for (number, (path, error)) in (1..).zip(self.rows) {
            let name = safe_name(&path);
            let line = Progress::new(format!("{number} of {total}: {name}: "));
            let result = match error {
                Some(error) => Err(error),
                None => {
                    Checker { progress: &|step| line.show(step), ..*checker }.check_source(&path)
                }
            };
            drop(line);
            let (summary, text) = match result {
                Ok(report) => {
                    all_accepted &= is_accepted(&report)?;
                    for note in &report.notes {
                        let line = note.to_string().replace('\n', ". ");
                        print_to_stderr(format_args!("note: {name}: {line}"));
                    }
                    (report.outcome.summary(), report.text())
                }
                Err(error) if error.is::<Interrupted>() => return Err(error),
                Err(error) => {
                    let message = format!("error: {error:#}");
                    // A missing compiler is the same error for every source that needs it.
                    if !errors.contains(&message) {
                        print_to_stderr(&message);
                    }
                    let text = format!("{NOT_CHECKED}\n{message}\n");
                    errors.push(message);
                    (format!("{NOT_CHECKED}\t"), text)
                }
            };
            print(format!("{name}\t{summary}\n"))?;
            reports.write(&path, &text)?;
        }
        ensure!(errors.is_empty(), "{} of {total} could not be checked", errors.len());
        Ok(all_accepted)
    }
}

/// Editors and macOS leave such files and folders beside a student's own.
fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

fn no_source(folder: &Path) -> Error {
    anyhow!("{} holds no source file", quote(folder))
}

fn safe_name(path: &Path) -> String {
    let name = escape(path.as_os_str().as_encoded_bytes());
    // A spreadsheet would take these for the start of a formula.
    if name.starts_with(['=', '+', '-', '@']) { format!("./{name}") } else { name }
}
