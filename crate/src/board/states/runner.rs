//! Runs a many-state board's cells, on a sheet or in HashLife's tree.
//!
//! A bounded board is always a sheet, and so is the plane under a rule of a longer range, since
//! HashLife takes nothing to move faster than a cell a generation. On the plane the sheet has room
//! around the cells, and is laid out afresh when they near its edge.

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};

use super::turns::Turns;
use crate::board::Bounded;
use crate::board::cycle::Cycle;
use crate::budget::Budget;
use crate::geometry::Rect;
use crate::grid::BitGrid;
use crate::life::{Engine, HashLife};
use crate::limits::BOARD_CELLS;
use crate::memory::{self, caches::Cache};
use crate::pattern::Pattern;
use crate::pattern::forest::{Forest, Root};
use crate::rule::Rule;
use crate::rule::many::{Automaton, Law};
use crate::states::{Coding, Near, Sheet, Sums, extent, tree};
use crate::{Error, Result};

/// A larger pattern stays in the tree, if its rule allows.
const MOST_NEAR_CELLS: i64 = 1 << 26;
/// The least room around the cells on a new sheet, and before it is renewed, beyond the range.
const LEAST_ROOM: (i64, i64) = (32, 4);
/// Runs at least this long look for a cycle to skip.
const LONG_RUN: u64 = 1 << 11;
/// Jumps start at this length and double, to show progress early.
const LEAST_JUMP_LOG2: u32 = 3;
/// A run that lack of memory slows to about a day counts as having run out.
const HOPELESS_COST_LOG2: u64 = 46;
/// What splitting the cells into planes costs, for each byte of those.
const SPLITTING_COST: u64 = 10;

#[derive(Debug)]
enum Stepper {
    Near(Near),
    Far(Sums),
}

#[derive(Debug)]
pub struct Runner {
    coding: Coding,
    range: i64,
    stepper: Stepper,
    /// The cells, while they are not in the tree. The tree then only keeps its old results.
    sheet: Option<Sheet>,
    tree: HashLife,
    /// On the plane, the generations for which nothing can reach the sheet's edge.
    clear_for: Option<u64>,
    cycle: Option<Cycle>,
    reach_log2: u32,
    turns: Turns,
    pub forced: Option<Engine>,
    /// What the last [`planes`](Self::planes) cost.
    pub splitting_cost: u64,
}

impl Runner {
    /// Without cells.
    pub fn new(rule: &Rule, automaton: &Automaton) -> Result<Self> {
        Ok(Self {
            coding: Coding::of(rule),
            range: rule.range() as i64,
            stepper: match &automaton.law {
                Law::Larger(larger) => Stepper::Far(Sums::new(larger, automaton.states)?),
                _ => Stepper::Near(Near::new(rule, automaton)?),
            },
            sheet: None,
            tree: HashLife::new(Forest::default(), Root::default()),
            clear_for: None,
            cycle: None,
            reach_log2: 0,
            turns: Turns::default(),
            forced: None,
            splitting_cost: 0,
        })
    }

    /// Takes a bounded board's cells. `planes` start with its live ones.
    pub fn take_bounded(&mut self, board: &Bounded, planes: &[&BitGrid]) -> Result<()> {
        self.let_go();
        let layers = board.layers();
        if !layers.rect().is_empty() {
            let mut sheet = Sheet::new(layers.rect(), self.range as usize, planes, self.coding)?;
            sheet.join_edges(board.topology())?;
            layers.planes().skip(1).try_for_each(|(_, fixed)| sheet.block(fixed))?;
            self.sheet = Some(sheet);
        }
        Ok(())
    }

    /// Takes the plane's cells.
    pub fn take(&mut self, planes: Vec<Pattern>) -> Result<()> {
        let was_on_sheet = self.clear_for.is_some();
        self.let_go();
        if was_on_sheet || matches!(self.stepper, Stepper::Far(_)) {
            return self.move_to_sheet(planes);
        }
        self.move_to_tree(planes)
    }

    fn let_go(&mut self) {
        self.sheet = None;
        self.clear_for = None;
        self.cycle = None;
        self.tree.set_root(Root::default());
    }

    fn move_to_tree(&mut self, planes: Vec<Pattern>) -> Result<()> {
        let coding = self.coding;
        self.tree.edit(&mut |forest, _| {
            let planes = planes.iter().map(Pattern::try_clone).collect::<Result<_>>()?;
            tree::join(forest, planes, &|code| coding.decode(code))
        })?;
        self.sheet = None;
        self.clear_for = None;
        self.reach_log2 = 0;
        Ok(())
    }

    /// Or to the tree, if no sheet can hold the cells and the rule allows.
    fn move_to_sheet(&mut self, planes: Vec<Pattern>) -> Result<()> {
        match self.sheet_for(&planes) {
            Ok(sheet) => {
                self.let_go();
                self.clear_for = sheet.as_ref().map(|_| 0);
                self.sheet = sheet;
                Ok(())
            }
            Err(_) if matches!(self.stepper, Stepper::Near(_)) => self.move_to_tree(planes),
            Err(error) => Err(error),
        }
    }

    /// `None` if there are no cells.
    fn sheet_for(&self, planes: &[Pattern]) -> Result<Option<Sheet>> {
        let Some(all) = extent(planes.iter().map(Pattern::bounds)) else { return Ok(None) };
        let all = all.to_rect()?;
        let room = |side: i64| self.range + LEAST_ROOM.0.max(side / 8);
        let (across, down) = (room(all.width), room(all.height));
        let area =
            Rect::new(all.x - across, all.y - down, all.width + 2 * across, all.height + 2 * down);
        let most = match self.stepper {
            Stepper::Near(_) => MOST_NEAR_CELLS,
            Stepper::Far(_) => BOARD_CELLS as i64,
        };
        if (area.width + 128).saturating_mul(area.height) > most {
            return Err(Error::invalid(
                "Too large: under Larger than Life, the limit is 2^28 cells for the rectangle \
                 around a pattern, with some room to grow.",
            ));
        }
        let grids = planes.iter().map(|plane| plane.to_grid(area)).collect::<Result<Vec<_>>>()?;
        Sheet::new(area, self.range as usize, &grids.iter().collect::<Vec<_>>(), self.coding)
            .map(Some)
    }

    /// The cells of the plane.
    pub fn planes(&mut self) -> Result<Vec<Pattern>> {
        let Some(sheet) = &self.sheet else {
            let root = self.tree.root();
            let planes = tree::split(&self.tree.forest, root, self.coding)?;
            self.splitting_cost =
                SPLITTING_COST * planes.iter().map(Pattern::bytes).sum::<usize>() as u64;
            return Ok(planes);
        };
        let mut grid = BitGrid::new(sheet.area.width as usize, sheet.area.height as usize)?;
        self.splitting_cost =
            (self.coding.planes() * size_of_val(grid.words())) as u64 * SPLITTING_COST;
        let plane = |plane: usize| {
            sheet.write(&mut grid, plane, self.coding);
            Pattern::from_grid(&grid, sheet.area.corner())
        };
        (0..self.coding.planes()).map(plane).collect()
    }

    /// Overwrites one plane of a bounded board.
    pub fn write(&self, grid: &mut BitGrid, plane: usize) {
        if let Some(sheet) = &self.sheet {
            sheet.write(grid, plane, self.coding);
        }
    }

    /// Advances from generation `now` by up to `generations`, and returns how many were done: none
    /// while a jump is under way. An error has done none.
    pub fn advance(
        &mut self,
        now: &BigUint,
        generations: &BigUint,
        budget: &mut Budget,
    ) -> Result<BigUint> {
        let mut left = generations.clone();
        while !left.is_zero() {
            let odd = now.bit(0) ^ generations.bit(0) ^ left.bit(0);
            match self.take_turn(&left, odd, budget) {
                Ok(done) => left -= done,
                Err(error) if left == *generations => return Err(error),
                Err(_) => break,
            }
            if budget.is_spent() {
                break;
            }
        }
        Ok(generations - left)
    }

    fn take_turn(&mut self, left: &BigUint, odd: bool, budget: &mut Budget) -> Result<BigUint> {
        if self.clear_for == Some(0) {
            self.make_room(budget)?;
        }
        if self.sheet.is_none() && self.tree.root().node.is_empty() {
            return Ok(left.clone());
        }
        self.choose(left, budget)?;
        let allowed = budget.left().min(self.turns.left());
        let share = &mut Budget::new(allowed);
        let (done, cost) = match self.clear_for {
            Some(0) => (BigUint::ZERO, 0),
            _ if self.sheet.is_some() => self.step(left, odd)?,
            _ => (self.jump(left, share)?, allowed - share.left()),
        };
        budget.spend(cost);
        self.turns.record(cost, done.to_f64().unwrap_or(f64::MAX));
        Ok(done)
    }

    fn make_room(&mut self, budget: &mut Budget) -> Result<()> {
        match self.sheet.as_ref().and_then(Sheet::clearance) {
            Some(room) if room >= self.range + LEAST_ROOM.1 => {
                self.clear_for = Some((room / self.range) as u64);
            }
            _ => {
                let planes = self.planes()?;
                budget.spend(2 * self.splitting_cost);
                self.move_to_sheet(planes)?;
            }
        }
        Ok(())
    }

    /// Moves the plane's cells to the other engine, if that should have the next turn.
    fn choose(&mut self, left: &BigUint, budget: &mut Budget) -> Result<()> {
        let on_sheet = self.sheet.is_some();
        let is_bounded = on_sheet && self.clear_for.is_none();
        let (Stepper::Near(near), false) = (&self.stepper, is_bounded) else { return Ok(()) };
        let left = left.to_f64().unwrap_or(f64::MAX);
        let moves = match self.forced {
            Some(Engine::HashLife) => on_sheet,
            Some(Engine::Tiles) => !on_sheet && self.tree.jump_under_way().is_none(),
            None if !self.turns.is_over() => false,
            None if on_sheet => self.turns.leaves_sheet(left),
            None => self.turns.leaves_tree(&self.tree, near.cell_cost(), left),
        };
        if moves {
            let planes = self.planes()?;
            budget.spend(2 * self.splitting_cost);
            if on_sheet { self.move_to_tree(planes)? } else { self.move_to_sheet(planes)? }
        }
        Ok(())
    }

    /// One generation of the sheet, or whole laps of its cycle; and the cost.
    fn step(&mut self, left: &BigUint, odd: bool) -> Result<(BigUint, u64)> {
        let Some(sheet) = &mut self.sheet else { return Ok((BigUint::ZERO, 0)) };
        if self.cycle.is_none() && *left >= LONG_RUN.into() {
            // Without memory for the copy, the run is only slower.
            self.cycle = Cycle::of_words(sheet.words()).ok();
        }
        if let Some(laps) = self.cycle.as_ref().and_then(|cycle| cycle.whole_laps(left)) {
            return Ok((laps, 0));
        }
        let cost = match &mut self.stepper {
            Stepper::Near(near) => sheet.step_near(near),
            Stepper::Far(sums) => sheet.step_far(sums, odd)?,
        };
        if let Some(cycle) = &mut self.cycle {
            cycle.observe_words(sheet.words(), 1);
        }
        self.clear_for = self.clear_for.map(|generations| generations - 1);
        Ok((BigUint::one(), cost))
    }

    fn jump(&mut self, left: &BigUint, budget: &mut Budget) -> Result<BigUint> {
        let Stepper::Near(near) = &mut self.stepper else { return Ok(BigUint::ZERO) };
        let lowest = left.trailing_zeros().unwrap_or(0) as u32;
        let step_log2 = match self.tree.jump_under_way() {
            Some(step_log2) if u64::from(step_log2) < left.bits() => step_log2,
            _ => lowest.min(self.reach_log2.max(LEAST_JUMP_LOG2)),
        };
        if self.tree.jump(step_log2, near, budget)? {
            self.reach_log2 = self.reach_log2.max(step_log2 + 1);
            return Ok(BigUint::one() << step_log2);
        }
        let jumps_log2 = left.bits() - u64::from(step_log2);
        match self.tree.thrashing() {
            Some(spent) if u64::from(spent.ilog2()) + jumps_log2 > HOPELESS_COST_LOG2 => {
                Err(memory::exhausted())
            }
            _ => Ok(BigUint::ZERO),
        }
    }

    pub fn has_results(&self) -> bool {
        self.tree.forest.node_count() > 1 << 10
    }
}

impl Cache for Runner {
    fn release(&mut self) {
        self.tree.squeeze();
    }
}
