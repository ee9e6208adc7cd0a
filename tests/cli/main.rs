//! The binary, driven as its users drive it. One test crate links faster than many.

mod bounds;
mod branches;
mod chinese;
mod counts;
mod english;
mod explain;
mod export;
mod fixtures;
mod games;
mod generate;
mod layout;
mod model;
mod mutants;
mod other_lines;
mod strict;
mod support;
#[cfg(unix)]
mod unix;
mod usage;
