//! Numbers distinct items in the order they first appear.

use super::marks::Marks;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::geometry::Point;
use crate::base::memory::{self, Buffer};

/// A slot of the index holds an item's number in these bits, and part of its hash in the rest.
const NUMBER: u32 = (1 << 26) - 1;
const SLOTS_PER_ITEM: usize = 2;
const LEAST_CAPACITY: usize = 32;
/// Items moved or indexed, or cache lines of slots cleared, between looks at the budget.
const BATCH: usize = 4096;
const BATCH_COST: u64 = 25 * BATCH as u64;
/// An arena with more items than this takes too long to move at one go.
const LARGE: usize = 16 * BATCH;

pub trait Item: Clone + Default {
    /// The part of the item that makes it distinct.
    type Key: Key;
    fn key(&self) -> &Self::Key;
    fn new(key: Self::Key) -> Self;
}

pub trait Key: Copy + Default + PartialEq {
    /// The key's bits, folded with [`fold`].
    fn digest(&self) -> u64;
}

impl<K: Key> Item for K {
    type Key = K;

    fn key(&self) -> &K {
        self
    }

    fn new(key: K) -> K {
        key
    }
}

impl Key for Point {
    fn digest(&self) -> u64 {
        fold(self.x as u64, self.y as u64)
    }
}

#[inline(always)]
pub fn fold(a: u64, b: u64) -> u64 {
    a.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29) ^ b.wrapping_mul(0xC2B2_AE3D_27D4_EB4F)
}

/// An arena of items, and an open-addressed index into it.
///
/// Items stay in order of arrival, so those used together lie together, and growing changes no
/// number. Number 0 is a default item that is never looked up. The index is disposable: it is
/// rebuilt, in slices if need be, when something is next added.
#[derive(Debug, Default)]
pub struct Interner<T> {
    items: Buffer<T>,
    /// A larger arena, while the items are being copied to it.
    next_items: Buffer<T>,
    slots: Buffer<u32>,
    /// Items below this number are in the index, as are all once it is ready.
    indexed: usize,
    /// The capacity if the index is ready, otherwise 0.
    ready_for: usize,
}

impl<T: Item> From<Buffer<T>> for Interner<T> {
    fn from(items: Buffer<T>) -> Self {
        Self { items, ..Self::default() }
    }
}

impl<T: Item> Interner<T> {
    /// The bytes that one more item of capacity takes.
    pub const ITEM_BYTES: usize = size_of::<T>() + SLOTS_PER_ITEM * size_of::<u32>();

    /// All items by number. Empty until something is added.
    #[inline(always)]
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// The caller leaves the keys as they are, unless it has just called [`Self::retain`].
    #[inline(always)]
    pub fn items_mut(&mut self) -> &mut [T] {
        &mut self.items
    }

    pub fn capacity(&self) -> usize {
        self.items.capacity().max(self.next_items.capacity())
    }

    pub fn bytes(&self) -> usize {
        self.items.bytes() + self.next_items.bytes() + self.slots.bytes()
    }

    /// Whether `count` calls of [`Self::add`] may follow.
    #[inline(always)]
    pub fn has_room(&self, count: usize) -> bool {
        self.items.len() + count <= self.ready_for
    }

    /// Whether the next `count` items need more capacity, rather than just the index.
    pub fn is_full(&self, count: usize) -> bool {
        self.items.len().max(1) + count > self.capacity()
    }

    /// Makes [`Self::has_room`] true.
    #[inline]
    pub fn reserve(&mut self, count: usize) -> Result<()> {
        if self.has_room(count) { Ok(()) } else { self.make_room(count) }
    }

    #[cold]
    fn make_room(&mut self, count: usize) -> Result<()> {
        if self.is_full(count) {
            let needed = self.items.len() + count + 1;
            self.grow_to(needed.max(self.capacity() * 2).max(LEAST_CAPACITY))
                .or_else(|_| self.grow_to(needed + needed / 8))?;
        }
        self.reindex(&mut Budget::unlimited())
    }

    /// Raises the capacity, which drops the index.
    #[inline(never)]
    pub fn grow_to(&mut self, capacity: usize) -> Result<()> {
        let extra = capacity.saturating_mul(Self::ITEM_BYTES).saturating_sub(self.bytes());
        if capacity > NUMBER as usize || !memory::make_room(extra) {
            return Err(memory::exhausted());
        }
        self.drop_index();
        let roomy = capacity as u64 * size_of::<T>() as u64 <= memory::available() as u64;
        let in_slices = roomy && self.items.len() > LARGE;
        if in_slices { &mut self.next_items } else { &mut self.items }.grow_to(capacity)
    }

    /// Works on the index until it is ready or the budget is spent.
    pub fn reindex(&mut self, budget: &mut Budget) -> Result<()> {
        if self.items.is_empty() {
            self.items.push(T::default())?;
        }
        let slots = self.capacity() * SLOTS_PER_ITEM;
        while self.ready_for == 0 {
            if self.next_items.capacity() > 0 {
                let rest = &self.items[self.next_items.len()..];
                self.next_items.extend_from_slice(&rest[..rest.len().min(BATCH)])?;
                if rest.len() <= BATCH {
                    self.items = std::mem::take(&mut self.next_items);
                }
            } else if self.slots.len() < slots {
                self.slots.grow_to(slots)?;
                self.slots.resize(slots.min(self.slots.len() + 16 * BATCH), 0)?;
            } else {
                let end = self.items.len().min(self.indexed + BATCH);
                for number in self.indexed.max(1)..end {
                    let (mut slot, tag) = self.home(self.items[number].key());
                    while self.slots[slot] != 0 {
                        slot = self.after(slot);
                    }
                    self.slots[slot] = tag | number as u32;
                }
                self.indexed = end;
                self.ready_for = if end == self.items.len() { self.capacity() } else { 0 };
            }
            budget.spend(BATCH_COST.min(25 * self.capacity() as u64));
            if budget.is_spent() {
                break;
            }
        }
        Ok(())
    }

    #[inline(never)]
    pub fn drop_index(&mut self) {
        self.next_items = Buffer::new();
        (self.slots, self.indexed, self.ready_for) = (Buffer::new(), 0, 0);
    }

    /// Where the search for a key starts, and the tag its slot bears.
    #[inline(always)]
    fn home(&self, key: &T::Key) -> (usize, u32) {
        let digest = key.digest();
        let hash = (digest ^ digest >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        ((((hash >> 32) * self.slots.len() as u64) >> 32) as usize, hash as u32 & !NUMBER)
    }

    #[inline(always)]
    fn after(&self, slot: usize) -> usize {
        if slot + 1 == self.slots.len() { 0 } else { slot + 1 }
    }

    /// The key's number, or else the vacant slot for it and its tag.
    #[inline(always)]
    fn search(&self, key: &T::Key) -> std::result::Result<u32, (usize, u32)> {
        let (mut slot, tag) = self.home(key);
        loop {
            let entry = self.slots[slot];
            if entry == 0 {
                return Err((slot, tag));
            }
            let number = entry ^ tag;
            if number <= NUMBER && self.items[number as usize].key() == key {
                return Ok(number);
            }
            slot = self.after(slot);
        }
    }

    /// The key's number, or 0.
    pub fn find(&self, key: &T::Key) -> u32 {
        if self.ready_for > 0 {
            return self.search(key).unwrap_or(0);
        }
        (1..self.items.len()).find(|&number| self.items[number].key() == key).unwrap_or(0) as u32
    }

    /// The key's number, which is the next one if the key is new. There must be room.
    #[inline(always)]
    pub fn add(&mut self, key: T::Key) -> u32 {
        debug_assert!(self.has_room(1));
        self.search(&key).unwrap_or_else(|(slot, tag)| {
            let number = self.items.len() as u32;
            assert!(self.items.push(T::new(key)).is_ok());
            self.slots[slot] = tag | number;
            number
        })
    }

    /// Keeps the marked items, which take their ranks as numbers.
    pub fn retain(&mut self, marks: &Marks) {
        marks.compact(&mut self.items);
        self.drop_index();
    }

    /// Gives back the index and all spare capacity.
    pub fn shrink(&mut self) {
        self.drop_index();
        self.items.shrink_to_fit();
    }
}
