//! The two solving commands: each connects its input and output to a problem.

use std::io::Write;

use anyhow::{Error, Result};

use crate::cli::Solving;
use crate::distance::{self, Pairs};
use crate::input::{Format, InputError, InputFile};
use crate::liuzichong::{self, Games, OnIllegal};
use crate::terminal::{Output, is_closed_pipe, quote, tell};

pub fn distance(solving: &Solving) -> Result<()> {
    let mut out = &output(solving);
    let mut input = out.tie(InputFile::open(solving.path())?);
    let mut other_mode = Some(OtherMode {
        is_typical: liuzichong::is_typical,
        hint: "if these are Liuzichong moves, run `boardjudge liuzichong`",
    });
    let result = Pairs::new(&mut input, format(solving)).and_then(|mut pairs| {
        let answer = if solving.explain { distance::explain } else { distance::solve };
        let result = answer(&mut pairs, &mut out);
        other_mode.take_if(|_| pairs.is_under_way());
        result
    });
    out.flush()?;
    result.map_err(|error| advise(error, other_mode, solving))
}

pub fn liuzichong(solving: &Solving, skip_illegal: bool) -> Result<()> {
    let on_illegal = if skip_illegal { OnIllegal::Skip } else { OnIllegal::Stop };
    let mut out = &output(solving);
    let mut input = out.tie(InputFile::open(solving.path())?);
    let mut other_mode = Some(OtherMode {
        is_typical: distance::is_typical,
        hint: "if these are chess squares, run `boardjudge distance`",
    });
    let result = Games::new(&mut input, format(solving), on_illegal).and_then(|mut games| {
        let answer = if solving.explain { liuzichong::explain } else { liuzichong::solve };
        let result = answer(&mut games, &mut out);
        other_mode.take_if(|_| games.is_under_way());
        out.flush()?;
        if games.skipped().0 > 0 && !result.as_ref().is_err_and(is_closed_pipe) {
            tell(format_args!("warning: skipped {}", games.skipped().of("illegal move")));
        }
        result
    });
    result.map_err(|error| advise(error, other_mode, solving))
}

fn output(solving: &Solving) -> Output {
    if solving.explain { Output::styled() } else { Output::plain() }
}

fn format(solving: &Solving) -> Format {
    if solving.strict { Format::Strict } else { Format::Forgiving }
}

/// The mode to suggest for a value that is typical of it, until good input rules that out.
struct OtherMode {
    is_typical: fn(&[u8]) -> bool,
    hint: &'static str,
}

fn advise(mut error: Error, other_mode: Option<OtherMode>, solving: &Solving) -> Error {
    if let Some(error) = error.downcast_mut::<InputError>() {
        let other_mode = other_mode.filter(|other| (other.is_typical)(&error.refused));
        error.hint = other_mode.map(|other| other.hint).or(error.hint);
        error.file = solving.path().map(quote);
    }
    error
}
