//! One route between two cells, by A*. Its time and memory follow the cells that it looks at,
//! however large the board.
//!
//! | File | Job |
//! |---|---|
//! | `sparse` | a value for each cell, stored only where it was set |
//! | `terrain` | what a unit finds at a place, asked of the board or the caller once |
//! | `search`, `queue` | the costs found so far, and which cell to visit next |
//! | `walk` | any moves and terrain, a step at a time |
//! | `jump`, `patch` | octile moves without weights, many steps at a time |
//! | `smooth` | a finished route's corners |

mod jump;
mod patch;
mod queue;
mod search;
mod smooth;
mod sparse;
mod terrain;
mod walk;

use terrain::Terrain;
pub use terrain::Tile;

use super::lattice::Place;
use super::obstacles::Obstacles;
use super::{Lattice, Moves, Travel};
use crate::Result;
use crate::base::geometry::Point;
use crate::base::memory::Buffer;
use crate::cells::layers::Layers;
use crate::cells::topology::Joins;

/// The cheapest way from one cell to another.
#[derive(Debug, PartialEq)]
pub struct Route {
    /// Each `[x, y]` on the way, both ends included; or only the corners, if it was smoothed.
    pub cells: Buffer<[u32; 2]>,
    /// What its steps cost before any smoothing, as in a field.
    pub cost: f64,
}

/// The cheapest route over a board, if there is one. The start may be blocked.
pub fn route(
    layers: &Layers,
    edges: Joins,
    travel: Travel,
    from: Point,
    to: Point,
) -> Result<Option<Route>> {
    let options = travel.options;
    let lattice = Lattice::new(layers.width(), layers.height(), edges, options)?;
    let (start, goal) = (lattice.locate(from)?, lattice.locate(to)?);
    let obstacles = Obstacles { layers, live_blocks: options.live_blocks };
    let tile = |x, y| Tile { weight: layers.weight(x, y), blocked: obstacles.block(x, y) };
    let mut terrain = Terrain::new(lattice, travel.size, &tile);

    let can_jump = options.moves == Moves::Octile
        && !options.cut_corners
        && edges == Joins::Dead
        && travel.size <= 1
        && layers.weights.is_none()
        && !obstacles.block(goal.0, goal.1);
    let found = if can_jump {
        match jump::find(lattice, obstacles, options.limit, start, goal)? {
            None if travel.closest => walk::find(&mut terrain, travel, start, goal)?,
            found => found,
        }
    } else {
        walk::find(&mut terrain, travel, start, goal)?
    };
    finish(found, &mut terrain, travel)
}

/// The same over a lattice whose cells are what `tile` says. It is asked at most once for each.
pub fn route_over(
    (width, height): (usize, usize),
    edges: Joins,
    tile: &dyn Fn(usize, usize) -> Tile,
    travel: Travel,
    from: Point,
    to: Point,
) -> Result<Option<Route>> {
    let lattice = Lattice::new(width, height, edges, travel.options)?;
    let mut terrain = Terrain::new(lattice, travel.size, tile);
    let found = walk::find(&mut terrain, travel, lattice.locate(from)?, lattice.locate(to)?)?;
    finish(found, &mut terrain, travel)
}

fn finish(found: Option<Route>, terrain: &mut Terrain, travel: Travel) -> Result<Option<Route>> {
    let Some(mut route) = found else { return Ok(None) };
    if travel.smooth {
        route.cells = smooth::corners(&route.cells, terrain)?;
    }
    Ok(Some(route))
}

fn listed((x, y): Place) -> [u32; 2] {
    [x as u32, y as u32]
}
