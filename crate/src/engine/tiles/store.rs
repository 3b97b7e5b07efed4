//! Where tiles are kept: making, linking, waking and recycling them.

use std::cell::Cell;

use super::Tiles;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::geometry::Point;
use crate::base::memory::{self, Buffer};
use crate::cells::bit_grid::set_bits;
use crate::cells::pattern::interner::Interner;
use crate::cells::pattern::marks::Marks;
use crate::engine::block::{BLANK, Block, Reach};

/// The numbers of the 3×3 tiles around one, in row order.
pub type Links = [u32; 9];

const UNCOUNTED: u16 = u16::MAX;
/// What it costs to make a tile, and to consider one for recycling.
const MAKING_COST: u64 = 250;
const SWEEPING_COST: u64 = 60;

/// One generation of every tile. Its buffers all have the same capacity.
#[derive(Debug, Default)]
pub struct Phase {
    pub blocks: Buffer<Block>,
    /// A bit for each tile that must be stepped from this generation.
    pub awake: Buffer<u64>,
    counts: Buffer<Cell<u16>>,
}

impl Phase {
    pub fn is_asleep(&self) -> bool {
        self.awake.iter().all(|&word| word == 0)
    }

    fn is_awake(&self, tile: usize) -> bool {
        self.awake[tile / 64] >> (tile % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn wake(&mut self, tile: usize) {
        self.awake[tile / 64] |= 1 << (tile % 64);
    }

    /// Wakes the tiles within reach, and says whether none was missing. Which those are is hard to
    /// predict, so nothing branches on it.
    #[inline(always)]
    pub fn wake_around(&mut self, links: &Links, reach: Reach) -> bool {
        let awake = &mut self.awake[..];
        for (side, &tile) in links.iter().enumerate() {
            awake[tile as usize / 64] |= u64::from(reach.0 >> side & 1) << (tile % 64);
        }
        let woke_missing = awake[0] & 1 != 0;
        awake[0] &= !1;
        !woke_missing
    }

    /// A tile's population.
    #[inline]
    pub fn count(&self, tile: usize) -> u16 {
        if self.counts[tile].get() == UNCOUNTED {
            let words: &[u64; 16] = bytemuck::cast_ref(&self.blocks[tile]);
            self.counts[tile].set(words.iter().map(|word| word.count_ones()).sum::<u32>() as u16);
        }
        self.counts[tile].get()
    }

    #[inline(always)]
    pub fn forget_count(&mut self, tile: usize) {
        self.counts[tile].set(UNCOUNTED);
    }

    fn grow_to(&mut self, capacity: usize) -> Result<()> {
        self.blocks.grow_to(capacity)?;
        self.counts.grow_to(capacity)?;
        self.awake.grow_to(capacity.div_ceil(64))
    }

    fn extend_to(&mut self, len: usize) -> Result<()> {
        self.blocks.resize(len, BLANK)?;
        self.counts.resize(len, Cell::new(0))?;
        self.awake.resize(len.div_ceil(64), 0)
    }

    fn retain(&mut self, marks: &Marks) {
        marks.compact(&mut self.blocks);
        marks.compact(&mut self.counts);
        for word in 0..self.awake.len() {
            for bit in set_bits(std::mem::take(&mut self.awake[word])) {
                self.wake(marks.rank(word * 64 + bit) as usize);
            }
        }
        self.awake.truncate(self.blocks.len().div_ceil(64));
    }
}

fn beside(place: Point, side: usize) -> Point {
    Point::new(place.x + side as i64 % 3 - 1, place.y + side as i64 / 3 - 1)
}

impl Tiles {
    pub const TILE_BYTES: usize =
        2 * (size_of::<Block>() + 3) + size_of::<Links>() + Interner::<Point>::ITEM_BYTES;

    /// How many tiles there are, blank ones included.
    pub fn count(&self) -> usize {
        self.links.len()
    }

    /// Makes room for `count` more tiles.
    pub fn reserve(&mut self, count: usize) -> Result<()> {
        if self.places.is_full(count) {
            let needed = self.count() + count + 1;
            let roomy = needed.max(2 * self.places.capacity());
            let more = roomy.saturating_sub(self.places.capacity());
            // Idle boards give what they can; if that is too little, less than `roomy` may do.
            memory::make_room(more.saturating_mul(Self::TILE_BYTES).min(memory::limit()));
            let affordable = self.places.capacity() + memory::available() / Self::TILE_BYTES;
            let capacity = roomy.min(affordable);
            if capacity < needed {
                return Err(memory::exhausted());
            }
            self.now.grow_to(capacity)?;
            self.next.grow_to(capacity)?;
            self.links.grow_to(capacity)?;
            self.places.grow_to(capacity)?;
        }
        self.places.reserve(count)
    }

    /// Makes room for one tile's neighbours, by recycling if it can. Tiles may be renumbered.
    #[inline]
    pub(super) fn make_room_to_spread(&mut self, budget: &mut Budget) -> Result<()> {
        if self.places.has_room(8) || self.count() == 0 {
            return Ok(());
        }
        budget.spend(SWEEPING_COST * self.count() as u64);
        self.sweep()?;
        self.reserve(8 + self.count() / 2).or_else(|_| self.reserve(8 + self.count() / 32))
    }

    /// Drops the tiles that are blank and asleep.
    fn sweep(&mut self) -> Result<()> {
        self.places.drop_index();
        let mut marks = Marks::new(self.count())?;
        for tile in 0..self.count() {
            let in_use = |phase: &Phase| phase.is_awake(tile) || phase.count(tile) > 0;
            if in_use(&self.now) || in_use(&self.next) {
                marks.insert(tile);
            }
        }
        marks.tally();
        self.places.retain(&marks);
        self.now.retain(&marks);
        self.next.retain(&marks);
        marks.compact(&mut self.links);
        for link in self.links.as_flattened_mut() {
            *link = marks.rank(*link as usize);
        }
        self.cursor = 0;
        Ok(())
    }

    /// The number of the tile at `place`, made if it is missing. There must be room.
    pub(super) fn tile_at(&mut self, place: Point) -> usize {
        let tile = self.places.add(place) as usize;
        if tile >= self.count() {
            let extended = self.links.resize(tile + 1, [0; 9]);
            let extended = extended.and(self.now.extend_to(tile + 1));
            assert!(extended.and(self.next.extend_to(tile + 1)).is_ok());
            for side in 0..9 {
                let neighbour = self.places.find(&beside(place, side));
                if neighbour != 0 {
                    self.links[tile][side] = neighbour;
                    self.links[neighbour as usize][8 - side] = tile as u32;
                }
            }
        }
        tile
    }

    /// Makes the missing tiles within reach. There must be room.
    pub(super) fn surround(&mut self, tile: usize, reach: Reach) {
        for side in set_bits(reach.0.into()) {
            if self.links[tile][side] == 0 {
                self.tile_at(beside(self.places.items()[tile], side));
            }
        }
    }

    pub(super) fn spread(&mut self, tile: usize, reach: Reach, budget: &mut Budget) {
        self.surround(tile, reach);
        self.next.wake_around(&self.links[tile], reach);
        budget.spend(MAKING_COST);
    }
}
