//! A viewport of a board, as pixels.
//!
//! A picture has one *texel* for each cell, or for each square of cells when zoomed out, so its
//! cost follows the screen and not the population. JavaScript scales it up and, where cells are
//! large, draws shapes and numbers from the [`Details`].

mod counts;
mod details;
mod ground;
mod heat;
mod hover;
mod palette;
mod shade;
mod states;
#[cfg(test)]
mod tests;
mod tones;
mod trail;

pub use counts::live_neighbours;
pub use details::Details;
pub use palette::Palette;
pub use tones::Tones;

use num_traits::ToPrimitive;

use crate::Result;
use crate::board::{Board, EVER_LIVE, Past, Window, World};
use crate::geometry::{BigPoint, Point};
use crate::layers::Cell;
use crate::memory::Buffer;
use ground::Ground;
pub use ground::Scale;
use heat::HeatScale;
use palette::{Colour, mix};
use states::StateTexels;
use trail::Trail;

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

    /// The same texels, unless they are too far out to have a history.
    fn window(&self) -> Option<Window> {
        let texel = |cells: &num_bigint::BigInt| {
            (cells >> self.cell_log2).to_i64().filter(|texels| texels.unsigned_abs() < 1 << 60)
        };
        let corner = Point::new(texel(&self.corner.x)?, texel(&self.corner.y)?);
        Some(Window { corner, cell_log2: self.cell_log2, columns: self.columns, rows: self.rows })
    }
}

/// How the distance field, if the board has one, colours the rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "js", serde(rename_all = "lowercase"))]
pub enum Shading {
    #[default]
    Plain,
    Heat,
    Regions,
}

/// How a board is drawn.
#[derive(Debug, Default)]
pub struct Style {
    pub palette: Palette,
    pub shading: Shading,
    /// Only rooms this near to a gate are shown as reached.
    pub wavefront: f64,
    /// An afterglow of the last few frames. [`Extras::past`] outlasts a move of the viewport.
    pub trail: bool,
    /// Leaves live cells and gates out of the pixels, and lists them in the details instead.
    pub detailed: bool,
}

/// What a picture can show beside what its [`Style`] says.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Extras<'a> {
    /// Colours cells by age, and shows where they have been.
    pub past: Option<&'a Past>,
    pub tones: Tones,
    /// Whether cells are too small on the screen to make out, and need help.
    pub from_afar: bool,
    /// Whether a detailed picture counts each cell's live neighbours.
    pub counts: bool,
}

impl Extras<'_> {
    fn past_in(&self, viewport: &Viewport) -> Option<(&Past, Window)> {
        self.past.filter(|_| cfg!(feature = "history")).zip(viewport.window())
    }
}

/// Buffers that are reused from frame to frame.
#[derive(Debug, Default)]
pub struct Picture {
    viewport: Viewport,
    pixels: Buffer<Colour>,
    details: Details,
    shades: Buffer<u8>,
    /// The past of each texel.
    codes: Buffer<u8>,
    inks: Buffer<Colour>,
    counts: Buffer<u8>,
    states: StateTexels,
    trail: Trail,
    scale: Scale,
    heat: HeatScale,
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

    /// The distances between the heat map's bands, from 0 to its far end.
    pub fn heat_stops(&self) -> &[f64] {
        &self.heat.stops
    }

    /// The colour of each of the rule's states.
    pub fn state_colours(&self) -> &[Colour] {
        &self.states.colours
    }

    /// The colour that each cell has if it is marked as live. Only a detailed picture with a past,
    /// or of more than two states, has these.
    pub fn inks(&self) -> &[Colour] {
        &self.inks
    }

    /// Each cell's live neighbours, if they were asked for.
    pub fn counts(&self) -> &[u8] {
        &self.counts
    }

    pub fn draw(&mut self, board: &mut Board, viewport: &Viewport, style: &Style) -> Result<()> {
        self.draw_with(board, viewport, style, &Extras::default())
    }

    pub fn draw_with(
        &mut self,
        board: &mut Board,
        viewport: &Viewport,
        style: &Style,
        extras: &Extras,
    ) -> Result<()> {
        let texels = viewport.columns.saturating_mul(viewport.rows);
        self.viewport.clone_from(viewport);
        self.pixels.clear();
        self.pixels.resize(texels, style.palette.board)?;
        self.shades.resize(texels, 0)?;
        self.details.reset(if style.detailed { texels } else { 0 })?;
        self.inks.clear();
        self.counts.clear();
        self.states.colours = states::colours(board.rule(), &style.palette);
        if texels == 0 {
            return Ok(());
        }
        if let Some(ground) = Ground::of(board, viewport, style, &mut self.scale)? {
            ground.paint(&mut self.pixels, &mut self.details);
            self.heat = ground.heat;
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
        if extras.counts && style.detailed {
            counts::count(board, viewport, &mut self.counts)?;
        }
        if board.digits().is_empty() {
            return self.lay_live(board, style, extras);
        }
        self.lay_states(board, style, extras)
    }

    /// Lays the live cells, whose densities are in `shades`, in whichever way is asked for.
    fn lay_live(&mut self, board: &Board, style: &Style, extras: &Extras) -> Result<()> {
        let palette = &style.palette;
        if style.trail {
            self.trail.update(board.generation(), &self.viewport, &self.shades)?;
            self.trail.paint(&mut self.pixels, palette.accent);
        } else {
            self.trail.clear();
        }
        if let Some((past, window)) = extras.past_in(&self.viewport) {
            self.codes.resize(self.shades.len(), 0)?;
            past.codes(board, window, &mut self.codes);
            if style.detailed {
                self.ink(&extras.tones)?;
            }
            let Self { pixels, shades, codes, .. } = self;
            tones::lay_with_past(pixels, shades, codes, &extras.tones, palette.board);
        } else if extras.from_afar {
            let Self { pixels, shades, viewport, .. } = self;
            tones::lay_from_afar(
                pixels,
                shades,
                viewport.columns,
                palette.live,
                extras.tones.young,
            );
        } else {
            self.lay(Cell::Live, style);
        }
        Ok(())
    }

    /// Moves the live cells from the shades to the details, each with the colour of its age.
    fn ink(&mut self, tones: &Tones) -> Result<()> {
        self.details.mark(Cell::Live, &self.shades, &[]);
        let colours = tones.of_live();
        for (code, shade) in self.codes.iter_mut().zip(&mut *self.shades) {
            self.inks.push(colours[usize::from(*code)])?;
            if std::mem::take(shade) > 0 {
                // Its corners show the envelope, and not the trail of a death.
                *code &= EVER_LIVE;
            }
        }
        Ok(())
    }

    /// Lays one kind of cell, whose densities are in `shades`, over the pixels.
    fn lay(&mut self, cell: Cell, style: &Style) {
        let newborn = &*self.trail.newborn;
        if style.detailed {
            self.details.mark(cell, &self.shades, newborn);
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
            for (pixel, _) in self.pixels.iter_mut().zip(newborn).filter(|(_, new)| **new) {
                *pixel = mix(*pixel, style.palette.accent, 200);
            }
        }
    }
}
