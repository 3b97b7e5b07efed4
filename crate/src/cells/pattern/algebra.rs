//! Patterns as sets of cells: uniting, cutting and turning them without listing any.
//!
//! Each operation visits a pair of nodes once, however often that pair recurs, so its cost follows
//! the size of the trees and not the area that they cover.

use std::hash::Hash;

use hashbrown::HashMap;

use super::Pattern;
use super::forest::{Forest, LEAF_LEVEL, Leaf, Node, Quadrants, Root};
use super::squares::{level_holding, place_of};
use crate::Result;
use crate::base::geometry::{Point, Rect, Symmetry};
use crate::base::memory;
use crate::cells::bit_grid::low_bits;

/// Which cells of two patterns to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keep {
    Either,
    Both,
    OnlyOurs,
    OnlyOne,
}

impl Keep {
    fn of(self, ours: u16, theirs: u16) -> u16 {
        match self {
            Self::Either => ours | theirs,
            Self::Both => ours & theirs,
            Self::OnlyOurs => ours & !theirs,
            Self::OnlyOne => ours ^ theirs,
        }
    }
}

impl Pattern {
    /// Every cell of `area`.
    pub(crate) fn rectangle(area: Rect) -> Result<Self> {
        if area.is_empty() {
            return Ok(Self::default());
        }
        let last = Point::new(area.right() - 1, area.bottom() - 1);
        let level = level_holding(place_of(area.corner())).max(level_holding(place_of(last)));
        let half = 1 << (level - 1);
        let from_corner = Rect { x: area.x + half, y: area.y + half, ..area };
        let mut forest = Forest::default();
        let node = fill(&mut forest, level, from_corner, &mut Memo::default())?;
        Self::adopt(forest, Root { node, level })
    }

    pub(crate) fn combined(self, other: &Self, keep: Keep) -> Result<Self> {
        let Self { mut forest, mut root } = self;
        while root.level < other.root.level {
            root = forest.expanded(root)?;
        }
        let mut quadrants = forest.quadrants(root.node);
        let mut merge = Merge { ours: forest, theirs: other, keep, memo: Memo::default() };
        for (index, quadrant) in quadrants.iter_mut().enumerate() {
            *quadrant = merge.towards_centre(*quadrant, root.level - 1, index)?;
        }
        root.node = merge.ours.branch(quadrants)?;
        Self::adopt(merge.ours, root)
    }

    pub(crate) fn same_as(&self, other: &Self) -> Result<bool> {
        Ok(self.try_clone()?.combined(other, Keep::OnlyOne)?.is_empty())
    }

    /// The cells that lie in `area`.
    pub(crate) fn within(&self, area: Rect) -> Result<Self> {
        Self::rectangle(area)?.combined(self, Keep::Both)
    }

    /// Turned about the origin, which is the top left corner of cell (0, 0).
    pub(crate) fn turned(&self, symmetry: Symmetry) -> Result<Self> {
        let mut forest = Forest::default();
        let node = turn(&mut forest, &self.forest, self.root.node, symmetry, &mut Memo::default())?;
        Self::adopt(forest, Root { node, ..self.root })
    }
}

/// Nodes that have been made already, by what they were made from.
struct Memo<Key>(HashMap<Key, Node>);

impl<Key> Default for Memo<Key> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<Key: Hash + Eq> Memo<Key> {
    fn keep(&mut self, key: Key, node: Node) -> Result<Node> {
        memory::make_room_in(&mut self.0)?;
        self.0.insert(key, node);
        Ok(node)
    }
}

/// The node of `level` that holds the cells of `area`, which is placed from the node's corner.
fn fill(
    forest: &mut Forest,
    level: u32,
    area: Rect,
    memo: &mut Memo<(u32, [i64; 4])>,
) -> Result<Node> {
    let side = 1 << level;
    let Some(area) = area.intersect(Rect::new(0, 0, side, side)) else { return Ok(Node::EMPTY) };
    let key = (level, [area.x, area.y, area.width, area.height]);
    if let Some(&node) = memo.0.get(&key) {
        return Ok(node);
    }
    let node = if level == LEAF_LEVEL {
        let mut rows = Leaf::default();
        let row = low_bits(area.width as usize) << area.x;
        rows[area.y as usize..area.bottom() as usize].fill(row as u16);
        forest.leaf(rows)?
    } else {
        let mut quadrants = Quadrants::default();
        for (quadrant, index) in quadrants.iter_mut().zip(0..) {
            let x = area.x - index % 2 * side / 2;
            let y = area.y - index / 2 * side / 2;
            *quadrant = fill(forest, level - 1, Rect { x, y, ..area }, memo)?;
        }
        forest.branch(quadrants)?
    };
    memo.keep(key, node)
}

/// A copy in `forest` of a node of `source`, turned within its own square.
fn turn(
    forest: &mut Forest,
    source: &Forest,
    node: Node,
    symmetry: Symmetry,
    memo: &mut Memo<Node>,
) -> Result<Node> {
    if node.is_empty() {
        return Ok(node);
    }
    if let Some(&turned) = memo.0.get(&node) {
        return Ok(turned);
    }
    let turned = if node.is_leaf() {
        let mut rows = Leaf::default();
        for (y, &row) in source.rows(node).iter().enumerate() {
            for x in crate::cells::bit_grid::set_bits(row.into()) {
                let (x, y) = symmetry.apply((x, y), (16, 16));
                rows[y] |= 1 << x;
            }
        }
        forest.leaf(rows)?
    } else {
        let mut quadrants = Quadrants::default();
        for (index, quadrant) in source.quadrants(node).into_iter().enumerate() {
            let (x, y) = symmetry.apply((index % 2, index / 2), (2, 2));
            quadrants[x + 2 * y] = turn(forest, source, quadrant, symmetry, memo)?;
        }
        forest.branch(quadrants)?
    };
    memo.keep(node, turned)
}

/// Combines nodes of two forests into the first.
struct Merge<'a> {
    ours: Forest,
    theirs: &'a Pattern,
    keep: Keep,
    memo: Memo<(Node, Node)>,
}

impl Merge<'_> {
    /// Our root may be larger than theirs. Both are centred on the origin, so their quadrant
    /// `index` lies in the inner corner of ours, some levels down.
    fn towards_centre(&mut self, ours: Node, level: u32, index: usize) -> Result<Node> {
        let Pattern { forest, root } = self.theirs;
        if level == root.level - 1 {
            return self.nodes(ours, forest.quadrants(root.node)[index]);
        }
        let mut quadrants = self.ours.quadrants(ours);
        for (position, quadrant) in quadrants.iter_mut().enumerate() {
            *quadrant = if position == 3 - index {
                self.towards_centre(*quadrant, level - 1, index)?
            } else {
                self.nodes(*quadrant, Node::EMPTY)?
            };
        }
        self.ours.branch(quadrants)
    }

    /// Both are of one level.
    fn nodes(&mut self, ours: Node, theirs: Node) -> Result<Node> {
        if theirs.is_empty() {
            return Ok(if self.keep == Keep::Both { Node::EMPTY } else { ours });
        }
        if ours.is_empty() && matches!(self.keep, Keep::Both | Keep::OnlyOurs) {
            return Ok(ours);
        }
        if let Some(&node) = self.memo.0.get(&(ours, theirs)) {
            return Ok(node);
        }
        let node = if theirs.is_leaf() {
            let (our_rows, their_rows) = (self.ours.rows(ours), self.theirs.forest.rows(theirs));
            let rows = std::array::from_fn(|y| self.keep.of(our_rows[y], their_rows[y]));
            self.ours.leaf(rows)?
        } else {
            let mut quadrants = self.ours.quadrants(ours);
            for (ours, theirs) in quadrants.iter_mut().zip(self.theirs.forest.quadrants(theirs)) {
                *ours = self.nodes(*ours, theirs)?;
            }
            self.ours.branch(quadrants)?
        };
        self.memo.keep((ours, theirs), node)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use fastrand::Rng;

    use super::*;
    use crate::cells::pattern::PatternBuilder;
    use crate::cells::pattern::squares::points;

    type Cells = BTreeSet<Point>;

    fn cells(pattern: &Pattern) -> Cells {
        let mut cells = Cells::new();
        let mut add = |at: Point, length| {
            cells.extend(points(Rect::new(at.x, at.y, length as i64, 1)));
            Ok(())
        };
        pattern.for_each_run(&mut add).unwrap();
        cells
    }

    fn any_point(rng: &mut Rng, reach: i64) -> Point {
        Point::new(rng.i64(-reach..reach), rng.i64(-reach..reach))
    }

    /// A crowd near the origin, and sometimes a cell far out.
    fn any_pattern(rng: &mut Rng) -> Pattern {
        let mut builder = PatternBuilder::new();
        for _ in 0..rng.usize(..300) {
            builder.add_run(any_point(rng, 40), rng.u64(1..5)).unwrap();
        }
        if rng.bool() {
            let reach = 1 << rng.u32(1..50);
            builder.add_run(any_point(rng, reach), 1).unwrap();
        }
        builder.finish().unwrap()
    }

    #[test]
    fn trees_combine_and_turn_as_sets_of_cells_do() {
        for seed in 0..100 {
            let rng = &mut Rng::with_seed(seed);
            let (first, second) = (any_pattern(rng), any_pattern(rng));
            let (ours, theirs) = (cells(&first), cells(&second));
            for (keep, want) in [
                (Keep::Either, &ours | &theirs),
                (Keep::Both, &ours & &theirs),
                (Keep::OnlyOurs, &ours - &theirs),
                (Keep::OnlyOne, &ours ^ &theirs),
            ] {
                let got = first.try_clone().unwrap().combined(&second, keep).unwrap();
                assert_eq!(cells(&got), want, "seed {seed}, {keep:?}");
            }

            let area = Rect::spanning(any_point(rng, 70), any_point(rng, 70));
            assert_eq!(cells(&Pattern::rectangle(area).unwrap()), points(area).collect());

            let symmetry = Symmetry::from_bits(rng.u8(..8));
            let turn = |&Point { x, y }: &Point| {
                let (x, y) = if symmetry.transpose { (y, x) } else { (x, y) };
                let flip = |at: i64, flips| if flips { -1 - at } else { at };
                Point::new(flip(x, symmetry.flip_x), flip(y, symmetry.flip_y))
            };
            assert_eq!(cells(&first.turned(symmetry).unwrap()), ours.iter().map(turn).collect());
        }
    }

    #[test]
    fn a_vast_rectangle_is_a_small_tree() {
        let area = Rect::new(-(1 << 50) + 3, 7, (1 << 52) + 1, (1 << 40) + 5);
        let block = Pattern::rectangle(area).unwrap();
        assert_eq!(block.population(), (area.width as u128 * area.height as u128).into());
        assert!(block.bytes() < 1 << 16);
    }
}
