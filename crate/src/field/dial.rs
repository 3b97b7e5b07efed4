//! Dijkstra's algorithm on a bucket queue (Dial's), for any moves, weights and starting values.
//!
//! No step costs less than 1, so cells whose values have the same whole part, or level, cannot
//! improve each other. They may be visited in any order, and even octile values need no heap.
//!
//! A processor cannot guess which neighbours a cell improves, so nothing branches on that. A chunk
//! of cells goes through three stages, each of which writes all its results but counts only the
//! good ones: find the neighbours to lower, lower them, and queue those that changed level.

use std::hint::select_unpredictable;

use super::buckets::{Bands, Buckets, CHUNK, RING, sort_by_window, window_of};
use super::filling::{FARTHEST, Filling, Value, weight_reader};
use super::lattice::{Offsets, block_around};
use crate::Result;
use crate::base::limits::Limit;
use crate::base::memory::Buffer;
use crate::cells::bit_grid::set_bits;

/// An offer is the cell that it is for, shifted by this, and below that its maker's place in a chunk.
const MAKER_BITS: u32 = CHUNK.ilog2();

/// Which cells have values when a search starts.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    /// Only the seeds. Any cell with a value is then due a visit at its level already.
    Seeds,
    /// Others too, which are visited only if they are lowered. The search gives up after visiting
    /// about `budget` cells.
    Patch { budget: usize },
}

impl<T: Value> Filling<'_, T> {
    /// Lowers values outwards from `seeds`, which must include every cell that can lower a
    /// neighbour. Returns false if it gave up, half done.
    pub fn spread(&mut self, seeds: &[u32], start: Start) -> Result<bool> {
        let mut waiting = Buffer::with_capacity(seeds.len())?;
        for &seed in seeds {
            waiting.push((self.values[seed as usize].level(), seed))?;
        }
        sort_by_window(&mut waiting)?;
        let mut search = Dijkstra::new(self, start, i32::MIN)?;
        for &(level, seed) in waiting.iter() {
            search.run(window_of(level))?;
            search.buckets.push(level, seed)?;
        }
        search.finish()
    }

    /// The same from gates, which are at zero and the only cells with values.
    pub fn spread_from_gates(&mut self, gates: &[u32]) -> Result<()> {
        let mut search = Dijkstra::new(self, Start::Seeds, 0)?;
        for gates in gates.chunks(CHUNK) {
            search.batch.make_offers(search.filling, gates);
            search.take_offers()?;
        }
        search.finish().map(drop)
    }
}

/// The offers of a chunk of cells, in two lists: along straight steps, and along diagonals.
struct Batch<T> {
    offsets: [Offsets; 2],
    makers: [T; CHUNK],
    offers: [[u32; 4 * CHUNK]; 2],
    counts: [usize; 2],
}

impl<T: Value> Batch<T> {
    /// Lists at least the offers that would lower a cell. A cell that was lowered after it was
    /// queued has had its visit, and makes none.
    #[inline(never)]
    fn make_offers(&mut self, filling: &Filling<T>, front: &[u32]) {
        let (lattice, values, floor) = (filling.lattice, &*filling.values, filling.marks.floor);
        let (width, diagonal, mut counts) = (lattice.width(), lattice.length(4), [0, 0]);
        let (has_diagonals, mut on_rim) = (lattice.directions() == 8, 0);
        for (maker, &cell) in front.iter().enumerate().take(CHUNK) {
            let at = cell as usize;
            if !lattice.is_inner(at) {
                on_rim |= 1 << maker;
                continue;
            }
            let (here, sides, diagonals) = block_around(values, at, width);
            self.makers[maker] = here;
            let lowers = match filling.weights.map(|weights| block_around(weights, at, width)) {
                Some((_, across, aslant)) => {
                    [here.lowers(sides, across, 1.0), here.lowers(diagonals, aslant, diagonal)]
                }
                None => [here.lowers(sides, [1; 4], 1.0), here.lowers(diagonals, [1; 4], diagonal)],
            };
            let offer = cell << MAKER_BITS | maker as u32;
            counts[0] += self.offsets[0].write(offer, lowers[0], &mut self.offers[0][counts[0]..]);
            if has_diagonals {
                let free = floor.lowers(sides, [0; 4], 1.0);
                let legal = lowers[1] & lattice.exits(free) >> 4;
                counts[1] += self.offsets[1].write(offer, legal, &mut self.offers[1][counts[1]..]);
            }
        }
        self.counts = counts;
        set_bits(on_rim)
            .for_each(|maker| self.offer_all_round(filling, front[maker] as usize, maker));
    }

    #[inline(never)]
    fn offer_all_round(&mut self, filling: &Filling<T>, cell: usize, maker: usize) {
        let around = filling.lattice.around(cell);
        self.makers[maker] = filling.values[cell];
        for direction in set_bits(filling.exits(&around).into()) {
            let (list, count) = (&mut self.offers[direction / 4], &mut self.counts[direction / 4]);
            list[*count] = (around[direction] << MAKER_BITS | maker) as u32;
            *count += 1;
        }
    }
}

struct Dijkstra<'s, 'a, T> {
    filling: &'s mut Filling<'a, T>,
    buckets: Buckets,
    batch: Batch<T>,
    /// The cells that a batch lowered and that need a visit, and their values.
    lowered: [(u32, T); 8 * CHUNK],
    /// Where an offer that is no good gets written.
    declined: T,
    revisits: bool,
    visits_left: usize,
    last_level: i32,
}

impl<'s, 'a, T: Value> Dijkstra<'s, 'a, T> {
    fn new(filling: &'s mut Filling<'a, T>, start: Start, level: i32) -> Result<Self> {
        let (bands, visits_left) = match start {
            Start::Seeds => (Bands::of(filling.lattice), usize::MAX),
            Start::Patch { budget } => (Bands::ONE, budget),
        };
        let offsets = [0, 4].map(|first| Offsets::new(filling.lattice, first, MAKER_BITS));
        let (zero, offers) = (T::from(0), [[0; 4 * CHUNK]; 2]);
        Ok(Self {
            filling,
            buckets: Buckets::new(bands, level)?,
            batch: Batch { offsets, makers: [zero; CHUNK], offers, counts: [0, 0] },
            lowered: [(0, zero); 8 * CHUNK],
            declined: zero,
            revisits: start != Start::Seeds,
            visits_left,
            last_level: level,
        })
    }

    /// Visits the cells that wait before the window `until`.
    #[inline(never)]
    fn run(&mut self, until: i32) -> Result<()> {
        while self.visits_left > 0
            && let Some((level, cells)) = self.buckets.pop(until)
        {
            self.last_level = level;
            self.visits_left = self.visits_left.saturating_sub(cells.len());
            self.batch.make_offers(self.filling, cells);
            self.take_offers()?;
        }
        Ok(())
    }

    /// Lowers cells to the batch's best offers, and queues those that need a visit at a new level.
    #[inline(never)]
    fn take_offers(&mut self) -> Result<()> {
        let (limit, mut count) = (T::of(self.filling.limit.min(FARTHEST)), 0);
        let (values, weight) = (&mut *self.filling.values, weight_reader(self.filling.weights));
        let (batch, revisits) = (&self.batch, self.revisits);
        for (list, offers) in batch.offers.iter().enumerate() {
            let length = self.filling.lattice.length(4 * list);
            for &offer in &offers[..batch.counts[list]] {
                let (cell, maker) = (offer >> MAKER_BITS, offer as usize % CHUNK);
                let new = batch.makers[maker].plus(weight(cell as usize), length);
                if new <= limit {
                    let value = &mut values[cell as usize];
                    let old = *value;
                    *select_unpredictable(new < old, value, &mut self.declined) = new;
                    self.lowered[count % (8 * CHUNK)] = (cell, new);
                    count += usize::from(new < if revisits { old } else { old.floor() });
                }
            }
        }
        self.lowered[..count]
            .iter()
            .try_for_each(|&(cell, new)| self.buckets.push(new.level(), cell))
    }

    /// Runs to the end. Fails if a room within the limit is left unreached because its value would
    /// be too large.
    fn finish(&mut self) -> Result<bool> {
        self.run(i32::MAX)?;
        let filling = &*self.filling;
        let missed = |cell: usize| {
            filling.values[cell] == filling.marks.unreached
                && filling.best_offer(cell) <= filling.limit.min(f64::MAX)
        };
        let finished = self.visits_left > 0;
        let came_near = f64::from(self.last_level) + RING as f64 > FARTHEST;
        Limit::Distance.check(!(finished && came_near && (0..filling.values.len()).any(missed)))?;
        Ok(finished)
    }
}
