//! `check`: runs someone's program on a suite, and shrinks the first failure.
//!
//! It knows neither problem: all that it needs is behind `Problem`.

mod compare;
mod judge;
mod layout;
mod panels;
mod problem;
mod progress;
mod report;
mod run;
mod shrink;
mod verdict;

use anyhow::Result;

use crate::random::Rng;
use judge::judge;
use layout::Layout;
pub use problem::Problem;
use progress::Progress;
pub use run::{Interrupted, Program};
pub use shrink::fewer;

pub struct Finding {
    /// Styled text, for the user.
    pub report: Vec<u8>,
    /// `None` if the program was accepted.
    pub failing_input: Option<String>,
}

pub fn check<P: Problem>(program: &Program, rng: &mut Rng) -> Result<Finding> {
    let suite = P::suite(rng);
    let mut tests = Vec::from_iter(suite.iter().map(|cases| (cases, Layout::Clean)));
    // These files pass clean first, so a failure here is the layout's doing.
    for cases in [suite.first(), suite.get(suite.len() / 2), suite.last()].into_iter().flatten() {
        tests.extend(Layout::UNTIDY.map(|layout| (cases, layout)));
    }

    let mut progress = Progress::new();
    for (done, &(cases, layout)) in tests.iter().enumerate() {
        progress.show(&format!("Test {} of {}", done + 1, tests.len()));
        if let Some(failure) = judge::<P>(program, cases.clone(), layout, program.time_limit)? {
            progress.show("Failed; looking for a smaller input");
            let shrunk = shrink::shrink(program, failure)?;
            let mut report = Vec::new();
            report::failure(&shrunk, program, &mut report)?;
            return Ok(Finding { report, failing_input: Some(shrunk.failure.input) });
        }
    }
    let report = report::accepted(tests.len(), suite.iter().map(Vec::len).sum()).into_bytes();
    Ok(Finding { report, failing_input: None })
}
