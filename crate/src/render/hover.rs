//! Pieces that hover over a board: pasted, dragged, or still being drawn.

use num_bigint::BigInt;

use super::palette::mix;
use super::{Picture, Style, Viewport};
use crate::base::geometry::{BigPoint, Point};
use crate::board::Piece;
use crate::cells::Cells;
use crate::cells::layers::Cell;

const OPACITY: u8 = 200;

impl Picture {
    /// Shows `piece` hovering over what was last drawn, with its corner at `at`.
    pub(crate) fn hover(&mut self, piece: &Piece, at: Point, style: &Style) {
        if self.shades.is_empty() {
            return;
        }
        // Otherwise the state bits lie within the live cells, and add nothing to the outline.
        let marks = if piece.coding.marks_the_dead() { usize::MAX } else { 0 };
        match &piece.cells {
            Cells::Dense(layers) => {
                let marks = layers.state_bits.iter().take(marks).map(|bits| (Cell::Live, bits));
                for (cell, grid) in layers.kinds().chain(marks) {
                    grid.shade(at, &self.viewport, &mut self.shades);
                    self.tint(cell, style);
                }
            }
            Cells::Sparse(layers) => {
                // A tree is shaded on its own grid of texels, so it shows to the nearest texel.
                let Viewport { corner, cell_log2, .. } = &self.viewport;
                let in_tree = |start: &BigInt, by: i64| (start + by) >> cell_log2 << cell_log2;
                let shift = piece.frame.corner() - at;
                let corner =
                    BigPoint { x: in_tree(&corner.x, shift.x), y: in_tree(&corner.y, shift.y) };
                let viewport = Viewport { corner, ..self.viewport };
                for layer in layers.iter().take(marks.max(1)) {
                    layer.shade(&viewport, &mut self.shades);
                    self.tint(Cell::Live, style);
                }
            }
        }
    }

    /// Colours the texels that `shades` marks.
    fn tint(&mut self, cell: Cell, style: &Style) {
        let colour = if cell == Cell::Live { style.palette.accent } else { style.palette.of(cell) };
        for (pixel, _) in self.pixels.iter_mut().zip(&*self.shades).filter(|(_, on)| **on > 0) {
            *pixel = mix(*pixel, colour, OPACITY);
        }
    }
}
