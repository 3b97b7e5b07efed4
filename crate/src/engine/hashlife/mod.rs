//! HashLife: the plane as a quadtree that remembers the future of each distinct part.

mod jump;
mod room;

use num_bigint::BigUint;

use self::jump::{Jump, ROOM};
use super::block;
use super::kernel::Kernel;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::memory;
use crate::base::memory::caches::{self, Moment};
use crate::cells::pattern::collect::Collection;
use crate::cells::pattern::forest::{Forest, Leaf, Node, Root};

/// Shorter requests do not give the results the reach to pay off.
pub const LEAST_JUMP_LOG2: u32 = 5;
/// A run that lack of memory slows to about a day counts as having run out.
const HOPELESS_COST_LOG2: u64 = 46;
const COUNTING_COST: u64 = 5;
/// What adding or removing one level at the root costs.
const LEVEL_COST: u64 = 100;

/// A jump that has filled the forest this often, at this cost, is forgetting as fast as it learns.
const THRASHING: (u32, u64) = (64, 2_000_000_000);

// The first two of the pinned nodes.
/// The last whole generation.
const ROOT: usize = 0;
/// During a jump, the same with room around it to grow into.
const PADDED: usize = 1;

/// What a leaf's 256 bits mean, and how they step. HashLife knows nothing else of cells.
pub trait LeafRule {
    /// A leaf is `16 >> CELL_LOG2` cells a side, and so a node of level `k` is 2^(k - this).
    const CELL_LOG2: u32;

    /// The leaf at the centre of these four after `generations`, which is at most half a leaf's
    /// side, and what that cost.
    fn centre_after(&mut self, leaves: [&Leaf; 4], generations: u32) -> (Leaf, u64);

    /// Whether odd generations have a rule of their own, and this is one. All the parts of a jump
    /// start an even number of generations after it does, so one answer serves them all.
    fn is_odd(&self) -> bool {
        false
    }
}

impl LeafRule for Kernel {
    const CELL_LOG2: u32 = 0;

    #[inline(always)]
    fn centre_after(&mut self, leaves: [&Leaf; 4], generations: u32) -> (Leaf, u64) {
        (block::centre_after(leaves, generations, self), u64::from(generations) * self.cost())
    }

    #[inline(always)]
    fn is_odd(&self) -> bool {
        Kernel::is_odd(self)
    }
}

#[derive(Debug)]
pub struct HashLife {
    pub forest: Forest,
    /// The nodes in use: [`ROOT`], then what the jump under way needs.
    pinned: Vec<Node>,
    level: u32,
    padded_level: u32,
    /// The longest jump to try next. Jumps start short and double, to show progress early.
    reach_log2: u32,
    /// The jump under way, and what it has taken so far.
    step_log2: Option<u32>,
    spent: u64,
    collections: u32,
    collection: Option<Collection>,
    /// Nodes in the forest when the jump began, or after the last collection.
    older_nodes: usize,
    /// When the forest was last full. A board that has not run since then counts as idle.
    last_full: Moment,
}

impl HashLife {
    pub fn new(forest: Forest, root: Root) -> Self {
        Self {
            forest,
            pinned: vec![root.node],
            level: root.level,
            padded_level: 0,
            reach_log2: 0,
            step_log2: None,
            spent: 0,
            collections: 0,
            collection: None,
            older_nodes: 0,
            last_full: caches::now(),
        }
    }

    pub fn root(&self) -> Root {
        Root { node: self.pinned[ROOT], level: self.level }
    }

    pub fn set_root(&mut self, root: Root) {
        self.abandon();
        self.pinned[ROOT] = root.node;
        self.level = root.level;
    }

    /// Gives up any jump or collection. What a jump had worked out stays in the memos.
    #[inline(never)]
    fn abandon(&mut self) {
        self.step_log2 = None;
        self.collection = None;
        self.pinned.truncate(PADDED);
    }

    pub fn jump_under_way(&self) -> Option<u32> {
        self.step_log2
    }

    /// How many squares have cells, unless that is more than `most`.
    pub fn count_squares(&self, most: usize, budget: &mut Budget) -> Option<usize> {
        let count = self.forest.count_squares(self.root(), most);
        budget.spend(COUNTING_COST * count as u64);
        (count <= most).then_some(count)
    }

    /// Works on the next of the jumps that add up to `remaining`, and returns its length once it
    /// is finished, and until then zero.
    pub fn advance<R: LeafRule>(
        &mut self,
        remaining: &BigUint,
        rule: &mut R,
        budget: &mut Budget,
    ) -> Result<BigUint> {
        if self.root().node.is_empty() {
            return Ok(remaining.clone());
        }
        let lowest = remaining.trailing_zeros().unwrap_or(0) as u32;
        let step_log2 = match self.step_log2 {
            Some(step_log2) if u64::from(step_log2) < remaining.bits() => step_log2,
            _ => lowest.min(self.reach_log2.max(LEAST_JUMP_LOG2 - R::CELL_LOG2)),
        };
        if self.jump(step_log2, rule, budget)? {
            self.reach_log2 = self.reach_log2.max(step_log2 + 1);
            return Ok(BigUint::from(1u32) << step_log2);
        }
        let is_thrashing = self.collections >= THRASHING.0 && self.spent >= THRASHING.1;
        let jumps_log2 = remaining.bits() - u64::from(step_log2);
        if is_thrashing && u64::from(self.spent.ilog2()) + jumps_log2 > HOPELESS_COST_LOG2 {
            return Err(memory::exhausted());
        }
        Ok(BigUint::ZERO)
    }

    /// Works on a jump of 2^`step_log2` generations, and says whether it is finished.
    fn jump<R: LeafRule>(
        &mut self,
        step_log2: u32,
        kernel: &mut R,
        budget: &mut Budget,
    ) -> Result<bool> {
        if self.step_log2.is_some_and(|under_way| under_way != step_log2) {
            self.abandon();
        }
        if !self.make_room(ROOM, budget)? {
            return Ok(false);
        }
        if self.step_log2.is_none() {
            self.begin(step_log2, R::CELL_LOG2, budget)?;
        }
        let (node, level) = (self.pinned[PADDED], self.padded_level);
        self.pinned.truncate(PADDED + 1);
        let (forest, pinned) = (&mut self.forest, &mut self.pinned);
        let mut jump = Jump { forest, kernel, step_log2, spent: 0, allowed: budget.left(), pinned };
        let result = jump.result(node, level);
        budget.spend(jump.spent);
        self.spent += jump.spent;
        result.map_or(Ok(false), |node| self.finish(node).map(|()| true))
    }

    /// Pads the root so that cells moving at the speed of light stay inside its result.
    fn begin(&mut self, step_log2: u32, cell_log2: u32, budget: &mut Budget) -> Result<()> {
        let level = (self.level + 2).max(step_log2 + cell_log2 + 3);
        budget.spend(LEVEL_COST * 2 * u64::from(level - self.level));
        let padded = self.with_room(&mut |life| {
            (life.level..level).try_fold(life.root(), |root, _| life.forest.expanded(root))
        })?;
        self.pinned.push(padded.node);
        self.step_log2 = Some(step_log2);
        self.padded_level = level;
        self.spent = 0;
        self.collections = 0;
        self.older_nodes = self.forest.node_count();
        Ok(())
    }

    fn finish(&mut self, result: Node) -> Result<()> {
        self.abandon();
        self.pinned.push(result);
        let root = self.with_room(&mut |life| {
            life.forest.trimmed(Root { node: life.pinned[PADDED], level: life.padded_level - 1 })
        });
        self.abandon();
        let root = root?;
        self.forest.check_side(root)?;
        self.set_root(root);
        Ok(())
    }

    /// Replaces the root with what `change` makes of it. Fails whole.
    pub fn edit(
        &mut self,
        change: &mut dyn FnMut(&mut Forest, Root) -> Result<Root>,
    ) -> Result<()> {
        self.abandon();
        // An edit may turn order into chaos, which a long jump would be slow to notice.
        self.reach_log2 = 0;
        let root = self.with_room(&mut |life| {
            let root = life.root();
            change(&mut life.forest, root)
        })?;
        self.set_root(root);
        Ok(())
    }
}
