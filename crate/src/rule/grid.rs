//! The suffix that puts a rule on a bounded grid: `:P30,20` or `:T30,20`.

use std::fmt;

use super::notation::Reason;
use crate::geometry::{Edges, Point};

/// The size is as written: it has not been checked against the limit for a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub width: u64,
    pub height: u64,
    pub edges: Edges,
}

impl Grid {
    /// Reads what follows the colon. Both sides 0 is the infinite plane, which has no grid.
    pub(super) fn parse(suffix: &str) -> Result<Option<Self>, Reason> {
        const EXPECTED: &str = "a grid is written like :P30,20 or :T30,20";
        let edges = match suffix.bytes().next().map(|letter| letter.to_ascii_uppercase()) {
            Some(b'P') => Edges::Dead,
            Some(b'T') => Edges::Wrap,
            Some(b'K') => return Err("Klein bottle grids are not supported".into()),
            Some(b'C') => return Err("cross-surface grids are not supported".into()),
            Some(b'S') => return Err("spherical grids are not supported".into()),
            _ => return Err(EXPECTED.into()),
        };
        let size = &suffix[1..];
        if size.bytes().any(|byte| matches!(byte, b'*' | b'+' | b'-')) {
            return Err("twisted and shifted grids are not supported".into());
        }
        let side = |digits: &str| {
            let valid = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            valid.then(|| digits.parse().unwrap_or(u64::MAX)).ok_or(EXPECTED)
        };
        let (width, height) = size.split_once(',').unwrap_or((size, size));
        let (width, height) = (side(width)?, side(height)?);
        if width == 0 && height == 0 {
            return Ok(None);
        }
        if width == 0 || height == 0 {
            return Err("grids with an infinite side, of size 0, are not supported".into());
        }
        Ok(Some(Self { width, height, edges }))
    }

    /// The top-left cell in a file's coordinates, which start from the grid's centre.
    pub fn corner(self) -> Point {
        Point::new(-((self.width / 2) as i64), -((self.height / 2) as i64))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = if self.edges == Edges::Wrap { "T" } else { "P" };
        write!(out, ":{letter}{},{}", self.width, self.height)
    }
}
