//! The user's own tests, which `check --input` tries.

use std::fs::File;
use std::io::{self, Read};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::UTF_8;

use super::{Layout, Problem, Test, lines};
use crate::input::list_folder;
use crate::terminal::{quote, reason, tr};

const MAX_FILE_MIB: u64 = 16;

#[derive(Clone)]
pub struct WrongAnswerFile {
    pub path: PathBuf,
    /// The first line that differs, counted from 1.
    pub line: usize,
}

pub fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = list_folder(folder)?;
    paths.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("in")));
    ensure!(
        !paths.is_empty(),
        tr!("{} holds no `*.in` file", "{} 里没有 `*.in` 文件", quote(folder))
    );
    Ok(paths)
}

pub fn read<P: Problem>(problem: P, path: &Path) -> Result<Arc<Test<P>>> {
    // The error becomes text: as an input error, it would give the status of a failed check.
    let test = read_test(problem, path).map(Arc::new);
    test.map_err(|error| {
        anyhow!(tr!("cannot use {}: {error}", "无法使用 {}：{error}", quote(path)))
    })
}

fn read_test<P: Problem>(problem: P, path: &Path) -> Result<Test<P>> {
    let limit = MAX_FILE_MIB << 20;
    let input = read_at_most(path, limit + 1).map_err(|error| anyhow!(reason(&error)))?;
    ensure!(
        input.len() as u64 <= limit,
        tr!("it is larger than {MAX_FILE_MIB} MiB", "它超过了 {MAX_FILE_MIB} MiB")
    );
    let (problem, cases) = problem.read(&input)?;
    let clean = problem.input(&cases);
    let layout = Layout::ALL.into_iter().find(|layout| layout.apply(&clean).as_bytes() == input);
    let expected = P::output(&cases);
    Ok(Test { problem, cases, layout, input, expected, file: Some(path.to_owned()) })
}

/// The `.out` and `.ans` files beside an input.
pub fn answer_files(input: &Path) -> Vec<PathBuf> {
    let is_upper_case = input.extension().is_some_and(|end| end == "IN");
    let endings = if is_upper_case { ["OUT", "ANS"] } else { ["out", "ans"] };
    let paths = endings.map(|ending| input.with_extension(ending));
    paths.into_iter().filter(|path| path != input && path.is_file()).collect()
}

/// Those of them that a judge would not take for `expected`.
pub fn wrong_answer_files(input: &Path, expected: &str) -> Result<Vec<WrongAnswerFile>> {
    let mut wrong = Vec::new();
    for path in answer_files(input) {
        // This is room enough for UTF-16 with CRLF and trailing spaces.
        let bytes = read_at_most(&path, 4 * expected.len() as u64 + (1 << 20));
        let bytes = bytes.with_context(|| tr!("cannot read {}", "无法读取 {}", quote(&path)))?;
        let (text, ..) = UTF_8.decode(&bytes);
        if !lines(&text).eq(lines(expected)) {
            let same =
                iter::zip(lines(&text), lines(expected)).take_while(|(one, other)| one == other);
            wrong.push(WrongAnswerFile { line: same.count() + 1, path });
        }
    }
    Ok(wrong)
}

fn read_at_most(path: &Path, size: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(size).read_to_end(&mut bytes)?;
    Ok(bytes)
}
