//! One route between two cells, by A*. Its time and memory follow the cells that it looks at,
//! however large the board.
//!
//! | File | Job |
//! |---|---|
//! | `sparse` | a value for each cell, stored only where it was set |
//! | `cost_cache` | what a unit finds at a place, asked of the board or the caller once |
//! | `estimate` | what is left to pay, at least |
//! | `search`, `queue` | the costs found so far, and which cell to visit next |
//! | `walk` | any moves and costs, a step at a time |
//! | `jump`, `patch` | octile moves without weights, many steps at a time |
//! | `smooth` | a finished route's corners |

mod cost_cache;
mod estimate;
mod jump;
mod patch;
mod queue;
mod search;
mod smooth;
mod sparse;
mod walk;

pub use cost_cache::CellCost;
use cost_cache::CostCache;

use super::lattice::Place;
use super::obstacles::Obstacles;
use super::{Lattice, Moves, Travel};
use crate::Result;
use crate::base::geometry::Point;
use crate::cells::layers::Layers;
use crate::cells::topology::Joins;

/// The cheapest way from one cell to another.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// Each `[x, y]` on the way, both ends included; or only the corners, if it was smoothed.
    pub cells: Vec<[u32; 2]>,
    /// What its steps cost before any smoothing, as in a field.
    pub cost: f64,
}

/// The cheapest route over a board, if there is one. The start may be blocked.
pub fn route(
    layers: &Layers,
    joins: Joins,
    travel: Travel,
    from: Point,
    to: Point,
) -> Result<Option<Route>> {
    let options = travel.options;
    let lattice = Lattice::new(layers.width(), layers.height(), joins, options)?;
    let (start, goal) = (lattice.locate(from)?, lattice.locate(to)?);
    let obstacles = Obstacles { layers, live_blocks: options.live_blocks };
    let cost = |x, y| CellCost { weight: layers.weight(x, y), blocked: obstacles.block(x, y) };
    let mut costs = CostCache::new(lattice, travel.size, &cost);

    let can_jump = lattice.moves() == Moves::Octile
        && !options.cut_corners
        && joins == Joins::Dead
        && travel.size <= 1
        && layers.weights.is_none()
        && !obstacles.block(goal.0, goal.1);
    let found = if can_jump {
        match jump::find(lattice, obstacles, options.limit, start, goal)? {
            None if travel.closest => walk::find(&mut costs, travel, start, goal)?,
            found => found,
        }
    } else {
        walk::find(&mut costs, travel, start, goal)?
    };
    finish(found, &mut costs, travel)
}

/// The same over a lattice whose cells are what `cost` says. It is asked at most once for each.
pub fn route_over(
    (width, height): (usize, usize),
    joins: Joins,
    cost: &dyn Fn(usize, usize) -> CellCost,
    travel: Travel,
    from: Point,
    to: Point,
) -> Result<Option<Route>> {
    let lattice = Lattice::new(width, height, joins, travel.options)?;
    let mut costs = CostCache::new(lattice, travel.size, cost);
    let found = walk::find(&mut costs, travel, lattice.locate(from)?, lattice.locate(to)?)?;
    finish(found, &mut costs, travel)
}

fn finish(found: Option<Route>, costs: &mut CostCache, travel: Travel) -> Result<Option<Route>> {
    let Some(mut route) = found else { return Ok(None) };
    if travel.smooth {
        route.cells = smooth::corners(&route.cells, costs)?.into_vec();
    }
    Ok(Some(route))
}

fn listed((x, y): Place) -> [u32; 2] {
    [x as u32, y as u32]
}
