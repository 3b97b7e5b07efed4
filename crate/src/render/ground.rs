//! The floor of a bounded board: its distance field and its weights.

use super::details::{BORDERS, Kind};
use super::heat::{BANDS, HeatScale, steady_span};
use super::palette::{Colour, mix};
use super::{Details, Shading, Style, Viewport};
use crate::Result;
use crate::base::geometry::Point;
use crate::base::memory::Buffer;
use crate::board::Board;
use crate::cells::bit_grid::BitGrid;
use crate::cells::layers::Layers;
use crate::cells::topology::Topology;
use crate::field::{Distances, Values, gates_of};

#[derive(Clone, Copy, Debug, Default)]
pub struct Scale {
    /// The largest distance in the field.
    pub farthest: f64,
    /// The distance at the far end of the heat map.
    pub span: f64,
}

/// Each texel shows the floor of its top left cell.
pub struct Ground<'a> {
    layers: &'a Layers,
    topology: Topology,
    viewport: &'a Viewport,
    corner: Point,
    style: &'a Style,
    distances: Option<Distances<'a>>,
    values: Option<Values<'a>>,
    past_limit: Option<&'a BitGrid>,
    pub heat: HeatScale,
    /// The serving gate of each texel, with one more column and row. Empty unless it is shown.
    /// Gates are numbered in row order, so that a few of them never share a colour.
    regions: Buffer<i32>,
}

impl<'a> Ground<'a> {
    /// `None` if the floor is plain. Adjusts `scale` to the field.
    pub fn of(
        board: &'a mut Board,
        viewport: &'a Viewport,
        style: &'a Style,
        scale: &mut Scale,
    ) -> Result<Option<Self>> {
        let topology = board.topology();
        let corner = viewport.corner_from(Point::default()).filter(|_| topology.is_bounded());
        let Some(corner) = corner else { return Ok(None) };
        // Without a gate every room is unreachable, which is not worth marking.
        let filled = board.about.field.is_some() && board.has_gates();
        let (layers, distances) = if filled {
            board.distances().map(|distances| (distances.layers, Some(distances)))?
        } else {
            (board.bounded("Floors")?.layers(), None)
        };
        scale.farthest = distances.and_then(Distances::farthest).unwrap_or(0.0);
        if filled {
            scale.span = steady_span(scale.span, scale.farthest);
        } else if layers.weights.is_none() {
            return Ok(None);
        }
        let regions = match distances.filter(|_| style.shading == Shading::Regions) {
            Some(distances) => sample_regions(distances, corner, viewport)?,
            None => Buffer::new(),
        };
        let mut ground = Self {
            layers,
            topology,
            viewport,
            corner,
            style,
            distances,
            values: distances.map(Distances::values),
            past_limit: distances.map_or(Ok(None), Distances::past_limit)?,
            heat: HeatScale::even(scale.span),
            regions,
        };
        if filled && layers.has_weights() {
            let (width, height) = (layers.width(), layers.height());
            let distance_of = |index| ground.distance((index % width, index / width));
            ground.heat = HeatScale::by_rooms(scale.span, width * height, distance_of);
        }
        Ok(Some(ground))
    }

    pub fn paint(&self, pixels: &mut [Colour], details: &mut Details) {
        let (layers, Viewport { cell_log2, columns, .. }) = (self.layers, self.viewport);
        for (row, pixels) in pixels.chunks_exact_mut(*columns).enumerate() {
            let y = self.corner.y + ((row as i64) << cell_log2);
            for (column, pixel) in pixels.iter_mut().enumerate() {
                let x = self.corner.x + ((column as i64) << cell_log2);
                if !layers.rect().contains(Point::new(x, y)) {
                    continue;
                }
                let cell = (x as usize, y as usize);
                let (distance, weight) = (self.distance(cell), layers.weight(cell.0, cell.1));
                *pixel = self.colour(cell, distance, weight, (column, row));
                if self.style.detailed {
                    details.weights[row * columns + column] = weight;
                    details.crossed[row * columns + column] = self.crossed(cell, distance, weight);
                    self.describe(cell, distance, (column, row), details);
                }
            }
        }
    }

    /// Negative where blocked or where there is no field, and infinite where unreached.
    #[inline]
    fn distance(&self, (x, y): (usize, usize)) -> f64 {
        let index = y * self.layers.width() + x;
        let distance = self.values.map_or(-1.0, |values| values.get(index));
        if distance >= f64::from(i32::MAX) { f64::INFINITY } else { distance }
    }

    fn is_past_limit(&self, (x, y): (usize, usize)) -> bool {
        self.past_limit.is_some_and(|rooms| rooms.get(x, y))
    }

    /// How much of a heavy room the wavefront has crossed, in 255ths. A room that costs 9 is reached
    /// 9 after its neighbour, and a wave that showed nothing meanwhile would seem to have stalled.
    #[inline]
    fn crossed(&self, (x, y): (usize, usize), distance: f64, weight: u8) -> u8 {
        let left = distance - self.style.wavefront;
        // No step costs as much as twice the weight.
        let is_crossing = weight > 1 && left > 0.0 && left < 2.0 * f64::from(weight);
        let Some(distances) = self.distances.filter(|_| is_crossing) else { return 0 };
        let Ok(Some(next)) = distances.next(Point::new(x as i64, y as i64)) else { return 0 };
        let cost = distance - self.distance((next.x as usize, next.y as usize));
        (255.0 * (cost - left) / cost) as u8
    }

    fn region(&self, column: usize, row: usize) -> i32 {
        self.regions[row * (self.viewport.columns + 1) + column]
    }

    #[inline]
    fn colour(
        &self,
        cell: (usize, usize),
        distance: f64,
        weight: u8,
        (column, row): (usize, usize),
    ) -> Colour {
        let Style { palette, shading, wavefront, .. } = self.style;
        let mut colour = palette.board;
        if distance == f64::INFINITY {
            if self.is_past_limit(cell) {
                colour = mix(colour, palette.wall, 24);
            } else if !self.style.detailed && (column + row) % 4 == 0 {
                // Stripes stand in for the mark that large cells get.
                colour = mix(colour, palette.wall, 90);
            }
        } else if (0.0..=*wavefront).contains(&distance) {
            let fraction = self.heat.fraction(distance);
            let odd_band = (fraction * BANDS as f64) as u32 % 2 == 1;
            colour = match shading {
                Shading::Plain => colour,
                Shading::Heat => {
                    mix(palette.heat_at(fraction), palette.live, 14 * u8::from(odd_band))
                }
                Shading::Regions => {
                    palette.regions[self.region(column, row) as usize % palette.regions.len()]
                }
            };
            if wavefront - distance < (self.heat.span() / 100.0).max(1.0) {
                colour = mix(colour, palette.gate, 130);
            }
        }
        if weight <= 1 {
            return colour;
        }
        let mud = mix(colour, palette.mud, 60 + 16 * weight.ilog2() as u8);
        // A large cell shows the same as a dial.
        if self.style.detailed {
            mud
        } else {
            mix(mud, palette.gate, self.crossed(cell, distance, weight))
        }
    }

    fn describe(
        &self,
        (x, y): (usize, usize),
        distance: f64,
        texel: (usize, usize),
        details: &mut Details,
    ) {
        let (column, row) = texel;
        let index = row * self.viewport.columns + column;
        if distance == f64::INFINITY {
            let kind = if self.is_past_limit((x, y)) { Kind::PastLimit } else { Kind::Unreachable };
            details.marks[index] = kind as u8;
        } else if (0.0..=self.style.wavefront).contains(&distance) {
            details.distances[index] = distance;
            let here = Point::new(x as i64, y as i64);
            if let Some(Ok(Some(next))) = self.distances.map(|distances| distances.next(here)) {
                let step = self.topology.offset(here, next);
                details.arrows[index] = (3 * (1 + step.y.signum()) + 1 + step.x.signum()) as u8;
            }
            if !self.regions.is_empty() {
                for (flag, (right, below)) in BORDERS {
                    let other = self.region(column + right, row + below);
                    if other >= 0 && other != self.region(column, row) {
                        details.marks[index] |= flag;
                    }
                }
            }
        }
    }
}

fn sample_regions(distances: Distances, corner: Point, viewport: &Viewport) -> Result<Buffer<i32>> {
    let (whole, columns) = (distances.layers.rect(), viewport.columns + 1);
    let gates = gates_of(distances.layers)?;
    let (regions, mut last) = (distances.regions()?, (-1, -1));
    let mut samples = Buffer::filled(columns * (viewport.rows + 1), -1)?;
    for (index, sample) in samples.iter_mut().enumerate() {
        let along = |start: i64, texels: usize| start + ((texels as i64) << viewport.cell_log2);
        let at = Point::new(along(corner.x, index % columns), along(corner.y, index / columns));
        if whole.contains(at) {
            let gate = regions[(at.y * whole.width + at.x) as usize];
            if gate != last.0 {
                last = (gate, gates.binary_search(&(gate as u32)).map_or(-1, |rank| rank as i32));
            }
            *sample = last.1;
        }
    }
    Ok(samples)
}
