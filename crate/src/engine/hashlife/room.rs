//! Decides between growing the forest and collecting its garbage.
//!
//! Old results only save time, so they may take no more than half of the memory that is otherwise
//! free. Only nodes that are in use may take the rest. The results of idle boards go before this
//! one's own; boards that run side by side leave each other's alone while they can.

use super::HashLife;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::memory::{self, caches};
use crate::cells::pattern::collect::Memos;
use crate::cells::pattern::forest::Root;
use crate::cells::pattern::interner::{Interner, Item};

/// A smaller forest is never worth collecting while there is memory.
const SMALL_BYTES: usize = 32 << 20;
/// Idle boards leave a running one at least this much, or a quarter of the limit.
const LEAST_FREE_BYTES: usize = 2 * SMALL_BYTES;

/// How much of a table's capacity must be free for work to go on, as a divisor.
const COMFORTABLE: usize = 2;
const TIGHT: usize = 8;

impl HashLife {
    /// Works towards room for `count` more nodes of each kind, and says whether there is.
    pub fn make_room(&mut self, count: usize, budget: &mut Budget) -> Result<bool> {
        let full = self.forest.leaves.is_full(count) || self.forest.branches.is_full(count);
        if (full || self.collection.is_some()) && !self.relieve(count, budget)? {
            return Ok(false);
        }
        self.forest.leaves.reindex(budget)?;
        self.forest.branches.reindex(budget)?;
        Ok(self.forest.leaves.has_room(count) && self.forest.branches.has_room(count))
    }

    /// Works towards capacity in both tables, and says whether they have it.
    fn relieve(&mut self, count: usize, budget: &mut Budget) -> Result<bool> {
        if self.collection.is_none() {
            let idle_since = std::mem::replace(&mut self.last_full, caches::now());
            // Doubling must stay within the fair share.
            let wanted = self
                .forest
                .bytes()
                .saturating_mul(3)
                .max(LEAST_FREE_BYTES.min(memory::limit() / 4));
            caches::release_until(idle_since, &mut || wanted <= memory::available());

            // A run of many short jumps leaves garbage that it would otherwise pile up for ever.
            let (nodes, bytes) = (self.forest.node_count(), self.forest.bytes());
            let hungry = bytes < SMALL_BYTES || nodes - self.older_nodes.min(nodes) > nodes / 32;
            if hungry && self.grow(count, TIGHT, self.fair_share()) {
                return Ok(true);
            }
            self.collection = Some(self.forest.start_collecting(&self.pinned, Memos::Keep)?);
            self.collections += 1;
        }
        while let Some(collection) = &mut self.collection {
            if !collection.work(&mut self.forest, &mut self.pinned, budget) {
                return Ok(false);
            }
            let memos = collection.memos;
            self.collection = None;
            self.older_nodes = self.forest.node_count();
            if self.grow(count, COMFORTABLE, self.fair_share()) {
                return Ok(true);
            }
            if memos == Memos::Keep {
                self.collection = Some(self.forest.start_collecting(&self.pinned, Memos::Drop)?);
            }
        }
        // One table may be hoarding what the other lacks.
        self.forest.shrink();
        let enough = self.grow(count, COMFORTABLE, self.fair_share())
            || self.grow(count, COMFORTABLE, memory::available())
            || caches::release_until(caches::now(), &mut || {
                self.grow(count, TIGHT, memory::available())
            });
        if enough { Ok(true) } else { Err(memory::exhausted()) }
    }

    /// The bytes that may still be taken for old results.
    fn fair_share(&self) -> usize {
        memory::available().saturating_sub(self.forest.bytes()) / 2
    }

    /// Leaves a `1 / divisor` of each table free after `count` more nodes, if that takes at most `bytes` more.
    #[inline(never)]
    fn grow(&mut self, count: usize, divisor: usize, bytes: usize) -> bool {
        let (leaves, branches) = (&mut self.forest.leaves, &mut self.forest.branches);
        let plan = |doubling| {
            (wanted(leaves, count, divisor, doubling), wanted(branches, count, divisor, doubling))
        };
        let affordable =
            |(leaf, branch): &(Growth, Growth)| leaf.bytes + branch.bytes <= bytes as u64;
        [true, false]
            .map(plan)
            .into_iter()
            .find(affordable)
            .is_some_and(|(leaf, branch)| leaf.apply(leaves).and(branch.apply(branches)).is_ok())
    }

    /// Gives back all but the current generation.
    pub fn trim(&mut self) {
        self.abandon();
        self.squeeze();
    }

    /// Gives back all but the current generation and what a jump under way has pinned.
    pub fn squeeze(&mut self) {
        self.collection = None;
        // Without the memory to collect, there is still spare capacity to give back.
        self.forest.collect(&mut self.pinned).ok();
        self.forest.shrink();
        self.older_nodes = self.forest.node_count();
    }

    /// Makes a root, on a second try without garbage if memory runs out.
    pub(super) fn with_room(
        &mut self,
        make: &mut dyn FnMut(&mut Self) -> Result<Root>,
    ) -> Result<Root> {
        make(self).or_else(|_| {
            self.squeeze();
            make(self)
        })
    }
}

struct Growth {
    capacity: usize,
    /// Beyond what the table holds now, its index included.
    bytes: u64,
}

fn wanted<T: Item>(table: &Interner<T>, count: usize, divisor: usize, doubling: bool) -> Growth {
    let used = table.items().len() + 2 * count;
    let capacity = match used + used / (divisor - 1) {
        needed if needed <= table.capacity() => table.capacity(),
        needed if doubling => needed.max(2 * table.capacity()),
        needed => needed,
    };
    let bytes = capacity as u64 * Interner::<T>::ITEM_BYTES as u64;
    let needs_nothing = capacity == table.capacity();
    Growth { capacity, bytes: if needs_nothing { 0 } else { bytes - table.bytes() as u64 } }
}

impl Growth {
    fn apply<T: Item>(&self, table: &mut Interner<T>) -> Result<()> {
        if self.capacity > table.capacity() { table.grow_to(self.capacity) } else { Ok(()) }
    }
}
