//! Points, rectangles and the eight symmetries of a square.

use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;

use crate::Result;
use crate::base::limits::{COORDINATE, Limit};

/// A cell: its column, and its row counted downwards.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    serde::Deserialize,
    serde::Serialize,
)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }
}

impl From<(i64, i64)> for Point {
    fn from((x, y): (i64, i64)) -> Self {
        Self { x, y }
    }
}

impl std::ops::Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl std::ops::Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// The cells from `(x, y)` up to, but not including, `(right, bottom)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct Rect {
    pub x: i64,
    pub y: i64,
    pub width: i64,
    pub height: i64,
}

impl Rect {
    pub const fn new(x: i64, y: i64, width: i64, height: i64) -> Self {
        Self { x, y, width, height }
    }

    /// The smallest rectangle that holds both cells.
    pub fn spanning(a: Point, b: Point) -> Self {
        Self::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
    }

    /// The top left cell.
    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The first column past the rectangle.
    pub fn right(self) -> i64 {
        self.x + self.width
    }

    /// The first row past the rectangle.
    pub fn bottom(self) -> i64 {
        self.y + self.height
    }

    /// Whether it has no cells.
    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// Whether the cell is one of its own.
    pub fn contains(self, at: Point) -> bool {
        (self.x..self.right()).contains(&at.x) && (self.y..self.bottom()).contains(&at.y)
    }

    pub(crate) fn moved_by(self, step: Point) -> Self {
        Self { x: self.x + step.x, y: self.y + step.y, ..self }
    }

    /// The same rectangle in coordinates that start at `origin`.
    pub(crate) fn seen_from(self, origin: Point) -> Self {
        Self { x: self.x - origin.x, y: self.y - origin.y, ..self }
    }

    /// The smallest rectangle that holds both.
    pub(crate) fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// The shared cells, if there are any.
    pub fn intersect(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Some(Self::new(x, y, right - x, bottom - y)).filter(|shared| !shared.is_empty())
    }
}

/// A place on the plane, however far out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BigPoint {
    pub x: BigInt,
    pub y: BigInt,
}

impl From<Point> for BigPoint {
    fn from(at: Point) -> Self {
        Self { x: at.x.into(), y: at.y.into() }
    }
}

/// A [`Rect`] that may be anywhere on the plane.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BigRect {
    pub x: BigInt,
    pub y: BigInt,
    pub width: BigUint,
    pub height: BigUint,
}

impl BigRect {
    /// The smallest rectangle that holds both.
    pub(crate) fn union(self, other: Self) -> Self {
        let span = |starts: [&BigInt; 2], lengths: [&BigUint; 2]| {
            let [ours, theirs] = [0, 1].map(|it| starts[it] + BigInt::from(lengths[it].clone()));
            let start = starts[0].min(starts[1]).clone();
            let length = (ours.max(theirs) - &start).into_parts().1;
            (start, length)
        };
        let (x, width) = span([&self.x, &other.x], [&self.width, &other.width]);
        let (y, height) = span([&self.y, &other.y], [&self.height, &other.height]);
        Self { x, y, width, height }
    }

    /// The same rectangle, if all its cells are within the limit on coordinates.
    pub fn to_rect(&self) -> Result<Rect> {
        let span = |start: &BigInt, length: &BigUint| {
            let (start, length) = (start.to_i64()?, length.to_i64()?);
            let within = start >= -COORDINATE && start.checked_add(length)? <= COORDINATE + 1;
            within.then_some((start, length))
        };
        match (span(&self.x, &self.width), span(&self.y, &self.height)) {
            (Some((x, width)), Some((y, height))) => Ok(Rect::new(x, y, width, height)),
            _ => Err(Limit::Coordinate.passed()),
        }
    }
}

impl From<Rect> for BigRect {
    fn from(rect: Rect) -> Self {
        let (width, height) = (rect.width.unsigned_abs(), rect.height.unsigned_abs());
        Self { x: rect.x.into(), y: rect.y.into(), width: width.into(), height: height.into() }
    }
}

/// One of the eight ways to lay a rectangle on the grid: transpose first, then flip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry {
    pub transpose: bool,
    pub flip_x: bool,
    pub flip_y: bool,
}

impl Symmetry {
    /// Numbers 0 to 7 name the symmetries: bit 0 flips x, bit 1 flips y, bit 2 transposes.
    pub const fn from_bits(bits: u8) -> Self {
        Self { flip_x: bits & 1 != 0, flip_y: bits & 2 != 0, transpose: bits & 4 != 0 }
    }

    pub fn size(self, width: usize, height: usize) -> (usize, usize) {
        if self.transpose { (height, width) } else { (width, height) }
    }

    /// Where cell `(x, y)` of a `width` × `height` rectangle lands.
    pub fn apply(self, (x, y): (usize, usize), (width, height): (usize, usize)) -> (usize, usize) {
        let ((x, y), (width, height)) = (self.size(x, y), self.size(width, height));
        (if self.flip_x { width - 1 - x } else { x }, if self.flip_y { height - 1 - y } else { y })
    }
}
