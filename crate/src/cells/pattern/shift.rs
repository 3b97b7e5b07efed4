//! Moves a tree without listing its cells.

use super::forest::{Forest, Node, Root, SQUARE_LEVEL};
use super::squares::{level_holding, place_of};
use crate::Result;
use crate::base::geometry::Point;

/// The key of all of this forest's memos.
const WINDOW: u32 = 1;

impl Forest {
    /// The tree moved by `by`. The forest must have no memos, and is left with some.
    pub(super) fn shifted(&mut self, mut root: Root, by: Point) -> Result<Root> {
        let offset = Point::new(-by.x, -by.y);
        while root.level < level_holding(place_of(offset)) {
            root = self.expanded(root)?;
        }
        // Once so that the moved cells fit, and once more to have a window of that size to move.
        for _ in 0..2 {
            root = self.expanded(root)?;
        }
        let node = self.window(root.node, root.level, offset, true)?;
        self.trimmed(Root { node, level: root.level - 1 })
    }

    /// The square of half the side whose corner is `offset`, modulo that side, into `node`. In the
    /// root the offset counts from the central square instead.
    fn window(&mut self, node: Node, level: u32, offset: Point, is_root: bool) -> Result<Node> {
        if let Some(window) = self.recall(node, WINDOW) {
            return Ok(window);
        }
        let window = if level == SQUARE_LEVEL {
            self.leaf_window(node, offset)?
        } else {
            let mut quadrants = [Node::EMPTY; 4];
            let skip =
                |offset: i64| (offset >> (level - 2).min(63) & 1) as usize ^ is_root as usize;
            for (i, quadrant) in quadrants.iter_mut().enumerate() {
                let around = self.part(node, skip(offset.x) + i % 2, skip(offset.y) + i / 2)?;
                *quadrant = self.window(around, level - 1, offset, false)?;
            }
            self.branch(quadrants)?
        };
        self.remember(node, WINDOW, window);
        Ok(window)
    }

    /// The branch made of four grandchildren, of which the first is in column `x` and row `y`.
    #[inline(never)]
    fn part(&mut self, node: Node, x: usize, y: usize) -> Result<Node> {
        let children = self.quadrants(node);
        self.branch(std::array::from_fn(|i| {
            let (x, y) = (x + i % 2, y + i / 2);
            self.quadrants(children[x / 2 + y / 2 * 2])[x % 2 + y % 2 * 2]
        }))
    }

    #[inline(never)]
    fn leaf_window(&mut self, node: Node, offset: Point) -> Result<Node> {
        let (square, top) = (self.square(node), (offset.y & 15) as usize);
        self.leaf(std::array::from_fn(|y| (square[top + y] >> (offset.x & 15)) as u16))
    }
}
