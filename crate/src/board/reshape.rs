//! Moving a board's cells to another grid.

use num_bigint::BigUint;

use super::Board;
use crate::base::geometry::{Point, Rect};
use crate::cells::Cells;
use crate::cells::topology::{Axis, Joins, Topology, Tube};
use crate::{Result, universe};

impl Board {
    /// Joins a bounded board's edges. Fails if they are of lengths that cannot be joined so.
    pub fn set_joins(&mut self, joins: Joins) -> Result<()> {
        let board = self.bounded("Edges")?;
        if board.joins() == joins { Ok(()) } else { self.bound(board.layers().rect(), joins) }
    }

    /// Makes `area` the whole of a bounded board, and drops what lies outside it.
    pub fn bound(&mut self, area: Rect, joins: Joins) -> Result<()> {
        let layers = self.universe.read(area)?;
        let topology = Topology::finite(layers.width(), layers.height(), joins)?;
        self.move_to(layers.into(), topology, area.corner())
    }

    /// Makes the board a tube, whose bounded coordinate counts from what is now `start`. Drops
    /// what lies outside it, and all walls, gates and weights.
    pub fn confine(&mut self, tube: Tube, start: i64) -> Result<()> {
        let topology = Topology::of_tube(tube)?;
        let origin = if tube.axis == Axis::X { Point::new(start, 0) } else { Point::new(0, start) };
        let moved = self.universe.cells()?.to_sparse(Point::default() - origin)?;
        self.move_to(moved.map(|layer| layer.within(topology.rect()))?.into(), topology, origin)
    }

    /// Moves the cells to the plane, where they are. Drops all walls, gates and weights.
    pub fn unbound(&mut self) -> Result<()> {
        self.move_to(self.universe.cells()?, Topology::PLANE, Point::default())
    }

    /// The new grid's `(0, 0)` is the cell that is now `origin`.
    fn move_to(&mut self, cells: Cells, topology: Topology, origin: Point) -> Result<()> {
        let rule = self.rule.seen_from(origin);
        self.universe = universe::new(cells, topology, &rule)?;
        self.rule = rule;
        self.drop_impossible_field();
        if origin != Point::default() {
            self.about.annotations = self.annotations().shifted(-origin.x, -origin.y).into();
        }
        Ok(())
    }

    /// Which of live cells, walls, gates, weights and marked cells would be dropped by bounding the
    /// board to `area`, or by moving it to the plane if that is `None`.
    pub(crate) fn losses(&self, area: Option<Rect>) -> Result<Vec<&'static str>> {
        let all = self.universe.cells()?;
        let kept = match area {
            Some(area) => self.piece(self.clip(area))?.cells,
            None => all.to_sparse(Point::default())?.into(),
        };
        let names = ["live cells", "walls", "gates", "weights", "marked cells"];
        let counts = self.counts(&all)?.into_iter().zip(self.counts(&kept)?);
        let lost = names.into_iter().zip(counts).filter(|(_, (all, kept))| all > kept);
        Ok(lost.map(|(name, _)| name).collect())
    }

    /// How many there are of each thing that `losses` names.
    fn counts(&self, cells: &Cells) -> Result<[BigUint; 5]> {
        let [live, walls, gates, weights] = match cells {
            Cells::Dense(layers) => layers.counts().map(BigUint::from),
            Cells::Sparse(layers) => [layers.live.population(), 0u8.into(), 0u8.into(), 0u8.into()],
        };
        let mut marked = BigUint::ZERO;
        if self.rule.coding().marks_the_dead() {
            marked = cells.to_sparse(Point::default())?.occupied()?.population() - &live;
        }
        Ok([live, walls, gates, weights, marked])
    }
}
