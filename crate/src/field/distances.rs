//! A board's distances, as its owner reads them.

use std::fmt;

use super::filling::{Marks, weight_reader};
use super::gate_field::GateField;
use super::lattice::{Place, point};
use super::{BLOCKED, Descent, INF};
use crate::Result;
use crate::base::geometry::Point;
use crate::cells::bit_grid::BitGrid;
use crate::cells::layers::Layers;

/// Every room's distance to its nearest gate, borrowed from the board.
///
/// The numbers are those of the Walls and Gates problem: [`BLOCKED`] where no route may go, 0 on a
/// gate, and [`INF`] where no gate is reached. Only octile distances have fractions.
#[derive(Clone, Copy, Debug)]
pub struct Distances<'a> {
    pub(super) field: &'a GateField,
    pub(crate) layers: &'a Layers,
}

/// The distances in row order, as they lie in memory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Values<'a> {
    Whole(&'a [i32]),
    /// For octile moves.
    Real(&'a [f64]),
}

impl Values<'_> {
    #[inline]
    pub fn get(self, cell: usize) -> f64 {
        match self {
            Self::Whole(values) => values[cell].into(),
            Self::Real(values) => values[cell],
        }
    }

    /// The same as routes read it: NaN where blocked, and infinite where unreached.
    pub(super) fn for_routes(self, cell: usize) -> f64 {
        Marks::<f64>::of_gates().read(self.get(cell))
    }
}

impl<'a> Distances<'a> {
    /// One cell's distance. Fails beyond an edge, as all of these do.
    pub fn get(self, at: impl Into<Point>) -> Result<f64> {
        let (x, y) = self.locate(at)?;
        Ok(self.values().get(self.field.lattice.cell(x, y)))
    }

    /// Every cell's, in row order.
    pub fn iter(self) -> impl Iterator<Item = f64> + 'a {
        (0..self.field.lattice.cells()).map(move |cell| self.values().get(cell))
    }

    /// The largest distance, if any cell is reached.
    pub fn farthest(self) -> Option<f64> {
        self.field.farthest()
    }

    /// The first step from a room towards its gate; `None` if it is unreached, or is a gate.
    pub fn next(self, from: impl Into<Point>) -> Result<Option<Point>> {
        let (x, y) = self.locate(from)?;
        Ok(self.follow(|descent| descent.next(x, y)).map(point))
    }

    /// The gate that a room's route ends on.
    pub fn nearest(self, from: impl Into<Point>) -> Result<Option<Point>> {
        let (x, y) = self.locate(from)?;
        Ok(self.follow(|descent| descent.nearest(x, y)).map(point))
    }

    /// That whole route as `[x, y]`, with both its ends.
    pub fn path(self, from: impl Into<Point>) -> Result<Option<Vec<[u32; 2]>>> {
        let (x, y) = self.locate(from)?;
        Ok(self.follow(|descent| descent.path(x, y))?.map(|path| path.into_vec()))
    }

    pub(crate) fn values(self) -> Values<'a> {
        self.field.values()
    }

    /// For each cell, `y * width + x` of the gate that serves it, or -1.
    pub(crate) fn regions(self) -> Result<&'a [i32]> {
        if let Some(regions) = self.field.regions.get() {
            return Ok(regions);
        }
        let regions = self.follow(|descent| descent.regions())?;
        Ok(self.field.regions.get_or_init(|| regions))
    }

    /// The rooms that only the limit keeps from being reached; `None` if there is no limit.
    pub(crate) fn past_limit(self) -> Result<Option<&'a BitGrid>> {
        self.field.past_limit(self.layers)
    }

    pub(crate) fn locate(self, at: impl Into<Point>) -> Result<Place> {
        self.field.lattice.locate(at.into())
    }

    fn follow<R>(self, ask: impl FnOnce(&Descent) -> R) -> R {
        let values = self.values();
        ask(&Descent {
            lattice: self.field.lattice,
            value: &|cell| values.for_routes(cell),
            weight: &weight_reader(self.layers.weights.as_deref()),
        })
    }
}

/// A row a line, in columns. `#` is blocked, and `-` unreached.
impl fmt::Display for Distances<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = if matches!(self.values(), Values::Real(_)) { 2 } else { 0 };
        let width = format!("{:.decimals$}", self.farthest().unwrap_or(0.0)).len();
        for (value, cell) in self.iter().zip(1..) {
            match value as i32 {
                BLOCKED => write!(out, "{:>width$}", '#'),
                INF => write!(out, "{:>width$}", '-'),
                _ => write!(out, "{value:width$.decimals$}"),
            }?;
            out.write_str(if cell % self.layers.width() == 0 { "\n" } else { " " })?;
        }
        Ok(())
    }
}
