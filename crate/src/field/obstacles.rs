//! The cells that routes cannot enter.

use crate::cells::layers::{Cell, Layers};

#[derive(Clone, Copy)]
pub struct Obstacles<'a> {
    pub layers: &'a Layers,
    pub live_blocks: bool,
}

impl Obstacles<'_> {
    pub fn block(&self, x: usize, y: usize) -> bool {
        match self.layers.get(x, y) {
            Cell::Wall => true,
            Cell::Live => self.live_blocks,
            _ => false,
        }
    }

    /// The obstacles in one word of the board's bit planes.
    #[inline]
    pub fn word(&self, index: usize) -> u64 {
        let walls = self.layers.walls.as_ref().map_or(0, |walls| walls.words()[index]);
        walls | if self.live_blocks { self.layers.live.words()[index] } else { 0 }
    }

    pub fn count(&self) -> usize {
        (0..self.layers.live.words().len())
            .map(|index| self.word(index).count_ones() as usize)
            .sum()
    }

    /// Whether at least so many squares of four cells are free. Without one, every diagonal cuts a
    /// corner.
    pub fn leave_squares(&self, least: usize) -> bool {
        let (grid, stride) = (&self.layers.live, self.layers.live.stride());
        let free_pairs = |y: usize, index: usize| {
            let at = y * stride + index;
            if index < stride {
                !(self.word(at) | self.word(at - stride)) & grid.word_mask(index)
            } else {
                0
            }
        };
        let mut count = 0;
        (1..grid.height()).any(|y| {
            (0..stride).any(|index| {
                let pairs = free_pairs(y, index);
                let squares = pairs & (pairs >> 1 | free_pairs(y, index + 1) << 63);
                count += squares.count_ones() as usize;
                count >= least
            })
        })
    }

    /// Writes `free` or `blocked` for each cell in row order, four at a time from a table.
    #[inline(never)]
    pub fn spell_out<T: Copy>(&self, cells: &mut [T], free: T, blocked: T) {
        let fours: [[T; 4]; 16] =
            std::array::from_fn(|bits| std::array::from_fn(|i| [free, blocked][bits >> i & 1]));
        for (y, row) in cells.chunks_mut(self.layers.width().max(1)).enumerate() {
            for (index, cells) in row.chunks_mut(64).enumerate() {
                let mut bits = self.word(y * self.layers.live.stride() + index);
                let (groups, rest) = cells.as_chunks_mut();
                for group in groups {
                    *group = fours[bits as usize & 15];
                    bits >>= 4;
                }
                for (cell, mark) in rest.iter_mut().zip(fours[bits as usize & 15]) {
                    *cell = mark;
                }
            }
        }
    }
}
