//! `check` with a function in place of the process. Its time is only a number, so nothing waits.

#[cfg(unix)]
mod campaign;
#[cfg(unix)]
mod causes;
#[cfg(unix)]
mod chinese;
#[cfg(unix)]
#[path = "../../../tests/cli/english.rs"]
mod english;
#[cfg(unix)]
mod leads;
mod manual;
#[cfg(unix)]
mod moves;
#[cfg(unix)]
mod second;
#[cfg(unix)]
mod stand_in;
#[cfg(unix)]
mod values;
