//! The judge's output for every pair.

use std::io::Write;

use anyhow::Result;

use super::Pairs;
use super::fast::FastPath;

pub fn solve(pairs: &mut Pairs, out: &mut impl Write) -> Result<()> {
    // Built on demand: a small input is solved sooner without it.
    let mut fast: Option<FastPath> = None;
    while let Some(pair) = pairs.next()? {
        match &fast {
            Some(fast) => out.write_all(fast.line(pair))?,
            None => writeln!(out, "{}", pair.answer())?,
        }
        pairs.offer(|run| fast.get_or_insert_with(FastPath::new).solve(run));
        if let Some(fast) = &mut fast {
            out.write_all(fast.take_answers())?;
        }
    }
    Ok(())
}
