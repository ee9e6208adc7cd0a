//! The two solving commands: each connects its input and output to a problem.

use std::io::Write;

use anyhow::{Error, Result};

use crate::cli::Solving;
use crate::distance::{self, Pairs};
use crate::input::{InputError, InputFile};
use crate::liuzichong::{self, Games, OnIllegal};
use crate::output::{Output, is_closed_pipe, tell};

pub fn distance(solving: &Solving) -> Result<()> {
    let mut out = &output(solving);
    let mut input = out.tie(InputFile::open(solving.file.as_deref())?);
    let result = Pairs::new(&mut input).and_then(|mut pairs| match solving.explain {
        true => distance::explain(&mut pairs, &mut out),
        false => distance::solve(&mut pairs, &mut out),
    });
    out.flush()?;
    let hint = "if these are Liuzichong moves, run `boardjudge liuzichong`";
    result.map_err(|error| suggest(error, liuzichong::is_typical, hint))
}

pub fn liuzichong(solving: &Solving, skip_illegal: bool) -> Result<()> {
    let on_illegal = if skip_illegal { OnIllegal::Skip } else { OnIllegal::Stop };
    let mut out = &output(solving);
    let mut input = out.tie(InputFile::open(solving.file.as_deref())?);
    let result = Games::new(&mut input, on_illegal).and_then(|mut games| {
        let result = match solving.explain {
            true => liuzichong::explain(&mut games, &mut out),
            false => liuzichong::solve(&mut games, &mut out),
        };
        out.flush()?;
        if games.skipped().0 > 0 && !result.as_ref().is_err_and(is_closed_pipe) {
            tell(format_args!("warning: skipped {}", games.skipped().of("illegal move")));
        }
        result
    });
    let hint = "if these are chess squares, run `boardjudge distance`";
    result.map_err(|error| suggest(error, distance::is_typical, hint))
}

fn output(solving: &Solving) -> Output {
    if solving.explain { Output::styled() } else { Output::plain() }
}

/// Points to the other mode, if the refused value is typical of it.
fn suggest(error: Error, is_typical: fn(&[u8]) -> bool, hint: &'static str) -> Error {
    match error.downcast::<InputError>() {
        Ok(error) if is_typical(&error.refused) => error.hint(hint).into(),
        Ok(error) => error.into(),
        Err(other) => other,
    }
}
