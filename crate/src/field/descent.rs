//! The way down a finished field.
//!
//! Everything here follows from one choice, the step to take from a cell, which depends on nothing
//! but the values and weights. So steps, paths and regions agree, in whatever order they are asked.

use std::fmt;

use super::Lattice;
use super::filling::Value;
use super::lattice::{Place, STEPS};
use crate::Result;
use crate::base::memory::Buffer;
use crate::cells::bit_grid::set_bits;

/// Octile routes of equal length differ by less than this, through rounding.
pub const TIE: f64 = 1e-7;
/// No step leads from a value larger than this, where rounding could hide a step's price.
pub const LARGEST: f64 = 1e12;
/// The strides that a leg may leap by, longest first. Each divides the one before.
pub const LEAPS: [usize; 2] = [256, 16];
/// Longer legs count as this long.
pub const LONGEST_LEG: u16 = 1 << 14;

/// The weight of cells whose values are not sums of steps, such as a mix of several fields. The way
/// down from such a cell is to its lowest neighbour.
pub const UNPRICED: u8 = 0;

/// A field, wherever its numbers are kept.
pub struct Descent<'a> {
    pub lattice: Lattice,
    /// A cell's value: NaN if it is blocked, infinite if it is unreached.
    pub value: &'a dyn Fn(usize) -> f64,
    /// What it costs to leave a cell, or [`UNPRICED`].
    pub weight: &'a dyn Fn(usize) -> u8,
}

impl fmt::Debug for Descent<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Descent").field("lattice", &self.lattice).finish_non_exhaustive()
    }
}

impl Descent<'_> {
    /// The cell to step to; none from a goal, or from a cell that has no route.
    pub fn next(&self, x: usize, y: usize) -> Option<(usize, usize)> {
        self.step(self.lattice.cell(x, y)).map(|next| self.lattice.place(next))
    }

    /// Every neighbour that is downhill, the best first: [`next`](Self::next), then the detours.
    pub fn downhill(&self, x: usize, y: usize) -> Vec<(usize, usize)> {
        let cell = self.lattice.cell(x, y);
        let Some(best) = self.step(cell) else { return Vec::new() };
        let (around, weight) = (self.lattice.around(cell), (self.weight)(cell));
        let mut offers: Vec<(f64, usize)> = set_bits(self.lower_directions(cell).into())
            .map(|direction| {
                let next = around[direction];
                ((self.value)(next).plus(weight, self.lattice.length(direction)), next)
            })
            .filter(|&(_, next)| next != best)
            .collect();
        offers.sort_by(|one, other| one.0.total_cmp(&other.0));
        let detours = offers.into_iter().map(|(_, next)| next);
        [best].into_iter().chain(detours).map(|next| self.lattice.place(next)).collect()
    }

    /// Where the route from this cell ends.
    pub fn nearest(&self, x: usize, y: usize) -> Option<(usize, usize)> {
        self.route(x, y).last().map(|end| self.lattice.place(end))
    }

    /// The route from this cell, both ends included.
    pub fn path(&self, x: usize, y: usize) -> Result<Option<Buffer<[u32; 2]>>> {
        let mut path = Buffer::new();
        for (x, y) in self.route(x, y).map(|cell| self.lattice.place(cell)) {
            path.push([x as u32, y as u32])?;
        }
        Ok(Some(path).filter(|path| !path.is_empty()))
    }

    /// Each cell's next step as `[across, down]`, or zeros. [`Field::flow`](super::Field::flow) is
    /// much faster.
    pub fn flow(&self) -> Result<Buffer<[i8; 2]>> {
        let mut flow = Buffer::filled(self.lattice.cells(), [0, 0])?;
        for (cell, step) in flow.iter_mut().enumerate() {
            if let Some(direction) = self.choose(cell, self.best_directions(cell)) {
                *step = STEPS[direction].into();
            }
        }
        Ok(flow)
    }

    /// For each cell, the cell where its route ends, or -1.
    pub fn regions(&self) -> Result<Buffer<i32>> {
        const UNKNOWN: i32 = -2;
        let mut regions = Buffer::filled(self.lattice.cells(), UNKNOWN)?;
        // Cells that wait for the regions of the cells they may step to, with those directions.
        let mut waiting = Buffer::new();
        for start in 0..regions.len() {
            if regions[start] == UNKNOWN {
                waiting.push((start as u32, self.best_directions(start)))?;
            }
            while let Some(&(cell, best)) = waiting.last() {
                let (cell, around) = (cell as usize, self.lattice.around(cell as usize));
                let ahead = || set_bits(best.into()).map(|direction| around[direction]);
                if let Some(next) = ahead().find(|&next| regions[next] == UNKNOWN) {
                    waiting.push((next as u32, self.best_directions(next)))?;
                    continue;
                }
                // Breaking a tie is slow, and matters only on the border between two regions.
                regions[cell] = match ahead().next().map(|next| regions[next]) {
                    Some(region) if ahead().all(|next| regions[next] == region) => region,
                    Some(region) => self.step(cell).map_or(region, |next| regions[next]),
                    None if (self.value)(cell).is_finite() => cell as i32,
                    None => -1,
                };
                waiting.pop();
            }
        }
        Ok(regions)
    }

    fn route(&self, x: usize, y: usize) -> impl Iterator<Item = usize> {
        let start = Some(self.lattice.cell(x, y)).filter(|&cell| (self.value)(cell).is_finite());
        std::iter::successors(start, |&cell| self.step(cell))
    }

    fn step(&self, cell: usize) -> Option<usize> {
        let direction = self.choose(cell, self.best_directions(cell))?;
        Some(self.lattice.around(cell)[direction])
    }

    /// The legal directions whose neighbour's value passes a test.
    #[inline]
    fn directions_where(&self, cell: usize, passes: impl Fn(f64, usize) -> bool) -> u32 {
        let around = self.lattice.around(cell);
        let (mut free, mut passed) = (0, 0);
        for (direction, &next) in around[..self.lattice.directions()].iter().enumerate() {
            let value = (self.value)(next);
            passed |= u32::from(passes(value, direction)) << direction;
            free |= u32::from(!value.is_nan()) << direction;
        }
        passed & self.lattice.exits(free & 0xf)
    }

    fn lower_directions(&self, cell: usize) -> u32 {
        let here = (self.value)(cell);
        if here.is_finite() { self.directions_where(cell, |value, _| value < here) } else { 0 }
    }

    /// The directions in which a shortest route leaves the cell. Each leads strictly downhill.
    pub(super) fn best_directions(&self, cell: usize) -> u32 {
        let weight = (self.weight)(cell);
        if weight == UNPRICED {
            let around = self.lattice.around(cell);
            let value = |direction: &usize| (self.value)(around[*direction]);
            let lowest = set_bits(self.lower_directions(cell).into())
                .min_by(|one, other| value(one).total_cmp(&value(other)));
            return lowest.map_or(0, |direction| 1 << direction);
        }
        let here = (self.value)(cell);
        if !has_steps(here) {
            return 0;
        }
        self.directions_where(cell, |value, direction| {
            value.plus(weight, self.lattice.length(direction)) <= here + TIE
        })
    }

    /// Breaks a tie so that the route follows a straight line.
    ///
    /// On open floor, one shortest route goes as far as it can in the first direction and the rest
    /// of the way in a second. The line to its end mixes the two in the ratio of those legs.
    fn choose(&self, cell: usize, best: u32) -> Option<usize> {
        let first = set_bits(best.into()).next()?;
        if best.is_power_of_two() {
            return Some(first);
        }
        let place = self.lattice.place(cell);
        let first_leg = self.leg(place, first);
        let bend = self.lattice.walk(place, first, first_leg)?;
        match set_bits(self.best_directions(bend).into()).next() {
            Some(second) if best >> second & 1 == 1 => {
                let steps = first_leg + self.leg(self.lattice.place(bend), second);
                Some(if threshold(steps) < first_leg { first } else { second })
            }
            _ => Some(first),
        }
    }

    /// For how many steps a direction stays among the best.
    ///
    /// To take few looks it leaps, if the value that it lands on has fallen at the full rate. Leaps
    /// start on fixed rows or columns, so that neighbours share them, which `flow` relies on.
    pub(super) fn leg(&self, mut place: Place, direction: usize) -> usize {
        let lattice = &self.lattice;
        let mut here = self.value_at(place);
        let mut steps = 0;
        while steps < LONGEST_LEG.into() && has_steps(here) {
            let Some(next) = lattice.moved(place, direction, 1) else { break };
            let weight = (self.weight)(lattice.cell(place.0, place.1));
            let fall = f64::from(weight) * lattice.length(direction);
            let value = self.value_at(next);
            if !lands(here, value, fall, 1) || !self.clears_corners(place, direction) {
                break;
            }
            let stride;
            (stride, place, here) = self.leap(place, direction, fall).unwrap_or((1, next, value));
            steps += stride;
        }
        steps.min(LONGEST_LEG.into())
    }

    /// The longest leap that works from here: its stride, and the place and value that it reaches.
    #[inline]
    fn leap(&self, (x, y): Place, direction: usize, fall: f64) -> Option<(usize, Place, f64)> {
        let (across, down) = STEPS[direction];
        let (along, sign) = if down == 0 { (x, across) } else { (y, down) };
        LEAPS.into_iter().filter(|&leap| along % leap == leap_start(leap, sign)).find_map(|leap| {
            let to_x = x.wrapping_add_signed(isize::from(across) * leap as isize);
            let to_y = y.wrapping_add_signed(isize::from(down) * leap as isize);
            let on_board = to_x < self.lattice.width() && to_y < self.lattice.height();
            let there = on_board.then(|| self.value_at((to_x, to_y)))?;
            lands(self.value_at((x, y)), there, fall, leap).then_some((leap, (to_x, to_y), there))
        })
    }

    #[inline]
    fn clears_corners(&self, place: Place, direction: usize) -> bool {
        let is_free = |side: usize| {
            self.lattice.moved(place, side % 4, 1).is_some_and(|side| !self.value_at(side).is_nan())
        };
        direction < 4 || self.lattice.cuts_corners() || is_free(direction) && is_free(direction + 1)
    }

    #[inline]
    fn value_at(&self, (x, y): Place) -> f64 {
        (self.value)(self.lattice.cell(x, y))
    }
}

fn has_steps(value: f64) -> bool {
    value.abs() <= LARGEST
}

/// Whether values fall from `here` to `there` by as much as so many steps cost.
#[inline]
pub fn lands(here: f64, there: f64, fall: f64, steps: usize) -> bool {
    there + fall * steps as f64 <= here + TIE
}

/// Leaps start on the cell where a leg enters a block of their size, going forwards or back.
#[inline]
pub fn leap_start(leap: usize, sign: i8) -> usize {
    if sign > 0 { 0 } else { leap - 1 }
}

/// A number below `steps`. As they count down it is evenly spread, since it comes from their bits
/// in reverse. So it deals steps out in any ratio, with no memory of where the route began.
pub fn threshold(steps: usize) -> usize {
    ((u64::from((steps as u32).reverse_bits()) * steps as u64) >> 32) as usize
}
