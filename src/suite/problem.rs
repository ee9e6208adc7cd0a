//! What it takes to make tests of a problem.

use std::collections::HashSet;
use std::hash::{BuildHasher, Hash};
use std::iter;

use anyhow::Result;
use rand::Rng;

/// Judges call this unit KB.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kibibytes(pub u64);

/// A value of the type is one form of the problem's input.
pub trait Problem: Copy + Send + Sync + 'static {
    /// A legal pair or game. An input file is a list of them.
    type Case: Clone + Send + Sync;

    /// How many rows of four values make the answer to one case.
    const ANSWER_ROWS: usize;
    /// An input with more cases than this is a long one.
    const USUAL_CASES: usize;
    /// How many of `files` are tried one after another. The rest are the bulk.
    const TRIED_SINGLY: usize = 1;
    /// Whether the bulk is small enough to be tried as one input first.
    const FITS_ONE_INPUT: bool = false;

    /// Whether the input holds names such as `a1`, which a program reads as strings.
    const HAS_SQUARES: bool = false;

    fn sample() -> Vec<Self::Case>;

    /// A few small cases, the simplest first. Their number and their answers differ from the
    /// sample's, and from each other.
    fn unlike_sample() -> Vec<Self::Case>;

    /// What follows the sample: files within the judge's limits, the most useful
    /// first. The very first is small and has several cases.
    fn files(self, rng: &mut impl Rng) -> Vec<Vec<Self::Case>>;

    /// The cases of a file that the solver accepts, and the form that it has.
    fn read(self, input: &[u8]) -> Result<(Self, Vec<Self::Case>)>;

    fn input(self, cases: &[Self::Case]) -> String;

    fn output(cases: &[Self::Case]) -> String;

    /// The judge's name, and the memory that it allows to C, C++ and Rust, if we know that.
    fn judges_memory(self) -> Option<(&'static str, Kibibytes)>;

    /// Whether the input opens with the number of cases.
    fn is_counted(self) -> bool;

    /// The form with that count if this has none, and the other way round.
    fn other_form(self) -> Self;

    /// Legal cases that are smaller than this one, the most promising first.
    fn smaller(_case: &Self::Case) -> impl Iterator<Item = Self::Case> {
        iter::empty()
    }

    /// What a case is before any of its steps, after one, and so on up to the whole case.
    fn starts(case: &Self::Case) -> Vec<Self::Case> {
        vec![case.clone()]
    }

    /// Whether a case is longer than any rule needs.
    fn is_long(_case: &Self::Case) -> bool {
        false
    }
}

/// Adds the items, and returns whether any was new. A suite keeps the cases that show something new.
pub fn insert_all<T: Eq + Hash>(
    set: &mut HashSet<T, impl BuildHasher>,
    items: impl IntoIterator<Item = T>,
) -> bool {
    let before = set.len();
    set.extend(items);
    set.len() > before
}

/// The list without a half of it, then without a quarter, down to without one item.
/// The end goes first, since a suite puts its simplest cases at the start.
pub fn fewer<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let sizes = iter::successors(Some(items.len()), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.skip(1).flat_map(move |size| {
        let without =
            move |start: usize| [&items[..start], &items[items.len().min(start + size)..]].concat();
        (0..items.len()).step_by(size).rev().map(without)
    })
}
