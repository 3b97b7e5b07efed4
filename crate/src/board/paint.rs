//! Changes to many cells at once.

use serde::Deserialize;

use super::Board;
use crate::base::geometry::{Point, Rect};
use crate::base::limits::Limit;
use crate::cells::bit_grid::BitGrid;
use crate::cells::layers::{Cell, Layers};
use crate::cells::pattern::Pattern;
use crate::cells::{Coding, SparseLayers};
use crate::{Error, Result, generate};

/// Without bounds, areas up to this many cells are edited as dense layers, which leaves the
/// engines' state alone. Larger ones are edited as trees, which costs a pass over the whole pattern.
const MOST_DENSE_CELLS: i64 = 1 << 22;

/// What a tool leaves on the cells that it covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Paint {
    /// A live cell, in state 1.
    Cell,
    /// A cell in this state of the board's rule.
    State(u8),
    /// A wall.
    Wall,
    /// A gate.
    Gate,
    /// An empty cell, which keeps its weight.
    Empty,
    /// An empty cell of weight 1.
    Erase,
    /// This weight, from 1 to 255, under whatever is there.
    Weight(u8),
}

impl Paint {
    /// The state that it leaves, unless it is a wall, a gate or a weight.
    fn state(self) -> Option<u8> {
        match self {
            Self::Cell => Some(1),
            Self::State(state) => Some(state),
            Self::Empty | Self::Erase => Some(0),
            Self::Wall | Self::Gate | Self::Weight(_) => None,
        }
    }

    /// Whether it is a wall, a gate or a state other than 0, and the one at `at`.
    pub(crate) fn is_at(self, board: &Board, at: Point) -> Result<bool> {
        Ok(match self {
            Self::Wall => board.get(at)? == Cell::Wall,
            Self::Gate => board.get(at)? == Cell::Gate,
            _ => self.state().is_some_and(|state| state != 0 && board.state(at) == Ok(state)),
        })
    }

    /// Paints wherever `mask`, with its corner at `at`, is set.
    pub(crate) fn apply(
        self,
        layers: &mut Layers,
        mask: &BitGrid,
        at: Point,
        coding: Coding,
    ) -> Result<()> {
        let weigh = |layers: &mut Layers, cost: u8| {
            layers.weigh_all(mask.ones().map(|(x, y)| (x, y, cost.max(1))), at)
        };
        match self {
            Self::Wall => layers.set_all(mask, at, Cell::Wall),
            Self::Gate => layers.set_all(mask, at, Cell::Gate),
            Self::Weight(cost) => weigh(layers, cost),
            Self::Erase if layers.weights.is_some() => {
                weigh(layers, 1).and_then(|()| layers.set_all(mask, at, Cell::Empty))
            }
            _ => layers.set_all_codes(mask, at, coding.encode(self.state().unwrap_or(0))),
        }
    }
}

impl Board {
    /// Paints cells that may lie far apart, as far as they are in `area`, which is on the board.
    pub(crate) fn paint(&mut self, cells: &Pattern, area: Rect, paint: Paint) -> Result<()> {
        let code = paint.state().map(|state| self.code_of(state)).transpose()?;
        if self.is_dense_in(area) {
            let (mask, coding) = (cells.to_grid(area)?, self.rule.coding());
            return self.universe.edit(area, &mut |layers, origin| {
                paint.apply(layers, &mask, area.corner() - origin, coding)
            });
        }
        let code = code.ok_or_else(|| Error::needs_bounds("Walls, gates and weights"))?;
        let cells = cells.within(area)?;
        self.edit_sparse(|all| match code {
            0 => all.without(&cells),
            _ => all.under(&SparseLayers::filled(&cells, code)?),
        })
    }

    /// Replaces the live cells of `area` with a soup, which one seed always makes the same.
    /// `density` is the share that live. Walls and gates stay.
    pub fn randomize(&mut self, area: Rect, density: f64, seed: u64) -> Result<()> {
        let area = self.clip(area);
        let (width, height) = BitGrid::checked_size(area.width as u64, area.height as u64)
            .map_err(|_| Limit::RandomFill.passed())?;
        let mut soup = generate::soup(width, height, density, seed)?;
        self.universe.edit(area, &mut |layers, origin| {
            let part = area.seen_from(origin);
            for fixed in layers.fixtures() {
                soup.blit(fixed, Point::default() - part.corner(), |soup, fixed| soup & !fixed);
            }
            for grid in std::iter::once(&mut layers.live).chain(&mut layers.state_bits) {
                for y in part.y..part.bottom() {
                    grid.fill_run(part.x as usize, y as usize, width, false);
                }
            }
            layers.live.blit(&soup, part.corner(), |live, soup| live | soup);
            Ok(())
        })
    }

    /// Erases every cell, wall, gate and weight.
    pub(crate) fn clear_cells(&mut self) -> Result<()> {
        self.replace_cells(SparseLayers::default(), self.topology())
    }

    /// The same, and goes back to generation 0 with nothing said about it.
    pub fn clear(&mut self) -> Result<()> {
        self.clear_cells()?;
        self.restart(false);
        self.about = super::About { field: self.about.field, ..Default::default() };
        Ok(())
    }

    /// Whether [`clear`](Self::clear) would change nothing.
    pub(crate) fn is_clear(&self) -> bool {
        let is_plain = self.universe.bounded().is_none_or(|board| board.layers().is_only_life());
        let bare = super::About { field: self.about.field, ..Default::default() };
        is_plain && self.extent().is_none() && self.generation.bits() == 0 && self.about == bare
    }

    /// Whether an area of this board is read and edited as dense layers.
    pub(super) fn is_dense_in(&self, area: Rect) -> bool {
        // A grid's rows are padded to 128 cells, and the plane is read 32 rows at a time.
        let padded = (area.width + 128).saturating_mul(area.height + 32);
        self.topology().is_bounded() || padded <= MOST_DENSE_CELLS
    }

    /// Replaces the cells of a board without bounds with what `edit` makes of them.
    pub(super) fn edit_sparse(
        &mut self,
        edit: impl FnOnce(SparseLayers) -> Result<SparseLayers>,
    ) -> Result<()> {
        self.replace_cells(edit(self.universe.cells()?.into_sparse()?)?, self.topology())
    }
}
