//! Chessboard distance (POJ 1657).

mod explain;
mod fast;
mod generate;
mod pairs;
mod read;
// It goes to judges as it is, so it keeps to their Rust and holds only what they need.
#[clippy::msrv = "1.41"]
mod rules;
#[cfg(test)]
mod rules_tests;
mod solve;
#[cfg(test)]
mod solve_tests;
mod suite;

pub use explain::explain;
pub use generate::generate;
pub use read::{Pairs, is_typical};
pub use solve::solve;
pub use suite::Form;
