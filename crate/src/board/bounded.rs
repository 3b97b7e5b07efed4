//! A bounded board: its layers, with the stepper and the distance field kept in line with them.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::cycle::Cycle;
use crate::budget::Budget;
use crate::gates::{GateField, Options};
use crate::geometry::{Edges, Point};
use crate::layers::Layers;
use crate::life::Dense;
use crate::memory::Buffer;
use crate::rule::Rule;
use crate::topology::{Joins, Topology};
use crate::{Fault, Result};

/// Runs at least this long look for a cycle to skip. Shorter ones allocate no copy of the board.
const LONG_RUN: u64 = 1 << 14;

/// A board with edges, which may have walls, gates and weights.
#[derive(Debug)]
pub struct Bounded {
    layers: Layers,
    joins: Joins,
    dense: Dense,
    field: GateField,
    /// Valid while nothing but `advance` changes the board.
    cycle: Option<Cycle>,
}

impl Bounded {
    pub(super) fn new(layers: Layers, joins: Joins, rule: &Rule) -> Result<Self> {
        let dense = Dense::new(layers.width(), rule)?;
        let field = GateField::new(Options::default());
        let mut board = Self { layers, joins: Joins::Dead, dense, field, cycle: None };
        board.set_joins(joins)?;
        Ok(board)
    }

    /// Its cells, walls, gates and weights.
    pub fn layers(&self) -> &Layers {
        &self.layers
    }

    /// Whether its edges are joined in any way. [`joins`](Self::joins) tells how.
    pub fn edges(&self) -> Edges {
        self.joins.edges()
    }

    /// How its edges are joined.
    pub fn joins(&self) -> Joins {
        self.joins
    }

    /// What lies beyond its edges.
    pub fn topology(&self) -> Topology {
        Topology::fitting(self.layers.width(), self.layers.height(), self.joins)
    }

    /// Makes it flat, or a plain torus.
    pub fn set_edges(&mut self, edges: Edges) {
        self.set_joins(edges.into()).expect("plain edges fit any board, and take no memory");
    }

    /// Fails if its sides are of lengths that cannot be joined in this way.
    pub fn set_joins(&mut self, joins: Joins) -> Result<()> {
        let topology = Topology::finite(self.layers.width(), self.layers.height(), joins)?;
        self.dense.join(topology)?;
        self.layers_mut();
        self.joins = topology.joins();
        Ok(())
    }

    pub(super) fn set_rule(&mut self, rule: &Rule) -> Result<()> {
        let mut dense = Dense::new(self.layers.width(), rule)?;
        dense.join(self.topology())?;
        self.dense = dense;
        self.cycle = None;
        Ok(())
    }

    /// Says whether the generation is odd, for a rule that alternates.
    pub(super) fn set_parity(&mut self, odd: bool) {
        self.dense.set_parity(odd);
    }

    /// The cell's column and row, if it is on the board.
    pub fn locate(&self, at: Point) -> Result<(usize, usize)> {
        if self.layers.rect().contains(at) {
            return Ok((at.x as usize, at.y as usize));
        }
        let (width, height) = (self.layers.width(), self.layers.height());
        Err(Fault::OffBoard { x: at.x, y: at.y, width, height }.into())
    }

    /// For changes anywhere, which keep the size. The next field is a full fill.
    pub fn layers_mut(&mut self) -> &mut Layers {
        self.cycle = None;
        self.field.invalidate();
        &mut self.layers
    }

    /// For a change to one cell, after which the field is repaired locally.
    pub(super) fn change_cell(
        &mut self,
        at: Point,
        change: impl FnOnce(&mut Layers, usize, usize) -> Result<()>,
    ) -> Result<()> {
        let (x, y) = self.locate(at)?;
        change(&mut self.layers, x, y)?;
        self.cycle = None;
        self.field.touch(x, y);
        Ok(())
    }

    /// Steps up to `generations`, and returns how many it did.
    pub(super) fn advance(&mut self, generations: &BigUint, budget: &mut Budget) -> BigUint {
        if self.field.options().live_blocks {
            self.field.invalidate();
        }
        let mut wanted = generations.to_u64().unwrap_or(u64::MAX);
        if wanted >= LONG_RUN && self.cycle.is_none() {
            // Without memory for the copy, the run is only slower.
            self.cycle = Cycle::new(&self.layers.live).ok();
        }
        if let Some(cycle) = &self.cycle {
            if let Some(laps) = cycle.whole_laps(generations) {
                return laps;
            }
            wanted = wanted.min(cycle.until_next_look());
        }
        let done = self.dense.advance(&mut self.layers, self.joins.edges(), wanted, budget);
        if let Some(cycle) = &mut self.cycle {
            cycle.observe(&self.layers.live, done);
        }
        done.into()
    }

    /// Makes the next refresh a whole fill, even if nothing has changed.
    pub(super) fn refill_field(&mut self) {
        self.field.refill();
    }

    pub(super) fn refresh_field(&mut self, options: Options) -> Result<()> {
        if options != self.field.options() {
            self.field.set_options(options);
        }
        self.field.refresh_joined(&self.layers, self.joins)
    }

    /// The field as of the last [`Board::with_field`](super::Board::with_field), as are the
    /// answers below.
    pub fn field(&self) -> &GateField {
        &self.field
    }

    pub fn next(&self, x: usize, y: usize) -> Option<(usize, usize)> {
        self.field.next(&self.layers, self.edges(), x, y)
    }

    pub fn nearest(&self, at: Point) -> Result<Option<(usize, usize)>> {
        self.locate(at).map(|(x, y)| self.field.nearest(&self.layers, self.edges(), x, y))
    }

    pub fn path(&self, at: Point) -> Result<Option<Buffer<[u32; 2]>>> {
        self.locate(at).and_then(|(x, y)| self.field.path(&self.layers, self.edges(), x, y))
    }

    pub fn regions(&mut self) -> Result<&[i32]> {
        self.field.regions(&self.layers, self.joins.edges())
    }
}
