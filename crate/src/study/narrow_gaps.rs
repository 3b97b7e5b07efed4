//! Brings a pattern that lies or spreads too far out within reach of ordinary coordinates.

use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;

use crate::Result;
use crate::base::geometry::Point;
use crate::base::limits::COORDINATE;
use crate::base::memory::Buffer;
use crate::cells::pattern::Pattern;
use crate::cells::pattern::forest::{Forest, Node, Root, SQUARE_LEVEL};

/// Wider gaps are narrowed to this many squares, which nothing crosses in 2²⁴ generations.
const WIDEST_GAP: i64 = 1 << 24;

impl Pattern {
    /// Leaves a pattern that lies within 2⁵² of the origin alone. Moves any other to the origin,
    /// and narrows its vast gaps. Says whether it narrowed any. The cost follows the population.
    pub(super) fn narrow_gaps(&mut self) -> Result<bool> {
        let within = |start: &BigInt, length: &BigUint| {
            start.magnitude() + length < (COORDINATE as u64 / 2).into()
        };
        if self.bounds().is_none_or(|all| within(&all.x, &all.width) && within(&all.y, &all.height))
        {
            return Ok(false);
        }
        let mut squares = Buffer::new();
        list(&self.forest, self.root, [BigInt::ZERO, BigInt::ZERO], &mut squares)?;

        let mut places = Buffer::filled(squares.len(), [0; 2])?;
        let mut narrowed = false;
        for axis in 0..2 {
            let mut order: Vec<_> = (0..squares.len()).collect();
            order.sort_by_key(|&index| &squares[index].0[axis]);
            for pair in order.windows(2) {
                let gap = &squares[pair[1]].0[axis] - &squares[pair[0]].0[axis];
                let gap = gap.to_i64().filter(|&gap| gap <= WIDEST_GAP);
                narrowed |= gap.is_none();
                places[pair[1]][axis] = places[pair[0]][axis] + gap.unwrap_or(WIDEST_GAP);
            }
        }

        let mut placed = Buffer::new();
        for (&[x, y], (_, node)) in places.iter().zip(squares.iter()) {
            placed.push((Point::new(x, y), *node))?;
        }
        let root = self.forest.overlay(Root::default(), &mut placed)?;
        *self = Self::copied_from(&self.forest, root)?;
        Ok(narrowed)
    }
}

/// Lists the squares with live cells under a node, each with its place from the root's corner.
fn list(
    forest: &Forest,
    Root { node, level }: Root,
    place: [BigInt; 2],
    squares: &mut Buffer<([BigInt; 2], Node)>,
) -> Result<()> {
    if level == SQUARE_LEVEL {
        return squares.push((place, node));
    }
    let quadrants = forest.quadrants(node).into_iter().zip(0u8..);
    for (node, index) in quadrants.filter(|(node, _)| !node.is_empty()) {
        let place = [&place[0] * 2 + index % 2, &place[1] * 2 + index / 2];
        list(forest, Root { node, level: level - 1 }, place, squares)?;
    }
    Ok(())
}
