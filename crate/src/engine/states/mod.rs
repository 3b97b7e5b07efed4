//! The engines for rules of many states or a longer range.
//!
//! At rest, cells of any state are layers of bits, so that edits, undo, files and pictures treat
//! all rules alike. To run, the layers are joined into a byte a cell, on a [`ByteGrid`] or in
//! HashLife's tree, and they are split again after each slice.

mod byte_grid;
mod counts;
mod long_range;
mod plane;
mod range_one;
mod square;

pub use plane::StatePlane;

use self::byte_grid::ByteGrid;
use self::long_range::LongRange;
use self::range_one::RangeOne;
use super::BoundedEngine;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::geometry::Point;
use crate::cells::Coding;
use crate::cells::layers::Layers;
use crate::cells::topology::Topology;
use crate::rule::Rule;
use crate::rule::many::Family;

/// A rule, in the form in which it steps bytes.
#[derive(Debug)]
struct ByteRule {
    coding: Coding,
    range: usize,
    stepper: Stepper,
}

#[derive(Debug)]
enum Stepper {
    RangeOne(RangeOne),
    LongRange(LongRange),
}

impl ByteRule {
    fn new(rule: &Rule) -> Result<Self> {
        let automaton = rule.automaton().expect("plain rules run on bits");
        let stepper = match &automaton.family {
            Family::Larger(larger) => Stepper::LongRange(LongRange::new(larger, automaton.states)?),
            _ => Stepper::RangeOne(RangeOne::new(rule, automaton)?),
        };
        Ok(Self { coding: rule.coding(), range: rule.range(), stepper })
    }

    /// A grid with these layers' cells, whose corner on the board is `corner`.
    fn grid(&self, layers: &Layers, corner: Point) -> Result<ByteGrid> {
        ByteGrid::new(layers, corner, self.range, self.coding)
    }

    /// One generation, and its cost.
    fn step(&mut self, grid: &mut ByteGrid, odd: bool) -> Result<u64> {
        match &mut self.stepper {
            Stepper::RangeOne(rule) => Ok(grid.step_range_one(rule)),
            Stepper::LongRange(rule) => grid.step_long_range(rule, odd),
        }
    }
}

/// Steps a bounded board, on a copy of its cells as bytes.
#[derive(Debug)]
pub struct DenseStates {
    rule: ByteRule,
    topology: Topology,
    grid: Option<ByteGrid>,
}

impl DenseStates {
    pub fn new(topology: Topology, rule: &Rule) -> Result<Self> {
        Ok(Self { rule: ByteRule::new(rule)?, topology, grid: None })
    }

    fn load(&self, layers: &Layers) -> Result<ByteGrid> {
        let mut grid = self.rule.grid(layers, Point::default())?;
        grid.join_edges(self.topology)?;
        layers.fixtures().try_for_each(|fixed| grid.block(fixed))?;
        Ok(grid)
    }
}

impl BoundedEngine for DenseStates {
    fn advance(
        &mut self,
        layers: &mut Layers,
        odd: bool,
        generations: u64,
        budget: &mut Budget,
    ) -> Result<u64> {
        // Whatever fails below drops the grid, and leaves the layers as they were.
        layers.allocate_state_bits(self.rule.coding.layers() - 1)?;
        let mut grid = self.grid.take().map_or_else(|| self.load(layers), Ok)?;
        let mut done = 0;
        while done < generations && (done == 0 || !budget.is_spent()) {
            budget.spend(self.rule.step(&mut grid, odd ^ (done % 2 == 1))?);
            done += 1;
        }
        grid.write(layers, self.rule.coding);
        self.grid = Some(grid);
        Ok(done)
    }

    fn forget_cells(&mut self) {
        self.grid = None;
    }
}
