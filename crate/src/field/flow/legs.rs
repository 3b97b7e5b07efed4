//! The lengths of all legs in one direction, by a pass against it: each is one step longer than
//! the next cell's, or a leap longer than the one that it lands on. See `Descent::leg`.

use std::hint::select_unpredictable;

use wide::{u8x16, u16x8};

use super::Flow;
use crate::Result;
use crate::base::memory::Buffer;
use crate::field::descent::{LEAPS, LONGEST_LEG, lands, leap_start};
use crate::field::lattice::STEPS;

/// A row is measured in blocks of the shortest leap.
const BLOCK: usize = LEAPS[1];

/// For each eight cells, as bits that tell which of them go on: each one's run within the eight.
/// The first table is for going west, and the second east.
static RUNS: [[[u16; 8]; 256]; 2] = {
    let mut runs = [[[0; 8]; 256]; 2];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (bits, cell) = (entry / 8, entry % 8);
        runs[0][bits][cell] = ((bits as u8) << (7 - cell)).leading_ones() as u16;
        runs[1][bits][cell] = (bits >> cell).trailing_ones() as u16;
        entry += 1;
    }
    runs
};

impl Flow<'_> {
    /// Fills in `legs` for the cells whose first best direction is this one.
    pub(super) fn measure_legs(
        &self,
        direction: usize,
        best: &[u8],
        legs: &mut [u16],
    ) -> Result<()> {
        let lattice = self.descent.lattice;
        let (width, height) = (lattice.width(), lattice.height());
        let (across, down) = STEPS[direction];
        let blank = || Buffer::filled(width, 0);
        // The legs in this row, in the one that they lead into, and in those that leaps land on.
        let (mut here, mut ahead) = (blank()?, blank()?);
        let mut landings = [blank()?, blank()?];
        for done in 0..height {
            let y = if down > 0 { height - 1 - done } else { done };
            let row = Row { flow: self, direction, y, best: &best[y * width..][..width] };
            if down == 0 && across > 0 {
                row.measure_along::<true>(&mut here);
            } else if down == 0 {
                row.measure_along::<false>(&mut here);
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

    /// The leg of a cell whose step leaves the board, which only joined edges allow.
    fn over_edge(&self, x: usize) -> u16 {
        if self.best[x] >> self.direction & 1 == 0 {
            return 0;
        }
        self.flow.descent.leg((x, self.y), self.direction) as u16
    }

    /// Whether a leap from this column to that cell lands low enough.
    #[inline(always)]
    fn lands(&self, x: usize, leap: usize, there: usize) -> bool {
        let Flow { descent, values, weights } = self.flow;
        let cell = descent.lattice.cell(x, self.y);
        let weight = weights.map_or(1, |weights| weights[cell]);
        let fall = f64::from(weight) * descent.lattice.length(self.direction);
        lands(values[cell], values[there], fall, leap)
    }

    /// For east and west, in blocks that each start with a leap.
    #[inline(never)]
    fn measure_along<const EAST: bool>(&self, legs: &mut [u16]) {
        let width = legs.len();
        let blocks = width.div_ceil(BLOCK);
        let mut leg = self.over_edge(if EAST { width - 1 } else { 0 }).saturating_sub(1);
        for done in 0..blocks {
            let start = BLOCK * if EAST { blocks - 1 - done } else { done };
            match (self.best[start..].first_chunk(), legs[start..].first_chunk_mut()) {
                (Some(best), Some(legs)) => leg = self.measure_block::<EAST>(best, legs, leg),
                _ => leg = self.measure_rest::<EAST>(start, legs, leg),
            }
            let x = if EAST { start } else { start + BLOCK - 1 };
            if x < width && leg > 0 {
                leg = self.leap_along::<EAST>(x, legs).unwrap_or(leg).min(LONGEST_LEG);
                legs[x] = leg;
            }
        }
    }

    /// Takes the leg that lies ahead of the block, and returns the one that it starts with.
    #[inline(always)]
    fn measure_block<const EAST: bool>(
        &self,
        best: &[u8; BLOCK],
        legs: &mut [u16; BLOCK],
        mut ahead: u16,
    ) -> u16 {
        let bit = u8x16::splat(1 << self.direction);
        let go_on = (u8x16::from(*best) & bit).simd_eq(bit).to_bitmask().to_le_bytes();
        let table = &RUNS[usize::from(EAST)];
        for half in if EAST { [1, 0] } else { [0, 1] } {
            let runs = table[usize::from(go_on[half])];
            let reach_end = u16x8::from(runs).simd_eq(u16x8::from(table[255]));
            let whole = u16x8::from(runs) + (reach_end & u16x8::splat(ahead));
            legs[8 * half..][..8].copy_from_slice(&whole.to_array());
            ahead =
                select_unpredictable(go_on[half] == 255, ahead, 0) + runs[if EAST { 0 } else { 7 }];
        }
        ahead
    }

    /// The same for the cells that are left over at the east end.
    fn measure_rest<const EAST: bool>(
        &self,
        start: usize,
        legs: &mut [u16],
        mut ahead: u16,
    ) -> u16 {
        for done in 0..legs.len() - start {
            let x = if EAST { legs.len() - 1 - done } else { start + done };
            ahead = self.extend(ahead, self.best[x]);
            legs[x] = ahead;
        }
        ahead
    }

    #[inline(always)]
    fn leap_along<const EAST: bool>(&self, x: usize, legs: &[u16]) -> Option<u16> {
        let across = if EAST { 1 } else { -1 };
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
