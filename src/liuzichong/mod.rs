//! Liuzichong, 六子冲 (Nowcoder contest 67, problem C).

mod cases;
mod events;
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
pub use read::{Games, OnIllegal, is_typical};
pub use solve::solve;
pub use suite::Suite;
