//! What a script's numbers are measured from.

use num_traits::ToPrimitive;

use crate::base::geometry::{Point, Rect};
use crate::cells::topology::Topology;
use crate::document::Document;
use crate::rule::Suffix;

#[derive(Clone, Copy)]
pub struct Origin {
    /// The board's cell that a note calls 0 0: the pattern's top left, or the middle of a grid.
    pub x: f64,
    pub y: f64,
    /// Where `X 0 Y 0` points the camera.
    pub centre: (f64, f64),
    /// The pattern's size.
    pub width: f64,
    pub height: f64,
    /// Scripts count from the generation that the file is at.
    pub generation: f64,
    /// How far each row is drawn to the left of the one above. A script's camera moves along the
    /// screen, so on hexagons going down takes it half as far to the right among the cells.
    pub lean: f64,
}

impl Origin {
    /// `header` is the rectangle that an RLE file declares, in the file's coordinates.
    pub fn of(document: &Document, header: Option<Rect>) -> Self {
        let frame = document.frame().unwrap_or_default();
        let pattern = match header {
            Some(header) if header.is_empty() => Rect { x: header.x, y: header.y, ..frame },
            Some(header) => header,
            None => frame,
        };
        let (zero, around) = if document.topology == Topology::PLANE {
            (pattern.corner(), pattern)
        } else {
            let grid = Suffix::from(document.topology);
            (
                Point::default() - grid.corner(),
                Rect::new(0, 0, grid.width as i64, grid.height as i64),
            )
        };
        let middle = |start: i64, length: i64| start as f64 + length as f64 / 2.0;
        Self {
            x: zero.x as f64,
            y: zero.y as f64,
            centre: (middle(around.x, around.width), middle(around.y, around.height)),
            width: pattern.width as f64,
            height: pattern.height as f64,
            generation: document.generation.to_f64().unwrap_or(f64::MAX),
            lean: if document.rule.is_hexagonal() { 0.5 } else { 0.0 },
        }
    }
}
