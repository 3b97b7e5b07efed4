//! Shapes spelled out as grids, for callers that paint small ones.

use super::{Board, Shape};
use crate::Result;
use crate::geometry::{Point, Rect};
use crate::grid::BitGrid;
use crate::pattern::Pattern;
use crate::topology::Topology;

/// A set of cells: the set bits of `mask`, with its top left at `corner`.
#[derive(Debug)]
pub struct Stencil {
    /// Where the mask's top left cell lies on the board.
    pub corner: Point,
    /// One bit for each cell of the rectangle around the set.
    pub mask: BitGrid,
}

impl Stencil {
    pub(super) fn of(cells: &Pattern, area: Rect) -> Result<Self> {
        Ok(Self { corner: area.corner(), mask: cells.to_grid(area)? })
    }

    /// The rectangle that the mask covers.
    pub fn rect(&self) -> Rect {
        self.mask.rect().moved_by(self.corner)
    }
}

/// Shapes are made by the board they are for, which clips them to itself.
impl Board {
    /// The part of `area` that is on the board, which may be empty.
    pub fn clip(&self, area: Rect) -> Rect {
        match self.topology() {
            Topology::PLANE => area,
            topology => area.intersect(topology.rect()).unwrap_or_default(),
        }
    }

    /// The track of a square brush, `size` cells wide, from one cell to another.
    pub fn line(&self, from: Point, to: Point, size: u8) -> Result<Stencil> {
        self.stencil(Shape::Line { from, to, size })
    }

    /// The cells of `area` within `border` of its sides, or all of them if that is `None`.
    pub fn rectangle(&self, area: Rect, border: Option<u8>) -> Result<Stencil> {
        self.stencil(Shape::Rectangle { area, border })
    }

    /// The cells like `start`, in kind and weight, that join it by their sides.
    pub fn flood(&self, start: Point) -> Result<Stencil> {
        self.stencil(Shape::Flood { start })
    }

    fn stencil(&self, shape: Shape) -> Result<Stencil> {
        let (cells, area) = shape.on(self)?;
        Stencil::of(&cells, area)
    }
}
