//! The plane, and tubes.
//!
//! Each layer is kept in a [`Plane`], which can be read and edited anywhere. Under a plain rule on
//! the whole plane, that is also the engine. Otherwise a [`Runner`] works on a copy in a form of
//! its own, and the layers are written back after each slice.

use num_bigint::BigUint;
use num_traits::Zero;

use super::tube::TubeRunner;
use super::{Edit, LiveCells, Universe};
use crate::base::budget::Budget;
use crate::base::geometry::{BigRect, Point, Rect};
use crate::cells::layers::{Cell, Layer, Layers};
use crate::cells::pattern::Pattern;
use crate::cells::shade::Viewport;
use crate::cells::topology::Topology;
use crate::cells::{Cells, SparseLayers};
use crate::engine::{Engine, Plane, Runner, StatePlane};
use crate::rule::Rule;
use crate::{Error, Result};

#[derive(Debug)]
pub struct Unbounded {
    topology: Topology,
    /// The live cells, and then each of the rule's state bits.
    layers: Vec<Plane>,
    runner: Option<Box<dyn Runner>>,
    /// Whether the runner's copy is of the cells as they are.
    is_loaded: bool,
    /// What it last cost to write that copy back.
    unloading_cost: u64,
}

impl Unbounded {
    pub fn new(cells: SparseLayers, topology: Topology, rule: &Rule) -> Result<Self> {
        let runner: Option<Box<dyn Runner>> = match topology.tube() {
            Some(tube) => Some(Box::new(TubeRunner::new(tube, rule))),
            None if rule.is_plain() => None,
            None => Some(Box::new(StatePlane::new(rule)?)),
        };
        let layers = match runner {
            Some(_) => stored(cells, rule.coding().layers())?,
            None => vec![Plane::new(cells.live, rule)?],
        };
        Ok(Self { topology, layers, runner, is_loaded: false, unloading_cost: 0 })
    }

    fn live(&self) -> &Plane {
        &self.layers[0]
    }
}

/// `count` layers that only hold these cells, and never run.
fn stored(cells: SparseLayers, count: usize) -> Result<Vec<Plane>> {
    let layers = cells.into_vec().into_iter().chain(std::iter::repeat_with(Pattern::default));
    let any_rule = Rule::default();
    layers.take(count).map(|layer| Plane::new(layer, &any_rule)).collect()
}

fn copy_of(layers: &[Plane]) -> Result<SparseLayers> {
    layers.iter().map(Plane::pattern).collect()
}

impl Universe for Unbounded {
    fn topology(&self) -> Topology {
        self.topology
    }

    fn advance(
        &mut self,
        now: &BigUint,
        generations: &BigUint,
        budget: &mut Budget,
    ) -> Result<BigUint> {
        let Some(runner) = &mut self.runner else {
            return self.layers[0].advance(now.bit(0), generations, budget);
        };
        // Whatever fails below leaves the layers as they were, to be loaded again.
        if !std::mem::take(&mut self.is_loaded) {
            runner.load(copy_of(&self.layers)?)?;
        }
        // A slice is at least as long as writing back, which would otherwise be most of it.
        let allowed = budget.left().max(self.unloading_cost);
        let slice = &mut Budget::new(allowed);
        let done = runner.advance(now, generations, slice)?;
        budget.spend(allowed - slice.left());
        if !done.is_zero() {
            let (cells, cost) = runner.unload()?;
            self.layers = stored(cells, self.layers.len())?;
            self.unloading_cost = cost;
            budget.spend(cost);
        }
        self.is_loaded = true;
        Ok(done)
    }

    fn get(&self, at: Point) -> Cell {
        if self.live().get(at) { Cell::Live } else { Cell::Empty }
    }

    fn code(&self, at: Point) -> u16 {
        self.layers.iter().rfold(0, |code, layer| code << 1 | u16::from(layer.get(at)))
    }

    fn set_code(&mut self, at: Point, code: u16) -> Result<()> {
        self.is_loaded = false;
        let mut layers = self.layers.iter_mut().enumerate();
        layers.try_for_each(|(bit, layer)| layer.set(at, code >> bit & 1 != 0))
    }

    fn read(&self, area: Rect) -> Result<Layers> {
        let state_bits = self.layers[1..].iter().map(|layer| layer.extract(area));
        let state_bits = state_bits.collect::<Result<_>>()?;
        Ok(Layers { state_bits, ..self.live().extract(area)?.into() })
    }

    fn edit(&mut self, area: Rect, edit: &mut Edit) -> Result<()> {
        let mut window = self.read(area)?;
        edit(&mut window, area.corner())?;
        if !window.is_only_life() {
            return Err(Error::needs_bounds("Walls, gates and weights"));
        }
        self.is_loaded = false;
        let mut layers = self.layers.iter_mut().zip(window.state_layers());
        layers.try_for_each(|(layer, grid)| layer.replace(area.corner(), grid))
    }

    fn cells(&self) -> Result<Cells> {
        copy_of(&self.layers).map(Cells::Sparse)
    }

    fn live_cells(&self) -> LiveCells<'_> {
        LiveCells::Squares(self.live())
    }

    fn population(&self) -> BigUint {
        self.live().population()
    }

    fn bounds(&self) -> Option<BigRect> {
        self.live().bounds()
    }

    fn extent(&self) -> Option<BigRect> {
        self.layers.iter().filter_map(Plane::bounds).reduce(BigRect::union)
    }

    fn shade(&self, layer: Layer, viewport: &Viewport, shades: &mut [u8]) -> bool {
        let plane = match layer {
            Layer::Live => Some(self.live()),
            Layer::StateBit(bit) => self.layers.get(1 + bit),
            Layer::Walls | Layer::Gates => None,
        };
        plane.inspect(|plane| plane.shade(viewport, shades)).is_some()
    }

    fn force(&mut self, engine: Option<Engine>) {
        match &mut self.runner {
            Some(runner) => runner.force(engine),
            None => self.layers[0].force(engine),
        }
    }
}
