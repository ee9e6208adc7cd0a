//! Chessboard distance (POJ 1657).

mod cases;
mod explain;
mod fast;
mod read;
#[clippy::msrv = "1.41"]
mod rules;
#[cfg(test)]
mod rules_tests;
mod solve;
#[cfg(test)]
mod solve_tests;
pub mod submission;
mod suite;

pub use cases::generate;
pub use explain::explain;
pub use read::{Pairs, is_typical};
pub use solve::solve;
pub use suite::Suite;
