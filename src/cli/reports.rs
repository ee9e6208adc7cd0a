//! Where the reports of `check` go: to the screen and, with `--reports`, to files and a table.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};

use anstream::adapter::strip_str;
use anyhow::{Context, Result};

use super::{cannot_make, cannot_write, ensure_new_or_empty};
use crate::check::Summary;
use crate::input::narrow;
use crate::terminal::{Stdout, decode_lines, escape, is_chinese, is_closed_pipe, quote, tr};

const TABLE: &str = "summary.csv";
const HEADERS: [&str; 2] = ["file,verdict,cause,explanation,fix", "文件,结果,原因,说明,修改位置"];
/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

pub struct Reports {
    /// Without it, nothing is written.
    folder: Option<PathBuf>,
    /// It starts with its first row, so that a command which checks nothing leaves the folder empty.
    table: Option<csv::Writer<File>>,
}

impl Reports {
    pub fn new(folder: Option<&Path>) -> Result<Reports> {
        if let Some(folder) = folder {
            ensure_new_or_empty(folder)?;
            fs::create_dir_all(folder).with_context(|| cannot_make(folder))?;
        }
        Ok(Reports { folder: folder.map(Path::to_owned), table: None })
    }

    pub fn write(&mut self, source: &Path, summary: &Summary, text: &str) -> Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let path = folder.join(TABLE);
        let table = match &mut self.table {
            Some(table) => table,
            None => self.table.insert(start_table(&path).with_context(|| cannot_write(&path))?),
        };
        let name = safe_name(source);
        let fix = summary.fix_line.map(|line| format!("{name}:{line}")).unwrap_or_default();
        let row = [&name, summary.verdict_name(), summary.cause, &summary.sentence, &fix];
        add_row(table, row.into_iter()).with_context(|| cannot_write(&path))?;

        // A drive, a root or a `..` would lead out of the folder.
        let names = source.components().filter(|part| matches!(part, Component::Normal(_)));
        let mirror = Some(PathBuf::from_iter(names)).filter(|path| path.file_name().is_some());
        let stem = folder.join(mirror.unwrap_or("report".into()));
        let written = create(&stem).and_then(|mut file| write!(file, "{}", strip_str(text)));
        written.with_context(|| {
            tr!("cannot write the report on {}", "无法写出 {} 的报告", quote(source))
        })
    }
}

/// A closed pipe must not change the exit status, which is the verdict.
pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    match Stdout::styled().print(text) {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        result => result,
    }
}

/// Whether any run has written its reports into this folder. Excel may have saved the table again.
pub fn has_our_table(folder: &Path) -> bool {
    let path = folder.join(TABLE);
    let text =
        decode_lines(&path.is_file().then(|| fs::read(path).ok()).flatten().unwrap_or_default());
    HEADERS.iter().any(|header| text.trim_start_matches('\u{feff}').starts_with(header))
}

pub fn safe_name(path: &Path) -> String {
    let name = escape(path.as_os_str().as_encoded_bytes());
    // A reader of tab-separated text would take all up to the next quote for one cell.
    if name.starts_with(FORMULA_SIGNS) || name.starts_with('"') {
        format!("./{name}")
    } else {
        name
    }
}

fn start_table(path: &Path) -> Result<csv::Writer<File>> {
    let mut file = File::create_new(path)?;
    // Without a byte order mark, Excel does not read the file as UTF-8.
    write!(file, "\u{feff}")?;
    let mut table = csv::Writer::from_writer(file);
    add_row(&mut table, HEADERS[usize::from(is_chinese())].split(','))?;
    Ok(table)
}

/// Each row is written at once, so that Ctrl-C loses none.
fn add_row<'a>(table: &mut csv::Writer<File>, cells: impl Iterator<Item = &'a str>) -> Result<()> {
    let is_formula =
        |cell: &str| cell.trim_start().starts_with(|first| FORMULA_SIGNS.contains(&narrow(first)));
    table.write_record(
        cells.map(|cell| if is_formula(cell) { format!("'{cell}") } else { cell.to_owned() }),
    )?;
    Ok(table.flush()?)
}

/// Makes `STEM.txt`. If another source has taken that name, it makes `STEM.2.txt`, and so on.
fn create(stem: &Path) -> io::Result<File> {
    fs::create_dir_all(stem.parent().unwrap_or(stem))?;
    let mut number = 1;
    loop {
        let mut name = stem.as_os_str().to_owned();
        name.push(if number == 1 { ".txt".to_owned() } else { format!(".{number}.txt") });
        match File::create_new(name) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            result => return result,
        }
    }
}
