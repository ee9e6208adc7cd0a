//! `--find-fix`: changes one token after another, until a copy is Accepted.

use std::slice;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::tokens::{TokenEdit, token_edits};
use super::{Change, Copies, Effect, Fix, Row, Slip, Suspect, apply};
use crate::check::compile::{self, Build, Compiler, Executable, QuickBuilder, Second};
use crate::check::judge::{Budget, Judge, Run, unless_stopped};
use crate::check::progress::Step;
use crate::check::run::{Ending, own_clock, side_by_side};
use crate::check::source::Source;
use crate::suite::Problem;

const SEARCH_TIME: Duration = Duration::from_secs(60);

pub enum Search {
    Found(Fix),
    Nothing(Tried),
    /// The gate has stopped the copies.
    Stopped(Suspect),
    /// It was not asked for, but it may help.
    Suggested,
    NotMade,
}

#[derive(Clone, Copy, Default)]
pub struct Tried {
    pub edits: usize,
    /// These have failed with their full time.
    pub failed: usize,
    /// These were stopped before the time limit. The search had no time for the rest.
    pub cut_short: usize,
}

impl Tried {
    pub fn count(self) -> usize {
        self.failed + self.cut_short
    }
}

enum Trial {
    Passes,
    Fails,
    CutShort,
}

struct Searcher<'a, P: Problem> {
    copies: &'a Copies<'a, P>,
    /// The live code in which the edits are made.
    code: &'a Source,
    builder: QuickBuilder<'a>,
    failure: &'a Run<P>,
    /// For the run of each copy on the failing input. Many edits make a program hang.
    limit: Duration,
    deadline: Instant,
}

impl<P: Problem> Copies<'_, P> {
    /// The slips that no copy can run without, because they remove what the gate would stop.
    pub fn removals(&self) -> Vec<&'static Row> {
        let removes = |row: &&Row| matches!(row.slip, Slip::Freopen | Slip::Console);
        self.slips.iter().copied().filter(removes).collect()
    }

    /// Searches in a copy in which these slips are fixed, though that is not enough.
    pub fn search_after(&self, slips: &[&'static Row]) -> Result<Search> {
        let text = self.with_dead_code(&apply(&self.live, slips)?.text);
        let Some(copy) = self.admit(text)? else { return Ok(Search::NotMade) };
        let mut compiler = self.compiler.clone();
        let Build::Done(program) = compile::build(&copy, &mut compiler, Second::WhenNeeded)? else {
            return Ok(Search::NotMade);
        };
        let mut judge = Judge::new(&*program, self.settings, self.progress);
        let Some(failure) = self.failure(&mut judge)? else { return Ok(Search::NotMade) };
        self.search_with(slips, &compiler, &failure, judge.glance_limit())
    }

    pub fn search(&self, failure: &Run<P>, limit: Duration) -> Result<Search> {
        self.search_with(&[], self.compiler, failure, limit)
    }

    fn search_with(
        &self,
        slips: &[&'static Row],
        compiler: &Compiler,
        failure: &Run<P>,
        limit: Duration,
    ) -> Result<Search> {
        let (code, deadline) = (&apply(&self.live, slips)?, own_clock() + SEARCH_TIME);
        let edits = token_edits(code)?;
        let mut tried = Tried { edits: edits.len(), ..Tried::default() };
        (self.progress)(Step::Edits { tried: 0, edits: edits.len() });
        let found = QuickBuilder::new(code, compiler).and_then(|builder| {
            let searcher = Searcher { copies: self, code, builder, failure, limit, deadline };
            let Some(index) = searcher.first_accepted(&edits, &mut tried)? else { return Ok(None) };
            searcher.gentlest(&edits[index], &edits[index + 1..]).map(Some)
        });
        let Some(edit) = unless_stopped(found)?.flatten() else {
            return Ok(Search::Nothing(tried));
        };
        let changes = Change::all(&self.live.text, &edit.apply(&code.text));
        let (slips, token) = (slips.to_vec(), Some(edit));
        Ok(Search::Found(Fix { slips, token, changes, effect: Effect::Accepted }))
    }
}

impl<P: Problem> Searcher<'_, P> {
    /// The index of the first edit with which a copy is Accepted.
    fn first_accepted(&self, edits: &[TokenEdit], tried: &mut Tried) -> Result<Option<usize>> {
        let Copies { settings, progress, .. } = *self.copies;
        let build = |edit: &TokenEdit| {
            let copy = self.copies.admit(edit.apply(&self.code.text))?;
            copy.map_or(Ok(None), |copy| self.builder.build(&copy))
        };
        side_by_side(edits, settings.threads, build, |programs| {
            for (edit, program) in edits.iter().zip(programs) {
                self.time_left().allow(Duration::ZERO)?;
                match program?.map_or(Ok(Trial::Fails), |program| self.quickly(&program))? {
                    Trial::Passes if self.is_accepted(edit)? => return Ok(Some(tried.count())),
                    Trial::Passes | Trial::Fails => tried.failed += 1,
                    Trial::CutShort => tried.cut_short += 1,
                }
                progress(Step::Edits { tried: tried.count(), edits: edits.len() });
            }
            Ok(None)
        })
    }

    /// A reversed sign may pass by switching a condition off, so we prefer a gentle change of its line.
    fn gentlest(&self, found: &TokenEdit, others: &[TokenEdit]) -> Result<TokenEdit> {
        let is_better = |other: &&TokenEdit| {
            other.line == found.line && other.is_gentle() && !found.is_gentle()
        };
        let better = Vec::from_iter(others.iter().filter(is_better).cloned());
        let index = unless_stopped(self.first_accepted(&better, &mut Tried::default()))?.flatten();
        Ok(index.map_or(found, |index| &better[index]).clone())
    }

    /// Tries a quick build on the failing input, and then on the suite.
    fn quickly(&self, program: &Executable) -> Result<Trial> {
        let settings = self.copies.settings;
        let mut judge = Judge::new(program, settings, &|_| ());
        judge.budget = self.time_left();
        let run = judge.run(Arc::clone(&self.failure.test), self.limit)?;
        Ok(if run.output.ending == Ending::TimedOut && self.limit < settings.time {
            Trial::CutShort
        } else if run.has_right_values() && self.copies.failure(&mut judge)?.is_none() {
            Trial::Passes
        } else {
            Trial::Fails
        })
    }

    /// Whether a copy that has passed quickly also passes with its real builds.
    fn is_accepted(&self, edit: &TokenEdit) -> Result<bool> {
        // Python and Java have only one kind of build.
        if self.code.language.recipe().optimise.is_empty() {
            return Ok(true);
        }
        let (text, second) = (edit.apply(&self.code.text), Second::soonest(self.copies.settings));
        let failure = slice::from_ref(self.failure);
        let effect = self.copies.effect_of(&text, failure, second, &mut self.time_left())?;
        Ok(effect == Some(Effect::Accepted))
    }

    fn time_left(&self) -> Budget {
        Budget::of(self.deadline.saturating_duration_since(own_clock()))
    }
}
