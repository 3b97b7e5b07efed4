//! What the way to the goal would cost on open floor, which is what steers A*.
//!
//! Beyond a joined edge lies a copy of the board, and of the goal. The estimate is the cost of the
//! way to the nearest copy, so a search heads straight for it whatever the edges are.

use crate::base::geometry::Point;
use crate::base::hexagon::hex_distance;
use crate::cells::topology::{Axis, Joins};
use crate::field::lattice::{Place, point};
use crate::field::{Lattice, Moves};

/// The prices of a straight step and an octile diagonal. Their ratio is √2 to 13 digits.
pub const STRAIGHT: u64 = 2_744_210;
const DIAGONAL: u64 = 3_880_899;

/// A shifted torus that is so thin that more laps than this could be a short cut lists no copies.
const MOST_LAPS: i64 = 16;
/// The period of copies that do not repeat along an axis.
const NEVER: i64 = 1 << 40;

pub struct Estimate {
    lattice: Lattice,
    goal: Place,
    /// What the cheapest way to a diagonal neighbour costs.
    diagonal: u64,
    /// On twisted and shifted boards: copies of the goal, which repeat across and down by `period`.
    copies: Vec<Point>,
    period: Point,
}

impl Estimate {
    pub fn new(lattice: Lattice, goal: Place) -> Self {
        let diagonal = match lattice.moves() {
            Moves::Four => 2 * STRAIGHT,
            Moves::Six | Moves::Eight => STRAIGHT,
            Moves::Octile => DIAGONAL,
        };
        let (copies, period) = copies_of(goal, lattice);
        Self { lattice, goal, diagonal, copies, period }
    }

    /// What a step in this direction costs at a weight of 1.
    #[inline]
    pub fn price(&self, direction: usize) -> u64 {
        if direction < 4 { STRAIGHT } else { self.diagonal }
    }

    /// The square of the straight distance to the goal.
    #[inline]
    pub fn gap(&self, place: Place) -> u64 {
        let lattice = &self.lattice;
        if lattice.moves() == Moves::Six {
            return self.least_among_hexagons(place, |way| lattice.squared_length(way));
        }
        lattice.squared_length(lattice.offset(place, self.goal))
    }

    /// Never too much, and from one cell to the next it changes by no more than the step costs.
    #[inline]
    pub fn least_cost(&self, place: Place) -> u64 {
        if !self.lattice.joins().is_plain() {
            return self.to_nearest_copy(place);
        }
        if self.lattice.moves() == Moves::Six {
            return STRAIGHT * self.least_among_hexagons(place, steps_among_hexagons);
        }
        let (across, down) = self.lattice.offset(place, self.goal);
        self.cost_of(across.unsigned_abs() as u64, down.unsigned_abs() as u64)
    }

    #[inline(never)]
    fn least_among_hexagons(&self, place: Place, measure: impl Fn((isize, isize)) -> u64) -> u64 {
        self.lattice.ways_round(place, self.goal).map(measure).into_iter().fold(u64::MAX, u64::min)
    }

    /// Six moves count as eight here, since a mirrored copy has the other diagonal.
    #[inline(never)]
    fn to_nearest_copy(&self, place: Place) -> u64 {
        let shorter_way = |along: i64, period: i64| {
            let forwards = along.rem_euclid(period);
            forwards.min(period - forwards) as u64
        };
        let cost = |&copy: &Point| {
            let Point { x, y } = copy - point(place);
            self.cost_of(shorter_way(x, self.period.x), shorter_way(y, self.period.y))
        };
        self.copies.iter().map(cost).min().unwrap_or_else(|| {
            // Wherever the edges lead, a route that uses them goes out to one and comes in from one.
            let by_edges = self.lattice.depth(place) + 1 + self.lattice.depth(self.goal);
            cost(&point(self.goal)).min(by_edges as u64 * STRAIGHT)
        })
    }

    #[inline]
    fn cost_of(&self, across: u64, down: u64) -> u64 {
        across.abs_diff(down) * STRAIGHT + across.min(down) * self.diagonal
    }
}

fn steps_among_hexagons((across, down): (isize, isize)) -> u64 {
    hex_distance(Point::new(across as i64, down as i64)) as u64
}

/// Enough copies of the goal that the nearest to any cell is a repeat of one, and their period.
fn copies_of(goal: Place, lattice: Lattice) -> (Vec<Point>, Point) {
    let (width, height) = (lattice.width() as i64, lattice.height() as i64);
    let copy = |(across, down): (i64, i64)| {
        let image = lattice.topology().image_at(Point::new(across * width, down * height))?;
        Some(image.place_of(point(goal)))
    };
    // No cell is farther from the goal than half the long side and all of the short one.
    let (rows, columns) = (width / height + 2, height / width + 2);
    let (laps, period): (Vec<_>, _) = match lattice.joins() {
        Joins::Klein { .. } | Joins::Cross | Joins::Sphere => {
            (vec![(0, 0), (1, 0), (0, 1), (1, 1)], (2 * width, 2 * height))
        }
        Joins::Shifted { axis: Axis::X, .. } if rows <= MOST_LAPS => {
            ((-rows..=rows).map(|down| (0, down)).collect(), (width, NEVER))
        }
        Joins::Shifted { axis: Axis::Y, .. } if columns <= MOST_LAPS => {
            ((-columns..=columns).map(|across| (across, 0)).collect(), (NEVER, height))
        }
        _ => (Vec::new(), (NEVER, NEVER)),
    };
    (laps.into_iter().filter_map(copy).collect(), period.into())
}
