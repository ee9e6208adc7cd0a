//! The inputs: uniformly random, legal and the same on every run.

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

    /// What comes before `copies` copies of the body.
    pub fn head(&self, copies: usize) -> String {
        self.pairs.map_or(String::new(), |count| format!("{}\n", count * copies))
    }
}
