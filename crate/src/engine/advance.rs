//! Advances the plane in slices, with whichever engine should have it.

use num_bigint::BigUint;
use num_traits::Zero;

use super::choice::{Engine, EngineChoice, Rivals, Workload, roughly};
use super::engines::Engines;
use super::hashlife::{HashLife, LEAST_JUMP_LOG2};
use super::tiles::Tiles;
use crate::base::budget::Budget;
use crate::base::limits::{GENERATION_LOG2, Limit};
use crate::{Error, ErrorCode, Result};

/// The most work that tiles take over when HashLife has run out of memory: about a minute.
const MOST_RESCUE_COST: f64 = 6e10;

impl Engines {
    pub fn advance(&mut self, generations: &BigUint, budget: &mut Budget) -> Result<BigUint> {
        Limit::Generation.check(generations.bits() <= GENERATION_LOG2 + 1)?;
        budget.run_turns(generations, |remaining, budget| self.take_turn(remaining, budget))
    }

    fn take_turn(&mut self, remaining: &BigUint, budget: &mut Budget) -> Result<BigUint> {
        if self.handover.is_none() {
            self.choose(remaining, budget);
        }
        match self.hand_over(budget) {
            Ok(false) => return Ok(BigUint::ZERO),
            // A move that was only meant to save time is simply not made.
            Err(error) if self.starved || self.choice.forced.is_some() => return Err(error),
            _ => {}
        }
        let allowed = self.choice.allowance(budget);
        let mut share = Budget::new(allowed);
        let done = match self.tiles {
            Some(_) => self.step_tiles(remaining, &mut share),
            None => self.tree.advance(remaining, &mut self.kernel, &mut share).inspect(|done| {
                if done.bit(0) {
                    self.kernel.turn();
                }
            }),
        };
        budget.spend(allowed - share.left());
        let done = done.or_else(|error| self.rescue(error, remaining, budget))?;
        self.choice.record(allowed - share.left(), &done);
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

    /// After one engine has run out of memory, gives the cells to the other, once.
    fn rescue(
        &mut self,
        error: Error,
        remaining: &BigUint,
        budget: &mut Budget,
    ) -> Result<BigUint> {
        self.tree.trim();
        let hopeless = self.starved || self.choice.forced.is_some();
        if hopeless || error.code() != ErrorCode::OutOfMemory {
            return Err(error);
        }
        let most = MOST_RESCUE_COST / roughly(remaining) / Tiles::cost(&self.kernel) as f64;
        let mut squares = 0;
        match self.tiles {
            Some(_) => self.move_to_tree(budget),
            None => squares = self.move_from_tree(most as usize, budget).ok_or(error)?,
        }
        self.starved = true;
        self.choice.open(squares, roughly(&self.population()));
        Ok(BigUint::ZERO)
    }
}

impl Rivals for Engines {
    fn choice(&mut self) -> &mut EngineChoice {
        &mut self.choice
    }

    fn tree(&self) -> &HashLife {
        &self.tree
    }

    fn holder(&self) -> Engine {
        if self.tiles.is_some() { Engine::Tiles } else { Engine::HashLife }
    }

    fn workload(&self) -> Workload {
        let of = |tiles: &Tiles| Workload {
            squares: tiles.occupied().count(),
            population: tiles.population(),
        };
        self.tiles.as_ref().map_or_else(Workload::default, of)
    }

    fn square_cost(&self) -> f64 {
        Tiles::cost(&self.kernel) as f64
    }

    fn move_to_tree(&mut self, _: &mut Budget) {
        self.start_moving_to_tree();
    }

    fn move_from_tree(&mut self, most: usize, budget: &mut Budget) -> Option<usize> {
        self.start_moving_to_tiles(most, budget)
    }
}
