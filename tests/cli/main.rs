//! The binary, driven as its users drive it. One test crate links faster than many.

mod check_faults;
mod check_runs;
mod check_suite;
mod explain;
mod fixtures;
mod games;
mod generate;
mod manual;
mod model;
mod streams;
mod submissions;
mod support;
mod usage;
