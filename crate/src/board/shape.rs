//! The shapes that drawing tools make. They are built from runs, so a long thin one costs its
//! length and not the rectangle around it.

use super::{Board, flood};
use crate::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::hexagon::hex_distance;
use crate::base::limits::Limit;
use crate::base::memory::Buffer;
use crate::cells::pattern::{Keep, Pattern, PatternBuilder};

/// A line may cross as many columns, and as many rows, as the largest bounded boards have.
const LONGEST_LINE: Point = Point::new(1 << 28, 1 << 21);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// The track of a brush that is `size` cells wide: a square, or on hexagons a hexagon.
    Line { from: Point, to: Point, size: u8 },
    /// The cells within `border` of the sides, or all of them.
    Rectangle { area: Rect, border: Option<u8> },
    /// The cells like `start`, in kind and weight, that join it by their sides.
    Flood { start: Point },
}

impl Shape {
    /// Its cells, and the part of the board that holds those of them that are on it.
    pub fn on(self, board: &Board) -> Result<(Pattern, Rect)> {
        let cells = match self {
            Self::Line { from, to, size } => {
                line(from, to, size.into(), board.rule().is_hexagonal())?
            }
            Self::Rectangle { area, border } => rectangle(area, border)?,
            Self::Flood { start } => flood::joined(board, start)?,
        };
        let area = cells.bounds().map(|bounds| bounds.to_rect()).transpose()?;
        Ok((cells, board.clip(area.unwrap_or_default())))
    }
}

fn rectangle(area: Rect, border: Option<u8>) -> Result<Pattern> {
    let block = Pattern::rectangle(area)?;
    let Some(border) = border.map(i64::from) else { return Ok(block) };
    let Rect { x, y, width, height } = area;
    let hole = Rect::new(x + border, y + border, width - 2 * border, height - 2 * border);
    block.combined(&Pattern::rectangle(hole)?, Keep::OnlyOurs)
}

fn line(from: Point, to: Point, size: i64, hexagonal: bool) -> Result<Pattern> {
    let span = Rect::spanning(from, to);
    Limit::Line.check(span.width <= LONGEST_LINE.x && span.height <= LONGEST_LINE.y)?;

    // The first and last column of the brush's centre, in each row that it crosses.
    let mut track = Buffer::filled(span.height as usize, (i64::MAX, i64::MIN))?;
    // Hexagons have no step to the north-east or south-west, so a line that way goes by the sides.
    let way = to - from;
    let goes_by_sides = hexagonal && way.x.signum() * way.y.signum() < 0;
    let steps = if hexagonal { hex_distance(way) } else { way.x.abs().max(way.y.abs()) }.max(1);
    for step in 0..=steps {
        let along = |length: i64| (2 * length * step + steps).div_euclid(2 * steps);
        let across = along(way.x);
        let down =
            if goes_by_sides { way.y.signum() * (step - across.abs()) } else { along(way.y) };
        let x = from.x + across;
        let (first, last) = &mut track[(from.y + down - span.y) as usize];
        *first = x.min(*first);
        *last = x.max(*last);
    }

    let reach = (size - 1) / 2;
    let mut cells = PatternBuilder::new();
    for (&(first, last), centre) in track.iter().zip(span.y..) {
        for row in 0..size {
            // A hexagon is the square without its two sharp corners.
            let cut = |rows_in: i64| if hexagonal { (rows_in - size / 2).max(0) } else { 0 };
            let (left, right) = (cut(row), cut(size - 1 - row));
            let start = Point::new(first - reach + left, centre - reach + row);
            cells.add_run(start, (last - first + size - left - right) as u64)?;
        }
    }
    cells.finish()
}
