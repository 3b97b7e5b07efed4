//! Many states in a [`Forest`]: a leaf's sixteen rows are read as the states of 4×4 cells.
//!
//! A node of level `k` is thus 2^(k - 2) cells a side. Leaves this small suit rules that look each
//! cell up, since few of them are distinct. Nothing else about a forest changes, so HashLife and
//! the collector work on it as they are.

use hashbrown::HashMap;
use wide::u8x16;

use super::coding::{Coding, MOST_PLANES};
use crate::pattern::Pattern;
use crate::pattern::forest::{Forest, LEAF_LEVEL, LEAST_ROOT_LEVEL, Leaf, Node, Root};
use crate::{Result, memory};

/// How many levels a tree of states has more than a tree of bits of the same cells.
pub const CELL_LOG2: u32 = 2;

/// A node in each plane.
type Stacked = [Node; MOST_PLANES];

/// The cells of one leaf of bits.
type Patch = [[u8; 16]; 16];

/// Adds the tree of the states that `planes` spell, each changed by `state_of` its code.
pub fn join(
    forest: &mut Forest,
    mut planes: Vec<Pattern>,
    state_of: &dyn Fn(u16) -> u8,
) -> Result<Root> {
    let level = planes.iter().map(|plane| plane.root.level).max().unwrap_or(LEAST_ROOT_LEVEL);
    let mut nodes = Stacked::default();
    for (plane, node) in planes.iter_mut().zip(&mut nodes) {
        while plane.root.level < level {
            plane.root = plane.forest.expanded(plane.root)?;
        }
        *node = plane.root.node;
    }
    let mut joining = Joining { forest, planes: &planes, state_of, joined: HashMap::new() };
    Ok(Root { node: joining.node(nodes, level)?, level: level + CELL_LOG2 })
}

struct Joining<'a> {
    forest: &'a mut Forest,
    planes: &'a [Pattern],
    state_of: &'a dyn Fn(u16) -> u8,
    joined: HashMap<Stacked, Node>,
}

impl Joining<'_> {
    fn node(&mut self, nodes: Stacked, level: u32) -> Result<Node> {
        if nodes == Stacked::default() {
            return Ok(Node::EMPTY);
        }
        if let Some(&node) = self.joined.get(&nodes) {
            return Ok(node);
        }
        let node = if level == LEAF_LEVEL {
            let patch = self.patch(nodes);
            self.plant(&patch, 0, 0, 16)?
        } else {
            let mut quadrants = [Node::EMPTY; 4];
            for (index, quadrant) in quadrants.iter_mut().enumerate() {
                let mut parts = nodes;
                for (part, plane) in parts.iter_mut().zip(self.planes) {
                    *part = plane.forest.quadrants(*part)[index];
                }
                *quadrant = self.node(parts, level - 1)?;
            }
            self.forest.branch(quadrants)?
        };
        memory::make_room_in(&mut self.joined)?;
        self.joined.insert(nodes, node);
        Ok(node)
    }

    fn patch(&self, leaves: Stacked) -> Patch {
        let mut codes = [[0u16; 16]; 16];
        for (bit, (plane, leaf)) in self.planes.iter().zip(leaves).enumerate() {
            for (codes, row) in codes.iter_mut().zip(plane.forest.rows(leaf)) {
                for (x, code) in codes.iter_mut().enumerate() {
                    *code |= (row >> x & 1) << bit;
                }
            }
        }
        codes.map(|row| row.map(|code| if code == 0 { 0 } else { (self.state_of)(code) }))
    }

    /// The node of the square of `side` cells at `(x, y)` in the patch.
    fn plant(&mut self, patch: &Patch, x: usize, y: usize, side: usize) -> Result<Node> {
        if side == 4 {
            return self.forest.leaf(std::array::from_fn(|i| patch[y + i / 4][x + i % 4].into()));
        }
        let half = side / 2;
        let mut quadrants = [Node::EMPTY; 4];
        for (index, quadrant) in quadrants.iter_mut().enumerate() {
            *quadrant = self.plant(patch, x + index % 2 * half, y + index / 2 * half, half)?;
        }
        self.forest.branch(quadrants)
    }
}

/// The planes that spell a tree of states.
pub fn split(forest: &Forest, root: Root, coding: Coding) -> Result<Vec<Pattern>> {
    if root.level < LEAST_ROOT_LEVEL + CELL_LOG2 {
        let (mut copy, root) = forest.copy_of(root)?;
        let root = copy.expanded(root)?;
        return split(&copy, root, coding);
    }
    let level = root.level - CELL_LOG2;
    let planes = (0..coding.planes()).map(|_| Forest::default()).collect();
    let mut splitting = Splitting { forest, planes, coding, split: HashMap::new() };
    let nodes = splitting.node(root.node, level)?;
    let planes = splitting.planes.into_iter().zip(nodes);
    planes.map(|(forest, node)| Pattern::adopt(forest, Root { node, level })).collect()
}

struct Splitting<'a> {
    forest: &'a Forest,
    planes: Vec<Forest>,
    coding: Coding,
    split: HashMap<Node, Stacked>,
}

impl Splitting<'_> {
    /// `level` is that of the planes' nodes.
    fn node(&mut self, node: Node, level: u32) -> Result<Stacked> {
        let mut nodes = Stacked::default();
        if node.is_empty() {
            return Ok(nodes);
        }
        if let Some(&nodes) = self.split.get(&node) {
            return Ok(nodes);
        }
        if level == LEAF_LEVEL {
            let rows = self.patch(node).map(u8x16::from_array);
            for (bit, (plane, leaf)) in self.planes.iter_mut().zip(&mut nodes).enumerate() {
                *leaf = plane.leaf(rows.map(|row| self.coding.bits(row, bit)))?;
            }
        } else {
            let mut parts = [Stacked::default(); 4];
            for (part, quadrant) in parts.iter_mut().zip(self.forest.quadrants(node)) {
                *part = self.node(quadrant, level - 1)?;
            }
            for (bit, (plane, branch)) in self.planes.iter_mut().zip(&mut nodes).enumerate() {
                *branch = plane.branch(parts.map(|part| part[bit]))?;
            }
        }
        memory::make_room_in(&mut self.split)?;
        self.split.insert(node, nodes);
        Ok(nodes)
    }

    fn patch(&self, node: Node) -> Patch {
        let mut patch = Patch::default();
        for (outer, square) in self.forest.quadrants(node).into_iter().enumerate() {
            for (inner, leaf) in self.forest.quadrants(square).into_iter().enumerate() {
                let x = outer % 2 * 8 + inner % 2 * 4;
                let y = outer / 2 * 8 + inner / 2 * 4;
                for (row, states) in patch[y..].iter_mut().zip(rows_of(self.forest.rows(leaf))) {
                    row[x..x + 4].copy_from_slice(&states);
                }
            }
        }
        patch
    }
}

#[inline]
pub fn rows_of(leaf: &Leaf) -> [[u8; 4]; 4] {
    bytemuck::cast(leaf.map(|state| state as u8))
}

/// The planes of the same cells under another coding, and whether any cell's state changed.
pub fn recode(planes: Vec<Pattern>, from: Coding, to: Coding) -> Result<(Vec<Pattern>, bool)> {
    let changed = std::cell::Cell::new(false);
    let state_of = |code| {
        let state = from.decode(code);
        changed.set(changed.get() || state > to.last_state());
        to.adopt(state, from)
    };
    let mut forest = Forest::default();
    let root = join(&mut forest, planes, &state_of)?;
    Ok((split(&forest, root, to)?, changed.get()))
}
