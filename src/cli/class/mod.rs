//! `check` for a class: a line for each source.

mod list;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::check::{is_accepted, print};
use super::reports::Reports;
use crate::check::{Checker, Interrupted, Language, Note, Statement};
use crate::input::Count;
use crate::terminal::{Progress, escape, print_to_stderr, quote};
use list::Entry;
pub use list::List;

const NOT_CHECKED: &str = "Not Checked";
/// So many skipped files are named.
const FEW: usize = 3;

fn first_few(paths: &[PathBuf]) -> String {
    let names =
        paths.iter().take(FEW).map(quote).chain((paths.len() > FEW).then(|| "...".to_owned()));
    Vec::from_iter(names).join(", ")
}

impl List {
    /// Returns whether every source was accepted.
    pub fn check<P: Statement>(self, checker: &Checker<P>, reports: &Reports) -> Result<bool> {
        if !self.other_files.is_empty() {
            let (files, names) = (
                Count(self.other_files.len() as u64).of("other file"),
                first_few(&self.other_files),
            );
            print_to_stderr(format_args!(
                "note: skipped {files} ({names}); a source ends in {}",
                Language::EXTENSIONS
            ));
        }
        if !self.tool_folders.is_empty() {
            print_to_stderr(format_args!(
                "note: skipped what Python or CMake has made: {}",
                first_few(&self.tool_folders)
            ));
        }
        for file in &checker.suite.wrong_answer_files {
            print_to_stderr(format_args!("note: {}", Note::WrongAnswerFile(file.clone())));
        }
        let total = self.entries.len();
        let mut all_accepted = true;
        let mut errors = Vec::new();
        for (number, Entry { path, obstacle: error }) in (1..).zip(self.entries) {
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

fn safe_name(path: &Path) -> String {
    let name = escape(path.as_os_str().as_encoded_bytes());
    // A spreadsheet would take these for the start of a formula.
    if name.starts_with(['=', '+', '-', '@']) { format!("./{name}") } else { name }
}
