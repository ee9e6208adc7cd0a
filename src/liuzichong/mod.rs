//! Liuzichong, 六子冲 (Nowcoder contest 67, problem C).
//!
//! `rules` is the solution. `read` turns the input into its types, and `solve` is the loop
//! that joins the two. The folder `submission` holds the programs that `source` prints.

pub mod events;
pub mod explain;
pub mod generate;
pub mod lines;
pub mod read;
// It goes to judges as it is, so it keeps to their Rust and holds only what they need.
#[clippy::msrv = "1.41"]
pub mod rules;
#[cfg(test)]
mod rules_tests;
mod solve;
pub mod turn;

pub use explain::explain;
pub use generate::generate;
pub use read::{Games, OnIllegal, is_typical};
pub use solve::solve;
