//! Runs the plane under a rule of many states, on a grid of bytes or in HashLife's tree.
//!
//! Under a longer range it is always the grid, since HashLife takes nothing to move faster than a
//! cell a generation. The grid has room around the cells, and is laid out afresh when they near
//! its edge.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use num_bigint::BigUint;
use num_traits::One;

use super::{ByteGrid, ByteRule, Stepper};
use crate::Result;
use crate::base::budget::Budget;
use crate::base::geometry::Rect;
use crate::base::limits::{BOARD_CELLS, Limit};
use crate::base::memory::caches::{self, Cache};
use crate::cells::SparseLayers;
use crate::cells::layers::Layers;
use crate::cells::pattern::forest::{Forest, Root};
use crate::cells::pattern::state_tree;
use crate::engine::choice::{EngineChoice, Rivals, Workload};
use crate::engine::hashlife::HashLife;
use crate::engine::{Cycle, Engine, Runner};
use crate::rule::Rule;

/// A larger pattern stays in the tree, if its rule allows.
const MOST_RANGE_ONE_CELLS: i64 = 1 << 26;
/// The least room around the cells on a new grid, beyond the range.
const NEW_ROOM: i64 = 32;
/// With less than this, the grid is renewed.
const LEAST_ROOM: i64 = 4;
/// What splitting the cells into layers costs, for each byte of those.
const SPLITTING_COST: u64 = 10;
/// Of one of the tree's squares.
const SQUARE_CELLS: f64 = 64.0;
/// A smaller forest is not worth asking for.
const LEAST_CACHE_NODES: usize = 1 << 10;

#[derive(Debug)]
pub struct StatePlane {
    /// Shared only with the list of caches, which takes HashLife's results back between calls.
    engines: Arc<Mutex<StateEngines>>,
}

#[derive(Debug)]
struct StateEngines {
    rule: ByteRule,
    /// The cells, while they are not in the tree. The tree then only keeps its old results.
    grid: Option<ByteGrid>,
    /// The generations for which nothing can reach the grid's edge.
    clear_for: u64,
    cycle: Option<Cycle>,
    tree: HashLife,
    choice: EngineChoice,
}

impl StatePlane {
    /// Without cells.
    pub fn new(rule: &Rule) -> Result<Self> {
        let engines = StateEngines {
            rule: ByteRule::new(rule)?,
            grid: None,
            clear_for: 0,
            cycle: None,
            tree: HashLife::new(Forest::default(), Root::default()),
            choice: EngineChoice::default(),
        };
        Ok(Self { engines: Arc::new(Mutex::new(engines)) })
    }

    fn engines(&self) -> MutexGuard<'_, StateEngines> {
        self.engines.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Runner for StatePlane {
    fn load(&mut self, cells: SparseLayers) -> Result<()> {
        let mut engines = self.engines();
        let stays_in_tree = engines.grid.is_none() && engines.can_jump();
        if stays_in_tree { engines.put_in_tree(&cells) } else { engines.put_on_grid(&cells) }
    }

    fn advance(
        &mut self,
        now: &BigUint,
        generations: &BigUint,
        budget: &mut Budget,
    ) -> Result<BigUint> {
        let mut engines = self.engines();
        let ends_odd = now.bit(0) ^ generations.bit(0);
        let done = budget.run_turns(generations, |left, budget| {
            engines.take_turn(left, ends_odd ^ left.bit(0), budget)
        });
        if engines.tree.forest.node_count() > LEAST_CACHE_NODES {
            caches::touch(&self.engines);
        }
        done
    }

    fn unload(&self) -> Result<(SparseLayers, u64)> {
        self.engines().cells()
    }

    fn force(&mut self, engine: Option<Engine>) {
        self.engines().choice.forced = engine;
    }
}

impl StateEngines {
    fn can_jump(&self) -> bool {
        matches!(self.rule.stepper, Stepper::RangeOne(_))
    }

    /// The cells as layers, and what splitting them cost.
    fn cells(&self) -> Result<(SparseLayers, u64)> {
        let coding = self.rule.coding;
        let Some(grid) = &self.grid else {
            let layers = state_tree::split(&self.tree.forest, self.tree.root(), coding)?;
            let cells = SparseLayers::from_iter(layers);
            let cost = SPLITTING_COST * cells.bytes() as u64;
            return Ok((cells, cost));
        };
        let mut layers = Layers::new(grid.area.width as usize, grid.area.height as usize)?;
        layers.allocate_state_bits(coding.layers() - 1)?;
        grid.write(&mut layers, coding);
        let cost = SPLITTING_COST * layers.bytes() as u64;
        Ok((SparseLayers::from_dense(&layers, grid.area.corner())?, cost))
    }

    /// The same, at the cost of a move there and back.
    fn cells_to_move(&self, budget: &mut Budget) -> Result<SparseLayers> {
        let (cells, cost) = self.cells()?;
        budget.spend(2 * cost);
        Ok(cells)
    }

    fn put_in_tree(&mut self, cells: &SparseLayers) -> Result<()> {
        let coding = self.rule.coding;
        self.tree.edit(&mut |forest, _| {
            state_tree::join(forest, cells.try_clone()?.into_vec(), &|code| coding.decode(code))
        })?;
        self.grid = None;
        Ok(())
    }

    /// Or in the tree, if no grid can hold the cells and the rule allows.
    fn put_on_grid(&mut self, cells: &SparseLayers) -> Result<()> {
        match self.grid_for(cells) {
            Ok(grid) => {
                self.tree.set_root(Root::default());
                (self.grid, self.clear_for, self.cycle) = (grid, 0, None);
                Ok(())
            }
            Err(_) if self.can_jump() => self.put_in_tree(cells),
            Err(error) => Err(error),
        }
    }

    /// `None` if there are no cells.
    fn grid_for(&self, cells: &SparseLayers) -> Result<Option<ByteGrid>> {
        let Some(all) = cells.extent() else { return Ok(None) };
        let all = all.to_rect()?;
        let room = |side: i64| self.rule.range as i64 + NEW_ROOM.max(side / 8);
        let (across, down) = (room(all.width), room(all.height));
        let area =
            Rect::new(all.x - across, all.y - down, all.width + 2 * across, all.height + 2 * down);
        let most = if self.can_jump() { MOST_RANGE_ONE_CELLS } else { BOARD_CELLS as i64 };
        Limit::LongRangePattern.check((area.width + 128).saturating_mul(area.height) <= most)?;
        self.rule.grid(&cells.to_dense(area)?, area.corner()).map(Some)
    }

    fn take_turn(&mut self, left: &BigUint, odd: bool, budget: &mut Budget) -> Result<BigUint> {
        if self.can_jump() {
            self.choose(left, budget);
        }
        if self.clear_for == 0 {
            self.make_room(budget)?;
        }
        let allowed = self.choice.allowance(budget);
        let (done, cost) = match (&self.grid, &mut self.rule.stepper) {
            (Some(_), _) => self.step(left, odd)?,
            (None, Stepper::RangeOne(rule)) => {
                let share = &mut Budget::new(allowed);
                (self.tree.advance(left, rule, share)?, allowed - share.left())
            }
            (None, Stepper::LongRange(_)) => (left.clone(), 0),
        };
        budget.spend(cost);
        self.choice.record(cost, &done);
        Ok(done)
    }

    /// Finds how long the grid will do, and renews it until that is a generation or more.
    fn make_room(&mut self, budget: &mut Budget) -> Result<()> {
        let range = self.rule.range as i64;
        while let Some(grid) = &self.grid {
            if let Some(room) = grid.clearance().filter(|&room| room >= range + LEAST_ROOM) {
                self.clear_for = (room / range) as u64;
                break;
            }
            self.put_on_grid(&self.cells_to_move(budget)?)?;
        }
        Ok(())
    }

    /// One generation of the grid, or whole laps of its cycle; and the cost.
    fn step(&mut self, left: &BigUint, odd: bool) -> Result<(BigUint, u64)> {
        let grid = self.grid.as_mut().expect("the cells are on the grid");
        Cycle::watch_long_run(&mut self.cycle, left, std::iter::once(grid.words()));
        if let Some(laps) = self.cycle.as_ref().and_then(|cycle| cycle.whole_laps(left)) {
            return Ok((laps, 0));
        }
        let cost = self.rule.step(grid, odd)?;
        if let Some(cycle) = &mut self.cycle {
            cycle.observe(std::iter::once(grid.words()), 1);
        }
        self.clear_for -= 1;
        Ok((BigUint::one(), cost))
    }
}

impl Rivals for StateEngines {
    fn choice(&mut self) -> &mut EngineChoice {
        &mut self.choice
    }

    fn tree(&self) -> &HashLife {
        &self.tree
    }

    fn holder(&self) -> Engine {
        if self.grid.is_some() { Engine::Tiles } else { Engine::HashLife }
    }

    fn workload(&self) -> Workload {
        self.grid.as_ref().map_or_else(Workload::default, ByteGrid::workload)
    }

    fn square_cost(&self) -> f64 {
        match &self.rule.stepper {
            Stepper::RangeOne(rule) => SQUARE_CELLS * rule.cell_cost(),
            Stepper::LongRange(_) => f64::INFINITY,
        }
    }

    // A move is only meant to save time, so one that fails is simply not made.

    fn move_to_tree(&mut self, budget: &mut Budget) {
        let _ = self.cells_to_move(budget).and_then(|cells| self.put_in_tree(&cells));
    }

    fn move_from_tree(&mut self, most: usize, budget: &mut Budget) -> Option<usize> {
        let most = most.min((MOST_RANGE_ONE_CELLS as f64 / SQUARE_CELLS) as usize);
        let squares = self.tree.count_squares(most, budget)?;
        let grid = self.grid_for(&self.cells_to_move(budget).ok()?).ok()??;
        self.tree.set_root(Root::default());
        (self.grid, self.clear_for, self.cycle) = (Some(grid), 0, None);
        Some(squares)
    }
}

impl Cache for StateEngines {
    fn release(&mut self) {
        self.tree.squeeze();
    }
}
