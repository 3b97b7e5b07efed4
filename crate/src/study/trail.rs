//! Where a change to a board makes itself felt.

use hashbrown::{HashMap, HashSet};

use super::LOOK;
use super::pace::{Pace, Task};
use super::specimen::Specimen;
use crate::Result;
use crate::base::geometry::Point;
use crate::base::memory;
use crate::board::Board;
use crate::cells::pattern::PatternBuilder;

/// A board with and without a change, run side by side, and the cells that lived only with it.
#[derive(Debug)]
pub struct Trail {
    without: Board,
    with: Board,
    generations: usize,
    /// The last generation in which each cell lived only with the change.
    cells: HashMap<Point, usize>,
}

impl Trail {
    /// Will follow them for this many generations, or until they are alike.
    pub fn follow(without: &Board, with: &Board, generations: usize) -> Result<Task<Self>> {
        let (without, with) = (Specimen::of(without)?.board, Specimen::of(with)?.board);
        let mut trail = Self { without, with, generations, cells: HashMap::new() };
        Ok(Task::new(async move |pace| {
            let mut now = 0;
            while trail.note_differences(now, pace).await? && now < generations {
                pace.tick(&mut trail.without, 1).await?;
                pace.tick(&mut trail.with, 1).await?;
                now += 1;
            }
            Ok(trail)
        }))
    }

    /// Each cell that has lived only with the change, and whether it still did at the end.
    pub fn cells(&self) -> impl Iterator<Item = (Point, bool)> {
        self.cells.iter().map(|(&at, &last)| (at, last == self.generations))
    }

    /// The cells that differ between the two boards, as they are now.
    pub fn changed_cells(&self) -> Result<HashSet<Point>> {
        let without: HashSet<_> = self.without.states()?.into_iter().collect();
        let with: HashSet<_> = self.with.states()?.into_iter().collect();
        Ok(without.symmetric_difference(&with).map(|&(at, _)| at).collect())
    }

    /// The live cells of one board that differ from the other's, with all that are near enough to
    /// those to be of one object with them, alone on the plane.
    pub fn changed_part(&self, with: bool) -> Result<Board> {
        let (lost, gained) = (self.without.live()?, self.with.live()?);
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
        Board::holding(part.finish()?, self.with.rule().clone())
    }

    /// Says whether there are any.
    async fn note_differences(&mut self, now: usize, pace: &Pace) -> Result<bool> {
        let (without, with) = (self.without.states()?, self.with.states()?);
        pace.spend(3 * LOOK * (without.len() + with.len() + 100) as u64).await;
        let in_row_order = |&(at, state): &(Point, u8)| (at.y, at.x, state);
        for cell in with.iter() {
            if without.binary_search_by_key(&in_row_order(cell), in_row_order).is_err() {
                memory::make_room_in(&mut self.cells)?;
                self.cells.insert(cell.0, now);
            }
        }
        Ok(without != with)
    }
}
