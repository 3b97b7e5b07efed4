//! How much a slice of long work may do before it returns.

use num_bigint::BigUint;
use num_traits::Zero;

use crate::Result;

/// Work left in a slice, in units of roughly one nanosecond.
///
/// Engines charge estimates and never read a clock, so a run is the same on every machine.
/// Each call makes some progress however small its budget is.
#[derive(Debug)]
pub struct Budget(u64);

impl Budget {
    /// A budget of about this many nanoseconds.
    pub fn new(units: u64) -> Self {
        Self(units)
    }

    /// For work that should not pause.
    pub fn unlimited() -> Self {
        Self(u64::MAX)
    }

    /// Counts work that has been done.
    pub fn spend(&mut self, units: u64) {
        self.0 = self.0.saturating_sub(units);
    }

    /// The units not yet spent.
    pub fn left(&self) -> u64 {
        self.0
    }

    /// Whether it will outlast any work, so that nothing need pause.
    pub fn is_unlimited(&self) -> bool {
        self.0 > u64::MAX / 2
    }

    /// Whether it is time to pause.
    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Takes turns until `generations` are done or the budget is spent, and returns how many were
    /// done. A turn is given those that are left, and does some or none. An error that follows
    /// some progress is left for the next call to meet, so an error has done none.
    pub fn run_turns(
        &mut self,
        generations: &BigUint,
        mut turn: impl FnMut(&BigUint, &mut Self) -> Result<BigUint>,
    ) -> Result<BigUint> {
        let mut left = generations.clone();
        while !left.is_zero() {
            match turn(&left, self) {
                Ok(done) => left -= done,
                Err(error) if left == *generations => return Err(error),
                Err(_) => break,
            }
            if self.is_spent() {
                break;
            }
        }
        Ok(generations - left)
    }
}
