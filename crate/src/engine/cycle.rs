//! Notices that a finite grid repeats, so that a far jump can skip whole laps.
//!
//! This is Brent's method: compare with one saved grid, and save anew at doubling intervals. The
//! grid comes as slices of words, in any layout in which equal words mean equal cells.

use num_bigint::BigUint;
use num_traits::Zero;

use crate::Result;
use crate::base::memory::Buffer;

/// Generations between looks. The lap found is a multiple of it, which serves as well.
const STRIDE: u64 = 60;
/// Runs at least this long look for a cycle. Shorter ones allocate no copy of the grid.
const LONG_RUN: u64 = 1 << 11;

#[derive(Debug)]
pub struct Cycle {
    saved: Buffer<u64>,
    since_saved: u64,
    next_save: u64,
    lap: Option<u64>,
}

impl Cycle {
    /// Starts watching, if `generations` are enough to be worth it.
    pub fn watch_long_run<'a>(
        cycle: &mut Option<Self>,
        generations: &BigUint,
        cells: impl Iterator<Item = &'a [u64]>,
    ) {
        if cycle.is_none() && *generations >= LONG_RUN.into() {
            let mut new =
                Self { saved: Buffer::new(), since_saved: 0, next_save: STRIDE, lap: None };
            // Without memory for the copy, the run is only slower.
            *cycle = new.save(cells).ok().map(|()| new);
        }
    }

    fn save<'a>(&mut self, mut cells: impl Iterator<Item = &'a [u64]>) -> Result<()> {
        self.saved.clear();
        cells.try_for_each(|words| self.saved.extend_from_slice(words))
    }

    fn has_saved<'a>(&self, mut cells: impl Iterator<Item = &'a [u64]>) -> bool {
        cells.try_fold(&*self.saved, <[u64]>::strip_prefix).is_some_and(<[u64]>::is_empty)
    }

    pub fn is_found(&self) -> bool {
        self.lap.is_some()
    }

    pub fn until_next_look(&self) -> u64 {
        STRIDE - self.since_saved % STRIDE
    }

    /// Takes the grid after `generations` more, which must not pass the next look.
    pub fn observe<'a>(
        &mut self,
        cells: impl Iterator<Item = &'a [u64]> + Clone,
        generations: u64,
    ) {
        self.since_saved += generations;
        if self.lap.is_some() || !self.since_saved.is_multiple_of(STRIDE) {
            return;
        }
        if self.has_saved(cells.clone()) {
            self.lap = Some(self.since_saved);
        } else if self.since_saved == self.next_save {
            // A copy that is cut short equals no later grid, since layers are only ever added.
            let _ = self.save(cells);
            (self.since_saved, self.next_save) = (0, 2 * self.next_save);
        }
    }

    /// The most of `generations` that leaves the grid as it is, if that is any.
    pub fn whole_laps(&self, generations: &BigUint) -> Option<BigUint> {
        Some(generations - generations % self.lap?).filter(|laps| !laps.is_zero())
    }
}
