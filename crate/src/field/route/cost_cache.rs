//! What a unit finds at each place, worked out when a search first asks.

use super::sparse::Sparse;
use crate::Result;
use crate::field::Lattice;
use crate::field::lattice::Place;

/// What a route pays on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellCost {
    /// What it costs to leave, from 1. A route pays this for a blocked cell that it starts on.
    pub weight: u8,
    pub blocked: bool,
}

/// A large unit's square is made of rows, and those of cells. Each is kept, so a new square takes
/// two lines of looks, and not a square of them.
pub struct CostCache<'a> {
    pub lattice: Lattice,
    size: u8,
    source: &'a dyn Fn(usize, usize) -> CellCost,
    cells: Sparse<Option<CellCost>>,
    /// Whether the row that starts at a place is blocked. Rows below the board are kept under their
    /// own places, since beyond a twisted edge they are no longer rows that run east.
    rows: Sparse<Option<bool>>,
    squares: Sparse<Option<CellCost>>,
}

impl<'a> CostCache<'a> {
    pub fn new(lattice: Lattice, size: u8, source: &'a dyn Fn(usize, usize) -> CellCost) -> Self {
        let width = lattice.width();
        let (cells, squares) = (Sparse::new(width, None), Sparse::new(width, None));
        Self { lattice, size, source, cells, rows: Sparse::new(width, None), squares }
    }

    /// The weight of the unit's top-left cell, and whether any of its cells is blocked.
    #[inline]
    pub fn at(&mut self, place: Place) -> Result<CellCost> {
        if self.size > 1 { self.square(place) } else { self.cell(place) }
    }

    #[inline]
    fn cell(&mut self, place: Place) -> Result<CellCost> {
        match self.cells.get(place) {
            Some(cost) => Ok(cost),
            None => self.ask(place),
        }
    }

    fn ask(&mut self, place: Place) -> Result<CellCost> {
        let cost = (self.source)(place.0, place.1);
        Ok(*self.cells.at(place)?.insert(CellCost { weight: cost.weight.max(1), ..cost }))
    }

    fn row_is_blocked(&mut self, start: Place) -> Result<bool> {
        if let Some(blocked) = self.rows.get(start) {
            return Ok(blocked);
        }
        let mut blocked = false;
        for across in 0..isize::from(self.size) {
            blocked = blocked
                || match self.lattice.shifted(start, across, 0) {
                    Some(place) => self.cell(place)?.blocked,
                    None => true,
                };
        }
        Ok(*self.rows.at(start)?.insert(blocked))
    }

    fn square(&mut self, (x, y): Place) -> Result<CellCost> {
        if let Some(cost) = self.squares.get((x, y)) {
            return Ok(cost);
        }
        let mut cost = self.cell((x, y))?;
        for down in 0..usize::from(self.size) {
            cost.blocked = cost.blocked || self.row_is_blocked((x, y + down))?;
        }
        Ok(*self.squares.at((x, y))?.insert(cost))
    }
}
