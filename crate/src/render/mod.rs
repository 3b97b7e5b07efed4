//! A viewport of a board, as pixels.
//!
//! A picture has one *texel* for each cell, or for each square of cells when zoomed out, so its
//! cost follows the screen and not the population. JavaScript scales it up and, where cells are
//! large, draws shapes and numbers from the [`Details`].

mod counts;
mod details;
mod gates;
mod ground;
mod heat;
mod hover;
mod palette;
mod states;
#[cfg(test)]
mod tests;
mod tones;

pub use counts::live_neighbours;
pub use details::Details;
pub use palette::Palette;

use num_traits::ToPrimitive;

use crate::Result;
use crate::base::geometry::Point;
use crate::base::memory::Buffer;
use crate::board::{Board, CellHistory, EVER_LIVE, Window};
use crate::cells::layers::{Cell, Layer};
use crate::cells::shade::Viewport;
use ground::Ground;
pub use ground::Scale;
use heat::HeatScale;
use palette::{Colour, mix};
use states::StateTexels;

/// The same texels, unless they are too far out to have a history.
fn window_of(viewport: &Viewport) -> Option<Window> {
    let &Viewport { ref corner, cell_log2, columns, rows } = viewport;
    let texel = |cells: &num_bigint::BigInt| {
        (cells >> cell_log2).to_i64().filter(|texels| texels.unsigned_abs() < 1 << 60)
    };
    Some(Window {
        corner: Point::new(texel(&corner.x)?, texel(&corner.y)?),
        cell_log2,
        columns,
        rows,
    })
}

/// How the distance field, if the board has one, colours the rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Shading {
    #[default]
    Plain,
    Heat,
    Regions,
}

/// How a board is drawn.
#[derive(Debug, Default, serde::Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Style {
    pub palette: Palette,
    pub shading: Shading,
    /// Only rooms this near to a gate are shown as reached.
    pub wavefront: f64,
    /// Leaves live cells and gates out of the pixels, and lists them in the details instead.
    pub detailed: bool,
    /// Whether cells are too small on the screen to make out, and need help.
    pub from_afar: bool,
    /// Gates are drawn this many texels larger all round, if there is room.
    pub gate_radius: u8,
    /// Whether a detailed picture counts each cell's live neighbours.
    pub counts: bool,
}

/// Buffers that are reused from frame to frame.
#[derive(Debug, Default)]
pub struct Picture {
    viewport: Viewport,
    pixels: Buffer<Colour>,
    details: Details,
    shades: Buffer<u8>,
    /// The past of each texel. Empty unless it is shown.
    codes: Buffer<u8>,
    inks: Buffer<Colour>,
    counts: Buffer<u8>,
    states: StateTexels,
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

    /// With a `history`, it colours cells by age, and shows where they have been.
    pub fn draw(
        &mut self,
        board: &mut Board,
        viewport: &Viewport,
        style: &Style,
        history: Option<&CellHistory>,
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
        let universe = board.universe();
        for (layer, cell) in [(Layer::Walls, Cell::Wall), (Layer::Gates, Cell::Gate)] {
            if universe.shade(layer, viewport, &mut self.shades) {
                self.lay(cell, style);
            }
        }
        universe.shade(Layer::Live, viewport, &mut self.shades);
        if style.counts && style.detailed {
            counts::count(board, viewport, &mut self.counts)?;
        }
        self.codes.clear();
        if let Some((history, window)) = history.zip(window_of(viewport)) {
            self.codes.resize(texels, 0)?;
            history.codes(board, window, &mut self.codes);
        }
        if board.rule().state_count() > 2 {
            self.lay_states(board, style)?;
        } else {
            self.lay_live(style)?;
        }
        let radius = usize::from(style.gate_radius);
        if radius > 0 && board.universe().shade(Layer::Gates, viewport, &mut self.shades) {
            gates::enlarge(
                &mut self.pixels,
                &self.shades,
                viewport.columns,
                radius,
                &style.palette,
            );
        }
        Ok(())
    }

    /// Lays the live cells, whose densities are in `shades`, in whichever way is asked for.
    fn lay_live(&mut self, style: &Style) -> Result<()> {
        let palette = &style.palette;
        if !self.codes.is_empty() {
            if style.detailed {
                self.ink(palette)?;
            }
            tones::lay_with_past(&mut self.pixels, &self.shades, &self.codes, palette);
        } else if style.from_afar {
            tones::lay_from_afar(&mut self.pixels, &self.shades, self.viewport.columns, palette);
        } else {
            self.lay(Cell::Live, style);
        }
        Ok(())
    }

    /// Moves the live cells from the shades to the details, each with the colour of its age.
    fn ink(&mut self, palette: &Palette) -> Result<()> {
        self.details.mark(Cell::Live, &self.shades);
        let colours = palette.by_age();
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
        if style.detailed {
            self.details.mark(cell, &self.shades);
            if cell != Cell::Wall {
                return;
            }
        }
        let opacities = palette::opacities(cell);
        let colour = style.palette.of(cell);
        for (pixel, &shade) in self.pixels.iter_mut().zip(&*self.shades) {
            *pixel = mix(*pixel, colour, opacities[usize::from(shade)]);
        }
    }
}
