//! Where a change to a board makes itself felt.

use hashbrown::{HashMap, HashSet};

use super::specimen::Specimen;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::geometry::Point;
use crate::base::memory;
use crate::board::Board;
use crate::cells::pattern::PatternBuilder;

/// The work of listing and comparing one cell.
const WORK_FOR_A_CELL: u64 = 50;

/// Runs a board with and without a change, side by side, and keeps the cells that live only with it.
#[derive(Debug)]
pub struct Trail {
    without: Specimen,
    with: Specimen,
    generations: usize,
    next: usize,
    /// The last generation in which each cell lived only with the change.
    cells: HashMap<Point, usize>,
}

impl Trail {
    /// Will follow them for this many generations, or until they are alike.
    pub fn new(without: &Board, with: &Board, generations: usize) -> Result<Self> {
        let (without, with) = (Specimen::of(without)?, Specimen::of(with)?);
        Ok(Self { without, with, generations, next: 0, cells: HashMap::new() })
    }

    /// Works until it is done, or until the budget is spent. Says whether it is done.
    pub fn resume(&mut self, budget: &mut Budget) -> Result<bool> {
        while self.next <= self.generations {
            if self.without.reach(self.next, budget)? && self.with.reach(self.next, budget)? {
                self.compare(budget)?;
            }
            if budget.is_spent() {
                break;
            }
        }
        Ok(self.next > self.generations)
    }

    /// Each cell that has lived only with the change, and whether it still did at the end.
    pub fn cells(&self) -> impl Iterator<Item = (Point, bool)> {
        self.cells.iter().map(|(&at, &last)| (at, last == self.generations))
    }

    /// The cells that differ between the two boards, as they are now.
    pub fn changed_cells(&self) -> Result<HashSet<Point>> {
        let without: HashSet<_> = self.without.board.states()?.into_iter().collect();
        let with: HashSet<_> = self.with.board.states()?.into_iter().collect();
        Ok(without.symmetric_difference(&with).map(|&(at, _)| at).collect())
    }

    /// The live cells of one board that differ from the other's, with all that are near enough to
    /// those to be of one object with them, alone on the plane.
    pub fn changed_part(&self, with: bool) -> Result<Board> {
        let (lost, gained) = (self.without.board.live()?, self.with.board.live()?);
        let mut unreached: HashSet<Point> = lost.iter().chain(gained.iter()).copied().collect();
        let mut queue: Vec<Point> = self.changed_cells()?.into_iter().collect();
        while let Some(at) = queue.pop() {
            let near = (-2..=2).flat_map(|y| (-2..=2).map(move |x| at + Point::new(x, y)));
            queue.extend(near.filter(|other| unreached.remove(other)));
        }
        let mut part = PatternBuilder::new();
        for &at in if with { &gained } else { &lost }.iter().filter(|at| !unreached.contains(*at)) {
            part.add_run(at, 1)?;
        }
        Board::holding(part.finish()?, self.with.board.rule().clone())
    }

    fn compare(&mut self, budget: &mut Budget) -> Result<()> {
        let (without, with) = (self.without.board.states()?, self.with.board.states()?);
        budget.spend(WORK_FOR_A_CELL * (without.len() + with.len() + 100) as u64);
        let in_row_order = |&(at, state): &(Point, u8)| (at.y, at.x, state);
        for cell in with.iter() {
            if without.binary_search_by_key(&in_row_order(cell), in_row_order).is_err() {
                memory::make_room_in(&mut self.cells)?;
                self.cells.insert(cell.0, self.next);
            }
        }
        self.next = if without == with { self.generations + 1 } else { self.next + 1 };
        Ok(())
    }
}
