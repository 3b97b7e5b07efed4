//! A viewport of a board, as pixels.
//!
//! A picture has one *texel* for each cell, or for each square of cells when zoomed out, so its
//! cost follows the screen and not the population. JavaScript scales it up and, where cells are
//! large, draws shapes and numbers from the [`Details`].

mod details;
mod ground;
mod hover;
mod palette;
mod shade;
#[cfg(test)]
mod tests;

pub use details::Details;
pub use palette::Palette;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::Result;
use crate::board::{Board, World};
use crate::geometry::{BigPoint, Point};
use crate::layers::Cell;
use crate::memory::Buffer;
use ground::Ground;
pub use ground::Scale;
use palette::{Colour, mix};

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
    fn corner_from(&self, origin: Point) -> Option<Point> {
        let along = |far: &num_bigint::BigInt, near| far.to_i64()?.checked_sub(near);
        let corner = Point::new(along(&self.corner.x, origin.x)?, along(&self.corner.y, origin.y)?);
        (corner.x.unsigned_abs().max(corner.y.unsigned_abs()) < 1 << 60 && self.cell_log2 <= 32)
            .then_some(corner)
    }
}

/// How the distance field, if the board has one, colours the rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shading {
    #[default]
    Plain,
    Heat,
    Regions,
}

#[derive(Default)]
pub struct Style {
    pub palette: Palette,
    pub shading: Shading,
    /// Only rooms this near to a gate are shown as reached.
    pub wavefront: f64,
    pub trail: bool,
    /// Leaves live cells and gates out of the pixels, and lists them in the details instead.
    pub detailed: bool,
}

/// Buffers that are reused from frame to frame.
#[derive(Default)]
pub struct Picture {
    pixels: Buffer<Colour>,
    details: Details,
    shades: Buffer<u8>,
    /// For each texel: 255 while it lives, then fading to 0. Kept while the viewport stays put.
    trail: Buffer<u8>,
    newborn: Buffer<bool>,
    last: (Viewport, BigUint),
    scale: Scale,
}

impl Picture {
    /// RGBA, in row order.
    pub fn pixels(&self) -> &[Colour] {
        &self.pixels
    }

    pub fn details(&self) -> &Details {
        &self.details
    }

    pub fn scale(&self) -> Scale {
        self.scale
    }

    pub fn draw(&mut self, board: &mut Board, viewport: &Viewport, style: &Style) -> Result<()> {
        let texels = viewport.columns.saturating_mul(viewport.rows);
        self.pixels.clear();
        self.pixels.resize(texels, style.palette.board)?;
        self.shades.resize(texels, 0)?;
        self.details.reset(if style.detailed { texels } else { 0 })?;
        if texels == 0 {
            return Ok(());
        }
        if let Some(ground) = Ground::of(board, viewport, style, &mut self.scale)? {
            ground.paint(&mut self.pixels, &mut self.details);
        }
        match board.world() {
            World::Unbounded(plane) => {
                let Viewport { corner, cell_log2, columns, rows } = viewport;
                plane.shade(corner, *cell_log2, *columns, *rows, &mut self.shades);
            }
            World::Bounded(board) => {
                let corner = viewport.corner_from(Point::default());
                for (cell, plane) in board.layers().planes().skip(1) {
                    shade::grid(plane, corner, viewport, &mut self.shades);
                    self.lay(cell, style);
                }
                shade::grid(&board.layers().live, corner, viewport, &mut self.shades);
            }
        }
        self.update_trail(board.generation(), viewport, style)?;
        self.lay(Cell::Live, style);
        Ok(())
    }

    /// Lays one kind of cell, whose densities are in `shades`, over the pixels.
    fn lay(&mut self, cell: Cell, style: &Style) {
        if style.detailed {
            self.details.mark(cell, &self.shades, &self.newborn);
            if cell != Cell::Wall {
                return;
            }
        }
        let opacities = palette::opacities(cell);
        let colour = style.palette.of(cell);
        for (pixel, &shade) in self.pixels.iter_mut().zip(&*self.shades) {
            *pixel = mix(*pixel, colour, opacities[usize::from(shade)]);
        }
        if cell == Cell::Live {
            for (pixel, _) in self.pixels.iter_mut().zip(&*self.newborn).filter(|(_, new)| **new) {
                *pixel = mix(*pixel, style.palette.accent, 200);
            }
        }
    }

    /// Fades the trail by one step if the board has run since the last frame, and paints it.
    fn update_trail(
        &mut self,
        generation: &BigUint,
        viewport: &Viewport,
        style: &Style,
    ) -> Result<()> {
        let (last_viewport, last_generation) =
            std::mem::replace(&mut self.last, (viewport.clone(), generation.clone()));
        if !style.trail || last_viewport != *viewport || last_generation > *generation {
            self.trail.clear();
            self.newborn.clear();
        }
        if !style.trail {
            return Ok(());
        }
        let ran = !self.trail.is_empty() && last_generation < *generation;
        self.trail.resize(self.shades.len(), 0)?;
        self.newborn.resize(self.shades.len(), false)?;
        for (index, pixel) in self.pixels.iter_mut().enumerate() {
            let (alive, trail) = (self.shades[index] > 0, self.trail[index]);
            self.newborn[index] = alive && if ran { trail < 255 } else { self.newborn[index] };
            self.trail[index] = match (alive, ran) {
                (true, _) => 255,
                (false, true) => (u16::from(trail) * 3 / 4) as u8,
                // A cell that was erased, and did not die, leaves no trail.
                (false, false) => trail % 255,
            };
            if !alive {
                *pixel = mix(*pixel, style.palette.accent, self.trail[index] / 2);
            }
        }
        Ok(())
    }
}
