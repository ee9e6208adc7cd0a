//! The tests of both problems, for `export` and `check`: our own, or the user's files.

pub mod distance;
pub mod liuzichong;
mod problem;
mod test;

use std::cell::OnceCell;
use std::fs;
use std::iter;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, anyhow, ensure};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::terminal::quote;
use problem::insert_all;
pub use problem::{Problem, fewer};
pub use test::{Layout, Test};

pub struct Suite<P: Problem> {
    /// The form that the user asked for. A file of theirs may have the other one.
    pub problem: P,
    /// The sample, or the user's files.
    first: Vec<Rc<Test<P>>>,
    /// What to make the rest from, if there is a rest.
    recipe: Option<(P, u64)>,
    /// Made once, and only for a program that gets past the sample.
    rest: OnceCell<Vec<Rc<Test<P>>>>,
}

impl<P: Problem> Suite<P> {
    pub fn new(problem: P, seed: u64) -> Suite<P> {
        let first = vec![clean(problem, &P::sample())];
        Suite { problem, first, recipe: Some((problem, seed)), rest: OnceCell::new() }
    }

    /// One test, for unit tests that need no more.
    #[cfg(all(test, unix))]
    pub fn of(problem: P, cases: &[P::Case]) -> Suite<P> {
        Suite { problem, first: vec![clean(problem, cases)], recipe: None, rest: OnceCell::new() }
    }

    /// One file, or every `*.in` of a folder, with 2 before 10.
    pub fn load(problem: P, path: &Path) -> Result<Suite<P>> {
        let mut paths = vec![path.to_owned()];
        if path.is_dir() {
            let listed =
                fs::read_dir(path).and_then(|all| all.map(|one| Ok(one?.path())).collect());
            paths = listed.with_context(|| format!("cannot read {}", quote(path)))?;
            paths.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("in")));
            paths.sort_by(|a, b| natord::compare(&a.to_string_lossy(), &b.to_string_lossy()));
            ensure!(!paths.is_empty(), "{} holds no `*.in` file", quote(path));
        }
        let load = |path: PathBuf| {
            let name = quote(&path);
            // As text: an input error would end us with the status of a failed check.
            Test::load(problem, path)
                .map(Rc::new)
                .map_err(|error| anyhow!("cannot use {name}: {error}"))
        };
        let first = paths.into_iter().map(load).collect::<Result<_>>()?;
        Ok(Suite { problem, first, recipe: None, rest: OnceCell::new() })
    }

    /// Our clean tests, or the user's files, in order.
    pub fn tests(&self) -> impl Iterator<Item = Rc<Test<P>>> {
        self.first.iter().chain(iter::once_with(|| self.rest()).flatten()).cloned()
    }

    pub fn cases(&self) -> usize {
        self.tests().map(|test| test.cases.len()).sum()
    }

    /// The tests that get a run each.
    pub fn singles(&self) -> impl Iterator<Item = Rc<Test<P>>> {
        self.tests().take(self.first.len().saturating_add(P::TRIED_SINGLY))
    }

    /// The other tests. `all_in_one` can stand for them.
    pub fn bulk(&self) -> &[Rc<Test<P>>] {
        self.rest().get(P::TRIED_SINGLY..).unwrap_or_default()
    }

    /// All our cases in one input, which is past the judge's limit. `None` if there is no bulk.
    pub fn all_in_one(&self) -> Option<Rc<Test<P>>> {
        let problem = self.bulk().first()?.problem;
        let cases = Vec::from_iter(self.rest().iter().flat_map(|test| test.cases.clone()));
        Some(clean(problem, &cases))
    }

    /// One of our tests again, in each untidy layout.
    pub fn untidy(&self) -> Vec<Rc<Test<P>>> {
        let Some(test) = self.rest().first() else { return Vec::new() };
        let layouts = Layout::ALL.into_iter().filter(|&layout| layout != Layout::Clean);
        layouts.map(|layout| Rc::new(Test::new(test.problem, &test.cases, layout))).collect()
    }

    fn rest(&self) -> &[Rc<Test<P>>] {
        let Some((problem, seed)) = self.recipe else { return &[] };
        self.rest.get_or_init(|| {
            let files = problem.files(&mut Pcg64Mcg::seed_from_u64(seed));
            files.iter().map(|cases| clean(problem, cases)).collect()
        })
    }
}

fn clean<P: Problem>(problem: P, cases: &[P::Case]) -> Rc<Test<P>> {
    Rc::new(Test::new(problem, cases, Layout::Clean))
}
