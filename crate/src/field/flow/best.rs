//! `Descent::best_directions` for every cell, two cells to a vector.

use bytemuck::cast;
use wide::{f64x2, u64x2};

use super::Flow;
use crate::Result;
use crate::base::memory::Buffer;
use crate::field::descent::{LARGEST, TIE};
use crate::field::lattice::STEPS;

/// The cells whose bytes make up one word.
const SPAN: usize = 8;

/// A span of values with one more at each end, from the row above, its own and the row below.
type Window<'a> = [&'a [f64; SPAN + 2]; 3];

impl Flow<'_> {
    pub(super) fn best_directions(&self) -> Result<Buffer<u8>> {
        let lattice = self.descent.lattice;
        let width = lattice.width();
        let mut best = Buffer::filled(lattice.cells(), 0)?;
        for (y, row) in best.chunks_mut(width).enumerate() {
            let plain = |x: usize| self.descent.best_directions(y * width + x) as u8;
            if y == 0 || y == lattice.height() - 1 || width < SPAN + 2 {
                row.iter_mut().enumerate().for_each(|(x, best)| *best = plain(x));
                continue;
            }
            row[0] = plain(0);
            row[width - 1] = plain(width - 1);
            match (lattice.directions() == 8, self.weights.is_some()) {
                (false, false) => self.best_in_row::<false, false>(y, row),
                (false, true) => self.best_in_row::<false, true>(y, row),
                (true, false) => self.best_in_row::<true, false>(y, row),
                (true, true) => self.best_in_row::<true, true>(y, row),
            }
        }
        Ok(best)
    }

    /// For the inner cells of an inner row.
    #[inline(never)]
    fn best_in_row<const DIAGONALS: bool, const WEIGHTED: bool>(&self, y: usize, best: &mut [u8]) {
        let (lattice, width) = (&self.descent.lattice, best.len());
        let rows = [y - 1, y, y + 1].map(|y| &self.values[y * width..][..width]);
        let weights = self.weights.map_or(&[][..], |weights| &weights[y * width..][..width]);
        let diagonal = lattice.length(4);
        let past_corners = u64x2::splat(if lattice.cuts_corners() { u64::MAX } else { 0 });
        let moves = u64::from_le_bytes([lattice.possible() as u8; SPAN]);
        for left in (0..width - 2).step_by(SPAN) {
            // The last span overlaps the one before, to stay clear of the rim.
            let left = left.min(width - 2 - SPAN);
            let span = |row: usize| rows[row][left..].first_chunk().expect("the span fits");
            let window = [span(0), span(1), span(2)];
            let weights = if WEIGHTED { &weights[left..][..SPAN + 2] } else { &[1; SPAN + 2] };
            let mut bytes = u64x2::ZERO;
            for x in [7, 5, 3, 1] {
                let weight = f64x2::from([weights[x].into(), weights[x + 1].into()]);
                let pair = Pair { window, x, ceiling: ceiling(window, x) };
                let mut best = pair.falls(0, weight) | pair.falls(1, weight);
                best |= pair.falls(2, weight) | pair.falls(3, weight);
                if DIAGONALS {
                    for side in 0..4 {
                        let is_clear = pair.is_free(side) & pair.is_free((side + 1) % 4);
                        best |= pair.falls(4 + side, weight * diagonal) & (is_clear | past_corners);
                    }
                }
                bytes = bytes << 16 | best;
            }
            let [even, odd] = bytes.to_array();
            best[left + 1..][..SPAN].copy_from_slice(&((even | odd << 8) & moves).to_le_bytes());
        }
    }
}

/// The most that a neighbour and the step to it may add up to; NaN if no step leads from here.
#[inline(always)]
fn ceiling(window: Window, x: usize) -> f64x2 {
    let here = f64x2::from([window[1][x], window[1][x + 1]]);
    (here + TIE) | here.abs().simd_gt(f64x2::splat(LARGEST))
}

/// Two cells side by side in a window.
struct Pair<'a> {
    window: Window<'a>,
    x: usize,
    ceiling: f64x2,
}

impl Pair<'_> {
    #[inline(always)]
    fn neighbours(&self, direction: usize) -> f64x2 {
        let (across, down) = STEPS[direction];
        let (row, x) =
            (self.window[(1 + down) as usize], self.x.wrapping_add_signed(across.into()));
        f64x2::from([row[x], row[x + 1]])
    }

    /// The direction's bit, where a step at this price is on a shortest route.
    #[inline(always)]
    fn falls(&self, direction: usize, price: f64x2) -> u64x2 {
        let is_best = (self.neighbours(direction) + price).simd_le(self.ceiling);
        cast::<_, u64x2>(is_best) & u64x2::splat(1 << direction)
    }

    #[inline(always)]
    fn is_free(&self, direction: usize) -> u64x2 {
        cast(self.neighbours(direction).simd_eq(self.neighbours(direction)))
    }
}
