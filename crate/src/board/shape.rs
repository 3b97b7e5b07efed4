//! The shapes that drawing tools make. They are built from runs, so a long thin one costs its
//! length and not the rectangle around it.

use super::{Board, flood};
use crate::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::limits::Limit;
use crate::base::memory::Buffer;
use crate::cells::pattern::{Keep, Pattern, PatternBuilder};

/// A line may cross as many columns, and as many rows, as the largest bounded boards have.
const LONGEST_LINE: Point = Point::new(1 << 28, 1 << 21);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// The track of a square brush, `size` cells wide.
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
            Self::Line { from, to, size } => line(from, to, size.into())?,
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

fn line(from: Point, to: Point, size: i64) -> Result<Pattern> {
    let span = Rect::spanning(from, to);
    Limit::Line.check(span.width <= LONGEST_LINE.x && span.height <= LONGEST_LINE.y)?;

    // The first and last column of the brush's centre, in each row that it crosses.
    let mut track = Buffer::filled(span.height as usize, (i64::MAX, i64::MIN))?;
    let steps = (span.width.max(span.height) - 1).max(1);
    for step in 0..=steps {
        let along = |a: i64, b: i64| a + (2 * (b - a) * step + steps).div_euclid(2 * steps);
        let x = along(from.x, to.x);
        let (first, last) = &mut track[(along(from.y, to.y) - span.y) as usize];
        *first = x.min(*first);
        *last = x.max(*last);
    }

    let reach = (size - 1) / 2;
    let mut cells = PatternBuilder::new();
    for (&(first, last), centre) in track.iter().zip(span.y..) {
        for y in (centre - reach..).take(size as usize) {
            cells.add_run(Point::new(first - reach, y), (last - first + size) as u64)?;
        }
    }
    cells.finish()
}
