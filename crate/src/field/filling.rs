//! A field's values while they are being worked on.

use wide::{f64x4, i32x4};

use super::{BLOCKED, INF, Lattice};
use crate::cells::layers::Layers;

/// The largest value that a field may hold, and the negative of the smallest.
pub const FARTHEST: f64 = (INF - 1) as f64;

/// A field's number type: `i32` from zero up, or `f64`.
pub trait Value: Copy + PartialOrd + From<i32> + Into<f64> {
    /// Rounds towards zero if need be.
    fn of(value: f64) -> Self;

    /// This value after one more step.
    fn plus(self, weight: u8, length: f64) -> Self;

    /// A bit for each of four values that is more than this one after a step at its weight.
    fn lowers(self, values: [Self; 4], weights: [u8; 4], length: f64) -> u32;

    fn floor(self) -> Self;

    /// The whole number at or below this value.
    fn level(self) -> i32;

    /// The same values, if they are whole.
    fn whole(values: &mut [Self]) -> Option<&mut [i32]>;
}

impl Value for i32 {
    fn of(value: f64) -> Self {
        value as i32
    }

    #[inline]
    fn plus(self, weight: u8, _length: f64) -> Self {
        (self as u32 + u32::from(weight)).min(INF as u32) as i32
    }

    #[inline]
    fn level(self) -> i32 {
        self
    }

    #[inline(always)]
    fn lowers(self, values: [Self; 4], weights: [u8; 4], _length: f64) -> u32 {
        let before_step = i32x4::from(values) - i32x4::from(weights.map(i32::from));
        before_step.simd_gt(i32x4::splat(self)).to_bitmask()
    }

    #[inline]
    fn floor(self) -> Self {
        self
    }

    fn whole(values: &mut [Self]) -> Option<&mut [i32]> {
        Some(values)
    }
}

impl Value for f64 {
    fn of(value: f64) -> Self {
        value
    }

    #[inline]
    fn plus(self, weight: u8, length: f64) -> Self {
        self + f64::from(weight) * length
    }

    #[inline]
    fn level(self) -> i32 {
        self.floor() as i32
    }

    #[inline(always)]
    fn lowers(self, values: [Self; 4], weights: [u8; 4], length: f64) -> u32 {
        let steps = f64x4::from_i32x4(weights.map(i32::from).into()) * length;
        (steps + self).simd_lt(f64x4::from(values)).to_bitmask()
    }

    #[inline]
    fn floor(self) -> Self {
        self.floor()
    }

    fn whole(_: &mut [Self]) -> Option<&mut [i32]> {
        None
    }
}

/// The values that stand for no distance. No route's value is less than `blocked`, so blocked
/// cells are never improved on and need no test of their own.
#[derive(Clone, Copy)]
pub struct Marks<T> {
    pub blocked: T,
    pub unreached: T,
    /// Cells that are not blocked hold more than this.
    pub floor: T,
}

impl<T: Value> Marks<T> {
    /// The marks of Walls and Gates.
    pub fn of_gates() -> Self {
        Self { blocked: BLOCKED.into(), unreached: INF.into(), floor: BLOCKED.into() }
    }

    /// The value, with [`Marks::OF_GOALS`] in place of these marks.
    #[inline]
    pub fn read(&self, value: T) -> f64 {
        match value {
            _ if value == self.unreached => f64::INFINITY,
            _ if value > self.floor => value.into(),
            _ => f64::NAN,
        }
    }
}

impl Marks<f64> {
    /// Marks that leave room for negative values.
    pub const OF_GOALS: Self =
        Self { blocked: f64::NAN, unreached: f64::INFINITY, floor: f64::NEG_INFINITY };
}

pub struct Filling<'a, T> {
    pub lattice: Lattice,
    /// One for each of the lattice's cells.
    pub values: &'a mut [T],
    pub weights: Option<&'a [u8]>,
    pub marks: Marks<T>,
    /// Infinite if there is none.
    pub limit: f64,
}

impl<'a, T: Value> Filling<'a, T> {
    pub fn new(
        lattice: Lattice,
        values: &'a mut [T],
        layers: &'a Layers,
        marks: Marks<T>,
        limit: Option<f64>,
    ) -> Self {
        let (weights, limit) = (layers.weights.as_deref(), limit.unwrap_or(f64::INFINITY));
        Self { lattice, values, weights, marks, limit }
    }

    /// The directions that the moves and the corner rule allow, given the cells around one.
    #[inline]
    pub fn exits(&self, around: &[usize; 8]) -> u32 {
        if self.lattice.directions() == 4 {
            return 0xf;
        }
        let is_free = |side: usize| u32::from(self.values[around[side]] > self.marks.floor);
        self.lattice.exits((0..4).fold(0, |free, side| free | is_free(side) << side))
    }

    /// The least value that a neighbour offers this cell; infinite if none does.
    #[inline(never)]
    pub fn best_offer(&self, cell: usize) -> f64 {
        let (around, weight) = (self.lattice.around(cell), weight_reader(self.weights)(cell));
        let (exits, Marks { unreached, floor, .. }) = (self.exits(&around), self.marks);
        let mut best = f64::INFINITY;
        for first in (0..self.lattice.directions()).step_by(4) {
            let least = (first..first + 4).fold(unreached, |least, direction| {
                let value = self.values[around[direction]];
                let counts = (exits >> direction & 1 == 1) & (value > floor) & (value < least);
                if counts { value } else { least }
            });
            best = best.min(self.marks.read(least).plus(weight, self.lattice.length(first)));
        }
        best
    }
}

#[inline]
pub fn weight_reader(weights: Option<&[u8]>) -> impl Fn(usize) -> u8 {
    move |cell| weights.map_or(1, |weights| weights[cell])
}
