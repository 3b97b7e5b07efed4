//! Notices that a bounded board repeats, so that a far jump can skip whole laps.
//!
//! This is Brent's method: compare with one saved board, and save anew at doubling intervals.

use num_bigint::BigUint;
use num_traits::Zero;

use crate::Result;
use crate::grid::BitGrid;
use crate::memory::Buffer;

/// Generations between looks. The lap found is a multiple of it, which serves as well.
const STRIDE: u64 = 60;

#[derive(Debug)]
pub struct Cycle {
    saved: Buffer<u64>,
    since_saved: u64,
    next_save: u64,
    lap: Option<u64>,
}

impl Cycle {
    pub fn new(live: &BitGrid) -> Result<Self> {
        Self::of_words(live.words())
    }

    /// For cells in any layout in which equal words mean equal cells.
    pub fn of_words(cells: &[u64]) -> Result<Self> {
        Ok(Self { saved: Buffer::from_slice(cells)?, since_saved: 0, next_save: STRIDE, lap: None })
    }

    pub fn is_found(&self) -> bool {
        self.lap.is_some()
    }

    pub fn until_next_look(&self) -> u64 {
        STRIDE - self.since_saved % STRIDE
    }

    /// Takes the board after `generations` more, which must not pass the next look.
    pub fn observe(&mut self, live: &BitGrid, generations: u64) {
        self.observe_words(live.words(), generations);
    }

    pub fn observe_words(&mut self, cells: &[u64], generations: u64) {
        self.since_saved += generations;
        if self.lap.is_some() || !self.since_saved.is_multiple_of(STRIDE) {
            return;
        }
        if *cells == *self.saved {
            self.lap = Some(self.since_saved);
        } else if self.since_saved == self.next_save {
            self.saved.copy_from_slice(cells);
            (self.since_saved, self.next_save) = (0, 2 * self.next_save);
        }
    }

    /// The most of `generations` that leaves the board as it is, if that is any.
    pub fn whole_laps(&self, generations: &BigUint) -> Option<BigUint> {
        Some(generations - generations % self.lap?).filter(|laps| !laps.is_zero())
    }
}
