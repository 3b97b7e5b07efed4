//! The state of an A* search: the cheapest way found to each cell, and the cells still to visit.
//!
//! Costs are whole numbers of a small unit, so that equal routes tie exactly. Among ties the cell
//! nearest to the goal goes first, and so open floor is crossed without looking aside.

use super::queue::{Queue, Waiting};
use super::sparse::Sparse;
use super::{Route, listed};
use crate::Result;
use crate::base::memory::Buffer;
use crate::field::lattice::Place;
use crate::field::{Lattice, Moves};

/// The prices of a straight step and an octile diagonal. Their ratio is √2 to 13 digits.
const STRAIGHT: u64 = 2_744_210;
const DIAGONAL: u64 = 3_880_899;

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
    goal: Place,
    /// What the cheapest way to a diagonal neighbour costs on open floor.
    diagonal: u64,
    limit: u64,
    /// If the route may end short of the goal, the most that [`Self::least_cost`] can be there.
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
            goal,
            diagonal: match lattice.moves() {
                Moves::Four => 2 * STRAIGHT,
                Moves::Eight => STRAIGHT,
                Moves::Octile => DIAGONAL,
            },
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

    /// What a step in this direction costs at a weight of 1.
    #[inline]
    pub fn price(&self, direction: usize) -> u64 {
        if direction < 4 { STRAIGHT } else { self.diagonal }
    }

    #[inline]
    fn sides(&self, place: Place) -> (u64, u64) {
        let (across, down) = self.lattice.offset(place, self.goal);
        (across.unsigned_abs() as u64, down.unsigned_abs() as u64)
    }

    /// The square of the straight distance to the goal.
    #[inline]
    pub fn gap(&self, place: Place) -> u64 {
        let (across, down) = self.sides(place);
        across * across + down * down
    }

    /// What the way to the goal would cost on open floor, or less.
    #[inline]
    pub fn least_cost(&self, place: Place) -> u64 {
        if self.lattice.joins().is_plain() {
            return self.cost_of(self.sides(place));
        }
        // Wherever the edges lead, a route that uses them goes out to one and comes in from one.
        let direct = (place.0.abs_diff(self.goal.0) as u64, place.1.abs_diff(self.goal.1) as u64);
        let by_edges = self.lattice.depth(place) + 1 + self.lattice.depth(self.goal);
        self.cost_of(direct).min(by_edges as u64 * STRAIGHT)
    }

    #[inline]
    fn cost_of(&self, (across, down): (u64, u64)) -> u64 {
        across.abs_diff(down) * STRAIGHT + across.min(down) * self.diagonal
    }

    #[inline]
    fn estimate(&self, place: Place, cost: u64) -> u64 {
        cost + self.least_cost(place).saturating_sub(self.shortfall.unwrap_or(0))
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
            self.waiting.push_tie(waiting, self.gap(place))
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
        let mut route = Route { cells: Buffer::from_slice(&[listed(end)])?, cost: 0.0 };
        let (mut place, mut direction) = (end, 0);
        let mut left = self.arrivals.get(end).cost();
        while left > 0 {
            let arrival = self.arrivals.get(place);
            if arrival.cost() == left {
                direction = arrival.direction();
            }
            place = self.lattice.moved(place, direction, -1).expect("the route came from there");
            let weight = weight(place)?;
            left -= u64::from(weight) * self.price(direction);
            route.cost += f64::from(weight) * self.lattice.length(direction);
            route.cells.push(listed(place))?;
        }
        route.cells.reverse();
        Ok(route)
    }
}
