//! Chessboard distance (POJ 1657).
//!
//! `rules` is the solution. `read` turns the input into its types, and `solve` is the loop
//! that joins the two. The folder `submission` holds the programs that `source` prints.

pub mod explain;
pub mod generate;
mod pairs;
pub mod read;
// It goes to judges as it is, so it keeps to their Rust and holds only what they need.
#[clippy::msrv = "1.41"]
pub mod rules;
#[cfg(test)]
mod rules_tests;
mod solve;

pub use explain::explain;
pub use generate::generate;
pub use read::{Pairs, is_typical};
pub use solve::solve;
