//! A move stands on one line. That is how a wrong count shows, and a count of games at the top.
//!
//! After such a count, a move's piece and direction come from different lines. That is an error
//! if the longest line so far holds exactly two values. If no earlier line has more than one, the
//! direction's own line decides. In any other layout, such as one number a line or a game a line,
//! a line end means no more than a space.

use anyhow::{Result, bail};

use crate::input::{InputError, Position};
use crate::terminal::tr;

/// How far the reading has come.
#[derive(Clone, Copy, Default)]
pub struct Bookmark {
    /// The current game's number, the moves that it promises and those read so far.
    pub case: u64,
    pub promised: u64,
    pub found: u64,
}

/// How the values so far stand on their lines.
#[derive(Clone, Copy)]
pub struct Lines {
    /// The first value of the latest line, and how many values that line has.
    start: Position,
    values: u64,
    longest: u64,
    /// The line of the input's first value.
    first: u64,
}

impl Lines {
    pub fn new(first: Position) -> Lines {
        Lines { start: first, values: 0, longest: 0, first: first.line }
    }

    pub fn add(&mut self, value: Position) {
        if !self.is_on(value.line) {
            (self.start, self.values) = (value, 0);
        }
        self.values += 1;
        self.longest = self.longest.max(self.values);
    }

    pub fn is_on(&self, line: u64) -> bool {
        self.start.line == line
    }

    /// Whether line ends no longer matter.
    pub fn are_free(&self) -> bool {
        self.longest > 2
    }

    fn have_a_move_each(&self) -> bool {
        self.longest == 2
    }

    /// Whether a move has the layout so far. A fast path takes no other, so it changes nothing here.
    pub fn fit(&self, is_split: bool, ends_line: bool) -> bool {
        self.are_free() || (ends_line && is_split != self.have_a_move_each())
    }

    /// Adds the value after a piece, if there is one. It fails if the move must not be split.
    /// `has_one_more` says whether exactly one value follows that one on its line.
    pub fn add_direction(
        &mut self,
        next: Option<Position>,
        at: Bookmark,
        has_one_more: impl FnOnce() -> Result<bool>,
    ) -> Result<()> {
        // An input that is only cut short has an error of its own.
        let is_split = next.map_or(self.lack_a_count(at), |next| !self.is_on(next.line));
        if is_split && !self.are_free() && (self.have_a_move_each() || has_one_more()?) {
            bail!(self.split_move(at));
        }
        if let Some(direction) = next {
            self.add(direction);
        }
        Ok(())
    }

    /// Whether the latest line is like a move, though its first value was read as a count.
    fn lack_a_count(&self, at: Bookmark) -> bool {
        self.values == 2 && at.found == 0
    }

    #[cold]
    fn split_move(&self, at: Bookmark) -> InputError {
        if self.lack_a_count(at) { self.missing_count(at.case) } else { self.lone_value(at) }
    }

    fn missing_count(&self, case: u64) -> InputError {
        self.start.error(match case - 1 {
            0 => tr!(
                "case 1 has no count: this line holds two values (expected a count alone)",
                "第 1 组缺少步数：这一行有两个数（应该只有一个步数）"
            ),
            before => tr!(
                "the count of case {before} is too small, or case {case} has no count: this line holds two values (expected a count alone)",
                "第 {before} 组的步数写少了，或者第 {case} 组缺少步数：这一行有两个数（应该只有一个步数）"
            ),
        })
    }

    /// The value may be a move without its direction. The hint says what else it may be.
    fn lone_value(&self, Bookmark { case, promised, found }: Bookmark) -> InputError {
        let error = self.start.error(tr!(
            "case {case}, move {}: this line holds only one value (expected a piece and a direction)",
            "第 {case} 组第 {} 步：这一行只有一个数（应该是棋子的编号和方向）",
            found + 1
        ));
        if case == 1 && found == 0 {
            return error.hint(tr!(
                "Liuzichong's input does not start with the number of games; if line {} is that number, delete it",
                "六子冲的输入开头没有组数；如果第 {} 行是组数，请删掉这一行",
                self.first
            ));
        }
        error.hint(tr!(
            "if this line starts the next game, the count of case {case} is too large: change {promised} to {found}",
            "如果这一行是下一组的步数，那么第 {case} 组的步数写多了，请把 {promised} 改成 {found}"
        ))
    }
}
