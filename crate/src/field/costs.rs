//! Walls and weights as one byte a cell, in row order: 0 for a wall, and otherwise the weight.

use super::Travel;
use crate::base::geometry::{Point, Rect};
use crate::base::memory::Buffer;
use crate::cells::bit_grid::BitGrid;
use crate::cells::layers::Layers;
use crate::cells::topology::{Joins, Topology};
use crate::{Error, Result};

/// The board's walls and weights.
pub fn costs_of(layers: &Layers) -> Result<Buffer<u8>> {
    let mut costs = match &layers.weights {
        Some(weights) => weights.try_clone()?,
        None => Buffer::filled(layers.width() * layers.height(), 1)?,
    };
    for (x, y) in layers.walls.iter().flat_map(BitGrid::ones) {
        costs[y * layers.width() + x] = 0;
    }
    Ok(costs)
}

/// Replaces all walls and weights. As ever, a new wall takes the place of a gate or a live cell,
/// and keeps the weight that lies under it.
pub fn set_costs(layers: &mut Layers, costs: &[u8]) -> Result<()> {
    let (walls, weights) = split(layers, costs)?;
    for plane in [Some(&mut layers.live), layers.gates.as_mut()].into_iter().flatten() {
        combine(plane, &walls, |cells, walls| cells & !walls);
    }
    layers.walls = Some(walls);
    layers.weights = weights;
    Ok(())
}

/// The walls and the weights that `costs` stand for. Weights of 1 throughout are left out, which
/// keeps the faster methods in use.
fn split(layers: &Layers, costs: &[u8]) -> Result<(BitGrid, Option<Buffer<u8>>)> {
    let (width, height) = (layers.width(), layers.height());
    if costs.len() != width * height {
        return Err(Error::invalid("There must be one cost for each cell."));
    }
    let mut walls = BitGrid::new(width, height)?;
    for (y, row) in costs.chunks(width.max(1)).enumerate() {
        for (word, costs) in walls.row_mut(y).iter_mut().zip(row.chunks(64)) {
            *word = costs.iter().rfold(0, |word, &cost| word << 1 | u64::from(cost == 0));
        }
    }
    let mut weights = match &layers.weights {
        Some(weights) => weights.try_clone()?,
        None => Buffer::filled(costs.len(), 1)?,
    };
    for (weight, &cost) in weights.iter_mut().zip(costs) {
        *weight = if cost == 0 { *weight } else { cost };
    }
    let is_weighted = weights.iter().copied().max().is_some_and(|heaviest| heaviest > 1);
    Ok((walls, is_weighted.then_some(weights)))
}

/// The board as a unit sees it: a wall wherever its top-left cell cannot be, and nothing else but
/// weights.
pub fn ground_for(
    layers: &Layers,
    joins: Joins,
    travel: Travel,
    costs: Option<&[u8]>,
) -> Result<Layers> {
    let mut ground = Layers::new(layers.width(), layers.height())?;
    let mut walls;
    if let Some(costs) = costs {
        (walls, ground.weights) = split(&ground, costs)?;
    } else {
        walls = layers.walls.as_ref().unwrap_or(&ground.live).try_clone()?;
        ground.weights = layers.weights.as_ref().map(Buffer::try_clone).transpose()?;
    }
    if travel.options.live_blocks {
        combine(&mut walls, &layers.live, |walls, live| walls | live);
    }
    if travel.size > 1 && !layers.rect().is_empty() {
        let topology = Topology::finite(layers.width(), layers.height(), joins)?;
        walls = thickened(&walls, topology, travel.size.into())?;
    }
    ground.walls = Some(walls);
    Ok(ground)
}

/// A wall wherever a square of this size, from that cell, would cover one or hang over a dead edge.
fn thickened(walls: &BitGrid, topology: Topology, size: i64) -> Result<BitGrid> {
    let board = walls.rect();
    let reach = Rect { width: board.width + size - 1, height: board.height + size - 1, ..board };
    let mut thick = walls.crop(reach)?;
    for y in 0..reach.height {
        for x in if y < board.height { board.width } else { 0 }..reach.width {
            let cell = topology.resolve(Point::new(x, y));
            let is_wall = cell.is_none_or(|cell| walls.get(cell.x as usize, cell.y as usize));
            thick.set(x as usize, y as usize, is_wall);
        }
    }
    // The walls for a unit of one size, joined with themselves shifted, are those for a larger one.
    let mut covered = 1;
    while covered < size {
        let more = covered.min(size - covered);
        for shift in [Point::new(-more, 0), Point::new(0, -more)] {
            thick.blit(&thick.try_clone()?, shift, |ours, shifted| ours | shifted);
        }
        covered += more;
    }
    thick.crop(board)
}

fn combine(plane: &mut BitGrid, other: &BitGrid, with: impl Fn(u64, u64) -> u64) {
    for (word, &other) in plane.words_mut().iter_mut().zip(other.words()) {
        *word = with(*word, other);
    }
}
