//! Advances the plane in slices, with whichever engine should have it.

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::choice::{Engine, LEAST_JUMP_LOG2};
use super::engines::Engines;
use super::tiles::Tiles;
use crate::budget::Budget;
use crate::limits::{GENERATION_LOG2, Limit};
use crate::{Error, Fault, Result, memory};

/// The most work that tiles take over when HashLife has run out of memory: about a minute.
const MOST_RESCUE_COST: f64 = 6e10;
/// A run that lack of memory slows to about a day counts as having run out.
const HOPELESS_COST_LOG2: u64 = 46;

/// A count as a float, which is all that comparing costs needs.
fn roughly(count: &BigUint) -> f64 {
    count.to_u64().map_or(u64::MAX as f64, |count| count as f64)
}

impl Engines {
    pub fn advance(&mut self, generations: &BigUint, budget: &mut Budget) -> Result<BigUint> {
        Limit::Generation.check(generations.bits() <= GENERATION_LOG2 + 1)?;
        let mut remaining = generations.clone();
        while !remaining.is_zero() {
            match self.take_turn(&remaining, budget) {
                Ok(done) => remaining -= &done,
                Err(error) if remaining == *generations => return Err(error),
                Err(_) => break,
            }
            if budget.is_spent() {
                break;
            }
        }
        Ok(generations - &remaining)
    }

    fn take_turn(&mut self, remaining: &BigUint, budget: &mut Budget) -> Result<BigUint> {
        match self.forced {
            _ if self.handover.is_some() => {}
            Some(engine) => self.obey(engine, budget),
            None => self.choose(remaining, budget),
        }
        match self.hand_over(budget) {
            Ok(false) => return Ok(BigUint::ZERO),
            // A move that was only meant to save time is simply not made.
            Err(error) if self.starved || self.forced.is_some() => return Err(error),
            _ => {}
        }
        let stint = if self.forced.is_some() { u64::MAX } else { self.choice.left().max(1 << 16) };
        let allowed = budget.left().min(stint);
        let mut share = Budget::new(allowed);
        let done = match self.tiles {
            Some(_) => self.step_tiles(remaining, &mut share),
            None => self.jump(remaining, &mut share).inspect(|done| {
                if done.bit(0) {
                    self.kernel.turn();
                }
            }),
        };
        budget.spend(allowed - share.left());
        let done = done.or_else(|error| self.rescue(error, remaining, budget))?;
        self.choice.record(allowed - share.left(), roughly(&done));
        self.starved &= done.is_zero();
        Ok(done)
    }

    fn step_tiles(&mut self, remaining: &BigUint, budget: &mut Budget) -> Result<BigUint> {
        let Some(tiles) = &mut self.tiles else { return Ok(BigUint::ZERO) };
        if tiles.is_settled() {
            if remaining.bit(0) {
                tiles.turn(&mut self.kernel);
            }
            return Ok(remaining.clone());
        }
        // Stop where HashLife could take over with whole jumps.
        let lowest = remaining.iter_u32_digits().next().unwrap_or(0);
        let (wanted, mut done) = (lowest.wrapping_sub(1) % (1 << LEAST_JUMP_LOG2) + 1, 0u32);
        while done < wanted {
            match tiles.step(&mut self.kernel, budget) {
                Ok(finished) => done += u32::from(finished),
                Err(error) if done == 0 => return Err(error),
                Err(_) => break,
            }
            if budget.is_spent() {
                break;
            }
        }
        Ok(done.into())
    }

    fn jump(&mut self, remaining: &BigUint, budget: &mut Budget) -> Result<BigUint> {
        if self.tree.root().node.is_empty() {
            return Ok(remaining.clone());
        }
        let lowest = remaining.trailing_zeros().unwrap_or(0) as u32;
        let step_log2 = match self.tree.jump_under_way() {
            Some(step_log2) if u64::from(step_log2) < remaining.bits() => step_log2,
            _ => lowest.min(self.reach_log2.max(LEAST_JUMP_LOG2)),
        };
        if !self.tree.jump(step_log2, &mut self.kernel, budget)? {
            let jumps_log2 = remaining.bits() - u64::from(step_log2);
            let hopeless = |spent: u64| u64::from(spent.ilog2()) + jumps_log2 > HOPELESS_COST_LOG2;
            return match self.tree.thrashing().is_some_and(hopeless) {
                true => Err(memory::exhausted()),
                false => Ok(BigUint::ZERO),
            };
        }
        self.reach_log2 = self.reach_log2.max(step_log2 + 1);
        Ok(BigUint::from(1u32) << step_log2)
    }

    fn obey(&mut self, engine: Engine, budget: &mut Budget) {
        match (engine, &self.tiles) {
            (Engine::HashLife, Some(_)) => self.start_moving_to_tree(),
            (Engine::Tiles, None) => _ = self.start_moving_to_tiles(usize::MAX, budget),
            _ => {}
        }
    }

    /// Changes engine if a stint has ended and the other should have the next.
    fn choose(&mut self, remaining: &BigUint, budget: &mut Budget) {
        let tile_cost = Tiles::cost(&self.kernel);
        if self.choice.is_undecided() {
            return self.choose_first(budget);
        }
        if self.choice.left() > 0 {
            return;
        }
        if let Some(tiles) = &self.tiles {
            let aligned = remaining.trailing_zeros() >= Some(LEAST_JUMP_LOG2.into());
            if aligned && self.choice.tries_hashlife(tiles, tile_cost, roughly(remaining)) {
                self.start_moving_to_tree();
            }
            return;
        }
        if self.choice.perseveres(roughly(remaining)) {
            return;
        }
        let pending = self.tree.jump_under_way().map_or(0, |step_log2| 1u64 << step_log2.min(63));
        let break_even = self.choice.break_even(tile_cost, pending as f64);
        match self.start_moving_to_tiles(break_even, budget) {
            Some(squares) => self.choice.back_to_tiles(break_even as f64 / squares.max(1) as f64),
            None => self.choice.repeat(),
        }
    }

    /// Tiles go first, unless the tree shows the pattern to be mostly repeats.
    fn choose_first(&mut self, budget: &mut Budget) {
        let nodes = self.tree.forest.node_count();
        let squares = match &self.tiles {
            Some(tiles) => tiles.count(),
            None => self.start_moving_to_tiles(nodes, budget).unwrap_or(nodes),
        };
        self.choice.open(squares, roughly(&self.population()));
    }

    /// After one engine has run out of memory, gives the cells to the other, once.
    fn rescue(
        &mut self,
        error: Error,
        remaining: &BigUint,
        budget: &mut Budget,
    ) -> Result<BigUint> {
        self.tree.trim();
        let hopeless = self.starved || self.forced.is_some();
        if hopeless || !matches!(error.fault(), Fault::OutOfMemory { .. }) {
            return Err(error);
        }
        let most = MOST_RESCUE_COST / roughly(remaining) / Tiles::cost(&self.kernel) as f64;
        let mut squares = 0;
        match self.tiles {
            Some(_) => self.start_moving_to_tree(),
            None => squares = self.start_moving_to_tiles(most as usize, budget).ok_or(error)?,
        }
        self.starved = true;
        self.choice.open(squares, roughly(&self.population()));
        Ok(BigUint::ZERO)
    }
}
