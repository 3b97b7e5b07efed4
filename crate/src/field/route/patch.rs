//! Squares of the board as bits, both by rows and by columns, made when a search first enters them.
//!
//! A patch overlaps its neighbours by a rim of one cell, so it holds all that is around its inner
//! cells. A bit is set where the cell is free, and cells off the board are not.

use super::sparse::Sparse;
use crate::Result;
use crate::base::memory::Buffer;
use crate::field::lattice::Place;
use crate::field::obstacles::Obstacles;

/// With the rim.
pub const SIDE: usize = 64;
const INNER: usize = SIDE - 2;

pub struct Patch {
    pub rows: [u64; SIDE],
    pub columns: [u64; SIDE],
}

pub struct Patches<'a> {
    obstacles: Obstacles<'a>,
    indexes: Sparse<Option<u32>>,
    made: Buffer<Patch>,
}

impl<'a> Patches<'a> {
    pub fn new(obstacles: Obstacles<'a>) -> Self {
        let across = obstacles.layers.width().div_ceil(INNER);
        Self { obstacles, indexes: Sparse::new(across, None), made: Buffer::new() }
    }

    /// The patch of which this is an inner cell, and its place there.
    #[inline]
    pub fn around(&mut self, (x, y): Place) -> Result<(&Patch, Place)> {
        let patch = (x / INNER, y / INNER);
        let index = match self.indexes.get(patch) {
            Some(index) => index as usize,
            None => self.make(patch)?,
        };
        Ok((&self.made[index], (x % INNER + 1, y % INNER + 1)))
    }

    #[cold]
    fn make(&mut self, patch: Place) -> Result<usize> {
        let (left, top) = ((patch.0 * INNER).wrapping_sub(1), (patch.1 * INNER).wrapping_sub(1));
        let rows = std::array::from_fn(|row| self.free_from(left, top.wrapping_add(row)));
        let index = self.made.len();
        self.made.push(Patch { rows, columns: transpose(rows) })?;
        *self.indexes.at(patch)? = Some(index as u32);
        Ok(index)
    }

    /// The 64 cells from this one rightwards. Either coordinate may have wrapped below zero.
    #[inline]
    fn free_from(&self, x: usize, y: usize) -> u64 {
        let grid = &self.obstacles.layers.live;
        let free = |word: usize| {
            if y >= grid.height() || word >= grid.stride() {
                return 0;
            }
            !self.obstacles.word(y * grid.stride() + word) & grid.word_mask(word)
        };
        free(x / 64) >> (x % 64) | free(x.wrapping_add(64) / 64) << 1 << (63 - x % 64)
    }
}

/// Mirrors a square of bits in its diagonal, by swapping ever smaller quarters.
fn transpose(mut square: [u64; SIDE]) -> [u64; SIDE] {
    for half in [32, 16, 8, 4, 2, 1] {
        // Runs of `half` ones and `half` zeros.
        let low_columns = u64::MAX / ((1 << half) + 1);
        for rows in square.chunks_exact_mut(2 * half) {
            let (upper, lower) = rows.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differences = (*upper >> half ^ *lower) & low_columns;
                *upper ^= differences << half;
                *lower ^= differences;
            }
        }
    }
    square
}
