//! Where a board's cells live and run.
//!
//! A board holds one [`Universe`], and asks it without knowing which kind it is. Calls are made for
//! whole regions, so that no loop over cells pays for the indirection. Terrain asks for the bounded
//! universe, since no other has any, and cell history follows rows or squares, whichever it is given.
//!
//! | Grid | Universe | Two states, range 1 | Any other rule |
//! |---|---|---|---|
//! | bounded | [`Bounded`] | `engine::Dense` | `engine::DenseStates` |
//! | the plane | `Unbounded` | `engine::Plane` | `engine::StatePlane` |
//! | a tube | `Unbounded` | a `Bounded` stretch of it | the same |

mod bounded;
mod tube;
mod unbounded;

pub use bounded::Bounded;

use std::fmt::Debug;

use num_bigint::BigUint;

use self::unbounded::Unbounded;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::geometry::{BigRect, Point, Rect};
use crate::cells::Cells;
use crate::cells::bit_grid::BitGrid;
use crate::cells::layers::{Cell, Layer, Layers};
use crate::cells::shade::Viewport;
use crate::cells::topology::Topology;
use crate::engine::{Engine, Plane};
use crate::rule::Rule;

/// The universe for these cells, which all lie on the grid and are in the rule's coding.
pub fn new(cells: Cells, topology: Topology, rule: &Rule) -> Result<Box<dyn Universe>> {
    if !topology.is_bounded() {
        return Ok(Box::new(Unbounded::new(cells.into_sparse()?, topology, rule)?));
    }
    let layers = match cells {
        Cells::Dense(layers) => layers,
        Cells::Sparse(layers) => layers.to_dense(topology.rect())?,
    };
    Ok(Box::new(Bounded::new(layers, topology.joins(), rule)?))
}

/// Changes layers whose `(0, 0)` is the given cell of the board.
pub type Edit<'a> = dyn FnMut(&mut Layers, Point) -> Result<()> + 'a;

/// The live cells where their engine keeps them, for whoever must see every generation.
#[derive(Clone, Copy)]
pub enum LiveCells<'a> {
    Rows(&'a BitGrid),
    Squares(&'a Plane),
}

/// Cells on a grid, under a rule. Reading always shows the last whole generation.
pub trait Universe: Debug + Send {
    fn topology(&self) -> Topology;

    /// Advances from generation `now` by up to `generations`, and returns how many were done:
    /// perhaps none, while a jump is under way. An error has done none.
    fn advance(
        &mut self,
        now: &BigUint,
        generations: &BigUint,
        budget: &mut Budget,
    ) -> Result<BigUint>;

    /// What is on a cell of the grid.
    fn get(&self, at: Point) -> Cell;

    /// The code of its state.
    fn code(&self, at: Point) -> u16;

    /// Puts a cell of the grid in the state that has this code.
    fn set_code(&mut self, at: Point, code: u16) -> Result<()>;

    /// A copy of `area`, which may reach beyond the grid.
    fn read(&self, area: Rect) -> Result<Layers>;

    /// Lends layers that cover `area`, a part of the grid, to an edit that keeps within it.
    fn edit(&mut self, area: Rect, edit: &mut Edit) -> Result<()>;

    /// A copy of everything.
    fn cells(&self) -> Result<Cells>;

    fn live_cells(&self) -> LiveCells<'_>;

    fn population(&self) -> BigUint;

    /// The rectangle around the live cells.
    fn bounds(&self) -> Option<BigRect>;

    /// The rectangle around the cells that are not in state 0.
    fn extent(&self) -> Option<BigRect>;

    /// Writes how full each texel is in one layer, if it has that layer; and says whether it has.
    fn shade(&self, layer: Layer, viewport: &Viewport, shades: &mut [u8]) -> bool;

    /// Keeps to one engine where there is a choice; for tests and benchmarks.
    fn force(&mut self, _engine: Option<Engine>) {}

    /// For walls, gates, weights and distances, which only a bounded board has.
    fn bounded(&self) -> Option<&Bounded> {
        None
    }

    fn bounded_mut(&mut self) -> Option<&mut Bounded> {
        None
    }
}
