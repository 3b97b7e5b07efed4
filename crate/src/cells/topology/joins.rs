//! The ways to join a rectangle's edges, and their names.

use std::fmt;
use std::str::FromStr;

use crate::base::geometry::{Point, Rect, Symmetry};
use crate::{Error, Result};

/// One of a cell's two coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Axis {
    /// The column.
    X,
    /// The row.
    Y,
}

/// How a board's edges are joined. An `axis` is the coordinate that a crossing disturbs: x at the
/// top and bottom, or y at the sides. The other two edges then join as on a torus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[serde(into = "String", try_from = "String")]
pub enum Joins {
    /// `dead`: not at all.
    #[default]
    Dead,
    /// `wrap`: each to the opposite one.
    Torus,
    /// `wrap x+5`, `wrap y-2`: a torus with a slipped seam.
    Shifted {
        /// The coordinate that slips.
        axis: Axis,
        /// What is added to it on leaving by the bottom or the right.
        by: i32,
    },
    /// `klein x`, `klein y+1`: a Klein bottle.
    Klein {
        /// The coordinate that is mirrored.
        axis: Axis,
        /// Whether the mirror runs through cells, and not between them. It needs an even side.
        shifted: bool,
    },
    /// `cross-surface`: each to the opposite one, mirrored.
    Cross,
    /// `sphere`: the top to the left, and the right to the bottom. It needs a square.
    Sphere,
}

impl Joins {
    /// Whether the board is flat, or a plain torus.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Dead | Self::Torus)
    }

    /// The same joins on a board of this size, with a shift of less than a lap.
    pub(crate) fn fitted(self, width: i64, height: i64) -> Result<Self> {
        let side = |axis| if axis == Axis::X { width } else { height };
        match self {
            Self::Sphere if width != height => Err(Error::invalid(format!(
                "A sphere needs a square board, and this one is {width}×{height}."
            ))),
            Self::Klein { axis, shifted: true } if side(axis) % 2 == 1 => {
                Err(Error::invalid(format!(
                    "A Klein bottle can be shifted only along an even side, and this one is {}.",
                    side(axis)
                )))
            }
            Self::Shifted { axis, by } => Ok(match i64::from(by) % side(axis).max(1) {
                0 => Self::Torus,
                by => Self::Shifted { axis, by: by as i32 },
            }),
            _ => Ok(self),
        }
    }

    /// How far back the row or column of copies has slid that is so many laps out.
    pub(super) fn slide(self, laps: Point, board: Rect) -> Point {
        match self {
            Self::Shifted { axis: Axis::X, by } => {
                Point::new(laps.y % board.width * i64::from(by), 0)
            }
            Self::Shifted { axis: Axis::Y, by } => {
                Point::new(0, laps.x % board.height * i64::from(by))
            }
            Self::Klein { axis: Axis::X, shifted: true } => Point::new(laps.y & 1, 0),
            Self::Klein { axis: Axis::Y, shifted: true } => Point::new(0, laps.x & 1),
            _ => Point::default(),
        }
    }

    /// What lays the copy that is so many laps out on the board.
    pub(super) fn symmetry(self, laps: Point) -> Symmetry {
        let both = Symmetry { transpose: false, flip_x: laps.y & 1 == 1, flip_y: laps.x & 1 == 1 };
        match self {
            Self::Dead | Self::Torus | Self::Shifted { .. } => Symmetry::default(),
            Self::Klein { axis: Axis::X, .. } => Symmetry { flip_y: false, ..both },
            Self::Klein { axis: Axis::Y, .. } => Symmetry { flip_x: false, ..both },
            Self::Cross => both,
            Self::Sphere => Symmetry { transpose: both.flip_x != both.flip_y, ..both },
        }
    }
}

impl fmt::Display for Axis {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if *self == Self::X { "x" } else { "y" })
    }
}

impl fmt::Display for Joins {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Dead => out.write_str("dead"),
            Self::Torus => out.write_str("wrap"),
            Self::Shifted { axis, by } => write!(out, "wrap {axis}{by:+}"),
            Self::Klein { axis, shifted: false } => write!(out, "klein {axis}"),
            Self::Klein { axis, shifted: true } => write!(out, "klein {axis}+1"),
            Self::Cross => out.write_str("cross-surface"),
            Self::Sphere => out.write_str("sphere"),
        }
    }
}

impl FromStr for Joins {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::named(name).ok_or_else(|| {
            Error::invalid(format!(
                "edges must be one of \"dead\", \"wrap\", \"klein x\", \"klein y\", \"cross-surface\", \
                 \"sphere\", or shifted as in \"wrap x+5\", not \"{name:.40}\".",
            ))
        })
    }
}

impl Joins {
    fn named(name: &str) -> Option<Self> {
        let Some((kind, detail)) = name.split_once(' ') else {
            let plain = [Self::Dead, Self::Torus, Self::Cross, Self::Sphere];
            return plain.into_iter().find(|joins| joins.to_string() == name);
        };
        let (axis, shift) = match detail.split_at_checked(1)? {
            ("x", shift) => (Axis::X, shift),
            ("y", shift) => (Axis::Y, shift),
            _ => return None,
        };
        match (kind, shift) {
            ("klein", "" | "+1") => Some(Self::Klein { axis, shifted: !shift.is_empty() }),
            ("wrap", _) if shift.starts_with(['+', '-']) => {
                Some(Self::Shifted { axis, by: shift.parse().ok()? })
            }
            _ => None,
        }
    }
}

impl From<Joins> for String {
    fn from(joins: Joins) -> Self {
        joins.to_string()
    }
}

impl TryFrom<String> for Joins {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        name.parse()
    }
}
