//! The lines in which a copy differs from its source.

use std::collections::BTreeSet;
use std::iter;

pub struct Change {
    pub line: usize,
    pub old: String,
    /// It is empty if the line is removed.
    pub new: Vec<String>,
}

impl Change {
    /// Edits keep every line in its place, so the two texts are compared line by line.
    pub fn all(old: &str, new: &str) -> Vec<Change> {
        let lines = iter::zip(old.split('\n'), new.split('\n'));
        let changed = iter::zip(1.., lines).filter(|(_, (old, new))| old != new);
        let change = |(line, (old, new)): (usize, (&str, &str))| {
            let new = new.split('\r').map(str::trim_ascii).filter(|part| !part.is_empty());
            Change { line, old: old.trim_ascii().to_owned(), new: new.map(String::from).collect() }
        };
        changed.map(change).collect()
    }

    /// Whether both take away the same characters, and add the same.
    pub fn is_like(&self, other: &Change) -> bool {
        self.characters() == other.characters()
    }

    fn characters(&self) -> [BTreeSet<char>; 2] {
        let new = self.new.concat();
        let more_in = |one: &str, other: &str| {
            let is_more = |&c: &char| c != ' ' && one.matches(c).count() > other.matches(c).count();
            BTreeSet::from_iter(one.chars()).into_iter().filter(is_more).collect()
        };
        [more_in(&self.old, &new), more_in(&new, &self.old)]
    }
}
