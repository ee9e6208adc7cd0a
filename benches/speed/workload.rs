//! The inputs: uniformly random, legal and the same on every run.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::model::Games;

pub struct Workload {
    pub name: &'static str,
    pub mode: &'static str,
    /// The count that opens a distance input.
    pairs: Option<usize>,
    pub body: String,
}

/// A name, and how to turn clean text into it. It returns `None` where it would change nothing.
pub type Layout = (&'static str, fn(&str) -> Option<String>);

pub const LAYOUTS: [Layout; 10] = [
    ("LF", |text| Some(text.to_owned())),
    ("CRLF", |text| Some(text.replace('\n', "\r\n"))),
    ("Trailing space", |text| Some(text.replace('\n', " \n"))),
    ("Space and CRLF", |text| Some(text.replace('\n', " \r\n"))),
    ("Tabs", |text| Some(text.replace(' ', "\t"))),
    ("Upper case", |text| Some(text.to_uppercase()).filter(|upper| upper != text)),
    ("All on one line", |text| Some(text.replace('\n', " "))),
    ("Blank lines between games", |text| join_games(text, "\n", "\n\n")),
    ("A game a line", |text| join_games(text, " ", "\n")),
    ("LF, CRLF or space and LF at random", |text| {
        let mut rng = Pcg64Mcg::seed_from_u64(1);
        let mut ending = || ["\n", "\r\n", " \n"].choose(&mut rng).copied().unwrap_or_default();
        Some(text.lines().flat_map(|line| [line, ending()]).collect())
    }),
];

fn join_games(text: &str, within: &str, between: &str) -> Option<String> {
    if text.contains(char::is_alphabetic) {
        return None;
    }
    let before = |line: &str| if line.contains(' ') { within } else { between };
    Some(text.lines().flat_map(|line| [before(line), line]).skip(1).chain(["\n"]).collect())
}

impl Workload {
    pub fn pairs(name: &'static str, count: usize) -> Workload {
        let mut rng = Pcg64Mcg::seed_from_u64(1);
        let mut body = String::new();
        for &after in [' ', '\n'].iter().cycle().take(2 * count) {
            body.extend([rng.random_range('a'..='h'), rng.random_range('1'..='8'), after]);
        }
        Workload { name, mode: "distance", pairs: Some(count), body }
    }

    pub fn games(name: &'static str, count: usize, moves: usize) -> Workload {
        let mut rng = Pcg64Mcg::seed_from_u64(1);
        let body = Games::random(&mut rng, &vec![moves; count], 0.0).input;
        Workload { name, mode: "liuzichong", pairs: None, body }
    }

    /// Whether `--strict` accepts it: the judge's distance files hold only 20 pairs.
    pub fn is_within_limits(&self) -> bool {
        self.pairs.is_none()
    }

    /// What comes before `copies` copies of the body.
    pub fn head(&self, copies: usize) -> String {
        self.pairs.map_or(String::new(), |count| format!("{}\n", count * copies))
    }
}
