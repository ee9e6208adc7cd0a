//! Fixes that are tried before they are shown.
//!
//! All the slips that match are fixed in a copy of the source. Then each is left out in turn, and
//! stays out if the copy does as well without it. The user's own file is never changed.

mod change;
mod computed;
mod edit;
mod effect;
mod gate;
mod imports;
pub mod risks;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod tokens;

use std::iter;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::compile::{self, Build, Compiler, Place, Second, live_code};
use super::judge::{Budget, Judge, Judgement, Run, Settings, Verdict, unless_stopped};
use super::progress::{Progress, Step};
use super::run::own_clock;
use super::source::{Language, Source};
use crate::suite::{Problem, Suite};
pub use change::Change;
pub use effect::{Effect, Fix};
pub use gate::Suspect;
pub use search::{Search, Tried};
use table::{Kind, Row};
pub use table::{Slip, TABLE};
use tokens::TokenEdit;

/// The most copies that are built for one source.
const COPIES: usize = 4;

/// Builds and judges changed copies of one source.
pub struct Copies<'a, P: Problem> {
    source: &'a Source,
    compiler: &'a Compiler,
    /// The source with spaces in place of its dead code. Edits are made in this.
    live: Source,
    /// The rows of the table that change it.
    slips: Vec<&'static Row>,
    suite: &'a Suite<P>,
    /// A copy must pass our own tests too, if the suite is made of the user's files.
    our_own: Option<Suite<P>>,
    settings: Settings,
    progress: Progress<'a>,
}

impl<'a, P: Problem> Copies<'a, P> {
    pub fn new(
        (source, compiler): (&'a Source, &'a Compiler),
        is_built: bool,
        suite: &'a Suite<P>,
        settings: Settings,
        progress: Progress<'a>,
    ) -> Result<Self> {
        let live = live_code(source, compiler, Place::Here)?;
        let (slips, our_own) = (slips_in(&live, is_built)?, suite.our_own()?);
        Ok(Copies { source, compiler, live, slips, suite, our_own, settings, progress })
    }

    pub fn has_slips(&self) -> bool {
        !self.slips.is_empty()
    }

    /// What stops every copy, because no slip removes it.
    pub fn obstacle(&self) -> Result<Option<Suspect>> {
        gate::obstacle(&apply(&self.live, &self.slips)?)
    }

    pub fn opened_file(&self) -> Result<Option<Suspect>> {
        gate::first_opening(&self.live)
    }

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

    /// `runs` are the source's own, the failing one first. It has none if it does not build.
    pub fn fix_slips(&self, runs: &[Run<P>], budget: &mut Budget) -> Result<Option<Fix>> {
        (self.progress)(Step::Fixing);
        let (source, mut slips) = (&self.live, self.slips.clone());
        if slips.is_empty() {
            return Ok(None);
        }
        let mut effect_of = |slips: &[&Row]| {
            unless_stopped(self.effect_of(
                &apply(source, slips)?.text,
                runs,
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
            if without.is_some() && without >= effect {
                slips = others;
                effect = without;
            }
        }
        let changes = Change::all(&source.text, &apply(source, &slips)?.text);
        Ok(effect.map(|effect| Fix { slips, token: None, changes, effect }))
    }

    /// The only way to a copy that may run. `None` if the gate stops it.
    fn admit(&self, text: String) -> Result<Option<Source>> {
        let copy = self.source.with_text(text);
        // An edit may switch code on, so the compiler is asked about the copy itself.
        let is_stopped = gate::obstacle(&copy)?.is_some()
            && gate::obstacle(&live_code(&copy, self.compiler, Place::Here)?)?.is_some();
        Ok((!is_stopped).then_some(copy))
    }

    /// Puts the dead lines back into an edited text of the live code.
    fn with_dead_code(&self, edited: &str) -> String {
        let lines = iter::zip(self.source.text.split('\n'), self.live.text.split('\n'));
        let lines = lines.zip(edited.split('\n'));
        let lines =
            lines.map(|((whole, live), edited)| if edited == live { whole } else { edited });
        Vec::from_iter(lines).join("\n")
    }

    /// `None` if a copy with this live code does no better.
    fn effect_of(
        &self,
        text: &str,
        runs: &[Run<P>],
        second: Second,
        budget: &mut Budget,
    ) -> Result<Option<Effect>> {
        budget.allow(Duration::ZERO)?;
        let started = own_clock();
        let Some(copy) = self.admit(self.with_dead_code(text))? else { return Ok(None) };
        let build = compile::build(&copy, &mut self.compiler.clone(), second)?;
        budget.charge(own_clock() - started)?;
        let Build::Done(program) = build else { return Ok(None) };
        let mut judge = Judge::new(&*program, self.settings, self.progress);
        judge.budget = *budget;
        let effect = self.measure(&mut judge, runs);
        *budget = judge.budget;
        effect
    }

    fn measure(&self, judge: &mut Judge<P>, runs: &[Run<P>]) -> Result<Option<Effect>> {
        let Some(failure) = runs.first() else {
            let verdict = judge
                .probe(self.our_own.as_ref().unwrap_or(self.suite).problem, &P::sample())?
                .verdict;
            let is_right = verdict == Verdict::Accepted;
            return if is_right {
                self.at_least(Effect::Cures, judge)
            } else {
                Ok(Some(Effect::Builds(verdict)))
            };
        };
        let first = judge.run(Arc::clone(&failure.test), self.settings.time)?;
        let mut pairs = vec![(failure, judge.rule_out_luck(first)?)];
        // The other inputs can only confirm a gain.
        if Effect::of(&pairs) >= Some(Effect::MendsAnother) {
            for old in &runs[1..] {
                pairs.push((old, judge.run(Arc::clone(&old.test), judge.glance_limit())?));
            }
        }
        match Effect::of(&pairs) {
            Some(effect) if pairs[0].1.has_right_values() => self.at_least(effect, judge),
            effect => Ok(effect),
        }
    }

    /// For a copy that has this effect, and may even pass all the tests.
    fn at_least(&self, effect: Effect, judge: &mut Judge<P>) -> Result<Option<Effect>> {
        Ok(Some(match unless_stopped(self.failure(judge))? {
            Some(None) => Effect::Accepted,
            Some(Some(_)) => effect,
            None => Effect::PassesSoFar,
        }))
    }

    /// `None` if the copy is Accepted.
    fn failure(&self, judge: &mut Judge<P>) -> Result<Option<Box<Run<P>>>> {
        for suite in iter::once(self.suite).chain(&self.our_own) {
            if let Judgement::Failed(failure, _) = judge.run_suite(suite)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }
}

fn slips_in(code: &Source, is_built: bool) -> Result<Vec<&'static Row>> {
    let (mut copy, mut slips) = (code.clone(), Vec::new());
    let may_help = |slip: &&Row| {
        slip.languages.contains(&code.language) && (slip.kind != Kind::Typing || !is_built)
    };
    for slip in TABLE.iter().filter(may_help) {
        // One change may make room for the next, as in `void mian`.
        let next = apply(&copy, &[slip])?;
        if next.text != copy.text {
            copy = next;
            slips.push(slip);
        }
    }
    Ok(slips)
}

fn apply(code: &Source, slips: &[&Row]) -> Result<Source> {
    let mut edits = slips.iter().flat_map(|slip| slip.edits);
    let text = edits.try_fold(code.text.clone(), |text, edit| edit.apply(&text, code.language))?;
    Ok(code.with_text(text))
}
