//! The last lines of a class: what to teach again.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;

use crate::check::Summary;
use crate::terminal::{print_to_stderr, tr};

const MOST_CAUSES: usize = 3;

pub fn print(summaries: &[Summary]) {
    let comma = tr!(", ", "，");
    let verdicts = commonest(summaries.iter().map(Summary::verdict_in_words));
    print_to_stderr(tr!("totals: {}", "合计：{}", verdicts.join(&comma)));
    let mut causes =
        commonest(summaries.iter().map(|one| one.cause).filter(|cause| !cause.is_empty()));
    causes.truncate(MOST_CAUSES);
    if !causes.is_empty() {
        print_to_stderr(tr!("commonest causes: {}", "最常见的原因：{}", causes.join(&comma)));
    }
}

/// Each name with its count, the commonest first.
fn commonest(names: impl Iterator<Item = impl Display + Ord>) -> Vec<String> {
    let mut counts = BTreeMap::new();
    names.for_each(|name| *counts.entry(name).or_insert(0_usize) += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
        .iter()
        .map(|(name, count)| tr!("{count} {name}", "{name} {count} 份").replace("） ", "）"))
        .collect()
}
