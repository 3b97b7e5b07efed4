//! Many states in a [`Forest`]: a leaf's sixteen rows are read as the states of 4×4 cells.
//!
//! A node of level `k` is thus 2^(k - 2) cells a side. Leaves this small suit rules that look each
//! cell up, since few of them are distinct. Nothing else about a forest changes, so HashLife and
//! the collector work on it as they are.

use hashbrown::HashMap;
use wide::u8x16;

use crate::Result;
use crate::base::memory;
use crate::cells::coding::{Coding, MOST_LAYERS};
use crate::cells::pattern::Pattern;
use crate::cells::pattern::forest::{Forest, LEAF_LEVEL, LEAST_ROOT_LEVEL, Leaf, Node, Root};

/// How many levels a tree of states has more than a tree of bits of the same cells.
pub const CELL_LOG2: u32 = 2;

/// A node in each layer.
type LayerNodes = [Node; MOST_LAYERS];

/// The cells of one leaf of bits.
type Patch = [[u8; 16]; 16];

/// Adds the tree of the states that `layers` spell, each changed by `state_of` its code.
pub fn join(
    forest: &mut Forest,
    mut layers: Vec<Pattern>,
    state_of: &dyn Fn(u16) -> u8,
) -> Result<Root> {
    let level = layers.iter().map(|layer| layer.root.level).max().unwrap_or(LEAST_ROOT_LEVEL);
    let mut nodes = LayerNodes::default();
    for (layer, node) in layers.iter_mut().zip(&mut nodes) {
        while layer.root.level < level {
            layer.root = layer.forest.expanded(layer.root)?;
        }
        *node = layer.root.node;
    }
    let mut joining = Joining { forest, layers: &layers, state_of, joined: HashMap::new() };
    Ok(Root { node: joining.node(nodes, level)?, level: level + CELL_LOG2 })
}

struct Joining<'a> {
    forest: &'a mut Forest,
    layers: &'a [Pattern],
    state_of: &'a dyn Fn(u16) -> u8,
    joined: HashMap<LayerNodes, Node>,
}

impl Joining<'_> {
    fn node(&mut self, nodes: LayerNodes, level: u32) -> Result<Node> {
        if nodes == LayerNodes::default() {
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
                for (part, layer) in parts.iter_mut().zip(self.layers) {
                    *part = layer.forest.quadrants(*part)[index];
                }
                *quadrant = self.node(parts, level - 1)?;
            }
            self.forest.branch(quadrants)?
        };
        memory::make_room_in(&mut self.joined)?;
        self.joined.insert(nodes, node);
        Ok(node)
    }

    fn patch(&self, leaves: LayerNodes) -> Patch {
        let mut codes = [[0u16; 16]; 16];
        for (bit, (layer, leaf)) in self.layers.iter().zip(leaves).enumerate() {
            for (codes, row) in codes.iter_mut().zip(layer.forest.rows(leaf)) {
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

/// The layers that spell a tree of states.
pub fn split(forest: &Forest, root: Root, coding: Coding) -> Result<Vec<Pattern>> {
    if root.level < LEAST_ROOT_LEVEL + CELL_LOG2 {
        let (mut copy, root) = forest.copy_of(root)?;
        let root = copy.expanded(root)?;
        return split(&copy, root, coding);
    }
    let level = root.level - CELL_LOG2;
    let layers = (0..coding.layers()).map(|_| Forest::default()).collect();
    let mut splitting = Splitting { forest, layers, coding, split: HashMap::new() };
    let nodes = splitting.node(root.node, level)?;
    let layers = splitting.layers.into_iter().zip(nodes);
    layers.map(|(forest, node)| Pattern::adopt(forest, Root { node, level })).collect()
}

struct Splitting<'a> {
    forest: &'a Forest,
    layers: Vec<Forest>,
    coding: Coding,
    split: HashMap<Node, LayerNodes>,
}

impl Splitting<'_> {
    /// `level` is that of the layers' nodes.
    fn node(&mut self, node: Node, level: u32) -> Result<LayerNodes> {
        let mut nodes = LayerNodes::default();
        if node.is_empty() {
            return Ok(nodes);
        }
        if let Some(&nodes) = self.split.get(&node) {
            return Ok(nodes);
        }
        if level == LEAF_LEVEL {
            let rows = self.patch(node).map(u8x16::from_array);
            for (bit, (layer, leaf)) in self.layers.iter_mut().zip(&mut nodes).enumerate() {
                *leaf = layer.leaf(rows.map(|row| self.coding.bits(row, bit)))?;
            }
        } else {
            let mut parts = [LayerNodes::default(); 4];
            for (part, quadrant) in parts.iter_mut().zip(self.forest.quadrants(node)) {
                *part = self.node(quadrant, level - 1)?;
            }
            for (bit, (layer, branch)) in self.layers.iter_mut().zip(&mut nodes).enumerate() {
                *branch = layer.branch(parts.map(|part| part[bit]))?;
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
