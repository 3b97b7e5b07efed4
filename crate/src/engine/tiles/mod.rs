//! The plane as tiles of 32×32 cells, of which only those near a change are stepped.
//!
//! Each tile keeps two generations, and a step overwrites the older. If that changes nothing, the
//! tile is as it was two generations ago, so still lifes and blinkers both fall asleep. The
//! invariant: a tile that is not awake already holds its next generation. A missing tile is one
//! that is blank and asleep.

mod cells;
mod store;

use self::store::{Links, Phase};
use super::block::{Reach, StepAmong};
use super::kernel::{Circuit, Job, Kernel};
use crate::Result;
use crate::base::budget::Budget;
use crate::base::geometry::Point;
use crate::base::memory::Buffer;
use crate::cells::pattern::interner::Interner;

/// What stepping a tile costs, besides the kernel.
const TILE_COST: u64 = 22;
const GENERATION_COST: u64 = 15;

/// Tiles are numbered by `places`. Number 0 is always blank, and stands for all missing ones.
#[derive(Debug, Default)]
pub struct Tiles {
    places: Interner<Point>,
    links: Buffer<Links>,
    now: Phase,
    /// The generation before `now`, turning tile by tile into the one after.
    next: Phase,
    /// No tile is awake in an earlier word of `now.awake`.
    cursor: usize,
}

/// Why a pass over the awake tiles ended.
enum Stop {
    Finished,
    Spent,
    /// The tile was stepped, and has missing neighbours to wake.
    Spreading(usize, Reach),
}

impl Tiles {
    /// What stepping one tile costs.
    pub fn cost(kernel: &Kernel) -> u64 {
        TILE_COST + kernel.cost()
    }

    /// Whether the cells only repeat every two generations from now on.
    pub fn is_settled(&self) -> bool {
        self.now.is_asleep() && self.next.is_asleep()
    }

    /// Ends a generation in which nothing is left awake.
    pub fn turn(&mut self, kernel: &mut Kernel) {
        std::mem::swap(&mut self.now, &mut self.next);
        self.cursor = 0;
        kernel.turn();
    }

    /// Works on the next generation, and says whether it is finished.
    pub fn step(&mut self, kernel: &mut Kernel, budget: &mut Budget) -> Result<bool> {
        let cost = Self::cost(kernel);
        loop {
            // Stepping a tile must not be the last thing that there is memory for.
            self.make_room_to_spread(budget)?;
            let most = (budget.left() / cost).clamp(1, u32::MAX.into()) as u32;
            let (stop, stepped) = kernel.run(Pass { tiles: self, most });
            budget.spend(u64::from(stepped) * cost);
            match stop {
                Stop::Spreading(tile, reach) => self.spread(tile, reach, budget),
                Stop::Spent => return Ok(false),
                Stop::Finished => {
                    budget.spend(GENERATION_COST + self.now.awake.len() as u64);
                    self.turn(kernel);
                    return Ok(true);
                }
            }
            if budget.is_spent() {
                return Ok(false);
            }
        }
    }
}

/// Steps up to `most` awake tiles, in the order in which they lie in memory.
struct Pass<'a> {
    tiles: &'a mut Tiles,
    most: u32,
}

impl Job for Pass<'_> {
    type Output = (Stop, u32);

    #[inline(never)]
    fn run(self, circuit: &mut impl Circuit) -> (Stop, u32) {
        let Tiles { links, now, next, cursor, .. } = self.tiles;
        let (blocks, links) = (&now.blocks[..], &links[..]);
        let mut stepped = 0;
        while let Some(awake) = now.awake.get_mut(*cursor) {
            while *awake != 0 {
                if stepped == self.most {
                    return (Stop::Spent, stepped);
                }
                let tile = *cursor * 64 + awake.trailing_zeros() as usize;
                *awake &= *awake - 1;
                stepped += 1;

                let around = &links[tile];
                let reach = StepAmong {
                    blocks: std::array::from_fn(|i| &blocks[around[i] as usize]),
                    output: &mut next.blocks[tile],
                }
                .run(circuit);
                next.forget_count(tile);
                if !next.wake_around(around, reach) {
                    return (Stop::Spreading(tile, reach), stepped);
                }
            }
            *cursor += 1;
        }
        (Stop::Finished, stepped)
    }
}
