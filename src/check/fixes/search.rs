//! `--find-fix`: changes one token after another, until a copy is Accepted.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::tokens::{TokenEdit, token_edits};
use super::{Change, Copies, Effect, Fix, Reason};
use crate::check::compile::QuickBuilder;
use crate::check::judge::{Budget, Judge, Judgement, Run, Settings, unless_stopped};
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
            // The edits take all the cores, and tell the progress.
            let copies = Copies {
                settings: Settings { threads: 1, ..self.settings },
                progress: &|_| (),
                ..*self
            };
            let work =
                |edit: &TokenEdit| copies.is_mended_by(edit, &builder, failure, limit, deadline);
            side_by_side(&edits, self.settings.threads, work, |results| {
                for (edit, is_accepted) in edits.iter().zip(results) {
                    if is_accepted? {
                        return Ok(Some(edit.clone()));
                    }
                    tried += 1;
                    (self.progress)(Step::Edits { tried, edits: edits.len() });
                }
                Ok(None)
            })
        });
        Ok(unless_stopped(found)?.flatten().map_or(
            Search::Nothing { tried, edits: edits.len() },
            |edit| {
                let changes = Change::all(&self.source.text, &edit.apply(&self.source.text));
                Search::Found(Fix {
                    reason: Reason::Token(edit),
                    changes,
                    effect: Effect::Accepted,
                })
            },
        ))
    }

    /// A quick build must pass the failing input and the suite, before the copy gets its real builds.
    fn is_mended_by(
        &self,
        edit: &TokenEdit,
        builder: &QuickBuilder,
        failure: &Run<P>,
        limit: Duration,
        deadline: Instant,
    ) -> Result<bool> {
        let time_left = || Budget::of(deadline.saturating_duration_since(Instant::now()));
        time_left().allow(Duration::ZERO)?;
        let text = edit.apply(&self.source.text);
        let Some(program) = builder.build(Source { text: text.clone(), ..self.source.clone() })?
        else {
            return Ok(false);
        };
        let mut judge = Judge::new(&program, self.settings, self.progress);
        judge.budget = time_left();
        if !judge.run(Arc::clone(&failure.test), limit)?.has_right_values()
            || !matches!(judge.run_suite(self.suite)?, Judgement::Accepted(_))
        {
            return Ok(false);
        }
        // Python and Java have only one kind of build.
        let has_real_build = !self.source.language.recipe().optimise.is_empty();
        Ok(!has_real_build
            || self.effect_of(&text, Some(failure), &mut time_left())? == Some(Effect::Accepted))
    }
}
