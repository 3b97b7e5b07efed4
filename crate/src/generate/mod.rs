//! Seeded soups, caves and mazes, and the tools that finish a map.
//!
//! One seed gives one map, on every machine and in every release: only whole 64-bit draws are
//! taken from the generator, and the tests hold the maps of a few seeds.

mod cave;
mod maze;
pub(crate) mod regions;
mod soup;
#[cfg(test)]
mod tests;

pub use cave::{Cave, cave};
pub use maze::maze;
pub use regions::{Buried, outside_largest_region};
pub use soup::soup;

use crate::Result;
use crate::geometry::Edges;
use crate::layers::{Cell, Layers};

/// Turns every live cell into a wall.
pub fn live_to_walls(layers: &mut Layers) -> Result<()> {
    layers.plane_mut(Cell::Wall)?;
    let walls = layers.walls.iter_mut().flat_map(|walls| walls.words_mut());
    for (wall, live) in walls.zip(layers.live.words_mut()) {
        *wall |= std::mem::take(live);
    }
    Ok(())
}

/// How many areas the walls seal off from each other.
pub fn count_regions(layers: &Layers, edges: Edges) -> Result<usize> {
    regions::count(layers, edges.into())
}

/// Walls in every region but the largest; of equals, the first in row order stays.
pub fn keep_largest_region(layers: &mut Layers, edges: Edges) -> Result<()> {
    regions::keep_largest(layers, edges.into())
}

/// Digs short tunnels until one region is left. The board's rim stays whole if it can.
pub fn connect_regions(layers: &mut Layers, edges: Edges) -> Result<()> {
    regions::connect(layers, edges.into())
}
