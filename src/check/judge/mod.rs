//! Runs a program on tests, and gives the verdicts.

mod compare;
mod run;
mod suite;

use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Note;
use super::run::{Command, Ending, Limits, Mebibytes, Output, refuse_crlf_script};
use crate::suite::{Layout, Problem, Test};
pub use compare::{Location, Verdict, compare, lines};
pub use run::Run;
pub use suite::{Judgement, Tally};

/// How much more time and memory a build with sanitizers gets.
const SANITIZER_ALLOWANCE: u32 = 10;
/// The runs on inputs of up to this many bytes are remembered.
const SMALL_INPUT: usize = 1024;

/// What is judged. In unit tests, a function stands in for the process, and nothing has to wait.
pub trait Program {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Output>;

    /// Runs a second build, which has sanitizers.
    fn run_sanitized(&mut self, _input: &[u8], _limits: Limits) -> Result<Sanitized> {
        Ok(Sanitized::NotNeeded)
    }
}

pub enum Sanitized {
    /// The program was not built from C or C++ by us.
    NotNeeded,
    NotBuilt,
    Ran {
        output: Output,
        finding: Option<String>,
    },
}

impl Program for Command {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Output> {
        let output = self.output(input, limits)?;
        refuse_crlf_script(self, output.ending)?;
        Ok(output)
    }
}

/// The limits for each run.
#[derive(Clone, Copy)]
pub struct Settings {
    pub time: Duration,
    pub memory: Mebibytes,
}

pub struct Judge<'a, P: Problem> {
    program: &'a mut dyn Program,
    pub settings: Settings,
    /// What the user should know of how the program was judged.
    pub notes: Vec<Note>,
    /// How many runs the program has had, without those under sanitizers.
    runs: usize,
    /// How long all the runs have taken.
    pub time_spent: Duration,
    /// The runs so far, by their input: a slow program should not repeat them.
    known: HashMap<Vec<u8>, Run<P>>,
    uses_sanitizers: bool,
}

impl<'a, P: Problem> Judge<'a, P> {
    pub fn new(program: &'a mut dyn Program, settings: Settings) -> Self {
        Judge {
            program,
            settings,
            notes: Vec::new(),
            runs: 0,
            time_spent: Duration::ZERO,
            known: HashMap::new(),
            uses_sanitizers: true,
        }
    }

    /// Runs the program on a test, even if it has had that test before.
    pub fn run(&mut self, test: Rc<Test<P>>) -> Result<Run<P>> {
        let started = Instant::now();
        let output = self.program.run(&test.input, self.limits(&test, 1))?;
        let run = Run::new(test, output);
        self.runs += 1;
        self.time_spent += run.output.time.max(started.elapsed());
        if run.test.input.len() <= SMALL_INPUT {
            self.known.insert(run.test.input.clone(), run.clone());
        }
        Ok(run)
    }

    /// What the program makes of these cases, in clean input of this form.
    pub fn probe(&mut self, form: P, cases: &[P::Case]) -> Result<Run<P>> {
        let test = Test::new(form, cases, Layout::Clean);
        match self.known.get(&test.input) {
            Some(run) => Ok(run.clone()),
            None => self.run(Rc::new(test)),
        }
    }

    /// Judges a test in the way that found `failure`, which may have needed the sanitizers.
    pub fn run_like(&mut self, failure: &Run<P>, test: Rc<Test<P>>) -> Result<Run<P>> {
        let run = self.run(test)?;
        if failure.finding.is_some() { self.sanitize(run) } else { Ok(run) }
    }

    /// Fails a run whose output was right, if a sanitizer finds an error.
    pub fn sanitize(&mut self, mut run: Run<P>) -> Result<Run<P>> {
        if run.has_right_output() {
            run.finding = self.finding(&run)?;
        }
        if run.finding.is_some() {
            run.verdict = Verdict::RuntimeError;
        }
        Ok(run)
    }

    /// What the sanitizers find on a run's input.
    pub fn finding(&mut self, run: &Run<P>) -> Result<Option<String>> {
        if !self.uses_sanitizers {
            return Ok(None);
        }
        // A program that was stopped would only use up any allowance.
        let has_exited = matches!(run.output.ending, Ending::Exited(_));
        let allowance = if has_exited { SANITIZER_ALLOWANCE } else { 1 };
        let limits = self.limits(&run.test, allowance);
        let note = match self.program.run_sanitized(&run.test.input, limits)? {
            Sanitized::NotNeeded => return Ok(None),
            Sanitized::NotBuilt => Note::SanitizersDoNotBuild,
            Sanitized::Ran { output, finding } => {
                self.time_spent += output.time;
                let prints_too = output.stdout.is_empty() == run.output.stdout.is_empty();
                let has_finished = output.ends_quietly() && prints_too;
                if finding.is_some() || has_finished || !run.has_right_output() {
                    return Ok(finding);
                }
                Note::SanitizersDoNotFinish
            }
        };
        self.notes.push(note);
        self.uses_sanitizers = false;
        Ok(None)
    }

    fn limits(&self, test: &Test<P>, allowance: u32) -> Limits {
        Limits {
            time: self.settings.time.saturating_mul(allowance),
            memory: Mebibytes(self.settings.memory.0.saturating_mul(allowance.into())),
            output: output_limit(test),
        }
    }
}

/// The right output four times over, rounded up: room for a prompt, but not for a flood.
pub fn output_limit<P: Problem>(test: &Test<P>) -> Mebibytes {
    Mebibytes(1 + ((4 * test.expected.len() as u64) >> 20))
}
