//! The record of one run.

use super::Matrix;
use crate::base::geometry::Point;

/// A change to one of an algorithm's tables. Boards, sets and queues are all tables from cells
/// to numbers, in order of insertion, so that one loop replays any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Write {
    pub table: &'static str,
    pub at: Point,
    /// `None` takes the cell out of the table.
    pub value: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The name of the listing's line.
    pub line: &'static str,
    /// The cell in hand.
    pub at: Point,
    /// What the line worked out: a count, a distance or a generation.
    pub value: i32,
    pub writes: Vec<Write>,
}

/// Steps from `start` to `done`. [`MAX_SIDE`](super::MAX_SIDE) keeps them to a few megabytes.
#[derive(Debug, Default)]
pub struct Trace {
    pub steps: Vec<Step>,
    /// Writes that the next step will own.
    pending: Vec<Write>,
}

impl Trace {
    /// Begins with a `start` step that copies `board` into each of these tables.
    pub(super) fn start(board: &Matrix, tables: &[&'static str]) -> Self {
        let mut trace = Self::default();
        for table in tables {
            board.points().for_each(|at| trace.write(table, at, board[at]));
        }
        trace.step("start", Point::default(), 0);
        trace
    }

    pub(super) fn write(&mut self, table: &'static str, at: Point, value: i32) {
        self.pending.push(Write { table, at, value: Some(value) });
    }

    pub(super) fn remove(&mut self, table: &'static str, at: Point) {
        self.pending.push(Write { table, at, value: None });
    }

    /// Closes a step, which takes the writes made since the last one.
    pub(super) fn step(&mut self, line: &'static str, at: Point, value: i32) {
        self.steps.push(Step { line, at, value, writes: std::mem::take(&mut self.pending) });
    }

    pub(super) fn done(mut self) -> Self {
        self.step("done", Point::default(), 0);
        self
    }

    pub(super) fn steps_on(&self, line: &'static str) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(move |step| step.line == line)
    }
}
