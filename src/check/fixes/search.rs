//! `--find-fix`: changes one token after another, until a copy is Accepted.

use std::slice;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::tokens::{TokenEdit, token_edits};
use super::{Change, Copies, Effect, Fix, apply};
use crate::check::compile::{self, Build, Executable, QuickBuilder, Second};
use crate::check::judge::{Budget, Judge, Run, unless_stopped};
use crate::check::progress::Step;
use crate::check::run::{Ending, own_clock, side_by_side};
use crate::suite::Problem;

const SEARCH_TIME: Duration = Duration::from_secs(60);

pub enum Search {
    Found(Fix),
    Nothing(Tried),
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
    builder: QuickBuilder<'a>,
    failure: &'a Run<P>,
    /// For the run of each copy on the failing input. Many edits make a program hang.
    limit: Duration,
    deadline: Instant,
}

impl<P: Problem> Copies<'_, P> {
    /// Searches in a copy that has the changes of a fix which helps only in part.
    pub fn search_after(&self, partial: &Fix) -> Result<Option<Search>> {
        let live = &self.live.with_text(apply(self.live, &partial.slips)?);
        let Some(source) = &self.admit(self.with_dead_code(&live.text))? else {
            return Ok(None);
        };
        let compiler = &mut self.compiler.clone();
        let Build::Done(program) = compile::build(source, compiler, Second::WhenNeeded)? else {
            return Ok(None);
        };
        let mut judge = Judge::new(&*program, self.settings, self.progress);
        let Some(failure) = self.failure(&mut judge)? else { return Ok(None) };
        let mut search =
            Copies { source, live, compiler, ..*self }.search(&failure, judge.glance_limit())?;
        if let Search::Found(Fix { slips, token: Some(edit), changes, .. }) = &mut search {
            slips.clone_from(&partial.slips);
            *changes = Change::all(&self.live.text, &edit.apply(&live.text));
        }
        Ok(Some(search))
    }

    pub fn search(&self, failure: &Run<P>, limit: Duration) -> Result<Search> {
        let deadline = own_clock() + SEARCH_TIME;
        let edits = token_edits(self.live)?;
        let mut tried = Tried { edits: edits.len(), ..Tried::default() };
        (self.progress)(Step::Edits { tried: 0, edits: edits.len() });
        let found = QuickBuilder::new(self.live, self.compiler).and_then(|builder| {
            let searcher = Searcher { copies: self, builder, failure, limit, deadline };
            let Some(index) = searcher.first_accepted(&edits, &mut tried)? else { return Ok(None) };
            searcher.gentlest(&edits[index], &edits[index + 1..]).map(Some)
        });
        let Some(edit) = unless_stopped(found)?.flatten() else {
            return Ok(Search::Nothing(tried));
        };
        let changes = Change::all(&self.live.text, &edit.apply(&self.live.text));
        Ok(Search::Found(Fix {
            slips: Vec::new(),
            token: Some(edit),
            changes,
            effect: Effect::Accepted,
        }))
    }
}

impl<P: Problem> Searcher<'_, P> {
    /// The index of the first edit with which a copy is Accepted.
    fn first_accepted(&self, edits: &[TokenEdit], tried: &mut Tried) -> Result<Option<usize>> {
        let Copies { settings, progress, .. } = *self.copies;
        let build = |edit: &TokenEdit| {
            let copy = self.copies.admit(edit.apply(&self.copies.live.text))?;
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
        let copies = Copies { progress: &|_| (), ..*self.copies };
        // Python and Java have only one kind of build.
        if copies.source.language.recipe().optimise.is_empty() {
            return Ok(true);
        }
        let (text, second) = (edit.apply(&copies.live.text), Second::soonest(copies.settings));
        let effect = copies.effect_of(
            &text,
            slice::from_ref(self.failure),
            second,
            &mut self.time_left(),
        )?;
        Ok(effect == Some(Effect::Accepted))
    }

    fn time_left(&self) -> Budget {
        Budget::of(self.deadline.saturating_duration_since(own_clock()))
    }
}
