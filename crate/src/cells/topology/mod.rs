//! What lies beyond a board's edges: the one answer that stepping, editing and routes all use.
//!
//! A board with joined edges looks, from inside, like a plane covered with copies of itself, some
//! of them slid along, mirrored or turned. To resolve a point is to find the `Image` that covers
//! it. `docs/rules.md` lists each kind.
//!
//! ```
//! use lifegate::geometry::Point;
//! use lifegate::topology::Topology;
//!
//! let bottle = Topology::finite(4, 3, "klein x".parse::<lifegate::topology::Joins>()?)?;
//! assert_eq!(bottle.resolve(Point::new(0, -1)), Some(Point::new(3, 2)));
//! # Ok::<(), lifegate::Error>(())
//! ```

mod image;
mod joins;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use image::Image;
pub use joins::{Axis, Joins};

use crate::base::geometry::{Point, Rect, Symmetry};
use crate::cells::bit_grid::BitGrid;
use crate::cells::pattern::squares::points;
use crate::{Error, Result};

/// An endless side runs this far each way, which is beyond any cell that a [`Point`] names.
const ENDLESS: i64 = 1 << 60;
/// The most laps of a shifted torus that are tried as a short cut.
const MOST_LAPS: i64 = 16;

/// The part of the plane in which one coordinate is from 0 up to `size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct Tube {
    /// The coordinate that is bounded.
    pub axis: Axis,
    /// How many cells across it is.
    pub size: u32,
    /// [`Joins::Torus`] joins its two edges, and [`Joins::Dead`] leaves a flat strip.
    #[cfg_attr(feature = "js", tsify(type = "\"dead\" | \"wrap\""))]
    pub edges: Joins,
}

/// A board's extent, and how its edges are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topology {
    rect: Rect,
    joins: Joins,
}

impl Default for Topology {
    fn default() -> Self {
        Self::PLANE
    }
}

impl Topology {
    /// No edges at all.
    pub const PLANE: Self =
        Self { rect: Rect::new(-ENDLESS, -ENDLESS, 2 * ENDLESS, 2 * ENDLESS), joins: Joins::Dead };

    /// A bounded board. Fails if its edges are of lengths that cannot be joined in this way.
    pub fn finite(width: usize, height: usize, joins: Joins) -> Result<Self> {
        let joins = joins.fitted(width as i64, height as i64)?;
        Ok(Self::fitting(width, height, joins))
    }

    /// The same for joins that are known to fit.
    pub(crate) fn fitting(width: usize, height: usize, joins: Joins) -> Self {
        Self { rect: Rect::new(0, 0, width as i64, height as i64), joins }
    }

    /// A bounded board with dead edges.
    pub(crate) fn flat(width: usize, height: usize) -> Self {
        Self::fitting(width, height, Joins::Dead)
    }

    /// A board that is endless along one axis only.
    pub fn of_tube(tube: Tube) -> Result<Self> {
        if tube.size == 0 {
            return Err(Error::invalid("A tube must be at least one cell across."));
        }
        if !tube.edges.is_plain() {
            return Err(Error::invalid("A tube's edges must be \"dead\" or \"wrap\"."));
        }
        BitGrid::checked_size(tube.size.into(), 1)?;
        let Tube { axis, size, edges } = tube;
        let rect = match axis {
            Axis::X => Rect { x: 0, width: size.into(), ..Self::PLANE.rect },
            Axis::Y => Rect { y: 0, height: size.into(), ..Self::PLANE.rect },
        };
        Ok(Self { rect, joins: edges })
    }

    /// `None` if it is endless.
    pub fn width(self) -> Option<i64> {
        (self.rect.x == 0).then_some(self.rect.width)
    }

    /// `None` if it is endless.
    pub fn height(self) -> Option<i64> {
        (self.rect.y == 0).then_some(self.rect.height)
    }

    /// Whether neither side is endless.
    pub fn is_bounded(self) -> bool {
        self.width().is_some() && self.height().is_some()
    }

    /// How the edges that it has are joined.
    pub fn joins(self) -> Joins {
        self.joins
    }

    /// The tube that it is, if just one side is endless.
    pub fn tube(self) -> Option<Tube> {
        let (axis, size) = match (self.width(), self.height()) {
            (Some(width), None) => (Axis::X, width),
            (None, Some(height)) => (Axis::Y, height),
            _ => return None,
        };
        Some(Tube { axis, size: size as u32, edges: self.joins })
    }

    /// All of the board's cells.
    pub fn rect(self) -> Rect {
        self.rect
    }

    /// Each cell within `width` of a bounded board that shows one of its cells, and that cell.
    pub(crate) fn margin(self, width: i64) -> impl Iterator<Item = (Point, Point)> {
        let board = self.rect();
        let strips = [
            Rect::new(-width, -width, board.width + 2 * width, width),
            Rect::new(-width, board.height, board.width + 2 * width, width),
            Rect::new(-width, 0, width, board.height),
            Rect::new(board.width, 0, width, board.height),
        ];
        strips.into_iter().flat_map(points).filter_map(move |at| Some((at, self.resolve(at)?)))
    }

    /// The cell that a point stands for, however far out it is; none beyond a dead edge.
    #[inline]
    pub fn resolve(self, at: Point) -> Option<Point> {
        if self.rect.contains(at) {
            return Some(at);
        }
        self.image_at(at).map(|image| image.to_board(at))
    }

    /// The copy of the board that covers a point.
    pub(crate) fn image_at(self, at: Point) -> Option<Image> {
        let Self { rect, joins } = self;
        if rect.contains(at) {
            return Some(Image::new(rect, rect.corner(), Symmetry::default()));
        }
        if joins == Joins::Dead || rect.is_empty() {
            return None;
        }
        let from_corner = at - rect.corner();
        let laps =
            |at: Point| Point::new(at.x.div_euclid(rect.width), at.y.div_euclid(rect.height));
        let slide = joins.slide(laps(from_corner), rect);
        let laps = laps(from_corner + slide);
        let corner = rect.corner() + Point::new(laps.x * rect.width, laps.y * rect.height) - slide;
        Some(Image::new(rect, corner, joins.symmetry(laps)))
    }

    /// Cuts `area` into the parts that lie on each copy of the board. It has about one part for
    /// each time that the board fits into it.
    pub(crate) fn parts_of(self, area: Rect) -> Vec<(Rect, Image)> {
        let mut parts = Vec::new();
        let all = if self.joins == Joins::Dead { area.intersect(self.rect) } else { Some(area) };
        let mut left: Vec<Rect> = all.into_iter().collect();
        while let Some(rest) = left.pop() {
            let Some(image) = self.image_at(rest.corner()) else { continue };
            let Some(part) = rest.intersect(image.area()) else { continue };
            parts.push((part, image));
            left.push(Rect { y: part.bottom(), height: rest.height - part.height, ..rest });
            left.push(Rect { x: part.right(), width: rest.width - part.width, ..part });
        }
        parts
    }

    /// The shortest straight line from one cell of a bounded board to another, over an edge if
    /// that is shorter.
    pub(crate) fn offset(self, from: Point, to: Point) -> Point {
        let Rect { width, height, .. } = self.rect;
        let (columns, rows) = match self.joins {
            Joins::Shifted { axis: Axis::X, .. } => (1, (width / height + 1).min(MOST_LAPS)),
            Joins::Shifted { axis: Axis::Y, .. } => ((height / width + 1).min(MOST_LAPS), 1),
            _ => (1, 1),
        };
        let laps = (-rows..=rows).flat_map(|y| (-columns..=columns).map(move |x| (x, y)));
        let images =
            laps.filter_map(|(x, y)| self.image_at(from + Point::new(x * width, y * height)));
        let length = |line: Point| line.x * line.x + line.y * line.y;
        images.map(|image| image.place_of(to) - from).fold(to - from, |shortest, line| {
            if length(line) < length(shortest) { line } else { shortest }
        })
    }
}
