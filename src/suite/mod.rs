//! The tests of both problems, for `export` and `check`: our own, or the user's files.

pub mod distance;
mod files;
pub mod liuzichong;
mod problem;
mod test;

use std::iter;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::thread;

use anyhow::{Result, ensure};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::terminal::{quote, tr};
pub use files::{WrongAnswerFile, answer_files};
use problem::insert_all;
pub use problem::{Kibibytes, Problem, fewer};
pub use test::{Layout, Test, lines};

pub struct Suite<P: Problem> {
    /// The form that the user asked for. A file of theirs may have the other one.
    pub problem: P,
    /// The sample, or the user's only file, which may be a pipe that can be read just once.
    first: Option<Arc<Test<P>>>,
    /// The files of the user's folder. They may be large, so each is read only when its turn comes.
    files: Vec<PathBuf>,
    cases_in_files: usize,
    /// The user's answer files that differ from the right output.
    pub wrong_answer_files: Vec<WrongAnswerFile>,
    /// What to make our own tests from, if they are wanted.
    seed: Option<u64>,
    /// Made once: when they are first needed, or by `make_ahead`.
    rest: OnceLock<Vec<Arc<Test<P>>>>,
}

impl<P: Problem> Suite<P> {
    pub fn new(problem: P, seed: u64) -> Suite<P> {
        Suite { seed: Some(seed), ..Suite::of(problem, &P::sample()) }
    }

    /// A suite of one test.
    pub fn of(problem: P, cases: &[P::Case]) -> Suite<P> {
        Suite {
            problem,
            first: Some(Test::new(problem, cases, Layout::Clean)),
            files: Vec::new(),
            cases_in_files: 0,
            wrong_answer_files: Vec::new(),
            seed: None,
            rest: OnceLock::new(),
        }
    }

    /// One file, or every `*.in` of a folder. Each is read now, so that a bad one stops everything.
    pub fn load(problem: P, path: &Path) -> Result<Suite<P>> {
        let mut suite = Suite { first: None, ..Suite::of(problem, &[]) };
        if !path.is_dir() {
            let test = files::read(problem, path)?;
            suite.wrong_answer_files = files::wrong_answer_files(path, &test.expected)?;
            suite.first = Some(test);
        } else {
            suite.files = files::inputs_in(path)?;
        }
        for path in &suite.files {
            let test = files::read(problem, path)?;
            suite.cases_in_files += test.cases.len();
            suite.wrong_answer_files.extend(files::wrong_answer_files(path, &test.expected)?);
        }
        // Any quiet program would pass. A count of 0 is a value, and so a real test.
        ensure!(
            suite.cases() > 0 || problem.is_counted(),
            tr!(
                "cannot use {}: it holds no value, so there is nothing to test",
                "无法使用 {}：里面一个数据也没有，所以没有可以评测的内容",
                quote(path)
            )
        );
        Ok(suite)
    }

    /// Our own tests in the form of the user's files, if this suite is made of those.
    pub fn our_own(&self) -> Result<Option<Suite<P>>> {
        let first = self.seed.is_none().then(|| self.singles().next()).flatten().transpose()?;
        Ok(first.map(|test| Suite::new(test.problem, 0)))
    }

    /// Lets another core make the tests meanwhile. Nothing waits for it unless they are needed.
    pub fn make_ahead(self: &Arc<Self>) {
        let suite = Arc::clone(self);
        let _ = thread::Builder::new().spawn(move || suite.rest().len());
    }

    /// The user's files that hold its inputs.
    pub fn input_files(&self) -> Vec<PathBuf> {
        self.first.iter().flat_map(|test| &test.file).chain(&self.files).cloned().collect()
    }

    /// Our own clean tests, in order.
    pub fn tests(&self) -> impl Iterator<Item = Arc<Test<P>>> {
        self.first.iter().chain(iter::once_with(|| self.rest()).flatten()).cloned()
    }

    pub fn cases(&self) -> usize {
        self.cases_in_files + self.tests().map(|test| test.cases.len()).sum::<usize>()
    }

    /// The first tests, which are tried one after another.
    pub fn singles(&self) -> impl Iterator<Item = Result<Arc<Test<P>>>> {
        let files = self.files.iter().map(|path| files::read(self.problem, path));
        self.tests().take(P::TRIED_SINGLY + 1).map(Ok).chain(files)
    }

    /// The other tests. `all_in_one` can stand for them.
    pub fn bulk(&self) -> &[Arc<Test<P>>] {
        self.rest().get(P::TRIED_SINGLY..).unwrap_or_default()
    }

    /// All our cases in one input, which is past the judge's limit. `None` if there is no such input.
    pub fn all_in_one(&self) -> Option<Arc<Test<P>>> {
        let problem = self.bulk().first().filter(|_| P::FITS_ONE_INPUT)?.problem;
        let cases = Vec::from_iter(self.rest().iter().flat_map(|test| test.cases.clone()));
        Some(Test::new(problem, &cases, Layout::Clean))
    }

    /// One of our tests again, in each untidy layout.
    pub fn untidy(&self) -> Vec<Arc<Test<P>>> {
        let Some(test) = self.rest().first() else { return Vec::new() };
        let layouts = Layout::ALL.into_iter().filter(|&layout| layout != Layout::Clean);
        layouts.map(|layout| Test::new(test.problem, &test.cases, layout)).collect()
    }

    fn rest(&self) -> &[Arc<Test<P>>] {
        let Some(seed) = self.seed else { return &[] };
        self.rest.get_or_init(|| {
            let files = self.problem.files(&mut Pcg64Mcg::seed_from_u64(seed));
            files.iter().map(|cases| Test::new(self.problem, cases, Layout::Clean)).collect()
        })
    }
}
