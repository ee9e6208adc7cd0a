//! Fixes that are tried before they are shown.
//!
//! All the slips that match are fixed in a copy of the source. Then each is left out in turn, and
//! stays out if the copy does as well without it. The user's own file is never changed.

mod edit;
mod table;
#[cfg(test)]
mod tests;

use std::iter;
use std::rc::Rc;

use anyhow::Result;

use super::compile::{self, Build, Compiler, Second, Source};
use super::diagnose::{Cause, Diagnose};
use super::judge::{Judge, Run};
use super::messages;
use super::outcome::{Failure, Outcome};
use super::{Checker, Language};
use table::{Kind, SLIPS, Slip};

/// The most copies that are built for one source.
const COPIES: usize = 4;

pub struct Fix {
    pub slips: Vec<&'static Slip>,
    /// The user's name for the source.
    pub file: String,
    pub changes: Vec<Change>,
    pub effect: Effect,
}

pub struct Change {
    pub line: usize,
    pub old: String,
    /// It is empty if the line is removed.
    pub new: Vec<String>,
}

/// How much better a changed copy does, from the least to the most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// A silent failure now names its exception, in these lines.
    ShowsError(Vec<String>),
    /// It builds, or it passes the failing input.
    GetsFurther,
    Accepted,
}

impl Fix {
    /// Whether it shows that the fault lay in the reading or the printing.
    pub fn cures_input_output(&self) -> bool {
        self.effect >= Effect::GetsFurther
            && self.slips.iter().any(|slip| slip.kind == Kind::ReadingOrPrinting)
    }
}

/// Whether a `.c` file builds as C++, where there is a compiler for that.
pub fn builds_as_cpp(source: &Source) -> Result<bool> {
    if source.language != Language::C {
        return Ok(false);
    }
    let Ok(mut compiler) = Compiler::find(Language::Cpp) else { return Ok(false) };
    compiler.standards.truncate(1);
    let copy = Source { language: Language::Cpp, ..source.clone() };
    Ok(matches!(compile::build(&copy, &mut compiler, Second::WhenNeeded)?, Build::Done(_)))
}

/// Looks for a fix. There is no `failure` if the source does not build.
pub fn find<P: Diagnose>(
    checker: &Checker<P>,
    source: &Source,
    compiler: &Compiler,
    failure: Option<&Failure<P>>,
) -> Result<Option<Fix>> {
    let mut slips = Vec::new();
    for slip in SLIPS {
        let may_help = slip.kind != Kind::Typing || failure.is_none();
        if may_help
            && slip.languages.contains(&source.language)
            && apply(source, &[slip])? != source.text
        {
            slips.push(slip);
        }
    }
    if slips.is_empty() {
        return Ok(None);
    }
    let mut compiler = compiler.clone();
    let mut effect = try_copy(checker, source, &slips, &mut compiler, failure)?;
    // C that does not build has had one copy already, as C++.
    let used = if source.language == Language::C && failure.is_none() { 2 } else { 1 };
    for doubtful in slips.clone().into_iter().take(COPIES - used) {
        let others =
            Vec::from_iter(slips.iter().copied().filter(|slip| slip.sentence != doubtful.sentence));
        if others.is_empty() {
            break;
        }
        let without = try_copy(checker, source, &others, &mut compiler, failure)?;
        // If neither copy helps, the slip that spoils them may be a later one, so this one stays.
        if without >= effect && without.is_some() {
            slips = others;
            effect = without;
        }
    }
    let changes = changes(&source.text, &apply(source, &slips)?);
    Ok(effect.map(|effect| Fix { slips, file: source.name.clone(), changes, effect }))
}

fn apply(source: &Source, slips: &[&Slip]) -> Result<String> {
    let mut edits = slips.iter().flat_map(|slip| slip.edits);
    edits.try_fold(source.text.clone(), |text, edit| edit.apply(&text, source.language))
}

/// `None` if the copy does no better.
fn try_copy<P: Diagnose>(
    checker: &Checker<P>,
    source: &Source,
    slips: &[&Slip],
    compiler: &mut Compiler,
    failure: Option<&Failure<P>>,
) -> Result<Option<Effect>> {
    let copy = Source { text: apply(source, slips)?.replace('\r', "\n"), ..source.clone() };
    let Build::Done(mut program) = compile::build(&copy, compiler, Second::WhenNeeded)? else {
        return Ok(None);
    };
    let mut judge = Judge::new(&mut *program, checker.settings, &checker.progress);
    if let Some(Failure { run: old, .. }) = failure {
        let run = judge.run(Rc::clone(&old.test))?;
        let run = judge.rule_out_luck(run)?;
        if !run.has_right_values() || run.symptom() >= old.symptom() {
            return Ok(uncovered_error(old, &run).map(Effect::ShowsError));
        }
    }
    // A program that is unsteady may pass one input by chance.
    let is_unsteady =
        failure.is_some_and(|failure| matches!(failure.cause, Some(Cause::Unsteady(_))));
    Ok(match judge.run_suite(checker.suite)? {
        Outcome::Accepted(_) => Some(Effect::Accepted),
        _ if is_unsteady => None,
        _ => Some(Effect::GetsFurther),
    })
}

/// The exception with which the copy ends where the original only left answers out.
fn uncovered_error<P: Diagnose>(old: &Run<P>, new: &Run<P>) -> Option<Vec<String>> {
    let lacks_answers = |run: &Run<P>| run.answers().printed.len() < run.answers().right.len();
    let was_silent = old.output.ends_quietly() && lacks_answers(old);
    let is_error = lacks_answers(new) && !messages::is_end_of_input(&new.output.stderr);
    messages::exception(&new.output.stderr).filter(|_| was_silent && is_error)
}

fn changes(old: &str, new: &str) -> Vec<Change> {
    let lines = iter::zip(old.split('\n'), new.split('\n'));
    let changed = iter::zip(1.., lines).filter(|(_, (old, new))| old != new);
    let change = |(line, (old, new)): (usize, (&str, &str))| {
        let new = new.split('\r').map(str::trim_ascii).filter(|part| !part.is_empty());
        Change { line, old: old.trim_ascii().to_owned(), new: new.map(String::from).collect() }
    };
    changed.map(change).collect()
}
