//! A pattern as a numbered list of nodes with 8×8 leaves, which is how files hold a quadtree.

use super::forest::{Forest, LEAF_LEVEL, LEAST_ROOT_LEVEL, Leaf, Node, Root, SQUARE_LEVEL};
use super::interner::{Interner, Key, fold};
use super::{Pattern, PatternBuilder};
use crate::base::geometry::Point;
use crate::base::limits::{Limit, SIDE_LOG2};
use crate::base::memory::Buffer;
use crate::{Error, Result};

const PART_LEAF_LEVEL: u32 = 3;

/// One node of the list. Nodes are numbered from 1, and 0 is the empty square of every level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// 8×8 cells, which is level 3: cell `(x, y)` is bit `8 * y + x`.
    Leaf(u64),
    /// A square of side 2^`level`. Its quadrants are earlier nodes one level down, in the order
    /// north-west, north-east, south-west, south-east.
    Branch { level: u32, quadrants: [u32; 4] },
}

/// Builds a pattern node by node. The last is the root, centred on (0, 0).
#[derive(Debug, Default)]
pub struct Quadtree {
    forest: Forest,
    parts: Buffer<Built>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Built {
    level: u32,
    /// For a part too small to be a node of the forest.
    bits: u64,
    node: Node,
}

impl Quadtree {
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the next node. Quadrants that do not fit it are an error.
    pub fn push(&mut self, part: Part) -> Result<()> {
        let built = match part {
            Part::Leaf(bits) => Built { level: PART_LEAF_LEVEL, bits, node: Node::EMPTY },
            Part::Branch { level, quadrants } => {
                Limit::Side.check(u64::from(level) <= SIDE_LOG2)?;
                if level < LEAF_LEVEL {
                    return Err(Error::invalid("A node with quadrants has level 4 or more."));
                }
                let mut parts = [Built::default(); 4];
                for (part, number) in parts.iter_mut().zip(quadrants).filter(|(_, n)| *n != 0) {
                    *part = self.quadrant(number, level - 1)?;
                }
                let node = if level == LEAF_LEVEL {
                    self.forest.leaf(join(parts.map(|part| part.bits)))?
                } else {
                    self.forest.branch(parts.map(|part| part.node))?
                };
                Built { level, bits: 0, node }
            }
        };
        self.parts.push(built)
    }

    fn quadrant(&self, number: u32, level: u32) -> Result<Built> {
        match self.parts.get(number as usize - 1) {
            Some(&part) if part.level == level => Ok(part),
            Some(_) => Err(Error::invalid(format!("Node {number} is not of level {level}."))),
            None => Err(Error::invalid(format!("Node {number} is used before it is defined."))),
        }
    }

    pub fn finish(self) -> Result<Pattern> {
        let Some(&Built { level, bits, node }) = self.parts.last() else {
            return Ok(Pattern::default());
        };
        if level >= LEAST_ROOT_LEVEL {
            return Pattern::adopt(self.forest, Root { node, level });
        }
        let mut cells = PatternBuilder::new();
        let half = 1 << (level - 1);
        for y in 0..2 * half {
            let row = match level {
                SQUARE_LEVEL => self.forest.square(node)[y].into(),
                LEAF_LEVEL => self.forest.rows(node)[y].into(),
                _ => bits.to_le_bytes()[y].into(),
            };
            cells.add_bits(Point::new(-(half as i64), y as i64 - half as i64), row)?;
        }
        cells.finish()
    }
}

fn join(quarters: [u64; 4]) -> Leaf {
    let row = |quarter: usize, y: usize| quarters[y / 8 * 2 + quarter].to_le_bytes()[y % 8];
    std::array::from_fn(|y| u16::from_le_bytes([row(0, y), row(1, y)]))
}

fn quarter(leaf: &Leaf, i: usize) -> u64 {
    u64::from_le_bytes(std::array::from_fn(|y| leaf[i / 2 * 8 + y].to_le_bytes()[i % 2]))
}

impl Key for u64 {
    fn digest(&self) -> u64 {
        fold(*self, 0)
    }
}

pub type PartVisitor<'a> = dyn FnMut(Part) -> Result<()> + 'a;

/// Lists each distinct node once, after its quadrants.
struct Listing<'a, 'v> {
    forest: &'a Forest,
    visit: &'a mut PartVisitor<'v>,
    listed: u32,
    quarters: Interner<u64>,
    /// Numbers in the list, by number in `quarters`, among the leaves and among the branches.
    numbers: [Buffer<u32>; 3],
}

pub(super) fn list(forest: &Forest, root: Root, visit: &mut PartVisitor) -> Result<()> {
    let numbers = [
        Buffer::filled(1, 0)?,
        Buffer::filled(forest.leaves.items().len(), 0)?,
        Buffer::filled(forest.branches.items().len(), 0)?,
    ];
    let mut listing = Listing { forest, visit, listed: 0, quarters: Interner::default(), numbers };
    listing.node(root.node, root.level).map(drop)
}

impl Listing<'_, '_> {
    fn emit(&mut self, part: Part) -> Result<u32> {
        (self.visit)(part)?;
        self.listed += 1;
        Ok(self.listed)
    }

    #[inline(never)]
    fn quarter(&mut self, leaf: Node, i: usize) -> Result<u32> {
        let bits = quarter(self.forest.rows(leaf), i);
        if bits == 0 {
            return Ok(0);
        }
        self.quarters.reserve(1)?;
        let index = self.quarters.add(bits) as usize;
        if index == self.numbers[0].len() {
            let number = self.emit(Part::Leaf(bits))?;
            self.numbers[0].push(number)?;
        }
        Ok(self.numbers[0][index])
    }

    fn node(&mut self, node: Node, level: u32) -> Result<u32> {
        if node.is_empty() {
            return Ok(0);
        }
        let kind = if node.is_leaf() { 1 } else { 2 };
        if self.numbers[kind][node.number()] == 0 {
            let mut quadrants = [0; 4];
            for (i, number) in quadrants.iter_mut().enumerate() {
                *number = if node.is_leaf() {
                    self.quarter(node, i)?
                } else {
                    self.node(self.forest.quadrants(node)[i], level - 1)?
                };
            }
            self.numbers[kind][node.number()] = self.emit(Part::Branch { level, quadrants })?;
        }
        Ok(self.numbers[kind][node.number()])
    }
}
