//! The suffix that puts a rule on a bounded grid, such as `:T30,20` or `:K30*+1,20`.
//!
//! A file's coordinates start from the middle of each bounded side, and a board's from its start.

use std::fmt;

use super::notation::Reason;
use crate::Result;
use crate::base::geometry::Point;
use crate::cells::bit_grid::BitGrid;
use crate::cells::topology::{Axis, Joins, Topology, Tube};

const EXPECTED: &str = "a grid is written like :P30,20, :T30,20, :K30*,20, :C30,20 or :S30";

/// Any grid, as it is written. A side of 0 is endless, and the default is the plane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Suffix {
    pub width: u64,
    pub height: u64,
    pub joins: Joins,
}

/// One side as it is written: `30`, `30*`, `30+5` or `30*+1`.
#[derive(Clone, Copy)]
struct Side {
    size: u64,
    twisted: bool,
    shift: i32,
}

impl Side {
    fn parse(text: &str) -> Option<Self> {
        let (text, shift) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
        let digits = text.strip_suffix('*').unwrap_or(text);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then_some(Self {
            size: digits.parse().unwrap_or(u64::MAX),
            twisted: digits != text,
            shift: if shift.is_empty() { 0 } else { shift.parse().ok()? },
        })
    }
}

impl Suffix {
    /// Reads what follows the colon.
    pub(super) fn parse(text: &str) -> std::result::Result<Self, Reason> {
        let (letter, size) = text.split_at_checked(1).ok_or(EXPECTED)?;
        let (across, down) = match size.split_once(',') {
            Some((across, down)) => Side::parse(across).zip(Side::parse(down)),
            None => Side::parse(size).map(|it| (it, Side { twisted: false, shift: 0, ..it })),
        }
        .ok_or(EXPECTED)?;
        let joins = joins_of(&letter.to_ascii_uppercase(), across, down)?;
        match (across.size, down.size) {
            (0, _) | (_, 0) if !joins.is_plain() => {
                Err("only :P and :T grids without a shift can have an endless side, of size 0"
                    .into())
            }
            (0, 0) => Ok(Self::default()),
            (width, height) => Ok(Self { width, height, joins }),
        }
    }

    pub fn is_plane(self) -> bool {
        self == Self::default()
    }

    /// Fails if it is too large for a board, or if its sides cannot be joined in this way.
    pub fn topology(self) -> Result<Topology> {
        let tube = |axis, size: u64| {
            let size = size.try_into().unwrap_or(u32::MAX);
            Topology::of_tube(Tube { axis, size, edges: self.joins })
        };
        match (self.width, self.height) {
            (0, 0) => Ok(Topology::PLANE),
            (width, 0) => tube(Axis::X, width),
            (0, height) => tube(Axis::Y, height),
            (width, height) => {
                let (width, height) = BitGrid::checked_size(width, height)?;
                Topology::finite(width, height, self.joins)
            }
        }
    }

    /// Where a file has the board's (0, 0).
    pub fn corner(self) -> Point {
        Point::new(-((self.width / 2) as i64), -((self.height / 2) as i64))
    }
}

fn joins_of(letter: &str, across: Side, down: Side) -> std::result::Result<Joins, Reason> {
    let is_shifted = across.shift != 0 || down.shift != 0;
    Ok(match letter {
        "K" if across.twisted && down.twisted => {
            return Err("a Klein bottle has one twisted side; with two it is :C".into());
        }
        "K" => {
            let (axis, twisted, other) =
                if across.twisted { (Axis::X, across, down) } else { (Axis::Y, down, across) };
            if other.shift != 0 {
                return Err("a Klein bottle can be shifted only along its twisted side".into());
            }
            Joins::Klein { axis, shifted: twisted.shift != 0 }
        }
        "P" | "T" | "C" | "S" if across.twisted || down.twisted => {
            return Err("only a Klein bottle, :K, has a twist marked with *".into());
        }
        "P" | "C" | "S" if is_shifted => {
            return Err("only a torus or a Klein bottle can have a shift".into());
        }
        "T" => match (across.shift, down.shift) {
            (0, 0) => Joins::Torus,
            (by, 0) => Joins::Shifted { axis: Axis::X, by },
            (0, by) => Joins::Shifted { axis: Axis::Y, by },
            _ => return Err("a torus can be shifted along one side only".into()),
        },
        "P" => Joins::Dead,
        "C" => Joins::Cross,
        "S" => Joins::Sphere,
        _ => return Err(EXPECTED.into()),
    })
}

impl From<Topology> for Suffix {
    fn from(topology: Topology) -> Self {
        let side = |side: Option<i64>| side.unwrap_or(0) as u64;
        Self {
            width: side(topology.width()),
            height: side(topology.height()),
            joins: topology.joins(),
        }
    }
}

impl fmt::Display for Suffix {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { width, height, joins } = *self;
        let (letter, axis, mark) = match joins {
            Joins::Sphere => return write!(out, ":S{width}"),
            Joins::Dead => ('P', Axis::X, String::new()),
            Joins::Torus => ('T', Axis::X, String::new()),
            Joins::Cross => ('C', Axis::X, String::new()),
            Joins::Shifted { axis, by } => ('T', axis, format!("{by:+}")),
            Joins::Klein { axis, shifted } => ('K', axis, if shifted { "*+1" } else { "*" }.into()),
        };
        match axis {
            Axis::X => write!(out, ":{letter}{width}{mark},{height}"),
            Axis::Y => write!(out, ":{letter}{width},{height}{mark}"),
        }
    }
}
