//! Runs a program on tests, and gives the verdicts.

mod answers;
mod budget;
mod compare;
mod form;
mod luck;
mod run;
mod suite;
mod value;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::messages::Finding;
use super::progress::Progress;
use super::run::{
    Command, Ending, Limits, Mebibytes, Output, in_turn, own_clock, refuse_crlf_script,
};
use crate::suite::{Layout, Problem, Test};
pub use answers::{Answers, agree, values};
pub use budget::{Budget, Share, unless_stopped};
pub use compare::{Location, Verdict};
pub use form::FormFault;
pub use luck::{Doubts, Luck};
pub use run::{Run, Symptom};
pub use suite::{Judgement, Tally};
pub use value::Value;

/// The runs on inputs of up to this many bytes are remembered.
const SMALL_INPUT: usize = 1024;
const LEAST_WAIT_FOR_A_GLANCE: Duration = Duration::from_millis(500);

/// What is judged. In unit tests, a function stands in for the process, and nothing has to wait.
pub trait Program: Sync {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Output>;

    /// Makes its second build, or waits for it if it has begun.
    fn build_second(&self) -> Result<()> {
        Ok(())
    }

    /// Only C and C++ sources have a second build.
    fn has_second_build(&self) -> bool {
        false
    }

    /// `None` if the second build cannot be made here.
    fn run_second(&self, _input: &[u8], _limits: Limits) -> Result<Option<SecondRun>> {
        Ok(None)
    }

    /// Lets the second build's variables start as they may. Returns whether that is a change.
    fn drop_pattern(&self) -> bool {
        false
    }
}

#[derive(Clone)]
pub struct SecondRun {
    pub output: Output,
    pub finding: Option<Finding>,
    /// Only they can tell a harmless index from a harmful one.
    pub has_sanitizers: bool,
}

impl Program for Command {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Output> {
        let output = in_turn(|| self.output(input, limits))?;
        refuse_crlf_script(self, output.ending)?;
        Ok(output)
    }
}

/// The limits for each run, and how many builds of one check may go on at once.
#[derive(Clone, Copy)]
pub struct Settings {
    pub time: Duration,
    pub memory: Mebibytes,
    pub threads: usize,
    /// Whether no other check runs beside this one. In a class, several run at once.
    pub is_only_check: bool,
}

impl Settings {
    /// For each of so many checks that share the cores.
    pub fn shared_by(self, checks: usize) -> Settings {
        let threads = (self.threads / checks.max(1)).max(1);
        Settings { threads, is_only_check: checks <= 1, ..self }
    }
}

pub struct Judge<'a, P: Problem> {
    pub program: &'a dyn Program,
    pub settings: Settings,
    progress: Progress<'a>,
    pub doubts: Doubts,
    /// How many runs the program has had, without those of the second build.
    runs: usize,
    /// Every run is charged to it.
    pub budget: Budget,
    /// The longest run that ended by itself.
    slowest: Option<Duration>,
    /// The runs so far, by their input: a slow program should not repeat them.
    known: HashMap<Vec<u8>, Run<P>>,
    /// The worst failure so far among the suite's runs with right values.
    worst: Option<Run<P>>,
}

impl<'a, P: Problem> Judge<'a, P> {
    pub fn new(program: &'a dyn Program, settings: Settings, progress: Progress<'a>) -> Self {
        Judge {
            program,
            settings,
            progress,
            doubts: Doubts::default(),
            runs: 0,
            budget: Budget::UNLIMITED,
            slowest: None,
            known: HashMap::new(),
            worst: None,
        }
    }

    /// Runs the program on a test, even if it has had that test before.
    pub fn run(&mut self, test: Arc<Test<P>>, limit: Duration) -> Result<Run<P>> {
        let output = self.output(&test, limit)?;
        let run = Run::new(test, output);
        self.runs += 1;
        if matches!(run.output.ending, Ending::Exited(_)) {
            self.slowest = self.slowest.max(Some(run.output.time));
        }
        let was_cut_short = run.output.ending == Ending::TimedOut && limit < self.settings.time;
        let is_small =
            run.test.input.len() <= SMALL_INPUT && run.output.ending != Ending::TooMuchOutput;
        if is_small && !was_cut_short {
            self.known.insert(run.test.input.clone(), run.clone());
        }
        Ok(run)
    }

    /// A few times what the program has needed so far, but not below `least`.
    pub fn short_limit(&self, least: Duration) -> Duration {
        let enough = self.slowest.map_or(self.settings.time / 20, |slowest| 4 * slowest);
        enough.max(least).min(self.settings.time)
    }

    /// What the program makes of these cases, in clean input of this form.
    pub fn probe(&mut self, form: P, cases: &[P::Case]) -> Result<Run<P>> {
        self.recall(Test::new(form, cases, Layout::Clean), self.settings.time)
    }

    /// A probe for something that is good to know, but not worth waiting for a hang.
    pub fn glance(&mut self, form: P, cases: &[P::Case]) -> Result<Run<P>> {
        self.recall(Test::new(form, cases, Layout::Clean), self.glance_limit())
    }

    pub fn glance_limit(&self) -> Duration {
        self.short_limit(LEAST_WAIT_FOR_A_GLANCE)
    }

    /// The latest run on a test if we remember it, or else a new one.
    pub fn recall(&mut self, test: Arc<Test<P>>, limit: Duration) -> Result<Run<P>> {
        match self.known.get(&test.input) {
            Some(run) => Ok(run.clone()),
            None => self.run(test, limit),
        }
    }

    /// Whether the program gives the right values for the sample of another problem.
    pub fn passes_sample_of<Q: Problem>(&mut self, other: Q) -> Result<bool> {
        let test = Test::new(other, &Q::sample(), Layout::Clean);
        let output = self.output(&test, self.settings.time)?;
        Ok(Run::new(test, output).has_right_values())
    }

    fn output<Q: Problem>(&mut self, test: &Test<Q>, limit: Duration) -> Result<Output> {
        let started = own_clock();
        let limits = self.limits(test, limit)?;
        let output = self.program.run(&test.input, limits)?;
        self.budget.charge(output.time.max(own_clock() - started))?;
        Ok(output)
    }

    /// Fails if the budget has no room for one more run.
    fn limits<Q: Problem>(&self, test: &Test<Q>, limit: Duration) -> Result<Limits> {
        let time = limit.min(self.budget.allow(self.slowest.unwrap_or_default())?);
        Ok(Limits { time, memory: self.settings.memory, output: output_limit(test) })
    }
}

/// The right output four times over, rounded up: room for a prompt, but not for a flood.
pub fn output_limit<P: Problem>(test: &Test<P>) -> Mebibytes {
    Mebibytes(1 + ((4 * test.expected.len() as u64) >> 20))
}
