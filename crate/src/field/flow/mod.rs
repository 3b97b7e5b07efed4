//! Every cell's step at once: what [`Descent::next`] gives, for a few operations a cell.
//!
//! Breaking a tie takes the lengths of two legs, and for one cell that means walking them. Here
//! they are all measured together.
//!
//! | Pass | Gives each cell |
//! |---|---|
//! | `best` | a byte with a bit for each direction that a shortest route takes |
//! | `legs`, once a direction | the length of its leg in the first of those directions |
//! | `break_ties` | its step, from its own leg and the one that starts at the bend |

mod best;
mod legs;

use std::hint::select_unpredictable;

use wide::u8x16;

use super::descent::threshold;
use super::{Descent, Lattice};
use crate::Result;
use crate::base::memory::Buffer;
use crate::cells::bit_grid::set_bits;
use crate::cells::topology::Joins;

/// A field whose numbers lie in memory.
pub struct Flow<'a> {
    /// The same field, for the cells on the rim.
    pub descent: &'a Descent<'a>,
    pub values: &'a [f64],
    pub weights: Option<&'a [u8]>,
}

impl Flow<'_> {
    pub fn steps(&self) -> Result<Buffer<[i8; 2]>> {
        let lattice = self.descent.lattice;
        let mut flow = Buffer::filled(lattice.cells(), [0, 0])?;
        if flow.is_empty() {
            return Ok(flow);
        }
        let best = self.best_directions()?;
        flow.iter_mut().zip(best.iter()).for_each(|(step, &best)| *step = first_step(best));
        if best.chunks(64).any(|cells| ties(cells) != 0) {
            let mut legs = Buffer::filled(lattice.cells(), 0)?;
            for direction in set_bits(lattice.possible().into()) {
                self.measure_legs(direction, &best, &mut legs)?;
            }
            break_ties(lattice, &best, &legs, &mut flow);
        }
        Ok(flow)
    }
}

/// The step in the first of these directions, or zeros. It is arithmetic, so that it vectorises.
#[inline(always)]
fn first_step(directions: u8) -> [i8; 2] {
    const NORTHWARD: u8 = 0b1001_0001;
    const EASTWARD: u8 = 0b0011_0010;
    const SOUTHWARD: u8 = 0b0110_0100;
    const WESTWARD: u8 = 0b1100_1000;
    let goes = |way: u8| i8::from(directions & directions.wrapping_neg() & way != 0);
    [goes(EASTWARD) - goes(WESTWARD), goes(SOUTHWARD) - goes(NORTHWARD)]
}

/// A bit for each of up to 64 cells that has several best directions.
#[inline(always)]
fn ties(best: &[u8]) -> u64 {
    let (sixteens, rest) = best.as_chunks::<16>();
    let of_rest = rest.iter().rfold(0, |ties, best| ties << 1 | u64::from(best.count_ones() > 1));
    sixteens.iter().rfold(of_rest, |ties, &best| {
        let but_first = u8x16::from(best) & (u8x16::from(best) - u8x16::splat(1));
        ties << 16 | u64::from(!but_first.simd_eq(u8x16::ZERO).to_bitmask() as u16)
    })
}

/// Chooses as [`Descent::next`] does, without a branch that depends on the walls.
#[inline(never)]
fn break_ties(lattice: Lattice, best: &[u8], legs: &[u16], flow: &mut [[i8; 2]]) {
    let longest = usize::from(legs.iter().copied().max().unwrap_or(0));
    let thresholds: Vec<u16> = (0..=2 * longest).map(|steps| threshold(steps) as u16).collect();
    let first_steps: [[i8; 2]; 256] = std::array::from_fn(|set| first_step(set as u8));
    let strides = first_steps
        .map(|[across, down]| isize::from(down) * lattice.width() as isize + isize::from(across));
    let (legs, flow) = (&legs[..best.len()], &mut flow[..best.len()]);
    let mut choose = |cell: usize, bend: usize| {
        let second = best[bend] & best[bend].wrapping_neg() & best[cell];
        let turns =
            (second != 0) & (thresholds[usize::from(legs[cell] + legs[bend])] >= legs[cell]);
        flow[cell] = first_steps[usize::from(select_unpredictable(turns, second, best[cell]))];
    };
    for (index, cells) in best.chunks(64).enumerate() {
        let tied = set_bits(ties(cells)).map(|bit| 64 * index + bit);
        if lattice.joins() != Joins::Dead {
            for cell in tied {
                let first = best[cell].trailing_zeros() as usize;
                let bend = lattice.walk(lattice.place(cell), first, legs[cell].into());
                choose(cell, bend.unwrap_or(cell));
            }
        } else {
            for cell in tied {
                let stride = strides[usize::from(best[cell])];
                choose(cell, cell.wrapping_add_signed(stride * legs[cell] as isize));
            }
        }
    }
}
