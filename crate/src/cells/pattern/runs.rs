//! Lists a tree's runs of live cells in row order.
//!
//! The tree is cut into bands, each a row of nodes, and each band into its upper and lower half
//! until the nodes are leaves. Equal neighbours stay one entry, so a long run costs little.

use super::forest::{Forest, LEAF_LEVEL, Node, Root};
use crate::Result;
use crate::base::geometry::Point;
use crate::base::memory::Buffer;

pub type RunVisitor<'a> = dyn FnMut(Point, u64) -> Result<()> + 'a;

/// Copies of one node, side by side from `x` up to `end`.
#[derive(Clone, Copy)]
struct Stretch {
    node: Node,
    x: i64,
    end: i64,
}

fn extend(band: &mut Buffer<Stretch>, node: Node, x: i64, end: i64) -> Result<()> {
    match band.last_mut() {
        _ if node.is_empty() => {}
        Some(last) if last.node == node && last.end == x => last.end = end,
        _ => band.push(Stretch { node, x, end })?,
    }
    Ok(())
}

impl Forest {
    /// The tree's cells must be within the limit on coordinates.
    pub(super) fn for_each_run(&self, root: Root, visit: &mut RunVisitor) -> Result<()> {
        let (quadrants, level) = self.near_quadrants(root);
        let side = 1 << level;
        for (pair, y) in quadrants.chunks(2).zip([-side, 0]) {
            let mut band = Buffer::new();
            extend(&mut band, pair[0], -side, 0)?;
            extend(&mut band, pair[1], 0, side)?;
            self.band_runs(&band, y, level, visit)?;
        }
        Ok(())
    }

    fn band_runs(
        &self,
        band: &[Stretch],
        y: i64,
        level: u32,
        visit: &mut RunVisitor,
    ) -> Result<()> {
        if band.is_empty() {
            return Ok(());
        }
        if level == LEAF_LEVEL {
            return (y..y + 16).try_for_each(|y| self.row_runs(band, y, visit));
        }
        let side = 1 << (level - 1);
        for (first, y) in [(0, y), (2, y + side)] {
            let mut half = Buffer::new();
            for &Stretch { node, mut x, end } in band {
                let quadrants = self.quadrants(node);
                let (west, east) = (quadrants[first], quadrants[first + 1]);
                if west == east {
                    extend(&mut half, west, x, end)?;
                    continue;
                }
                while x < end {
                    extend(&mut half, west, x, x + side)?;
                    extend(&mut half, east, x + side, x + 2 * side)?;
                    x += 2 * side;
                }
            }
            self.band_runs(&half, y, level - 1, visit)?;
        }
        Ok(())
    }

    fn row_runs(&self, leaves: &[Stretch], y: i64, visit: &mut RunVisitor) -> Result<()> {
        let mut open = 0..0;
        // Reports the open run once another starts that does not continue it.
        let mut add = |x: i64, end: i64| {
            let start = if x == open.end { open.start } else { x };
            let closed = std::mem::replace(&mut open, start..end);
            if closed.is_empty() || closed.start == start {
                return Ok(());
            }
            visit(Point::new(closed.start, y), (closed.end - closed.start) as u64)
        };
        for &Stretch { node, x, end } in leaves {
            match self.rows(node)[(y & 15) as usize] {
                0 => {}
                u16::MAX => add(x, end)?,
                row => {
                    for left in (x >> 4..end >> 4).map(|column| column * 16) {
                        let mut rest = u32::from(row);
                        while rest != 0 {
                            let carried = rest + (rest & rest.wrapping_neg());
                            let at = |bits: u32| left + i64::from(bits.trailing_zeros());
                            add(at(rest), at(carried))?;
                            rest &= carried;
                        }
                    }
                }
            }
        }
        add(i64::MAX, i64::MAX)
    }
}
