//! Pieces that hover over a board: pasted, dragged, or still being drawn.

use num_bigint::BigInt;

use super::palette::mix;
use super::{Picture, Style, shade};
use crate::board::Piece;
use crate::geometry::{BigPoint, Point};
use crate::layers::{Cell, Layers};

const OPACITY: u8 = 200;

impl Picture {
    /// Shows `piece` hovering over what was last drawn.
    pub fn float(&mut self, piece: &Layers, at: Point, style: &Style) {
        if self.shades.is_empty() {
            return;
        }
        for (cell, plane) in piece.planes() {
            let viewport = &self.viewport;
            shade::grid(plane, viewport.corner_from(at), viewport, &mut self.shades);
            self.tint(cell, style);
        }
    }

    pub(crate) fn hover(&mut self, piece: &Piece, at: Point, style: &Style) {
        match piece {
            Piece::Dense(layers) => self.float(layers, at, style),
            Piece::Sparse { .. } if self.shades.is_empty() => {}
            Piece::Sparse { cells, frame } => {
                // A tree is shaded on its own grid of texels, so it shows to the nearest texel.
                let viewport = &self.viewport;
                let in_tree = |corner: &BigInt, shift: i64| {
                    (corner + shift) >> viewport.cell_log2 << viewport.cell_log2
                };
                let shift = frame.corner() - at;
                let corner = BigPoint {
                    x: in_tree(&viewport.corner.x, shift.x),
                    y: in_tree(&viewport.corner.y, shift.y),
                };
                cells.shade(&corner, viewport.cell_log2, viewport.columns, &mut self.shades);
                self.tint(Cell::Live, style);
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
