//! Random numbers that one seed fixes on every platform.

use std::hash::{BuildHasher, RandomState};

use rand::SeedableRng;

pub type Rng = rand_pcg::Pcg64Mcg;

pub fn seeded(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// Differs from run to run: the standard library keys its hashes from the system's randomness.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
