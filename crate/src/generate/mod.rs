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
pub use soup::soup;

use crate::Result;
use crate::cells::layers::{Cell, Layers};

/// Turns every live cell into a wall.
pub fn live_to_walls(layers: &mut Layers) -> Result<()> {
    layers.grid_mut(Cell::Wall)?;
    let walls = layers.walls.iter_mut().flat_map(|walls| walls.words_mut());
    for (wall, live) in walls.zip(layers.live.words_mut()) {
        *wall |= std::mem::take(live);
    }
    Ok(())
}
