//! The recursion at the heart of HashLife.
//!
//! The *result* of a node of level `k` is its central square of level `k - 1` after 2^`step`
//! generations, or after 2^(k - 2) if that is fewer: the most that nothing outside can affect.
//! Each result is kept as its node's memo, so it is worked out once however often the node recurs.
//!
//! To pause, the recursion unwinds and pins the nodes it was holding. To resume, it starts again
//! from the top, and their memos lead it straight back down to where it was.

use super::LeafRule;
use crate::cells::pattern::forest::{Forest, Node, Quadrants, SQUARE_LEVEL};

/// More nodes of either kind than are added between two checks for room, even by padding the root.
pub const ROOM: usize = 32;
/// What the result of a node costs, besides those of its parts and besides the kernel.
const BRANCH_COST: u64 = 250;
/// The same once the forest has outgrown the processor's nearer caches.
const DISTANT_BRANCH_COST: u64 = 550;
const NEAR_BRANCHES: usize = 1 << 16;
const SQUARE_COST: u64 = 50;

pub struct Jump<'a, R> {
    pub forest: &'a mut Forest,
    pub kernel: &'a mut R,
    pub step_log2: u32,
    /// Work done, in units of a budget. The jump pauses once it passes `allowed`.
    pub spent: u64,
    pub allowed: u64,
    /// What a paused jump still needs: a few dozen nodes for each level.
    pub pinned: &'a mut Vec<Node>,
}

impl<R: LeafRule> Jump<'_, R> {
    fn generations_log2(&self, level: u32) -> u32 {
        self.step_log2.min(level - 2 - R::CELL_LOG2)
    }

    /// The node's result, or `None` if work or room ran out first.
    #[inline(always)]
    pub fn result(&mut self, node: Node, level: u32) -> Option<Node> {
        let step_log2 = self.generations_log2(level);
        let key = 2 * step_log2 + u32::from(self.kernel.is_odd());
        if let Some(result) = self.forest.recall(node, key) {
            return Some(result);
        }
        let result = if level == SQUARE_LEVEL {
            self.square_after(self.forest.quadrants(node), 1 << step_log2)
        } else {
            self.branch_result(node, level)?
        };
        self.forest.remember(node, key, result);
        Some(result)
    }

    #[inline(never)]
    fn square_after(&mut self, leaves: Quadrants, generations: u32) -> Node {
        let rows = |i: usize| self.forest.rows(leaves[i]);
        let (centre, cost) =
            self.kernel.centre_after([rows(0), rows(1), rows(2), rows(3)], generations);
        self.spent += SQUARE_COST + cost;
        self.forest.add_leaf(centre)
    }

    #[inline(always)]
    fn has_room(&self) -> bool {
        self.forest.branches.has_room(ROOM) && self.forest.leaves.has_room(ROOM)
    }

    /// Nine overlapping squares of half the side give nine centres, which regroup as four squares,
    /// whose results are the quadrants of this one. At full speed both rounds take time; in a
    /// shorter step only the second does.
    #[inline(never)]
    fn branch_result(&mut self, node: Node, level: u32) -> Option<Node> {
        let (mut nine, mut centres) = ([Node::EMPTY; 9], [Node::EMPTY; 9]);
        let (mut four, mut quadrants) = ([Node::EMPTY; 4], [Node::EMPTY; 4]);
        'unpaused: {
            if self.spent > self.allowed || !self.has_room() {
                return None;
            }
            if self.step_log2 < level - 2 - R::CELL_LOG2 {
                self.still_centres(node, level, &mut centres);
            } else {
                self.nine_parts(node, &mut nine);
                for (&part, centre) in nine.iter().zip(&mut centres) {
                    let Some(result) = self.result(part, level - 1) else { break 'unpaused };
                    *centre = result;
                }
            }
            if !self.has_room() {
                break 'unpaused;
            }
            self.four_parts(&centres, &mut four);
            for (&part, quadrant) in four.iter().zip(&mut quadrants) {
                let Some(result) = self.result(part, level - 1) else { break 'unpaused };
                *quadrant = result;
            }
            if self.has_room() {
                let near = self.forest.branches.items().len() < NEAR_BRANCHES;
                self.spent += if near { BRANCH_COST } else { DISTANT_BRANCH_COST };
                return Some(self.forest.add_branch(quadrants));
            }
        }
        self.pin([&nine, &centres, &four, &quadrants]);
        None
    }

    #[cold]
    fn pin(&mut self, lists: [&[Node]; 4]) {
        for nodes in lists {
            self.pinned.extend_from_slice(nodes);
        }
    }

    /// The quadrants of the nine overlapping squares, in row order.
    #[inline(always)]
    fn overlapping(&self, [nw, ne, sw, se]: Quadrants) -> [Quadrants; 9] {
        let of = |node| self.forest.quadrants(node);
        let (nw, ne, sw, se) = (of(nw), of(ne), of(sw), of(se));
        let across = |west: Quadrants, east: Quadrants| [west[1], east[0], west[3], east[2]];
        let down = |north: Quadrants, south: Quadrants| [north[2], north[3], south[0], south[1]];
        let (north, south) = (across(nw, ne), across(sw, se));
        [nw, north, ne, down(nw, sw), down(north, south), down(ne, se), sw, south, se]
    }

    #[inline(never)]
    fn nine_parts(&mut self, node: Node, nine: &mut [Node; 9]) {
        let quadrants @ [nw, ne, sw, se] = self.forest.quadrants(node);
        let [_, n, _, w, middle, e, _, s, _] = self.overlapping(quadrants);
        let forest = &mut *self.forest;
        let (n, w, middle) =
            (forest.add_branch(n), forest.add_branch(w), forest.add_branch(middle));
        *nine = [nw, n, ne, w, middle, forest.add_branch(e), sw, forest.add_branch(s), se];
    }

    #[inline(never)]
    fn still_centres(&mut self, node: Node, level: u32, centres: &mut [Node; 9]) {
        for (part, centre) in self.overlapping(self.forest.quadrants(node)).iter().zip(centres) {
            *centre = if level - 1 > SQUARE_LEVEL {
                self.forest.add_branch(self.forest.inner(*part))
            } else if *part == [Node::EMPTY; 4] {
                Node::EMPTY
            } else {
                self.square_after(*part, 0)
            };
        }
    }

    #[inline(never)]
    fn four_parts(&mut self, centres: &[Node; 9], four: &mut Quadrants) {
        let [nw, n, ne, w, middle, e, sw, s, se] = *centres;
        *four = [
            self.forest.add_branch([nw, n, w, middle]),
            self.forest.add_branch([n, ne, middle, e]),
            self.forest.add_branch([w, middle, sw, s]),
            self.forest.add_branch([middle, e, s, se]),
        ];
    }
}
