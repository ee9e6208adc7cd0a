//! The time that all the work after the first failure shares.
//!
//! The steps spend it in turn. Each must leave some for those after it, and may use what those
//! before it have left.

use std::time::Duration;
use std::{error, fmt};

use anyhow::{Result, ensure};

use super::Settings;
use crate::check::run::Interrupted;

const USUAL: Duration = Duration::from_secs(20);
/// A user who allows long runs needs room for a few of them.
const FEWEST_RUNS: u32 = 4;

/// A step, with the percentage of the budget that may be spent when it ends.
#[derive(Clone, Copy)]
pub enum Share {
    Shrinking = 40,
    EarlierFailure = 60,
    Fixes = 80,
    All = 100,
}

#[derive(Clone, Copy)]
pub struct Budget {
    total: Duration,
    spent: Duration,
    /// The end of the present step.
    deadline: Duration,
}

/// It ends a step, and never a check.
#[derive(Debug)]
struct OutOfTime;

impl fmt::Display for OutOfTime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl error::Error for OutOfTime {}

impl Budget {
    pub const UNLIMITED: Budget = Budget::of(Duration::MAX);

    pub const fn of(total: Duration) -> Budget {
        Budget { total, spent: Duration::ZERO, deadline: total }
    }

    pub fn after_a_failure(settings: Settings) -> Budget {
        Budget::of(USUAL.max(settings.time.saturating_mul(FEWEST_RUNS)))
    }

    pub fn open(&mut self, share: Share) {
        self.deadline = self.total / 100 * share as u32;
    }

    pub fn spent(&self) -> Duration {
        self.spent
    }

    /// Fails if the step has no room for work that is expected to take so long.
    /// Otherwise it returns the most that the work may take.
    pub fn allow(&self, expected: Duration) -> Result<Duration> {
        ensure!(self.spent.saturating_add(expected) < self.deadline, OutOfTime);
        Ok(self.total - self.spent)
    }

    /// Fails if the work has used up the whole budget, which has then cut it short.
    pub fn charge(&mut self, time: Duration) -> Result<()> {
        self.spent = self.spent.saturating_add(time);
        ensure!(self.spent < self.total, OutOfTime);
        Ok(())
    }
}

/// `None` if the time ran out, or the user pressed Ctrl-C. What was found before still holds.
pub fn unless_stopped<T>(work: Result<T>) -> Result<Option<T>> {
    match work {
        Err(error) if error.is::<OutOfTime>() || error.is::<Interrupted>() => Ok(None),
        result => result.map(Some),
    }
}
