//! A bounded board: its layers, with the engine and the distance field kept in line with them.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{Edit, LiveCells, Universe};
use crate::base::budget::Budget;
use crate::base::geometry::{BigRect, Point, Rect};
use crate::cells::layers::{Cell, Layer, Layers};
use crate::cells::pattern::squares::points;
use crate::cells::shade::Viewport;
use crate::cells::topology::{Joins, Topology};
use crate::cells::{Cells, Coding};
use crate::engine::{self, BoundedEngine, Cycle};
use crate::field::{Distances, FillOptions, GateField};
use crate::rule::Rule;
use crate::{Error, Result};

/// After an edit of up to this many cells, the field is repaired around them and not filled anew.
const SMALL_EDIT: i64 = 1024;

/// A board with edges, which may have walls, gates and weights.
#[derive(Debug)]
pub struct Bounded {
    layers: Layers,
    topology: Topology,
    coding: Coding,
    engine: Box<dyn BoundedEngine>,
    field: GateField,
    /// Valid while nothing but `advance` changes the board.
    cycle: Option<Cycle>,
}

impl Bounded {
    /// Fails if its sides are of lengths that cannot be joined in this way.
    pub(super) fn new(mut layers: Layers, joins: Joins, rule: &Rule) -> Result<Self> {
        let topology = Topology::finite(layers.width(), layers.height(), joins)?;
        layers.clear_stray_states(rule.coding());
        Ok(Self {
            layers,
            topology,
            coding: rule.coding(),
            engine: engine::for_bounded(topology, rule)?,
            field: GateField::default(),
            cycle: None,
        })
    }

    pub fn layers(&self) -> &Layers {
        &self.layers
    }

    pub fn joins(&self) -> Joins {
        self.topology.joins()
    }

    /// The cell's column and row, if it is on the board.
    pub fn locate(&self, at: Point) -> Result<(usize, usize)> {
        if self.layers.rect().contains(at) {
            return Ok((at.x as usize, at.y as usize));
        }
        Err(Error::off_board(at, self.layers.width(), self.layers.height()))
    }

    /// For changes anywhere, which need not know of states: walls and gates lose theirs afterwards.
    pub fn rework(&mut self, rework: impl FnOnce(&mut Layers, Joins) -> Result<()>) -> Result<()> {
        self.about_to_change(self.layers.rect());
        let result = rework(&mut self.layers, self.topology.joins());
        self.layers.clear_stray_states(self.coding);
        result
    }

    fn about_to_change(&mut self, area: Rect) {
        self.cycle = None;
        self.engine.forget_cells();
        if area.width * area.height > SMALL_EDIT {
            return self.field.invalidate();
        }
        points(area).for_each(|at| self.field.touch(at.x as usize, at.y as usize));
    }

    /// Some of the generations that are `left`, up to the next look for a cycle.
    fn step(&mut self, odd: bool, left: u64, budget: &mut Budget) -> Result<u64> {
        self.engine.plan(&self.layers, left);
        let wanted = self.cycle.as_ref().map_or(left, |cycle| left.min(cycle.until_next_look()));
        let done = self.engine.advance(&mut self.layers, odd, wanted, budget)?;
        if let Some(cycle) = &mut self.cycle {
            cycle.observe(self.layers.state_words(), done);
        }
        Ok(done)
    }

    /// Makes the next field a whole fill, even if nothing has changed.
    pub fn discard_field(&mut self) {
        self.field.refill();
    }

    /// Every room's distance to its nearest gate, brought up to date.
    pub fn distances(&mut self, options: FillOptions) -> Result<Distances<'_>> {
        self.field.refresh(&self.layers, self.topology.joins(), options)
    }
}

impl Universe for Bounded {
    fn topology(&self) -> Topology {
        self.topology
    }

    fn advance(
        &mut self,
        now: &BigUint,
        generations: &BigUint,
        budget: &mut Budget,
    ) -> Result<BigUint> {
        if self.layers.rect().is_empty() {
            return Ok(generations.clone());
        }
        self.field.live_cells_changed();
        Cycle::watch_long_run(&mut self.cycle, generations, self.layers.state_words());
        let done = match self.cycle.as_ref().and_then(|cycle| cycle.whole_laps(generations)) {
            Some(laps) => laps,
            None => self.step(now.bit(0), generations.to_u64().unwrap_or(u64::MAX), budget)?.into(),
        };
        if done == *generations {
            self.engine.plan(&self.layers, 0);
        }
        Ok(done)
    }

    fn get(&self, at: Point) -> Cell {
        self.layers.get(at.x as usize, at.y as usize)
    }

    fn code(&self, at: Point) -> u16 {
        self.layers.code(at.x as usize, at.y as usize)
    }

    fn set_code(&mut self, at: Point, code: u16) -> Result<()> {
        self.about_to_change(Rect::spanning(at, at));
        self.layers.set_code(at.x as usize, at.y as usize, code)
    }

    fn read(&self, area: Rect) -> Result<Layers> {
        self.layers.crop(area)
    }

    fn edit(&mut self, area: Rect, edit: &mut Edit) -> Result<()> {
        self.about_to_change(area);
        edit(&mut self.layers, Point::default())
    }

    fn cells(&self) -> Result<Cells> {
        let mut layers = self.layers.try_clone()?;
        // An engine leaves blank state bits behind, which equal boards need not share.
        layers.state_bits.truncate(self.layers.used_state_bits().len());
        Ok(layers.into())
    }

    fn live_cells(&self) -> LiveCells<'_> {
        LiveCells::Rows(&self.layers.live)
    }

    fn population(&self) -> BigUint {
        self.layers.live.count().into()
    }

    fn bounds(&self) -> Option<BigRect> {
        self.layers.live.bounds().map(BigRect::from)
    }

    fn extent(&self) -> Option<BigRect> {
        self.layers.extent().map(BigRect::from)
    }

    fn shade(&self, layer: Layer, viewport: &Viewport, shades: &mut [u8]) -> bool {
        let grid = self.layers.layer(layer);
        grid.inspect(|grid| grid.shade(Point::default(), viewport, shades)).is_some()
    }

    fn bounded(&self) -> Option<&Bounded> {
        Some(self)
    }

    fn bounded_mut(&mut self) -> Option<&mut Bounded> {
        Some(self)
    }
}
