//! Pulls a route taut, so that only its corners are left.
//!
//! A straight line may replace a stretch of the route if the unit can slide along it without
//! overlapping a blocked cell, and it crosses no ground so heavy as to make it the dearer way.

use super::cost_cache::CostCache;
use crate::Result;
use crate::base::memory::Buffer;
use crate::cells::topology::Joins;
use crate::field::lattice::Place;
use crate::field::{Lattice, Moves};

/// Across and down.
type Offset = (isize, isize);

/// Equal lengths differ by less than this, through rounding.
const ROUNDING: f64 = 1e-6;

/// A cell of the route, with totals from the start.
#[derive(Clone, Copy, Default)]
struct Stop {
    cell: [u32; 2],
    /// The sum of the steps, which goes on counting past a torus's edge.
    offset: Offset,
    /// How many twisted or shifted edges it has crossed. No line does, so their cells are corners.
    seams: usize,
    length: f64,
    /// The length, with each step's multiplied by its weight.
    price: f64,
}

fn place([x, y]: [u32; 2]) -> Place {
    (x as usize, y as usize)
}

fn length(line: Offset, lattice: Lattice) -> f64 {
    (lattice.squared_length(line) as f64).sqrt()
}

/// A line as so many steps in each of two neighbouring directions, the more frequent first.
fn legs((across, down): Offset, moves: Moves) -> [(i64, Offset); 2] {
    let both = if moves == Moves::Six && across.signum() == down.signum() {
        across.abs().min(down.abs())
    } else {
        0
    };
    let mut legs = [
        (across.abs() - both, (across.signum(), 0)),
        (down.abs() - both, (0, down.signum())),
        (both, (across.signum(), down.signum())),
    ];
    legs.sort_by_key(|&(steps, _)| -steps);
    [legs[0], legs[1]].map(|(steps, direction)| (steps as i64, direction))
}

pub fn corners(cells: &[[u32; 2]], costs: &mut CostCache) -> Result<Buffer<[u32; 2]>> {
    let mut stops = measure(cells, costs)?;
    loop {
        let fewer = pull(&stops, costs)?;
        if fewer.len() == stops.len() {
            break;
        }
        stops = fewer;
    }
    let mut corners = Buffer::with_capacity(stops.len())?;
    stops.iter().try_for_each(|stop| corners.push(stop.cell))?;
    Ok(corners)
}

fn measure(cells: &[[u32; 2]], costs: &mut CostCache) -> Result<Buffer<Stop>> {
    let lattice = costs.lattice;
    let mut stop = Stop { cell: cells[0], ..Stop::default() };
    let mut stops = Buffer::from_slice(&[stop])?;
    for &cell in &cells[1..] {
        let step = lattice.offset(place(stop.cell), place(cell));
        let weight = costs.at(place(stop.cell))?.weight;
        let is_seam =
            !lattice.joins().is_plain() && lattice.is_over_edge(place(stop.cell), place(cell));
        stop = Stop {
            cell,
            seams: stop.seams + usize::from(is_seam),
            offset: (stop.offset.0 + step.0, stop.offset.1 + step.1),
            length: stop.length + length(step, lattice),
            price: stop.price + length(step, lattice) * f64::from(weight),
        };
        stops.push(stop)?;
    }
    Ok(stops)
}

/// From each stop that it keeps, goes on to a far one that a line reaches. It doubles and then
/// halves its stride, so it tries few lines.
fn pull(stops: &[Stop], costs: &mut CostCache) -> Result<Buffer<Stop>> {
    let mut kept = Buffer::from_slice(&stops[..1])?;
    let mut from = 0;
    while from + 1 < stops.len() {
        let mut to = from + 1;
        let (mut stride, mut growing) = (1, true);
        while stride > 0 {
            let tried = stops.len().min(to + stride + 1) - 1;
            if tried > to && joins(stops[from], stops[tried], costs)? {
                to = tried;
            } else {
                growing = false;
            }
            stride = if growing { stride * 2 } else { stride / 2 };
        }
        kept.push(stops[to])?;
        from = to;
    }
    Ok(kept)
}

/// Whether a straight line may replace the route between two stops.
fn joins(from: Stop, to: Stop, costs: &mut CostCache) -> Result<bool> {
    let lattice = costs.lattice;
    let line = (to.offset.0 - from.offset.0, to.offset.1 - from.offset.1);
    let (across, down) = (line.0.abs(), line.1.abs());
    // Whoever follows the corners on a torus can only assume the shorter way round.
    let is_short = 2 * across < lattice.width() as isize && 2 * down < lattice.height() as isize;
    if lattice.joins() == Joins::Torus && !is_short || from.seams != to.seams {
        return Ok(false);
    }
    if to.length - from.length < length(line, lattice) + ROUNDING {
        return Ok(true);
    }
    let heaviest = (to.price - from.price + ROUNDING) / length(line, lattice);
    let on_hexagons = lattice.moves() == Moves::Six;
    let squeezes = lattice.cuts_corners() && !on_hexagons;
    let [(long, major), (short, minor)] = legs(line, lattice.moves());
    // A cell's breadth across the line, in the units of `astray`.
    let breadth = if on_hexagons { 4 * long + 2 * short } else { 3 * (long + short) };
    for along in 0..=long {
        let middle = along * short / long.max(1);
        for aside in (middle - 1).max(0)..=(middle + 2).min(short) {
            // The unit overlaps cells less than a breadth from the line, and its centre crosses
            // those less than half as far.
            let astray = 3 * (aside * long - along * short).abs();
            let (overlapped, crossed) = (astray < breadth, 2 * astray < breadth);
            if !overlapped {
                continue;
            }
            let (along, aside) = (along as isize, aside as isize);
            let (x, y) = (along * major.0 + aside * minor.0, along * major.1 + aside * minor.1);
            let Some(cell) = lattice.shifted(place(from.cell), x, y) else { return Ok(false) };
            let cost = costs.at(cell)?;
            let in_the_way = cost.blocked && (x, y) != (0, 0) && (crossed || !squeezes);
            let too_heavy = crossed && (x, y) != line && f64::from(cost.weight) > heaviest;
            if in_the_way || too_heavy {
                return Ok(false);
            }
        }
    }
    Ok(true)
}
