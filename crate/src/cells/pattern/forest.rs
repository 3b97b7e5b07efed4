//! Quadtrees that share every repeated part.
//!
//! A node of level `k` is a square of side 2^k: a leaf of 16×16 cells at level 4, and above that
//! a branch of four nodes one level down. Equal squares are one node, so comparing is cheap and a
//! regular pattern takes little room however large it is.

use std::cell::Cell;
use std::num::NonZeroU32;

use super::interner::{Interner, Item, Key, fold};
use crate::Result;

pub const LEAF_LEVEL: u32 = 4;
/// The level of a [`Square`].
pub const SQUARE_LEVEL: u32 = 5;
/// The smallest root whose quadrants are whole squares.
pub const LEAST_ROOT_LEVEL: u32 = 6;

/// 16 rows of 16 cells, lowest bit leftmost.
pub type Leaf = [u16; 16];
/// 32 rows of 32 cells, lowest bit leftmost: the unit in which cells enter and leave a tree.
pub type Square = [u32; 32];
/// North-west, north-east, south-west, south-east: bit 0 of the index is x, and bit 1 is y.
pub type Quadrants = [Node; 4];

/// A number in one of a forest's two tables; the top bit says that it is the leaves'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Node(u32);

impl Node {
    /// The empty square of every level.
    pub const EMPTY: Self = Self(0);
    const LEAF: u32 = 1 << 31;

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline(always)]
    pub fn is_leaf(self) -> bool {
        self.0 & Self::LEAF != 0
    }

    #[inline(always)]
    pub(super) fn number(self) -> usize {
        (self.0 & !Self::LEAF) as usize
    }

    /// A node of the same kind with another number.
    pub(super) fn renumbered(self, number: u32) -> Self {
        if number == 0 { Self::EMPTY } else { Self(self.0 & Self::LEAF | number) }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Branch {
    pub quadrants: Quadrants,
    /// What became of this branch, kept by whoever works on the forest.
    pub memo: Node,
    /// What `memo` is for, such as HashLife's step size, plus one; `None` if there is none.
    pub(super) memo_key: Option<NonZeroU32>,
    /// The share of the cells that live; 0 until someone asks.
    pub(super) density: Cell<f32>,
}

impl Item for Branch {
    type Key = Quadrants;

    #[inline(always)]
    fn key(&self) -> &Quadrants {
        &self.quadrants
    }

    #[inline(always)]
    fn new(quadrants: Quadrants) -> Self {
        Self { quadrants, ..Self::default() }
    }
}

impl Key for Quadrants {
    #[inline(always)]
    fn digest(&self) -> u64 {
        let pair = |low: Node, high: Node| u64::from(low.0) | u64::from(high.0) << 32;
        fold(pair(self[0], self[1]), pair(self[2], self[3]))
    }
}

/// A leaf as it is stored, so that it is compared and hashed a word at a time.
#[derive(Clone, Copy, Debug, Default)]
pub struct LeafWords([u64; 4]);

impl PartialEq for LeafWords {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (0..4).fold(0, |differing, i| differing | self.0[i] ^ other.0[i]) == 0
    }
}

impl Key for LeafWords {
    #[inline(always)]
    fn digest(&self) -> u64 {
        let [a, b, c, d] = self.0;
        fold(fold(a, b).swap_bytes(), fold(c, d).rotate_left(23))
    }
}

/// A node placed with its centre on (0, 0).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Root {
    pub node: Node,
    pub level: u32,
}

impl Default for Root {
    fn default() -> Self {
        Self { node: Node::EMPTY, level: LEAST_ROOT_LEVEL }
    }
}

#[derive(Debug, Default)]
pub struct Forest {
    pub leaves: Interner<LeafWords>,
    pub branches: Interner<Branch>,
}

impl Forest {
    pub fn bytes(&self) -> usize {
        self.leaves.bytes() + self.branches.bytes()
    }

    /// How many nodes there are, whether any root uses them or not.
    pub fn node_count(&self) -> usize {
        self.leaves.items().len() + self.branches.items().len()
    }

    #[inline(always)]
    pub fn quadrants(&self, branch: Node) -> Quadrants {
        self.branches.items().get(branch.0 as usize).map_or([Node::EMPTY; 4], |b| b.quadrants)
    }

    #[inline(always)]
    pub fn rows(&self, leaf: Node) -> &Leaf {
        self.leaves
            .items()
            .get(leaf.number())
            .map_or(&[0; 16], |words| bytemuck::cast_ref(&words.0))
    }

    /// The branch's memo, if it was remembered under this key.
    #[inline(always)]
    pub fn recall(&self, branch: Node, key: u32) -> Option<Node> {
        if branch.is_empty() {
            return Some(Node::EMPTY);
        }
        let branch = &self.branches.items()[branch.0 as usize];
        (branch.memo_key == NonZeroU32::new(key + 1)).then_some(branch.memo)
    }

    #[inline(always)]
    pub fn remember(&mut self, branch: Node, key: u32, memo: Node) {
        let branch = &mut self.branches.items_mut()[branch.0 as usize];
        branch.memo_key = NonZeroU32::new(key + 1);
        branch.memo = memo;
    }

    pub fn forget(&mut self) {
        for branch in self.branches.items_mut() {
            branch.memo_key = None;
            branch.memo = Node::EMPTY;
        }
    }

    /// [`Self::leaf`], where the table is known to have room.
    #[inline(always)]
    pub fn add_leaf(&mut self, rows: Leaf) -> Node {
        let words = LeafWords(bytemuck::cast(rows));
        let empty = words == LeafWords::default();
        if empty { Node::EMPTY } else { Node(Node::LEAF | self.leaves.add(words)) }
    }

    /// [`Self::branch`], where the table is known to have room.
    #[inline(always)]
    pub fn add_branch(&mut self, quadrants: Quadrants) -> Node {
        let empty = quadrants.iter().fold(0, |any, node| any | node.0) == 0;
        if empty { Node::EMPTY } else { Node(self.branches.add(quadrants)) }
    }

    #[inline(never)]
    pub fn leaf(&mut self, rows: Leaf) -> Result<Node> {
        self.leaves.reserve(1)?;
        Ok(self.add_leaf(rows))
    }

    #[inline(never)]
    pub fn branch(&mut self, quadrants: Quadrants) -> Result<Node> {
        self.branches.reserve(1)?;
        Ok(self.add_branch(quadrants))
    }

    /// The four grandchildren that meet at the centre of these quadrants.
    #[inline]
    pub fn inner(&self, quadrants: Quadrants) -> Quadrants {
        std::array::from_fn(|i| self.quadrants(quadrants[i])[3 - i])
    }

    /// The same cells under a root of twice the side.
    pub fn expanded(&mut self, root: Root) -> Result<Root> {
        let mut quadrants = self.quadrants(root.node);
        for (i, quadrant) in quadrants.iter_mut().enumerate() {
            let mut padded = [Node::EMPTY; 4];
            padded[3 - i] = *quadrant;
            *quadrant = self.branch(padded)?;
        }
        Ok(Root { node: self.branch(quadrants)?, level: root.level + 1 })
    }

    /// The same cells under the smallest root that holds them.
    pub fn trimmed(&mut self, mut root: Root) -> Result<Root> {
        while root.level > LEAST_ROOT_LEVEL && self.has_empty_rim(root) {
            let inner = self.inner(self.quadrants(root.node));
            root = Root { node: self.branch(inner)?, level: root.level - 1 };
        }
        Ok(root)
    }

    /// Whether all the live cells are in the central square of half the side.
    pub fn has_empty_rim(&self, root: Root) -> bool {
        let quadrants = self.quadrants(root.node);
        (0..4).all(|i| (0..4).all(|j| j == 3 - i || self.quadrants(quadrants[i])[j].is_empty()))
    }
}
