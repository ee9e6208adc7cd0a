//! `--find-fix`: changes one token after another, until a copy is Accepted.

use std::slice;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::tokens::{TokenEdit, token_edits};
use super::{Change, Copies, Effect, Fix};
use crate::check::compile::{QuickBuilder, Second};
use crate::check::judge::{Budget, Judge, Run, unless_stopped};
use crate::check::progress::Step;
use crate::check::run::side_by_side;
use crate::check::source::Source;
use crate::suite::Problem;

const SEARCH_TIME: Duration = Duration::from_secs(60);

pub enum Search {
    NotAsked,
    Found(Fix),
    /// Fewer were tried than there are, if the time ran out or the user pressed Ctrl-C.
    Nothing {
        tried: usize,
        edits: usize,
    },
}

impl<P: Problem> Copies<'_, P> {
    /// `limit` is for the run of each copy on the failing input. Many edits make a program hang.
    pub fn search(&self, failure: &Run<P>, limit: Duration) -> Result<Search> {
        let deadline = Instant::now() + SEARCH_TIME;
        let edits = token_edits(self.source)?;
        let mut tried = 0;
        (self.progress)(Step::Edits { tried, edits: edits.len() });
        let found = QuickBuilder::new(self.source, self.compiler).and_then(|builder| {
            let work =
                |edit: &TokenEdit| self.passes_quickly(edit, &builder, failure, limit, deadline);
            loop {
                let rest = &edits[tried..];
                let promising = side_by_side(rest, self.settings.threads, work, |results| {
                    for (edit, passes) in rest.iter().zip(results) {
                        if passes? {
                            return Ok(Some(edit));
                        }
                        tried += 1;
                        (self.progress)(Step::Edits { tried, edits: edits.len() });
                    }
                    Ok(None)
                })?;
                // The other edits wait, so that the real builds have all the cores.
                match promising {
                    Some(edit) if !self.is_accepted(edit, failure, deadline)? => tried += 1,
                    found => return Ok(found),
                }
            }
        });
        let Some(edit) = unless_stopped(found)?.flatten() else {
            return Ok(Search::Nothing { tried, edits: edits.len() });
        };
        let changes = Change::all(&self.source.text, &edit.apply(&self.source.text));
        Ok(Search::Found(Fix {
            slips: Vec::new(),
            token: Some(edit.clone()),
            changes,
            effect: Effect::Accepted,
        }))
    }

    /// Whether a quick build passes the failing input and the suite.
    fn passes_quickly(
        &self,
        edit: &TokenEdit,
        builder: &QuickBuilder,
        failure: &Run<P>,
        limit: Duration,
        deadline: Instant,
    ) -> Result<bool> {
        time_until(deadline).allow(Duration::ZERO)?;
        let copy = Source { text: edit.apply(&self.source.text), ..self.source.clone() };
        let Some(program) = builder.build(&copy)? else { return Ok(false) };
        // The edits take all the cores, and tell the progress.
        let mut judge = Judge::new(&program, self.settings.shared_by(usize::MAX), &|_| ());
        judge.budget = time_until(deadline);
        Ok(judge.run(Arc::clone(&failure.test), limit)?.has_right_values()
            && self.passes(&mut judge)?)
    }

    /// Whether a copy that has passed quickly also passes with its real builds.
    fn is_accepted(&self, edit: &TokenEdit, failure: &Run<P>, deadline: Instant) -> Result<bool> {
        // Python and Java have only one kind of build.
        if self.source.language.recipe().optimise.is_empty() {
            return Ok(true);
        }
        let (text, second) = (edit.apply(&self.source.text), Second::soonest(self.settings));
        let copies = Copies { progress: &|_| (), ..*self };
        let effect =
            copies.effect_of(&text, slice::from_ref(failure), second, &mut time_until(deadline))?;
        Ok(effect == Some(Effect::Accepted))
    }
}

fn time_until(deadline: Instant) -> Budget {
    Budget::of(deadline.saturating_duration_since(Instant::now()))
}
