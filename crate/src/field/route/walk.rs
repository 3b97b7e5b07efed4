//! A* a step at a time, for any moves and costs.

use super::Route;
use super::cost_cache::CostCache;
use super::search::{Search, Visit};
use crate::Result;
use crate::field::lattice::Place;
use crate::field::{Moves, Travel};

pub fn find(
    costs: &mut CostCache,
    travel: Travel,
    start: Place,
    goal: Place,
) -> Result<Option<Route>> {
    let mut search = Search::new(costs.lattice, goal, travel.options.limit);
    let mut least_gap = 0;
    if travel.closest {
        least_gap = aim_beside(&mut search, costs, start, goal)?;
    } else if start != goal && costs.at(goal)?.blocked {
        return Ok(None);
    }
    search.begin(start)?;
    // The cell nearest to the goal so far, and of those the cheapest.
    let mut nearest = (u64::MAX, 0, start);
    while let Some(visit) = search.visit() {
        nearest = nearest.min((search.open_floor.gap(visit.place), visit.cost, visit.place));
        if nearest.0 == least_gap {
            break;
        }
        offer_steps(&mut search, costs, visit)?;
    }
    let (gap, _, end) = nearest;
    if gap > 0 && !travel.closest {
        return Ok(None);
    }
    search.retrace(end, |place| Ok(costs.at(place)?.weight)).map(Some)
}

#[inline]
fn offer_steps(search: &mut Search, costs: &mut CostCache, visit: Visit) -> Result<()> {
    let lattice = costs.lattice;
    let weight = u64::from(costs.at(visit.place)?.weight);
    // The straight directions come first, and decide which diagonals are legal.
    let mut free_sides = 0;
    for direction in 0..lattice.directions() {
        if lattice.exits(free_sides & 0xf) >> direction & 1 == 1
            && let Some(next) = lattice.moved(visit.place, direction, 1)
            && !costs.at(next)?.blocked
        {
            free_sides |= 1 << direction;
            let cost = visit.cost + weight * search.open_floor.price(direction);
            search.offer(next, cost, lattice.heading_after(visit.place, direction))?;
        }
    }
    Ok(())
}

/// Aims the search at the free cells nearest to the goal, and returns their gap. No route can end
/// nearer, so the search need not go on once it has reached one.
fn aim_beside(
    search: &mut Search,
    costs: &mut CostCache,
    start: Place,
    goal: Place,
) -> Result<u64> {
    let lattice = costs.lattice;
    let mut least_gap = search.open_floor.gap(start);
    let mut shortfall = search.open_floor.least_cost(start);
    // No offset with sides this long, whichever way they point, has a smaller gap.
    let smallest_gap = |across: isize, down: isize| {
        let on_squares = (across as u64).pow(2) + (down as u64).pow(2);
        if lattice.moves() == Moves::Six { on_squares / 2 } else { on_squares }
    };
    for down in 0..lattice.height() as isize {
        if smallest_gap(0, down) > least_gap {
            break;
        }
        for across in 0..lattice.width() as isize {
            if smallest_gap(across, down) > least_gap {
                break;
            }
            for (x, y) in [(across, down), (-across, down), (across, -down), (-across, -down)] {
                if let Some(place) = lattice.shifted(goal, x, y)
                    && let gap = search.open_floor.gap(place)
                    && gap <= least_gap
                    && !costs.at(place)?.blocked
                {
                    if gap < least_gap {
                        least_gap = gap;
                        shortfall = 0;
                    }
                    shortfall = shortfall.max(search.open_floor.least_cost(place));
                }
            }
        }
    }
    // Beyond half a lap of twisted edges, or where they mirror hexagons, these offsets may have
    // missed a nearer cell. The search then goes on until it arrives or runs dry.
    let lap = lattice.width().min(lattice.height()) as u64;
    if !lattice.joins().is_plain() && (4 * least_gap >= lap * lap || lattice.moves() == Moves::Six)
    {
        (least_gap, shortfall) = (0, 0);
    }
    search.allow_shortfall(shortfall);
    Ok(least_gap)
}
