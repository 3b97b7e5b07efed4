//! A queue of cells by whole-numbered level, which hands them out in an order kind to the cache.
//!
//! Level by level, a search would go round its whole front for each step that it advances, and on
//! a large board every cell would miss the cache. So levels are grouped in windows of 64, and
//! within a window one band of rows goes through all its levels before the next band starts.
//!
//! The bands slide up by two rows a level, which is faster than anything travels. Whatever can
//! affect a cell or its neighbours is therefore in the same band or an earlier one, and the search
//! finds just what it would in strict order.
//!
//! ```text
//!          rows →
//! level 0  0 0 0 0 0 0 1 1 1 1 1 1 2 2
//! level 1  0 0 0 0 1 1 1 1 1 1 2 2 2 2
//! level 2  0 0 1 1 1 1 1 1 2 2 2 2 2 2
//! ```
//!
//! There is a bucket for each level and band. A bucket is a chain of chunks from one shared pool,
//! so memory follows the cells that wait, and a chunk that was just read is the next to be written.

use super::Lattice;
use crate::Result;
use crate::base::memory::Buffer;
use crate::cells::topology::Joins;

const WINDOW: usize = 64;
/// The levels in the ring of buckets: more than a window and the dearest step, which is 255 √2.
pub const RING: usize = 512;
/// A chunk's first slot links to the end of the chunk before it, or to the next free chunk.
pub const CHUNK: usize = 64;

const BAND_ROWS: usize = 128;
const MOST_BANDS: usize = 64;

pub fn window_of(level: i32) -> i32 {
    level >> WINDOW.ilog2()
}

/// Puts pairs of a level and a cell in the order of their windows, by a radix sort.
#[inline(never)]
pub fn sort_by_window(waiting: &mut Buffer<(i32, u32)>) -> Result<()> {
    let windows = waiting.iter().map(|&(level, _)| window_of(level));
    let (Some(first), Some(last)) = (windows.clone().min(), windows.max()) else { return Ok(()) };
    for shift in (0..32).step_by(8).take_while(|shift| (last - first) >> shift > 0) {
        let digit = |level: i32| usize::from(((window_of(level) - first) >> shift) as u8);
        let (unsorted, mut ends) = (waiting.try_clone()?, [0; 256]);
        unsorted.iter().for_each(|&(level, _)| ends[digit(level)] += 1);
        (1..256).for_each(|digit| ends[digit] += ends[digit - 1]);
        for &pair in unsorted.iter().rev() {
            ends[digit(pair.0)] -= 1;
            waiting[ends[digit(pair.0)]] = pair;
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
pub struct Bands {
    count: usize,
    cells_log2: u32,
    /// How many cells the bands slide by with each level.
    slide: u32,
    /// A torus is folded here, so that its first and last rows are in one band.
    last_cell: u32,
}

impl Bands {
    /// For a search that stays in a small area.
    pub const ONE: Self = Self { count: 1, cells_log2: 31, slide: 0, last_cell: u32::MAX };

    pub fn of(lattice: Lattice) -> Self {
        let (width, cells) = (lattice.width(), lattice.cells());
        // A twisted edge may lead from any band to any other.
        if lattice.height() <= 2 * BAND_ROWS || width == 0 || !lattice.joins().is_plain() {
            return Self::ONE;
        }
        let cells_log2 = (BAND_ROWS * width).max(cells / MOST_BANDS).ilog2();
        Self {
            count: ((cells + 2 * width * WINDOW) >> cells_log2) + 1,
            cells_log2,
            slide: 2 * width as u32,
            last_cell: if lattice.joins() != Joins::Dead { cells as u32 - 1 } else { u32::MAX },
        }
    }

    /// The band of a cell, this many levels into a window.
    #[inline]
    fn holding(&self, cell: u32, levels: usize) -> usize {
        ((cell.min(self.last_cell - cell) + self.slide * levels as u32) >> self.cells_log2) as usize
    }
}

pub struct Buckets {
    bands: Bands,
    /// The window and the band that are being emptied.
    window: i32,
    band: usize,
    /// A word for each band and window, with a bit for each level whose bucket is not empty.
    occupied: Buffer<u64>,
    /// For each of those bits, where the bucket's newest chunk ends; zero if it is empty.
    ends: Buffer<u32>,
    pool: Buffer<u32>,
    chunks_in_use: usize,
    /// Just past the link of the first free chunk; zero if there is none.
    free: u32,
}

impl Buckets {
    /// An empty queue for levels from `level` up.
    pub fn new(bands: Bands, level: i32) -> Result<Self> {
        Ok(Self {
            bands,
            window: window_of(level),
            band: 0,
            occupied: Buffer::filled(bands.count * RING / WINDOW, 0)?,
            ends: Buffer::filled(bands.count * RING, 0)?,
            pool: Buffer::new(),
            chunks_in_use: 0,
            free: 0,
        })
    }

    #[inline]
    fn bucket(&self, level: i32, cell: u32) -> usize {
        self.bands.holding(cell, level as usize % WINDOW) * RING + level as usize % RING
    }

    /// Adds a neighbour of a cell that was just popped, at a higher level; or, between windows,
    /// any cell.
    #[inline(always)]
    pub fn push(&mut self, level: i32, cell: u32) -> Result<()> {
        let bucket = self.bucket(level, cell);
        let end = self.make_room(bucket)?;
        self.ends[bucket] = end as u32 + 1;
        self.pool[end] = cell;
        Ok(())
    }

    /// The same for many cells of one level, most of which are in the band of the one before.
    pub fn push_all(&mut self, level: i32, mut cells: &[u32]) -> Result<()> {
        let (bands, levels) = (self.bands, level as usize % WINDOW);
        while let Some(&first) = cells.first() {
            let (bucket, band) = (self.bucket(level, first), bands.holding(first, levels));
            let end = self.make_room(bucket)?;
            let count = (self.pool[end..end.next_multiple_of(CHUNK)].iter_mut().zip(cells))
                .take_while(|&(_, &cell)| bands.holding(cell, levels) == band)
                .map(|(slot, &cell)| *slot = cell)
                .count();
            self.ends[bucket] = (end + count) as u32;
            cells = &cells[count..];
        }
        Ok(())
    }

    /// The place for a bucket's next cell, which the caller must fill.
    #[inline(always)]
    fn make_room(&mut self, bucket: usize) -> Result<usize> {
        let end = self.ends[bucket] as usize;
        if end.is_multiple_of(CHUNK) { self.add_chunk(bucket) } else { Ok(end) }
    }

    #[inline(never)]
    fn add_chunk(&mut self, bucket: usize) -> Result<usize> {
        if self.free == 0 {
            self.pool.resize(self.pool.len() + CHUNK, 0)?;
            self.free = (self.pool.len() - CHUNK + 1) as u32;
        }
        let link = self.free as usize - 1;
        self.free = std::mem::replace(&mut self.pool[link], self.ends[bucket]);
        self.occupied[bucket / WINDOW] |= 1 << (bucket % WINDOW);
        self.chunks_in_use += 1;
        Ok(link + 1)
    }

    /// The next few cells and their level. With none left before the window `until`, the queue
    /// moves on to that window.
    #[inline]
    pub fn pop(&mut self, until: i32) -> Option<(i32, &[u32])> {
        while self.chunks_in_use > 0 && self.window < until {
            let word = self.band * (RING / WINDOW) + self.window as usize % (RING / WINDOW);
            if self.occupied[word] != 0 {
                let bit = self.occupied[word].trailing_zeros() as usize;
                return Some((self.window * WINDOW as i32 + bit as i32, self.take(word, bit)));
            }
            self.band += 1;
            if self.band == self.bands.count {
                (self.window, self.band) = (self.window + 1, 0);
            }
        }
        (self.window, self.band) = (until, 0);
        None
    }

    /// Frees a bucket's newest chunk, and returns the cells that were in it.
    #[inline]
    fn take(&mut self, word: usize, bit: usize) -> &[u32] {
        let end = self.ends[word * WINDOW + bit] as usize;
        let link = (end - 1) / CHUNK * CHUNK;
        let older = std::mem::replace(&mut self.pool[link], self.free);
        self.ends[word * WINDOW + bit] = older;
        self.occupied[word] ^= u64::from(older == 0) << bit;
        self.free = link as u32 + 1;
        self.chunks_in_use -= 1;
        &self.pool[link + 1..end]
    }
}
