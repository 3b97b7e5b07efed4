//! Goals that cannot be entered, such as a tree: the floor nearest to each takes its place.
//!
//! That floor becomes a goal worth what the steps to the blocked cell would cost. So values are as
//! if the cell could be entered, but routes stop short of it and none leads through it.

use super::filling::Value;
use super::lattice::Place;
use super::obstacles::Obstacles;
use super::{Goal, Lattice};
use crate::Result;
use crate::base::memory::Buffer;
use crate::cells::bit_grid::set_bits;

/// The same goals, with floor in place of those that are blocked.
pub fn bring_to_floor(
    goals: &[Goal],
    lattice: Lattice,
    obstacles: Obstacles,
) -> Result<Buffer<Goal>> {
    let is_free = |&(x, y): &Place| !obstacles.block(x, y);
    let (mut found, mut buried) = (Buffer::new(), Buffer::new());
    for &goal in goals {
        let place = lattice.locate(goal.at)?;
        if is_free(&place) {
            found.push(goal)?;
            continue;
        }
        let beside = |direction| lattice.moved(place, direction, 1).filter(is_free);
        let free_sides = (0..4).map(|side| u32::from(beside(side).is_some()) << side).sum();
        let found_before = found.len();
        for direction in set_bits(lattice.exits(free_sides).into()) {
            if let Some((x, y)) = beside(direction) {
                let weight = obstacles.layers.weight(x, y);
                found.push(Goal::on((x, y), goal.value.plus(weight, lattice.length(direction))))?;
            }
        }
        if found.len() == found_before {
            buried.push((place, goal.value))?;
        }
    }
    if !buried.is_empty() {
        dig_out(&buried, lattice, obstacles, &mut found)?;
    }
    Ok(found)
}

/// Spreads a wave through the rock from each buried goal, from side to side, until it meets
/// floor. A wave does not follow where one of no higher value has been, so a lake of goals costs
/// no more than its area.
fn dig_out(
    buried: &[(Place, f64)],
    lattice: Lattice,
    obstacles: Obstacles,
    found: &mut Buffer<Goal>,
) -> Result<()> {
    let mut lowest = Buffer::filled(lattice.cells(), f64::INFINITY)?;
    // For each goal, the depth at which its wave met floor.
    let mut surfaced = Buffer::filled(buried.len(), usize::MAX)?;
    let mut front = Buffer::new();
    for (goal, &((x, y), value)) in buried.iter().enumerate() {
        lowest[lattice.cell(x, y)] = value;
        front.push(((x, y), goal))?;
    }
    let mut depth = 0;
    while !front.is_empty() {
        for &(place, goal) in std::mem::take(&mut front).iter() {
            if surfaced[goal] < depth {
                continue;
            }
            let value = buried[goal].1;
            for (x, y) in lattice.sides().filter_map(|side| lattice.moved(place, side, 1)) {
                if !obstacles.block(x, y) {
                    surfaced[goal] = depth;
                    let price = depth as f64 + f64::from(obstacles.layers.weight(x, y));
                    found.push(Goal::on((x, y), value + price))?;
                } else if value < lowest[lattice.cell(x, y)] {
                    lowest[lattice.cell(x, y)] = value;
                    front.push(((x, y), goal))?;
                }
            }
        }
        depth += 1;
    }
    Ok(())
}
