//! The run since the last edit: a few copies of the board, from which any generation in between is reached
//! by replay.

use std::rc::Rc;

use num_bigint::BigUint;

use super::Board;
use crate::Result;
use crate::document::Document;

const MOST_MARKS: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Timeline {
    /// In order of generation. Empty until the board first runs after an edit.
    marks: Vec<Rc<Document>>,
    /// The latest generation that the run has reached.
    pub furthest: BigUint,
    /// Tells this run from the others of its history.
    pub id: u32,
}

impl Timeline {
    pub fn new(id: u32, origin: Option<Rc<Document>>) -> Self {
        Self { marks: origin.into_iter().collect(), furthest: BigUint::ZERO, id }
    }

    /// The board as it was last edited, if it has run since.
    pub fn origin(&self) -> Option<&Rc<Document>> {
        self.marks.first()
    }

    pub fn latest(&self) -> Option<&Rc<Document>> {
        self.marks.last()
    }

    pub fn mark_at(&self, generation: &BigUint) -> Option<&Rc<Document>> {
        self.marks.iter().find(|mark| mark.generation == *generation)
    }

    /// Whether a mark at this generation would be the latest.
    pub fn ends_before(&self, generation: &BigUint) -> bool {
        self.latest().is_none_or(|last| last.generation < *generation)
    }

    /// Adds the latest mark, and thins out the others to fit in `budget` bytes. The first stays.
    pub fn push(&mut self, mark: Rc<Document>, budget: usize) {
        self.marks.push(mark);
        while self.marks.len() > MOST_MARKS || self.marks.len() > 1 && self.bytes() > budget {
            // Drop the mark whose loss leaves the shortest replay.
            let gap = |&i: &usize| &self.marks[i + 1].generation - &self.marks[i - 1].generation;
            let least_missed = (1..self.marks.len() - 1).min_by_key(gap).unwrap_or(1);
            self.marks.remove(least_missed);
        }
    }

    fn bytes(&self) -> usize {
        self.marks.iter().map(|mark| mark.bytes()).sum()
    }

    /// Puts the board on the latest known generation that is not past `target`, or else on the first.
    pub fn approach(&self, board: &mut Board, target: &BigUint) -> Result<()> {
        let mark = self.marks.iter().rfind(|mark| mark.generation <= *target);
        match mark.or(self.origin()) {
            Some(mark) if !(&mark.generation..=target).contains(&board.generation()) => {
                board.restore(mark, board.about.clone())
            }
            _ => Ok(()),
        }
    }
}
