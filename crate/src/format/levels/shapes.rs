//! The objects of a level, and the cells whose centres lie in them.
//!
//! A shape is mapped into cell coordinates, and filled a row at a time along the line through the
//! row's centres. A centre exactly on a top or left edge is inside, so shapes that touch leave no
//! gap between them.

use std::ops::Range;

use super::level::{Form, Grid, Place};
use super::objects::Shape;
use crate::Result;
use crate::base::limits::Limit;
use crate::base::memory::Buffer;
use crate::cells::bit_grid::BitGrid;

/// Filling one edge or one word of one row is a step.
const MOST_STEPS: u64 = 1 << 25;

/// Collects the cells that shapes cover.
pub struct Cover {
    pub cells: BitGrid,
    steps: u64,
    /// How many runs of cells have been filled.
    runs: u64,
}

impl Cover {
    pub fn new(width: usize, height: usize) -> Result<Self> {
        Ok(Self { cells: BitGrid::new(width, height)?, steps: 0, runs: 0 })
    }

    /// Returns false for a shape on the board that slips between the cells' centres. `shift`, in
    /// cells, takes its layer to the board.
    pub fn add(&mut self, grid: Grid, shape: &Shape, shift: Place) -> Result<bool> {
        if !shape.has_area() {
            return Ok(!shape.has_extent());
        }
        let to_board = |place| on_board(grid, shape, place, shift);
        let runs_before = self.runs;
        let (width, height) = shape.size;
        match shape.form {
            Form::Polygon(corners) => self.polygon(corners, &to_board)?,
            Form::Ellipse => self.ellipse((0.0, 0.0), shape.size, &to_board)?,
            Form::Capsule => {
                let side = width.min(height);
                self.ellipse((0.0, 0.0), (side, side), &to_board)?;
                self.ellipse((width - side, height - side), (side, side), &to_board)?;
                let middle = if width > height {
                    corners_of((side / 2.0, 0.0), (width - side, height))
                } else {
                    corners_of((0.0, side / 2.0), (width, height - side))
                };
                self.polygon(&middle, &to_board)?;
            }
            _ => self.polygon(&corners_of(shape.corner, shape.size), &to_board)?,
        }
        let (low, high) = bounds(grid, shape, shift);
        let (columns, rows) = (self.cells.width() as f64, self.cells.height() as f64);
        let is_off_board = high.0 <= 0.0 || high.1 <= 0.0 || low.0 >= columns || low.1 >= rows;
        Ok(self.runs > runs_before || is_off_board)
    }

    /// Between each odd crossing of a row and the next.
    fn polygon(&mut self, corners: &[Place], to_board: &dyn Fn(Place) -> Place) -> Result<()> {
        let mut corners = Buffer::from_slice(corners)?;
        corners.iter_mut().for_each(|corner| *corner = to_board(*corner));
        let top = corners.iter().map(|corner| corner.1).fold(f64::INFINITY, f64::min);
        let bottom = corners.iter().map(|corner| corner.1).fold(f64::NEG_INFINITY, f64::max);
        let mut crossings = Buffer::new();
        let rows = centres_between(top, bottom, self.cells.height());
        self.spend(rows.len().saturating_mul(corners.len()))?;
        for y in rows {
            let line = y as f64 + 0.5;
            crossings.clear();
            for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                if (from.1 <= line) != (to.1 <= line) {
                    crossings.push(from.0 + (line - from.1) / (to.1 - from.1) * (to.0 - from.0))?;
                }
            }
            crossings.sort_unstable_by(f64::total_cmp);
            for &[left, right] in crossings.as_chunks().0 {
                self.fill(y, left, right)?;
            }
        }
        Ok(())
    }

    /// On the board, the ellipse is `centre + a·cos t + b·sin t`.
    fn ellipse(
        &mut self,
        corner: Place,
        size: Place,
        to_board: &dyn Fn(Place) -> Place,
    ) -> Result<()> {
        let middle = (corner.0 + size.0 / 2.0, corner.1 + size.1 / 2.0);
        let centre = to_board(middle);
        let [a, b] = [(corner.0, middle.1), (middle.0, corner.1)]
            .map(to_board)
            .map(|end| (end.0 - centre.0, end.1 - centre.1));
        let reach_squared = a.1 * a.1 + b.1 * b.1;
        let reach = reach_squared.sqrt();
        // The middles of its level chords lie on a line of this slope.
        let lean = (a.0 * a.1 + b.0 * b.1) / reach_squared;
        let widest = (a.0 * b.1 - a.1 * b.0).abs() / reach;
        for y in centres_between(centre.1 - reach, centre.1 + reach, self.cells.height()) {
            self.spend(1)?;
            let down = y as f64 + 0.5 - centre.1;
            let half = widest * (1.0 - down * down / reach_squared).sqrt();
            self.fill(y, centre.0 + lean * down - half, centre.0 + lean * down + half)?;
        }
        Ok(())
    }

    fn fill(&mut self, y: usize, left: f64, right: f64) -> Result<()> {
        let run = centres_between(left, right, self.cells.width());
        if !run.is_empty() {
            self.spend(run.len() / 64)?;
            self.cells.fill_run(run.start, y, run.len(), true);
            self.runs += 1;
        }
        Ok(())
    }

    fn spend(&mut self, steps: usize) -> Result<()> {
        self.steps += steps as u64;
        Limit::LevelShapes.check(self.steps <= MOST_STEPS)
    }
}

/// The least and the greatest coordinates, in cells, of a box around a shape.
pub fn bounds(grid: Grid, shape: &Shape, shift: Place) -> (Place, Place) {
    let frame = corners_of(shape.corner, shape.size);
    let corners = if let Form::Polygon(corners) = shape.form { &corners[..] } else { &frame };
    let places = corners.iter().map(|&corner| on_board(grid, shape, corner, shift));
    let nothing = ((f64::INFINITY, f64::INFINITY), (f64::NEG_INFINITY, f64::NEG_INFINITY));
    places.fold(nothing, |(low, high), (x, y)| {
        ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)))
    })
}

fn on_board(grid: Grid, shape: &Shape, place: Place, shift: Place) -> Place {
    let (x, y) = in_cells(grid, shape, place);
    (snapped(x + shift.0), snapped(y + shift.1))
}

/// A place in a shape, in its layer's cells. An isometric map measures both of its slanting axes
/// in tile heights, but turns shapes, and stands pictures up, on the screen.
fn in_cells(grid: Grid, shape: &Shape, place: Place) -> Place {
    let on_screen = |(x, y): Place| {
        if grid.is_isometric {
            ((x - y) * grid.tile_width / grid.tile_height / 2.0, (x + y) / 2.0)
        } else {
            (x, y)
        }
    };
    let (x, y) = if matches!(shape.form, Form::Tile(_)) { place } else { on_screen(place) };
    let (sine, cosine) = shape.degrees.to_radians().sin_cos();
    let (left, top) = on_screen(shape.position);
    grid.in_cells((left + x * cosine - y * sine, top + x * sine + y * cosine))
}

/// Rounds away the noise of a quarter turn, which would decide a centre that lies on an edge.
fn snapped(coordinate: f64) -> f64 {
    const PARTS: f64 = (1 << 24) as f64;
    (coordinate * PARTS).round() / PARTS
}

fn corners_of((x, y): Place, (width, height): Place) -> [Place; 4] {
    [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
}

/// Which of `count` cells have their centres from `start` up to, but not at, `end`.
fn centres_between(start: f64, end: f64, count: usize) -> Range<usize> {
    let first_from = |edge: f64| ((edge - 0.5).ceil() as usize).min(count);
    first_from(start)..first_from(end)
}
