//! The state of an A* search: the cheapest way found to each cell, and the cells still to visit.
//!
//! Costs are whole numbers of a small unit, so that equal routes tie exactly. Among ties the cell
//! nearest to the goal goes first, and so open floor is crossed without looking aside.

use super::estimate::{Estimate, STRAIGHT};
use super::queue::{Queue, Waiting};
use super::sparse::Sparse;
use super::{Route, listed};
use crate::Result;
use crate::base::memory::Buffer;
use crate::field::Lattice;
use crate::field::lattice::Place;

/// The cost of the way to a cell, and in the lowest bits the direction that it arrives in. No cost
/// reaches 2^56.
#[derive(Clone, Copy)]
struct Arrival(u64);

impl Arrival {
    const NONE: Self = Self(u64::MAX);

    fn new(cost: u64, direction: usize) -> Self {
        Self(cost << 3 | direction as u64)
    }

    fn cost(self) -> u64 {
        self.0 >> 3
    }

    fn direction(self) -> usize {
        self.0 as usize & 7
    }
}

/// A cell whose cheapest way is known.
#[derive(Clone, Copy)]
pub struct Visit {
    pub place: Place,
    pub cost: u64,
    /// None at the start.
    pub heading: Option<usize>,
}

pub struct Search {
    lattice: Lattice,
    pub open_floor: Estimate,
    limit: u64,
    /// If the route may end short of the goal, the most that [`Estimate::least_cost`] can be there.
    shortfall: Option<u64>,
    arrivals: Sparse<Arrival>,
    waiting: Queue,
    /// The estimate of the cell that was visited last.
    level: u64,
}

impl Search {
    pub fn new(lattice: Lattice, goal: Place, limit: Option<f64>) -> Self {
        Self {
            lattice,
            open_floor: Estimate::new(lattice, goal),
            limit: limit.map_or(u64::MAX, |limit| (limit * STRAIGHT as f64 + 0.01) as u64),
            shortfall: None,
            arrivals: Sparse::new(lattice.width(), Arrival::NONE),
            waiting: Queue::default(),
            level: 0,
        }
    }

    /// Lets the route end on a cell that is up to this cost short of the goal. Comes before `begin`.
    pub fn allow_shortfall(&mut self, cost: u64) {
        self.shortfall = Some(cost);
    }

    pub fn begin(&mut self, start: Place) -> Result<()> {
        self.offer(start, 0, 0)
    }

    #[inline]
    fn estimate(&self, place: Place, cost: u64) -> u64 {
        cost + self.open_floor.least_cost(place).saturating_sub(self.shortfall.unwrap_or(0))
    }

    /// Notes a way to a cell, if it is the cheapest so far and within the limit.
    #[inline(always)]
    pub fn offer(&mut self, place: Place, cost: u64, direction: usize) -> Result<()> {
        let arrival = self.arrivals.at(place)?;
        if cost >= arrival.cost() || cost > self.limit {
            return Ok(());
        }
        *arrival = Arrival::new(cost, direction);
        let estimate = self.estimate(place, cost);
        if estimate > self.limit && self.shortfall.is_none() {
            return Ok(());
        }
        let cell = self.lattice.cell(place.0, place.1);
        let waiting = Waiting::new(estimate, cell);
        if estimate == self.level {
            self.waiting.push_tie(waiting, self.open_floor.gap(place))
        } else {
            self.waiting.push(waiting)
        }
    }

    /// The most promising cell that has not had its visit.
    #[inline]
    pub fn visit(&mut self) -> Option<Visit> {
        loop {
            let waiting = self.waiting.pop()?;
            let place = self.lattice.place(waiting.cell());
            let arrival = self.arrivals.get(place);
            let cost = arrival.cost();
            // A cell that was offered a cheaper way is in the queue twice.
            let estimate = self.estimate(place, cost);
            if waiting.has_estimate(estimate) {
                self.level = estimate;
                return Some(Visit {
                    place,
                    cost,
                    heading: (cost > 0).then(|| arrival.direction()),
                });
            }
        }
    }

    /// The route to a visited cell, found backwards. Cells that were jumped over have no arrival
    /// of their own, or one that belongs to another route, and there it goes straight on.
    pub fn retrace(
        &self,
        end: Place,
        mut weight: impl FnMut(Place) -> Result<u8>,
    ) -> Result<Route> {
        let (mut cells, mut cost) = (Buffer::from_slice(&[listed(end)])?, 0.0);
        let (mut place, mut direction) = (end, 0);
        let mut left = self.arrivals.get(end).cost();
        while left > 0 {
            let arrival = self.arrivals.get(place);
            if arrival.cost() == left {
                direction = arrival.direction();
            }
            place = self.lattice.moved(place, direction, -1).expect("the route came from there");
            let weight = weight(place)?;
            left -= u64::from(weight) * self.open_floor.price(direction);
            cost += f64::from(weight) * self.lattice.length(direction);
            cells.push(listed(place))?;
        }
        cells.reverse();
        Ok(Route { cells: cells.into_vec(), cost })
    }
}
