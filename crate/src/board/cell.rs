//! A board's cells, one at a time.

use super::Board;
use crate::base::geometry::{Point, Rect};
use crate::base::limits::{LISTED_CELLS, Limit};
use crate::base::memory::Buffer;
use crate::cells::Cells;
use crate::cells::layers::{Cell, Layers};
use crate::cells::pattern::Pattern;
use crate::cells::topology::{Topology, Tube};
use crate::{Error, ErrorCode, Result};

impl Board {
    /// What is on a cell. Fails beyond an edge, as all of these do.
    pub fn get(&self, at: impl Into<Point>) -> Result<Cell> {
        Ok(self.universe.get(self.on_grid(at)?))
    }

    /// Changes a cell, which keeps its weight. A live one is put in state 1.
    pub fn set(&mut self, at: impl Into<Point>, cell: Cell) -> Result<()> {
        let at = self.on_grid(at)?;
        match cell {
            Cell::Empty | Cell::Live => self.universe.set_code(at, (cell == Cell::Live).into()),
            _ => self.edit_cell("Walls and gates", at, |layers, x, y| layers.set(x, y, cell)),
        }
    }

    /// A cell's state: 0 or 1 under a two-state rule, and 0 on a wall or a gate.
    pub fn state(&self, at: impl Into<Point>) -> Result<u8> {
        Ok(self.rule.coding().decode(self.universe.code(self.on_grid(at)?)))
    }

    /// Puts a cell in one of its rule's states, in the place of any wall or gate.
    pub fn set_state(&mut self, at: impl Into<Point>, state: u8) -> Result<()> {
        let code = self.code_of(state)?;
        self.universe.set_code(self.on_grid(at)?, code)
    }

    /// The cost of crossing a room, from 1 to 255.
    pub fn weight(&self, at: impl Into<Point>) -> Result<u8> {
        let board = self.bounded("Weights")?;
        board.locate(at.into()).map(|(x, y)| board.layers().weight(x, y))
    }

    /// Sets that cost.
    pub fn weigh(&mut self, at: impl Into<Point>, cost: u8) -> Result<()> {
        if cost == 0 {
            return Err(Error::invalid("A weight must be from 1 to 255."));
        }
        self.edit_cell("Weights", at.into(), |layers, x, y| layers.weigh(x, y, cost))
    }

    /// Every live cell, in row order.
    pub fn live(&self) -> Result<Vec<Point>> {
        Limit::ListedCells.check(self.population() <= LISTED_CELLS.into())?;
        let mut cells = Buffer::new();
        match self.universe.cells()? {
            Cells::Dense(layers) => (layers.live.ones())
                .try_for_each(|(x, y)| cells.push(Point::new(x as i64, y as i64)))?,
            Cells::Sparse(layers) => layers.live.for_each_run(&mut |at, length| {
                (at.x..at.x + length as i64).try_for_each(|x| cells.push(Point::new(x, at.y)))
            })?,
        }
        Ok(cells.into_vec())
    }

    /// Every cell that is not in state 0, with its state, in row order.
    pub fn states(&self) -> Result<Vec<(Point, u8)>> {
        let layers = self.universe.cells()?.into_sparse()?;
        let is_listable = |layer: &Pattern| layer.population() <= LISTED_CELLS.into();
        Limit::ListedCells.check(layers.iter().all(is_listable))?;
        let mut cells = Buffer::new();
        layers.for_each_run(self.rule.coding(), &mut |at, length, state| {
            (at.x..at.x + length as i64).try_for_each(|x| cells.push((Point::new(x, at.y), state)))
        })?;
        Ok(cells.into_vec())
    }

    /// Whether any cell is in this state, which is not 0.
    pub(crate) fn has_state(&self, state: u8) -> Result<bool> {
        let layers = self.universe.cells()?.into_sparse()?;
        Ok(!layers.with_code(self.rule.coding().encode(state))?.is_empty())
    }

    /// The part of `area` that is on the board, which may be empty.
    pub(crate) fn clip(&self, area: Rect) -> Rect {
        match self.topology() {
            Topology::PLANE => area,
            topology => area.intersect(topology.rect()).unwrap_or_default(),
        }
    }

    pub(super) fn code_of(&self, state: u8) -> Result<u16> {
        let (rule, last) = (&self.rule, self.rule.coding().last_state());
        if state > last {
            let message = format!("The rule {rule} has states 0 to {last}, and no {state}.");
            return Err(Error::invalid(message));
        }
        Ok(rule.coding().encode(state))
    }

    fn on_grid(&self, at: impl Into<Point>) -> Result<Point> {
        let (at, topology) = (at.into(), self.topology());
        let all = topology.rect();
        if topology == Topology::PLANE || all.contains(at) {
            return Ok(at);
        }
        let Some(Tube { axis, size, .. }) = topology.tube() else {
            return Err(Error::off_board(at, all.width as usize, all.height as usize));
        };
        let (Point { x, y }, last) = (at, size - 1);
        let message = format!("({x}, {y}) is off the tube, whose {axis} runs from 0 to {last}.");
        Err(Error::new(ErrorCode::OffBoard, message))
    }

    /// For `what` only a bounded board has.
    fn edit_cell(
        &mut self,
        what: &str,
        at: Point,
        edit: impl Fn(&mut Layers, usize, usize) -> Result<()>,
    ) -> Result<()> {
        let (x, y) = self.bounded(what)?.locate(at)?;
        self.universe.edit(Rect::spanning(at, at), &mut |layers, _| edit(layers, x, y))
    }
}
