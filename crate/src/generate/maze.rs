//! Perfect mazes, dug depth first.

use fastrand::Rng;

use crate::Result;
use crate::base::memory::Buffer;
use crate::cells::bit_grid::BitGrid;
use crate::cells::layers::Layers;

/// A maze with exactly one way between any two rooms, and no gates.
///
/// Its junctions are the cells whose coordinates are both odd, so an even width or height leaves a
/// double wall on the right or at the bottom, and a board under 3 cells either way is solid.
pub fn maze(width: usize, height: usize, seed: u64) -> Result<Layers> {
    let (mut layers, mut walls) = (Layers::new(width, height)?, BitGrid::new(width, height)?);
    for y in 0..height {
        walls.fill_run(0, y, width, true);
    }
    let (mut random, mut trail) = (Rng::with_seed(seed), Buffer::new());
    if width >= 3 && height >= 3 {
        walls.set(1, 1, false);
        trail.push((1u32, 1u32))?;
    }
    while let Some((x, y)) = trail.last().map(|&(x, y)| (x as usize, y as usize)) {
        let (mut undug, mut count) = ([(0, 0); 4], 0);
        for next in [(x, y.wrapping_sub(2)), (x + 2, y), (x, y + 2), (x.wrapping_sub(2), y)] {
            if next.0 < width - 1 && next.1 < height - 1 && walls.get(next.0, next.1) {
                undug[count] = next;
                count += 1;
            }
        }
        if count == 0 {
            trail.pop();
            continue;
        }
        let (next_x, next_y) = undug[(random.u64(..) % count as u64) as usize];
        walls.set(x.midpoint(next_x), y.midpoint(next_y), false);
        walls.set(next_x, next_y, false);
        trail.push((next_x as u32, next_y as u32))?;
    }
    layers.walls = Some(walls);
    Ok(layers)
}
