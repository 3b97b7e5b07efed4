//! The engines that step cells, and the choice among them. `docs/engines.md` tells how each works.
//!
//! | | Two states, range 1 | Any other rule |
//! |---|---|---|
//! | a bounded board | [`Dense`] | [`DenseStates`] |
//! | the plane | [`Plane`]: tiles or HashLife | [`StatePlane`]: a grid of bytes or HashLife |

mod advance;
mod block;
mod choice;
mod cycle;
mod dense;
mod engines;
mod handover;
mod hashlife;
pub mod kernel;
mod plane;
mod shade;
mod squares;
mod states;
#[cfg(test)]
mod tests;
mod tiles;

pub use self::block::{BLANK, Block};
pub use self::choice::Engine;
pub use self::cycle::Cycle;
pub use self::dense::Dense;
pub use self::plane::Plane;
pub use self::states::{DenseStates, StatePlane};

use std::fmt::Debug;

use num_bigint::BigUint;

use crate::Result;
use crate::base::budget::Budget;
use crate::cells::SparseLayers;
use crate::cells::layers::Layers;
use crate::cells::topology::Topology;
use crate::rule::Rule;

/// Steps the layers of one bounded board in place.
pub trait BoundedEngine: Debug + Send {
    /// Is told how much of a run is left, before each slice and after the last.
    fn plan(&mut self, _layers: &Layers, _generations_left: u64) {}

    /// Returns how many of the generations were done: at least one, and more while the budget
    /// lasts. `odd` is the parity of the board's generation, for a rule that alternates.
    fn advance(
        &mut self,
        layers: &mut Layers,
        odd: bool,
        generations: u64,
        budget: &mut Budget,
    ) -> Result<u64>;

    /// The layers are about to be edited, so any copy of them is out of date.
    fn forget_cells(&mut self);
}

pub fn for_bounded(topology: Topology, rule: &Rule) -> Result<Box<dyn BoundedEngine>> {
    if rule.is_plain() {
        Ok(Box::new(Dense::new(topology, rule)?))
    } else {
        Ok(Box::new(DenseStates::new(topology, rule)?))
    }
}

/// Runs a copy of an unbounded board's cells, in a form of its own.
pub trait Runner: Debug + Send {
    /// Takes these cells in the place of those that it has.
    fn load(&mut self, cells: SparseLayers) -> Result<()>;

    /// Advances from generation `now` by up to `generations`, and returns how many were done.
    fn advance(
        &mut self,
        now: &BigUint,
        generations: &BigUint,
        budget: &mut Budget,
    ) -> Result<BigUint>;

    /// A copy of the cells, and what making it cost.
    fn unload(&self) -> Result<(SparseLayers, u64)>;

    /// Keeps to one engine where there is a choice.
    fn force(&mut self, _engine: Option<Engine>) {}
}
