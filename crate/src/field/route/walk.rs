//! A* a step at a time, for any moves and terrain.

use super::Route;
use super::search::{Search, Visit};
use super::terrain::Terrain;
use crate::Result;
use crate::field::Travel;
use crate::field::lattice::Place;

pub fn find(
    terrain: &mut Terrain,
    travel: Travel,
    start: Place,
    goal: Place,
) -> Result<Option<Route>> {
    let mut search = Search::new(terrain.lattice, goal, travel.options.limit);
    let mut least_gap = 0;
    if travel.closest {
        least_gap = aim_beside(&mut search, terrain, start, goal)?;
    } else if start != goal && terrain.tile(goal)?.blocked {
        return Ok(None);
    }
    search.begin(start)?;
    // The cell nearest to the goal so far, and of those the cheapest.
    let mut nearest = (u64::MAX, 0, start);
    while let Some(visit) = search.visit() {
        nearest = nearest.min((search.gap(visit.place), visit.cost, visit.place));
        if nearest.0 == least_gap {
            break;
        }
        offer_steps(&mut search, terrain, visit)?;
    }
    let (gap, _, end) = nearest;
    if gap > 0 && !travel.closest {
        return Ok(None);
    }
    search.retrace(end, |place| Ok(terrain.tile(place)?.weight)).map(Some)
}

#[inline]
fn offer_steps(search: &mut Search, terrain: &mut Terrain, visit: Visit) -> Result<()> {
    let lattice = terrain.lattice;
    let weight = u64::from(terrain.tile(visit.place)?.weight);
    // The straight directions come first, and decide which diagonals are legal.
    let mut free_sides = 0;
    for direction in 0..lattice.directions() {
        if lattice.exits(free_sides & 0xf) >> direction & 1 == 1
            && let Some(next) = lattice.moved(visit.place, direction, 1)
            && !terrain.tile(next)?.blocked
        {
            free_sides |= 1 << direction;
            let cost = visit.cost + weight * search.price(direction);
            search.offer(next, cost, lattice.heading_after(visit.place, direction))?;
        }
    }
    Ok(())
}

/// Aims the search at the free cells nearest to the goal, and returns their gap. No route can end
/// nearer, so the search need not go on once it has reached one.
fn aim_beside(
    search: &mut Search,
    terrain: &mut Terrain,
    start: Place,
    goal: Place,
) -> Result<u64> {
    let lattice = terrain.lattice;
    if !lattice.joins().is_plain() {
        // Near cells may lie many laps away, so the search goes on until it arrives or runs dry.
        search.allow_shortfall(0);
        return Ok(0);
    }
    let mut least_gap = search.gap(start);
    let mut shortfall = search.least_cost(start);
    for down in 0..lattice.height() as isize {
        let gap_at = |across: isize| (across as u64).pow(2) + (down as u64).pow(2);
        if gap_at(0) > least_gap {
            break;
        }
        for across in 0..lattice.width() as isize {
            if gap_at(across) > least_gap {
                break;
            }
            for (x, y) in [(across, down), (-across, down), (across, -down), (-across, -down)] {
                if let Some(place) = lattice.shifted(goal, x, y)
                    && !terrain.tile(place)?.blocked
                {
                    if gap_at(across) < least_gap {
                        least_gap = gap_at(across);
                        shortfall = 0;
                    }
                    shortfall = shortfall.max(search.least_cost(place));
                }
            }
        }
    }
    search.allow_shortfall(shortfall);
    Ok(least_gap)
}
