//! The tests that need Linux: its shell, its devices or its compilers.

mod builds;
mod causes;
mod class;
mod gate;
mod harm;
mod inputs;
mod judges;
mod locale;
mod manual;
mod mistakes;
mod newest;
mod rows;
mod runs;
mod sources;
mod streams;
mod student;
mod submissions;
mod suite;
