//! A view of cells at any scale, as one *shade* for each texel: 0 if it is empty, and otherwise 1 to
//! 255 by how full it is.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::bit_grid::{BitGrid, low_bits};
use crate::base::geometry::{BigPoint, Point};

/// A texel taller than this is judged by that many rows, unless they are all empty.
const SAMPLED_ROWS: i64 = 4;

/// A rectangle of texels, each of which is one cell or a square of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    /// The top left cell: a multiple of the texel's side.
    pub corner: BigPoint,
    /// A texel is `2^cell_log2` cells wide.
    pub cell_log2: u32,
    pub columns: usize,
    pub rows: usize,
}

impl Viewport {
    /// The corner as seen from `origin`. One too far to say sees nothing of a bounded piece.
    pub fn corner_from(&self, origin: Point) -> Option<Point> {
        let along = |far: &BigInt, near| far.to_i64()?.checked_sub(near);
        let corner = Point::new(along(&self.corner.x, origin.x)?, along(&self.corner.y, origin.y)?);
        (corner.x.unsigned_abs().max(corner.y.unsigned_abs()) < 1 << 60 && self.cell_log2 <= 32)
            .then_some(corner)
    }
}

impl BitGrid {
    /// Writes a shade for each texel, with the grid's corner on the cell `at`.
    pub fn shade(&self, at: Point, viewport: &Viewport, shades: &mut [u8]) {
        shades.fill(0);
        let Some(corner) = viewport.corner_from(at) else { return };
        let side = 1i64 << viewport.cell_log2;
        for (row, shades) in shades.chunks_exact_mut(viewport.columns).enumerate() {
            let top = corner.y + row as i64 * side;
            let rows = top.max(0)..(top + side).min(self.height() as i64);
            for (sample, y) in rows.enumerate() {
                let weight =
                    if (sample as i64) < SAMPLED_ROWS { side.min(SAMPLED_ROWS) * side } else { 0 };
                add_row(self, Point::new(corner.x, y), side, weight, shades);
            }
        }
    }
}

/// Adds one row of cells, each worth `255 / cells` of a shade. With no `cells`, it only makes
/// sure that a texel with something in it is not 0.
fn add_row(grid: &BitGrid, start: Point, side: i64, cells: i64, shades: &mut [u8]) {
    let worth = if cells == 0 { 0 } else { (255 << 16) / cells as u64 + 1 };
    let add = |shade: &mut u8, bits: u64| {
        let gain = ((u64::from(bits.count_ones()) * worth) >> 16) as u8;
        *shade = shade.saturating_add(gain).max(u8::from(bits != 0));
    };
    let end = (start.x + side * shades.len() as i64).min(grid.width() as i64);
    let first = start.x + ((-start.x).max(0) & !63);
    let (step, mask) = (side.min(64) as usize, low_bits(side.min(64) as usize));
    for x in (first..end).step_by(64) {
        let word = grid.word_at(Point::new(x, start.y));
        if word != 0 {
            let texels = &mut shades[((x - start.x) >> side.ilog2()) as usize..];
            for (shade, shift) in texels.iter_mut().zip((0..64).step_by(step)) {
                add(shade, word >> shift & mask);
            }
        }
    }
}
