//! A record as one byte a texel.

use super::record::{HEAT_BITS, HistoryLayers, Layout, Record};
use crate::base::geometry::{Point, Rect};
use crate::cells::pattern::squares::{SIDE, points};

/// Set in the code of a texel that has ever held a live cell. The bits below it are the heat of
/// its latest birth or death: 63 in that generation, then one less in each.
pub const EVER_LIVE: u8 = 1 << HEAT_BITS;

/// `columns` × `rows` texels, each `2^cell_log2` cells a side.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// The top left texel, counted in texels from the origin.
    pub corner: Point,
    pub cell_log2: u32,
    pub columns: usize,
    pub rows: usize,
}

/// The codes of 32 cells side by side: a word for each bit, the lowest first.
#[derive(Clone, Copy, Default)]
struct Strip([u32; HEAT_BITS + 1]);

/// Each bit of the index, at the bottom of its own byte.
const SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        table[bits] = table[bits >> 1] << 8 | bits as u64 & 1;
        bits += 1;
    }
    table
};

impl Strip {
    fn at(layers: &HistoryLayers, vector: usize, lane: usize) -> Self {
        let mut words = [0; HEAT_BITS + 1];
        words[HEAT_BITS] = (layers.earlier[vector] | layers.cells[vector]).as_array()[lane];
        for (word, heat) in words.iter_mut().zip(&layers.heat[vector]) {
            *word = heat.as_array()[lane];
        }
        Self(words)
    }

    /// The greater code of each pair of cells.
    fn max(self, other: Self) -> Self {
        // From the lowest bit up, each bit in which they differ overrules those before.
        let pairs = self.0.into_iter().zip(other.0);
        let greater =
            pairs.fold(0, |so_far, (ours, theirs)| ours & !theirs | so_far & !(ours ^ theirs));
        Self(std::array::from_fn(|bit| self.0[bit] & greater | other.0[bit] & !greater))
    }

    fn codes(self) -> [u8; 32] {
        let eight_from = |first: usize| {
            let spread = |(bit, word): (usize, u32)| SPREAD[(word >> first) as usize & 255] << bit;
            self.0.into_iter().enumerate().map(spread).sum::<u64>().to_le_bytes()
        };
        bytemuck::cast([0, 8, 16, 24].map(eight_from))
    }
}

pub fn paint(record: &Record, window: Window, codes: &mut [u8]) {
    let layers = &record.layers;
    match &record.layout {
        &Layout::Rows { width, height } => {
            let (columns, stride) = (width.div_ceil(32), width.div_ceil(128));
            for place in points(Rect::new(0, 0, columns as i64, height.div_ceil(32) as i64)) {
                let (column, top) = (place.x as usize, 32 * place.y as usize);
                paint_square(place, window, codes, |row| match top + row {
                    y if y < height => Strip::at(layers, y * stride + column / 4, column % 4),
                    _ => Strip::default(),
                });
            }
        }
        Layout::Squares { places, .. } => {
            for (square, &place) in places.items().iter().enumerate().skip(1) {
                paint_square(place, window, codes, |row| {
                    Strip::at(layers, 8 * square + row % 8, row / 8)
                });
            }
        }
    }
}

/// Raises the codes of the texels that a square touches to the greatest among their cells.
fn paint_square(place: Point, window: Window, codes: &mut [u8], strip_in: impl Fn(usize) -> Strip) {
    let texel = |squares: i64, corner: i64| ((squares * SIDE) >> window.cell_log2.min(63)) - corner;
    let side = 1 << window.cell_log2.min(SIDE.ilog2());
    let texels = SIDE / side as i64;
    let all =
        Rect::new(texel(place.x, window.corner.x), texel(place.y, window.corner.y), texels, texels);
    let canvas = Rect::new(0, 0, window.columns as i64, window.rows as i64);
    let Some(seen) = all.intersect(canvas) else { return };
    for y in seen.y..seen.bottom() {
        let top = (y - all.y) as usize * side;
        let mut strip = (top + 1..top + side).map(&strip_in).fold(strip_in(top), Strip::max);
        if strip.0[HEAT_BITS] == 0 {
            continue;
        }
        for shift in (0..side.ilog2()).map(|level| 1 << level) {
            strip = strip.max(Strip(strip.0.map(|word| word >> shift)));
        }
        let cells = strip.codes();
        let cells = &cells[(seen.x - all.x) as usize * side..];
        let row =
            &mut codes[y as usize * window.columns + seen.x as usize..][..seen.width as usize];
        if side == 1 {
            row.copy_from_slice(&cells[..row.len()]);
            continue;
        }
        for (code, &cell) in row.iter_mut().zip(cells.iter().step_by(side)) {
            *code = cell.max(*code);
        }
    }
}
