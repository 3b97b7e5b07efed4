//! Finds the nodes that are still in use, and drops or leaves behind the rest.

use super::forest::{Branch, Forest, LeafWords, Node, Root};
use super::marks::Marks;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::memory::Buffer;

/// What a surviving node costs to find, and again to move.
const NODE_COST: u64 = 30;
/// This many survivors can be moved within a slice.
const FEW: usize = 1 << 16;

/// What becomes of memos in a collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memos {
    /// A memo keeps its node alive.
    Keep,
    /// A memo lasts only if its node is in use anyway.
    Drop,
}

/// A collection that can be done in slices. Between them the forest may be read, but not changed.
#[derive(Debug)]
pub struct Collection {
    pub memos: Memos,
    leaves: Marks,
    branches: Marks,
    /// Marked branches whose parts may not be: a few for each root and each level.
    unvisited: Vec<Node>,
    /// The survivors from the first `groups_copied` groups of marks.
    copied: (Buffer<LeafWords>, Buffer<Branch>),
    groups_copied: usize,
}

impl Collection {
    pub fn new(forest: &Forest, roots: &[Node], memos: Memos) -> Result<Self> {
        let mut collection = Self {
            memos,
            leaves: Marks::new(forest.leaves.items().len())?,
            branches: Marks::new(forest.branches.items().len())?,
            unvisited: Vec::new(),
            copied: Default::default(),
            groups_copied: 0,
        };
        roots.iter().for_each(|&root| collection.reach(root));
        Ok(collection)
    }

    /// Works on dropping all that `roots` do not reach, and says whether that is done. If so, they
    /// have their new numbers.
    pub fn work(&mut self, forest: &mut Forest, roots: &mut [Node], budget: &mut Budget) -> bool {
        if !self.mark(forest, budget) {
            return false;
        }
        // Closing the gaps in place takes no memory, but cannot be paused.
        let survivors = self.leaves.count() + self.branches.count();
        let in_place = survivors <= FEW || budget.is_unlimited();
        match if in_place { None } else { self.copy(forest, budget).ok() } {
            Some(None) => return false,
            Some(Some(copy)) => *forest = copy,
            None => {
                budget.spend(NODE_COST * survivors as u64);
                forest.leaves.retain(&self.leaves);
                forest.branches.retain(&self.branches);
                forest.branches.items_mut().iter_mut().for_each(|branch| self.relink(branch));
            }
        }
        roots.iter_mut().for_each(|root| *root = self.renumber(*root));
        true
    }

    #[inline(never)]
    fn reach(&mut self, node: Node) {
        if node.is_leaf() {
            self.leaves.insert(node.number());
        } else if self.branches.insert(node.number()) {
            self.unvisited.push(node);
        }
    }

    fn mark(&mut self, forest: &Forest, budget: &mut Budget) -> bool {
        while let Some(node) = self.unvisited.pop() {
            let Branch { quadrants: [a, b, c, d], memo, .. } =
                forest.branches.items()[node.number()];
            for node in [a, b, c, d, if self.memos == Memos::Keep { memo } else { Node::EMPTY }] {
                self.reach(node);
            }
            budget.spend(NODE_COST);
            if budget.is_spent() {
                return false;
            }
        }
        if self.groups_copied == 0 {
            self.leaves.tally();
            self.branches.tally();
        }
        true
    }

    /// Works on a forest of the marked nodes.
    fn copy(&mut self, forest: &Forest, budget: &mut Budget) -> Result<Option<Forest>> {
        let (leaves, branches) = (forest.leaves.items(), forest.branches.items());
        self.copied.0.grow_to(self.leaves.count())?;
        self.copied.1.grow_to(self.branches.count())?;
        while self.groups_copied < self.leaves.groups().max(self.branches.groups()) {
            for &leaf in self.leaves.in_group(self.groups_copied).filter_map(|i| leaves.get(i)) {
                self.copied.0.push(leaf)?;
                budget.spend(NODE_COST);
            }
            for branch in self.branches.in_group(self.groups_copied).filter_map(|i| branches.get(i))
            {
                let mut branch = branch.clone();
                self.relink(&mut branch);
                self.copied.1.push(branch)?;
                budget.spend(NODE_COST);
            }
            self.groups_copied += 1;
            if budget.is_spent() {
                return Ok(None);
            }
        }
        let (leaves, branches) = std::mem::take(&mut self.copied);
        Ok(Some(Forest { leaves: leaves.into(), branches: branches.into() }))
    }

    fn renumber(&self, node: Node) -> Node {
        let marks = if node.is_leaf() { &self.leaves } else { &self.branches };
        node.renumbered(marks.rank(node.number()))
    }

    #[inline(never)]
    fn relink(&self, branch: &mut Branch) {
        for quadrant in &mut branch.quadrants {
            *quadrant = self.renumber(*quadrant);
        }
        let memo = self.renumber(branch.memo);
        if memo.is_empty() && !branch.memo.is_empty() {
            branch.memo_key = None;
        }
        branch.memo = memo;
    }
}

impl Forest {
    /// Starts a collection. Its marks are far smaller than the indices, which it spoils anyway.
    pub fn start_collecting(&mut self, roots: &[Node], memos: Memos) -> Result<Collection> {
        self.leaves.drop_index();
        self.branches.drop_index();
        Collection::new(self, roots, memos)
    }

    /// Drops all that `roots` do not reach, and gives them their new numbers. Fails whole.
    pub fn collect(&mut self, roots: &mut [Node]) -> Result<()> {
        self.start_collecting(roots, Memos::Drop)?.work(self, roots, &mut Budget::unlimited());
        Ok(())
    }

    /// A forest of just this tree, without memos.
    pub fn copy_of(&self, root: Root) -> Result<(Self, Root)> {
        let mut collection = Collection::new(self, &[root.node], Memos::Drop)?;
        collection.mark(self, &mut Budget::unlimited());
        let mut copy = collection.copy(self, &mut Budget::unlimited())?.unwrap_or_default();
        copy.forget();
        Ok((copy, Root { node: collection.renumber(root.node), ..root }))
    }

    /// Gives back all spare memory.
    pub fn shrink(&mut self) {
        self.leaves.shrink();
        self.branches.shrink();
    }
}
