//! The twelve symmetries of the hexagonal grid.
//!
//! A hexagonal rule's cells keep their columns and rows, but each row lies half a cell to the left
//! of the one above. A cell's neighbours are then its four sides, `(-1, -1)` and `(1, 1)`:
//!
//! ```text
//!     (-1,-1) (0,-1)
//!  (-1,0)  (0,0)  (1,0)
//!      (0,1)   (1,1)
//! ```

use super::geometry::Point;

/// A way to lay the grid on itself that keeps cell `(0, 0)` in place: a mirror first, then turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HexSymmetry {
    /// Left to right.
    pub mirror: bool,
    /// Clockwise turns of 60°.
    pub sixths: u8,
}

impl HexSymmetry {
    pub const fn turn(sixths: u8) -> Self {
        Self { mirror: false, sixths }
    }

    pub const fn mirror_and_turn(sixths: u8) -> Self {
        Self { mirror: true, sixths }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..6).flat_map(|sixths| [Self::turn(sixths), Self::mirror_and_turn(sixths)])
    }

    pub fn apply(self, at: Point) -> Point {
        let mirrored = if self.mirror { Point::new(at.y - at.x, at.y) } else { at };
        (0..self.sixths).fold(mirrored, |Point { x, y }, _| Point::new(x - y, x))
    }
}

/// The fewest steps between neighbours that make up `step`.
pub fn hex_distance(step: Point) -> i64 {
    step.x.abs().max(step.y.abs()).max((step.x - step.y).abs())
}
