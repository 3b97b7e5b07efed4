//! A tree's population and bounds, at a cost that follows its distinct nodes.

use hashbrown::HashMap;
use num_bigint::{BigInt, BigUint};

use super::forest::{Forest, LEAF_LEVEL, Node, Root};
use crate::Result;
use crate::base::geometry::BigRect;
use crate::base::limits::{Limit, SIDE_LOG2};

/// A density holds a population exactly while that is below this...
const EXACT_POPULATION: f32 = (1 << f32::MANTISSA_DIGITS) as f32;
/// ...and one cell's share is a normal `f32`.
const EXACT_LEVEL: u32 = 60;

type Counts = HashMap<Node, BigUint>;

impl Forest {
    /// The share of a node's cells that live: above zero unless it is empty.
    pub fn density(&self, node: Node) -> f32 {
        if node.is_empty() {
            return 0.0;
        }
        if node.is_leaf() {
            let words: [u64; 4] = bytemuck::cast(*self.rows(node));
            return words.iter().map(|word| word.count_ones()).sum::<u32>() as f32 / 256.0;
        }
        let branch = &self.branches.items()[node.number()];
        if branch.density.get() == 0.0 {
            let mut sum = 0.0;
            for &quadrant in &branch.quadrants {
                sum += self.density(quadrant);
            }
            branch.density.set((sum / 4.0).max(f32::MIN_POSITIVE));
        }
        branch.density.get()
    }

    pub fn population(&self, root: Root) -> BigUint {
        self.count(root.node, root.level, &mut Counts::new())
    }

    fn count(&self, node: Node, level: u32, known: &mut Counts) -> BigUint {
        if node.is_empty() {
            return BigUint::ZERO;
        }
        if level <= EXACT_LEVEL {
            let side = (1u64 << level) as f32;
            let population = self.density(node) * side * side;
            if population < EXACT_POPULATION {
                return BigUint::from(population as u32);
            }
        }
        if let Some(population) = known.get(&node) {
            return population.clone();
        }
        let mut population = BigUint::ZERO;
        for quadrant in self.quadrants(node) {
            population += &self.count(quadrant, level - 1, known);
        }
        known.insert(node, population.clone());
        population
    }

    pub fn bounds(&self, root: Root) -> Option<BigRect> {
        if root.node.is_empty() {
            return None;
        }
        let half = BigUint::from(1u32) << (root.level - 1);
        let span = |axis| {
            let (before, after) = (self.margin(root, axis, 0), self.margin(root, axis, 1));
            let length = &half + &half - &before - &after;
            (BigInt::from(before) - BigInt::from(half.clone()), length)
        };
        let ((x, width), (y, height)) = (span(0), span(1));
        Some(BigRect { x, y, width, height })
    }

    /// How many empty columns (`axis` 0) or rows (1) lie along the root's low (`side` 0) or high
    /// (1) edge. Goes down level by level with the distinct nodes nearest that edge.
    fn margin(&self, root: Root, axis: usize, side: usize) -> BigUint {
        let mut margin = BigUint::ZERO;
        let mut nearest = vec![root.node];
        for level in (LEAF_LEVEL..root.level).rev() {
            let half = |side: usize| {
                let mut nodes = Vec::new();
                for &node in &nearest {
                    let quadrants = self.quadrants(node);
                    let on_side = |&i: &usize| i >> axis & 1 == side && !quadrants[i].is_empty();
                    nodes.extend((0..4).filter(on_side).map(|i| quadrants[i]));
                }
                nodes
            };
            let mut nodes = half(side);
            if nodes.is_empty() {
                margin.set_bit(level.into(), true);
                nodes = half(1 - side);
            }
            let mut seen = Counts::new();
            nodes.retain(|&node| seen.insert(node, BigUint::ZERO).is_none());
            nearest = nodes;
        }
        let mut occupied = 0u16;
        for &leaf in &nearest {
            for (y, &row) in self.rows(leaf).iter().enumerate() {
                occupied |= if axis == 0 { row } else { u16::from(row != 0) << y };
            }
        }
        let rest = if side == 0 { occupied.trailing_zeros() } else { occupied.leading_zeros() };
        margin + BigUint::from(rest)
    }

    /// Refuses a tree whose live cells spread wider than the plane allows.
    pub fn check_side(&self, root: Root) -> Result<()> {
        if u64::from(root.level) <= SIDE_LOG2 {
            return Ok(());
        }
        let most = BigUint::from(1u32) << SIDE_LOG2 as u32;
        Limit::Side.check(self.bounds(root).is_none_or(|b| b.width <= most && b.height <= most))
    }
}
