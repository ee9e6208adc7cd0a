//! Fixes that are tried before they are shown.
//!
//! All the slips that match are fixed in a copy of the source. Then each is left out in turn, and
//! stays out if the copy does as well without it. The user's own file is never changed.

mod change;
mod computed;
mod edit;
mod home;
pub mod risks;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod tokens;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::compile::{self, Build, Compiler, Second};
use super::judge::{Budget, Judge, Judgement, Run, Settings, Verdict, unless_stopped};
use super::messages;
use super::progress::{Progress, Step};
use super::source::{Language, Source};
use crate::suite::{Problem, Suite};
pub use change::Change;
pub use search::Search;
use table::{Kind, Row};
pub use table::{Slip, TABLE};
use tokens::TokenEdit;

/// The most copies that are built for one source.
const COPIES: usize = 4;

pub struct Fix {
    pub reason: Reason,
    pub changes: Vec<Change>,
    pub effect: Effect,
}

pub enum Reason {
    Slips(Vec<&'static Row>),
    Token(TokenEdit),
}

/// How much better a changed copy does, from the least to the most.
#[derive(PartialEq, Eq)]
pub enum Effect {
    /// A silent failure now names its exception, in these lines.
    ShowsError(Vec<String>),
    /// It builds, but gets this verdict on the sample.
    Builds(Verdict),
    /// It passes the failing input or, if the source did not build, the sample.
    GetsFurther,
    /// It had failed no test when the time ran out.
    PassesSoFar,
    Accepted,
}

impl Effect {
    fn rank(&self) -> u8 {
        match self {
            Effect::ShowsError(_) | Effect::Builds(_) => 1,
            Effect::GetsFurther => 2,
            Effect::PassesSoFar => 3,
            Effect::Accepted => 4,
        }
    }
}

impl Fix {
    /// A program that is unsteady may pass one input by chance.
    pub fn is_proven(&self, is_unsteady: bool) -> bool {
        !is_unsteady || !matches!(self.effect, Effect::GetsFurther | Effect::PassesSoFar)
    }

    /// Whether the copy is right on the failing input.
    pub fn cures(&self) -> bool {
        self.effect.rank() >= Effect::GetsFurther.rank()
    }

    /// Whether it shows that the fault lay in the reading or the printing.
    pub fn cures_input_output(&self, is_unsteady: bool) -> bool {
        let Reason::Slips(slips) = &self.reason else { return false };
        self.cures()
            && self.is_proven(is_unsteady)
            && slips.iter().any(|slip| slip.kind == Kind::ReadingOrPrinting)
    }
}

/// Builds and judges changed copies of one source.
pub struct Copies<'a, P: Problem> {
    pub source: &'a Source,
    pub compiler: &'a Compiler,
    /// Our own tests, whatever `--input` names.
    pub suite: &'a Suite<P>,
    /// The files of `--input`, which a copy must pass too.
    pub files: Option<&'a Suite<P>>,
    pub settings: Settings,
    pub progress: Progress<'a>,
}

impl<P: Problem> Copies<'_, P> {
    /// Whether a `.c` file builds as C++, where there is a compiler for that.
    pub fn builds_as_cpp(&self) -> Result<bool> {
        if self.source.language != Language::C {
            return Ok(false);
        }
        let Ok(mut compiler) = Compiler::find(Language::Cpp) else { return Ok(false) };
        compiler.standards.truncate(1);
        let copy = Source { language: Language::Cpp, ..self.source.clone() };
        Ok(matches!(compile::build(&copy, &mut compiler, Second::WhenNeeded)?, Build::Done(_)))
    }

    /// There is no `failure` if the source does not build.
    pub fn fix_slips(&self, failure: Option<&Run<P>>, budget: &mut Budget) -> Result<Option<Fix>> {
        (self.progress)(Step::Fixing);
        let source = self.source;
        let mut slips = Vec::new();
        for slip in TABLE.iter().filter(|slip| slip.languages.contains(&source.language)) {
            let may_help = slip.kind != Kind::Typing || failure.is_none();
            if may_help && apply(source, &[slip])? != source.text {
                slips.push(slip);
            }
        }
        if slips.is_empty() {
            return Ok(None);
        }
        let mut effect_of = |slips: &[&Row]| {
            unless_stopped(self.effect_of(
                &apply(source, slips)?,
                failure,
                Second::WhenNeeded,
                budget,
            ))
        };
        let mut effect = effect_of(&slips)?.flatten();
        for doubtful in slips.clone().into_iter().take(COPIES - 1) {
            let mut others = slips.clone();
            others.retain(|slip| slip.slip != doubtful.slip);
            if others.is_empty() {
                break;
            }
            let Some(without) = effect_of(&others)? else { break };
            // If neither copy helps, the slip that spoils them may be a later one, so this one stays.
            if without.is_some()
                && without.as_ref().map(Effect::rank) >= effect.as_ref().map(Effect::rank)
            {
                slips = others;
                effect = without;
            }
        }
        let changes = Change::all(&source.text, &apply(source, &slips)?);
        Ok(effect.map(|effect| Fix { reason: Reason::Slips(slips), changes, effect }))
    }

    /// `None` if a copy with this text does no better.
    fn effect_of(
        &self,
        text: &str,
        failure: Option<&Run<P>>,
        second: Second,
        budget: &mut Budget,
    ) -> Result<Option<Effect>> {
        budget.allow(Duration::ZERO)?;
        let started = Instant::now();
        let copy = Source { text: text.replace('\r', "\n"), ..self.source.clone() };
        let build = compile::build(&copy, &mut self.compiler.clone(), second)?;
        budget.charge(started.elapsed())?;
        let Build::Done(program) = build else { return Ok(None) };
        let mut judge = Judge::new(&*program, self.settings, self.progress);
        judge.budget = *budget;
        let effect = self.measure(&mut judge, failure);
        *budget = judge.budget;
        effect
    }

    fn measure(&self, judge: &mut Judge<P>, failure: Option<&Run<P>>) -> Result<Option<Effect>> {
        if let Some(old) = failure {
            let run = judge.run(Arc::clone(&old.test), self.settings.time)?;
            let run = judge.rule_out_luck(run)?;
            if !run.has_right_values() || !run.symptom().is_milder_than(old.symptom()) {
                return Ok(uncovered_error(old, &run).map(Effect::ShowsError));
            }
        }
        let effect = match unless_stopped(self.passes(judge))? {
            Some(true) => return Ok(Some(Effect::Accepted)),
            Some(false) => Effect::GetsFurther,
            None => Effect::PassesSoFar,
        };
        if failure.is_some() {
            return Ok(Some(effect));
        }
        Ok(Some(match judge.probe(self.suite.problem, &P::sample())?.verdict {
            Verdict::Accepted => effect,
            verdict => Effect::Builds(verdict),
        }))
    }

    fn passes(&self, judge: &mut Judge<P>) -> Result<bool> {
        for suite in self.files.into_iter().chain([self.suite]) {
            if let Judgement::Failed(..) = judge.run_suite(suite)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn apply(source: &Source, slips: &[&Row]) -> Result<String> {
    let mut edits = slips.iter().flat_map(|slip| slip.edits);
    edits.try_fold(source.text.clone(), |text, edit| edit.apply(&text, source.language))
}

/// The exception with which the copy ends where the original only left answers out.
fn uncovered_error<P: Problem>(old: &Run<P>, new: &Run<P>) -> Option<Vec<String>> {
    let lacks_answers = |run: &Run<P>| run.answers().printed.len() < run.answers().right.len();
    let was_silent = old.output.ends_quietly() && lacks_answers(old);
    let is_error = lacks_answers(new) && !messages::is_end_of_input(&new.output.stderr);
    messages::exception(&new.output.stderr).filter(|_| was_silent && is_error)
}
