//! The plane's live cells, as they travel between files and engines.
//!
//! A pattern is a quadtree that shares its repeated parts, and never a list of cells: a few
//! kilobytes can hold 10²⁰ of them. HashLife grows its results in the same kind of `Forest`.

mod algebra;
mod builder;
pub(crate) mod collect;
pub(crate) mod forest;
pub(crate) mod interner;
pub(crate) mod marks;
mod measure;
mod quadtree;
mod runs;
mod shift;
pub(crate) mod squares;
pub(crate) mod state_tree;
#[cfg(test)]
pub(crate) mod tests;

use num_bigint::BigUint;

pub(crate) use self::algebra::Keep;
pub use self::builder::PatternBuilder;
use self::forest::{Forest, Root};
pub use self::quadtree::{Part, PartVisitor, Quadtree};
pub use self::runs::RunVisitor;
use crate::Result;
use crate::base::geometry::{BigRect, Point, Rect};
use crate::cells::bit_grid::BitGrid;

/// A fixed set of live cells. The default is empty.
#[derive(Debug, Default)]
pub struct Pattern {
    /// Holds the root's nodes and no others, without memos.
    pub(crate) forest: Forest,
    pub(crate) root: Root,
}

impl Pattern {
    /// Takes over a forest, and clears out all but this tree.
    pub(crate) fn adopt(mut forest: Forest, root: Root) -> Result<Self> {
        let mut root = forest.trimmed(root)?;
        forest.check_side(root)?;
        forest.forget();
        forest.collect(std::slice::from_mut(&mut root.node))?;
        forest.shrink();
        Ok(Self { forest, root })
    }

    pub(crate) fn copied_from(forest: &Forest, root: Root) -> Result<Self> {
        forest.copy_of(root).map(|(forest, root)| Self { forest, root })
    }

    /// The grid's set cells, with its corner at `corner`.
    pub fn from_grid(grid: &BitGrid, corner: Point) -> Result<Self> {
        let mut forest = Forest::default();
        let root = forest.replace(Root::default(), corner, grid)?;
        Self::adopt(forest, root)
    }

    /// A copy, if there is memory for one.
    pub fn try_clone(&self) -> Result<Self> {
        Self::copied_from(&self.forest, self.root)
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        self.forest.bytes()
    }

    /// Whether no cell lives.
    pub fn is_empty(&self) -> bool {
        self.root.node.is_empty()
    }

    /// How many cells live.
    pub fn population(&self) -> BigUint {
        self.forest.population(self.root)
    }

    /// The smallest rectangle around the live cells, if there are any.
    pub fn bounds(&self) -> Option<BigRect> {
        self.forest.bounds(self.root)
    }

    /// The cells of `area`.
    pub fn to_grid(&self, area: Rect) -> Result<BitGrid> {
        self.forest.extract(self.root, area)
    }

    /// Visits the start and length of each maximal run of live cells, in row order. The cost
    /// follows the runs, not the area.
    pub fn for_each_run(&self, visit: &mut RunVisitor) -> Result<()> {
        self.bounds().map(|bounds| bounds.to_rect()).transpose()?;
        self.forest.for_each_run(self.root, visit)
    }

    /// Visits the nodes that would rebuild this pattern in a [`Quadtree`]; none if it is empty.
    pub fn for_each_part(&self, visit: &mut PartVisitor) -> Result<()> {
        quadtree::list(&self.forest, self.root, visit)
    }

    /// The same cells, moved.
    pub fn translated(&self, by: Point) -> Result<Self> {
        let Self { mut forest, root } = self.try_clone()?;
        let root = forest.shifted(root, by)?;
        Self::adopt(forest, root)
    }
}
