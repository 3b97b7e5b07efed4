//! A view of the plane at any scale, as one density a texel.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::tiles::Tiles;
use crate::base::geometry::{BigPoint, Point, Rect};
use crate::cells::bit_grid::low_bits;
use crate::cells::pattern::Pattern;
use crate::cells::pattern::forest::{Forest, Node, Root, SQUARE_LEVEL, Square};
use crate::cells::pattern::squares::{NEAR, NEAR_LEVEL};
use crate::cells::shade::Viewport;

/// A node up to this many levels above a texel is placed with machine integers.
const NARROW_LEVELS: u32 = 40;

/// Texels in row order, each a square of 2^`cell_log2` cells a side.
pub struct Canvas<'a> {
    texels: &'a mut [u8],
    width: usize,
    height: usize,
    cell_log2: u32,
}

/// 0 for no cells at all, and otherwise 1 to 255.
fn shade_of(density: f32) -> u8 {
    if density == 0.0 { 0 } else { 1 + (density * 254.0) as u8 }
}

impl Pattern {
    /// As [`Plane::shade`](super::Plane::shade).
    pub fn shade(&self, viewport: &Viewport, shades: &mut [u8]) {
        Canvas::blank(viewport, shades).tree(&self.forest, self.root, &viewport.corner);
    }
}

impl<'a> Canvas<'a> {
    pub fn blank(viewport: &Viewport, texels: &'a mut [u8]) -> Self {
        texels.fill(0);
        Self {
            texels,
            width: viewport.columns,
            height: viewport.rows,
            cell_log2: viewport.cell_log2,
        }
    }

    fn rect(&self) -> Rect {
        Rect::new(0, 0, self.width as i64, self.height as i64)
    }

    fn index(&self, at: Point) -> Option<usize> {
        self.rect().contains(at).then(|| at.y as usize * self.width + at.x as usize)
    }

    /// Draws a square that is larger than a texel, with its corner on texel `at`.
    fn square(&mut self, square: &Square, at: Point) {
        let (side, texels) = (1 << self.cell_log2, 32 >> self.cell_log2);
        let Some(seen) = Rect::new(at.x, at.y, texels, texels).intersect(self.rect()) else {
            return;
        };
        let (mask, share) = (low_bits(side) as u32, 1.0 / (side * side) as f32);
        for y in seen.y..seen.bottom() {
            let rows = &square[(y - at.y) as usize * side..][..side];
            let line = &mut self.texels[y as usize * self.width + seen.x as usize..];
            let first = (seen.x - at.x) as usize * side;
            let mut rest = rows.iter().fold(0, |all, row| all | row) >> first << first;
            while rest != 0 {
                let left = rest.trailing_zeros() as usize & !(side - 1);
                let x = (left - first) >> self.cell_log2;
                if x >= seen.width as usize {
                    break;
                }
                let count: u32 = rows.iter().map(|row| (row >> left & mask).count_ones()).sum();
                line[x] = shade_of(count as f32 * share);
                rest &= !(mask << left);
            }
        }
    }

    pub fn tree(&mut self, forest: &Forest, root: Root, corner: &BigPoint) {
        // Far above the texels, the few nodes in view are placed with big integers.
        let (mut level, half) = (root.level - 1, BigInt::from(1) << (root.level - 1));
        let origin = BigPoint { x: -&corner.x - &half, y: -&corner.y - &half };
        let mut in_view = self.quadrants_in_view(forest, &[(root.node, origin)], level);
        while level > self.cell_log2 + NARROW_LEVELS {
            level -= 1;
            in_view = self.quadrants_in_view(forest, &in_view, level);
        }
        for (node, at) in in_view {
            let texel = |cells: BigInt| (cells >> self.cell_log2).to_i64().unwrap_or(i64::MAX);
            let at = Point::new(texel(at.x), texel(at.y));
            self.node(forest, node, level, at);
        }
    }

    /// Those quadrants, of `level`, that show. Corners are in cells from the canvas's.
    fn quadrants_in_view(
        &self,
        forest: &Forest,
        parents: &[(Node, BigPoint)],
        level: u32,
    ) -> Vec<(Node, BigPoint)> {
        let side = BigInt::from(1) << level;
        let shows = |start: &BigInt, texels: usize| {
            start + &side > BigInt::ZERO && *start < BigInt::from(texels) << self.cell_log2
        };
        let mut in_view = Vec::new();
        for (parent, at) in parents {
            for (i, node) in forest.quadrants(*parent).into_iter().enumerate() {
                let moved = |start: &BigInt, far| if far { start + &side } else { start.clone() };
                let at = BigPoint { x: moved(&at.x, i % 2 == 1), y: moved(&at.y, i / 2 == 1) };
                if !node.is_empty() && shows(&at.x, self.width) && shows(&at.y, self.height) {
                    in_view.push((node, at));
                }
            }
        }
        in_view
    }

    fn node(&mut self, forest: &Forest, node: Node, level: u32, at: Point) {
        if level <= self.cell_log2 {
            // Only a quadrant of the root can be smaller than its texel, and it is alone there.
            let smaller = (1u64 << (2 * (self.cell_log2 - level).min(16))) as f32;
            if let Some(index) = self.index(at) {
                self.texels[index] = shade_of(forest.density(node) / smaller).max(1);
            }
        } else if level == SQUARE_LEVEL {
            self.square(&forest.square(node), at);
        } else {
            let side = 1 << (level - 1 - self.cell_log2);
            for (quadrant, i) in forest.quadrants(node).into_iter().zip(0..) {
                let part = Rect::new(at.x + i % 2 * side, at.y + i / 2 * side, side, side);
                if !quadrant.is_empty() && part.intersect(self.rect()).is_some() {
                    self.node(forest, quadrant, level - 1, part.corner());
                }
            }
        }
    }

    pub fn tiles(&mut self, tiles: &Tiles, corner: &BigPoint) {
        // Coarser texels than this divide the tiles no differently.
        let cell_log2 = self.cell_log2.min(NEAR_LEVEL);
        let texel = |cells: &BigInt| {
            (cells >> self.cell_log2).to_i64().filter(|t| t.unsigned_abs() < 1 << 61)
        };
        let (Some(left), Some(top)) = (texel(&corner.x), texel(&corner.y)) else { return };
        let texel_of = |x: i64, y: i64| Point::new(x >> cell_log2, y >> cell_log2);
        let near =
            Rect::spanning(texel_of(NEAR.x, NEAR.y), texel_of(NEAR.right() - 1, NEAR.bottom() - 1));
        let Some(seen) = near.intersect(Rect { x: left, y: top, ..self.rect() }) else { return };
        let [x, y, width, height] =
            [seen.x, seen.y, seen.width, seen.height].map(|n| n << cell_log2);
        let area = Rect::new(x, y, width, height);
        let corner_of = |place: Point| {
            let at = texel_of(place.x << SQUARE_LEVEL, place.y << SQUARE_LEVEL);
            Point::new(at.x - left, at.y - top)
        };
        if cell_log2 < SQUARE_LEVEL {
            return tiles.for_each_in(area, &mut |tile, place| {
                self.square(&tiles.square(tile), corner_of(place));
            });
        }
        // A texel is one byte, too small to sum populations in. Each tile adds its whole shades, and
        // the fractions are dithered, so that many faint tiles still add up.
        let shift = (2 * cell_log2).min(48);
        tiles.for_each_in(area, &mut |tile, place| {
            let Some(index) = self.index(corner_of(place)) else { return };
            let dither = (tile as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - shift);
            let shades = (u64::from(tiles.population_of(tile)) * 254 + dither) >> shift;
            self.texels[index] = self.texels[index].max(1).saturating_add(shades as u8);
        });
    }
}
