//! The judge's output for every pair.

use std::io::Write;

use anyhow::Result;

use super::Pairs;
use super::rules::Answer;

pub fn solve(pairs: &mut Pairs, out: &mut impl Write) -> Result<()> {
    while let Some(pair) = pairs.next()? {
        writeln!(out, "{}", Answer(pair))?;
    }
    Ok(())
}
