//! Walls and weights as one byte a cell, in row order: 0 for a wall, and otherwise the weight.

use super::Travel;
use crate::geometry::{Edges, Point};
use crate::grid::BitGrid;
use crate::layers::Layers;
use crate::memory::Buffer;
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
    edges: Edges,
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
    // The walls for a unit of one size, joined with themselves shifted, are those for a larger one.
    let (mut covered, size) = (1, usize::from(travel.size));
    while covered < size && !layers.rect().is_empty() {
        let more = covered.min(size - covered);
        thicken(&mut walls, edges, more, 0)?;
        thicken(&mut walls, edges, 0, more)?;
        covered += more;
    }
    ground.walls = Some(walls);
    Ok(ground)
}

/// Adds a wall wherever the cell at this offset, along one axis, is a wall or off the board.
fn thicken(walls: &mut BitGrid, edges: Edges, across: usize, down: usize) -> Result<()> {
    let (width, height) = (walls.width(), walls.height());
    let before = walls.try_clone()?;
    let mut add = |x: i64, y: i64| walls.blit(&before, Point::new(x, y), |ours, new| ours | new);
    if edges == Edges::Wrap {
        let (x, y) = (-((across % width) as i64), -((down % height) as i64));
        add(x, y);
        if across > 0 { add(x + width as i64, 0) } else { add(0, y + height as i64) }
    } else {
        add(-(across as i64), -(down as i64));
        for y in 0..height {
            let overhang = if y + down < height { across.min(width) } else { width };
            walls.fill_run(width - overhang, y, overhang, true);
        }
    }
    Ok(())
}

fn combine(plane: &mut BitGrid, other: &BitGrid, with: impl Fn(u64, u64) -> u64) {
    for (word, &other) in plane.words_mut().iter_mut().zip(other.words()) {
        *word = with(*word, other);
    }
}
