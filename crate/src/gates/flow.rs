//! Every cell's step at once: what [`Routes::next`] gives, for a few operations a cell.
//!
//! Breaking a tie takes the lengths of two legs, and alone that means walking them. But a leg is
//! one step longer than the next cell's, so a pass against each direction measures them all.
//!
//! | Pass | Gives each cell |
//! |---|---|
//! | `best_directions` | a byte with a bit for each direction that a shortest route takes |
//! | `measure_legs`, once a direction | the length of the leg in the first of those directions |
//! | `deal` | its step, from its own leg and the one that starts at the bend |

use std::hint::select_unpredictable;

use bytemuck::cast;
use wide::{f64x2, u64x2};

use super::lattice::STEPS;
use super::routes::{LARGEST, LEAPS, LONGEST_LEG, TIE, lands, leap_start, threshold};
use super::{Lattice, Routes};
use crate::Result;
use crate::geometry::Edges;
use crate::memory::Buffer;

/// The cells that `best_in_span` takes at once.
const SPAN: usize = 8;

/// A field whose numbers lie in memory.
pub struct Flow<'a> {
    /// The same field, for the cells on the rim.
    pub routes: &'a Routes<'a>,
    pub values: &'a [f64],
    pub weights: Option<&'a [u8]>,
}

impl Flow<'_> {
    pub fn steps(&self) -> Result<Buffer<[i8; 2]>> {
        let lattice = self.routes.lattice;
        if lattice.cells() == 0 {
            return Ok(Buffer::new());
        }
        let best = self.best_directions()?;
        let mut legs = Buffer::filled(lattice.cells(), 0)?;
        for direction in 0..lattice.directions() {
            self.measure_legs(direction, &best, &mut legs)?;
        }
        deal(lattice, &best, &legs)
    }

    fn best_directions(&self) -> Result<Buffer<u8>> {
        let lattice = self.routes.lattice;
        let width = lattice.width();
        let mut best = Buffer::filled(lattice.cells(), 0)?;
        for (y, row) in best.chunks_mut(width).enumerate() {
            let plain = |x: usize| self.routes.best_directions(y * width + x) as u8;
            if y == 0 || y == lattice.height() - 1 || width < SPAN + 2 {
                row.iter_mut().enumerate().for_each(|(x, best)| *best = plain(x));
                continue;
            }
            row[0] = plain(0);
            row[width - 1] = plain(width - 1);
            for x in (1..width - 1).step_by(SPAN) {
                // The last span overlaps the one before, to stay clear of the rim.
                let x = x.min(width - 1 - SPAN);
                row[x..x + SPAN].copy_from_slice(&self.best_in_span(y * width + x));
            }
        }
        Ok(best)
    }

    /// [`Routes::best_directions`] for a span of inner cells, two to a vector.
    #[inline(always)]
    fn best_in_span(&self, start: usize) -> [u8; SPAN] {
        let lattice = &self.routes.lattice;
        let row = |start: usize| &self.values[start - 1..][..SPAN + 2];
        let rows = [row(start - lattice.width()), row(start), row(start + lattice.width())];
        let weights = self.weights.map(|weights| &weights[start..][..SPAN]);
        let mut bytes = u64x2::ZERO;
        for x in (0..SPAN).step_by(2) {
            let values = |(across, down): (i8, i8)| {
                let (row, x) = (rows[(1 + down) as usize], x + (1 + across) as usize);
                f64x2::from([row[x], row[x + 1]])
            };
            let weight = weights.map_or(f64x2::ONE, |at| [at[x].into(), at[x + 1].into()].into());
            let here = values((0, 0));
            let ceiling = here + TIE;
            let bit = |mask: f64x2, direction: usize| {
                cast::<_, u64x2>(mask) & u64x2::splat(1 << direction)
            };
            let mut best = u64x2::ZERO;
            for side in 0..4 {
                best |= bit((values(STEPS[side]) + weight).simd_le(ceiling), side);
            }
            if lattice.directions() == 8 {
                let fall = weight * lattice.length(4);
                let is_free = |side: usize| values(STEPS[side]).simd_eq(values(STEPS[side]));
                for side in 0..4 {
                    let mut falls = (values(STEPS[4 + side]) + fall).simd_le(ceiling);
                    if !lattice.cuts_corners() {
                        falls &= is_free(side) & is_free((side + 1) % 4);
                    }
                    best |= bit(falls, 4 + side);
                }
            }
            best &= cast::<_, u64x2>(here.abs().simd_le(f64x2::splat(LARGEST)));
            bytes |= best << (8 * x as u32);
        }
        let [even, odd] = bytes.to_array();
        (even | odd << 8).to_le_bytes()
    }

    /// Fills in `legs` for the cells whose first best direction is this one.
    fn measure_legs(&self, direction: usize, best: &[u8], legs: &mut [u16]) -> Result<()> {
        let lattice = self.routes.lattice;
        let (width, height) = (lattice.width(), lattice.height());
        let down = STEPS[direction].1;
        let blank = || Buffer::filled(width, 0);
        // The legs in this row, in the one that they lead into, and in those that leaps land on.
        let (mut here, mut ahead) = (blank()?, blank()?);
        let mut landings = [blank()?, blank()?];
        for done in 0..height {
            let y = if down > 0 { height - 1 - done } else { done };
            let row = Row { flow: self, direction, y, best: &best[y * width..][..width] };
            if down == 0 {
                row.measure_along(&mut here);
            } else {
                row.measure_across(&mut here, (done > 0).then_some(&ahead));
                // Where both leaps work the longer counts, so it comes last.
                for (leap, landing) in LEAPS.into_iter().zip(&mut landings).rev() {
                    if y % leap == leap_start(leap, down) && done >= leap {
                        row.leap_across(leap, &mut here, landing);
                    }
                }
                for (leap, landing) in LEAPS.into_iter().zip(&mut landings) {
                    if y % leap == leap_start(leap, down) {
                        landing.copy_from_slice(&here);
                    }
                }
            }
            row.keep_first(&here, &mut legs[y * width..][..width]);
            std::mem::swap(&mut here, &mut ahead);
        }
        Ok(())
    }
}

/// One row, as the legs in one direction are measured.
struct Row<'a> {
    flow: &'a Flow<'a>,
    direction: usize,
    y: usize,
    best: &'a [u8],
}

impl Row<'_> {
    /// One more than the leg ahead, or zero if the direction is not among the best.
    #[inline(always)]
    fn extend(&self, ahead: u16, best: u8) -> u16 {
        select_unpredictable(best & 1 << self.direction != 0, ahead + 1, 0)
    }

    /// The leg of a cell whose step leaves the board, which only a torus allows.
    fn over_edge(&self, x: usize) -> u16 {
        if self.best[x] >> self.direction & 1 == 0 {
            return 0;
        }
        self.flow.routes.leg((x, self.y), self.direction) as u16
    }

    /// Whether a leap from this column to that cell lands low enough.
    #[inline(always)]
    fn lands(&self, x: usize, leap: usize, there: usize) -> bool {
        let Flow { routes, values, weights } = self.flow;
        let cell = routes.lattice.cell(x, self.y);
        let weight = weights.map_or(1, |weights| weights[cell]);
        let fall = f64::from(weight) * routes.lattice.length(self.direction);
        lands(values[cell], values[there], fall, leap)
    }

    /// For east and west, in blocks that each start with a leap.
    #[inline(never)]
    fn measure_along(&self, legs: &mut [u16]) {
        let (width, across) = (legs.len(), STEPS[self.direction].0);
        let block = LEAPS[LEAPS.len() - 1];
        let blocks = width.div_ceil(block);
        let mut leg = self.over_edge(if across > 0 { width - 1 } else { 0 }).saturating_sub(1);
        for done in 0..blocks {
            let start = block * if across > 0 { blocks - 1 - done } else { done };
            let end = width.min(start + block);
            let cells = legs[start..end].iter_mut().zip(&self.best[start..end]);
            let measure = |(slot, &best): (&mut u16, &u8)| {
                leg = self.extend(leg, best);
                *slot = leg;
            };
            if across > 0 {
                cells.rev().for_each(measure)
            } else {
                cells.for_each(measure)
            }

            let x = start + leap_start(block, across);
            if x < width && leg > 0 {
                leg = self.leap_along(x, legs).unwrap_or(leg).min(LONGEST_LEG);
                legs[x] = leg;
            }
        }
    }

    #[inline(always)]
    fn leap_along(&self, x: usize, legs: &[u16]) -> Option<u16> {
        let across = STEPS[self.direction].0;
        LEAPS.into_iter().filter(|&leap| x % leap == leap_start(leap, across)).find_map(|leap| {
            let to = x.wrapping_add_signed(isize::from(across) * leap as isize);
            let beyond = legs.get(to)?;
            self.lands(x, leap, self.y * legs.len() + to).then(|| beyond + leap as u16)
        })
    }

    /// For the other directions, from the legs of the row that they lead into.
    #[inline(never)]
    fn measure_across(&self, legs: &mut [u16], ahead: Option<&[u16]>) {
        let Some(ahead) = ahead else {
            return legs.iter_mut().enumerate().for_each(|(x, leg)| *leg = self.over_edge(x));
        };
        let across = STEPS[self.direction].0;
        let (skipped, skipped_ahead) = (usize::from(across < 0), usize::from(across > 0));
        let cells = legs[skipped..].iter_mut().zip(&self.best[skipped..]);
        for ((leg, &best), &ahead) in cells.zip(&ahead[skipped_ahead..]) {
            *leg = self.extend(ahead, best).min(LONGEST_LEG);
        }
        if across != 0 {
            let x = if across > 0 { legs.len() - 1 } else { 0 };
            legs[x] = self.over_edge(x);
        }
    }

    #[inline(never)]
    fn leap_across(&self, leap: usize, legs: &mut [u16], landing: &[u16]) {
        let (across, down) = STEPS[self.direction];
        let y = self.y.wrapping_add_signed(isize::from(down) * leap as isize);
        for (x, leg) in legs.iter_mut().enumerate() {
            let to = x.wrapping_add_signed(isize::from(across) * leap as isize);
            if let Some(beyond) = landing.get(to) {
                let leaps = (*leg > 0) & self.lands(x, leap, y * landing.len() + to);
                *leg = select_unpredictable(leaps, LONGEST_LEG.min(beyond + leap as u16), *leg);
            }
        }
    }

    #[inline(never)]
    fn keep_first(&self, measured: &[u16], legs: &mut [u16]) {
        let bit = 1u8 << self.direction;
        for ((leg, &measured), &best) in legs.iter_mut().zip(measured).zip(self.best) {
            let is_first = best & (bit | (bit - 1)) == bit;
            *leg = select_unpredictable(is_first, measured.min(LONGEST_LEG), *leg);
        }
    }
}

/// Chooses as [`Routes::next`] does, without a branch that depends on the walls.
#[inline(never)]
fn deal(lattice: Lattice, best: &[u8], legs: &[u16]) -> Result<Buffer<[i8; 2]>> {
    let longest = usize::from(legs.iter().copied().max().unwrap_or(0));
    let thresholds: Vec<u16> = (0..=2 * longest).map(|steps| threshold(steps) as u16).collect();
    // For each set of directions, the step in the first of them.
    let first_steps: [[i8; 2]; 256] = std::array::from_fn(|set| {
        STEPS.get(set.trailing_zeros() as usize).map_or([0, 0], |&step| step.into())
    });
    let strides = first_steps
        .map(|[across, down]| isize::from(down) * lattice.width() as isize + isize::from(across));
    let wraps = lattice.edges() == Edges::Wrap;

    let mut flow = Buffer::filled(lattice.cells(), [0, 0])?;
    for (cell, ((step, &own), &leg)) in flow.iter_mut().zip(best).zip(legs).enumerate() {
        let bend = if wraps && own != 0 {
            let first = own.trailing_zeros() as usize;
            lattice.walk(lattice.place(cell), first, leg.into()).unwrap_or(cell)
        } else {
            cell.wrapping_add_signed(strides[usize::from(own)] * leg as isize)
        };
        let second = best[bend] & best[bend].wrapping_neg() & own;
        let turns = (second != 0) & (thresholds[usize::from(leg + legs[bend])] >= leg);
        *step = first_steps[usize::from(select_unpredictable(turns, second, own))];
    }
    Ok(flow)
}
