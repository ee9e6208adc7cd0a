//! Chessboard distance (POJ 1657).

mod read;
#[clippy::msrv = "1.41"]
mod rules;
#[cfg(test)]
mod rules_tests;
mod solve;

pub use read::{Pairs, is_typical};
pub use solve::solve;
