//! The judge's output for every pair.

use std::io::Write;

use anyhow::Result;

use super::Pairs;
use super::fast::FastPath;
use super::rules::Answer;

pub fn solve(pairs: &mut Pairs, out: &mut impl Write) -> Result<()> {
    // Built on demand: a small input is solved sooner without it.
    let mut fast: Option<FastPath> = None;
    while let Some(pair) = pairs.next()? {
        match &mut fast {
            Some(fast) => fast.answer(pair),
            None => writeln!(out, "{}", Answer(pair))?,
        }
        pairs.offer(|cursor, limit| fast.get_or_insert_with(FastPath::new).solve(cursor, limit));
        if let Some(fast) = &mut fast {
            out.write_all(fast.take_answers())?;
        }
    }
    Ok(())
}
