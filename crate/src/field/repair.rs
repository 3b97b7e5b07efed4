//! Bringing a finished field up to date after a few cells changed (Ramalingam and Reps).
//!
//! First, each value that no neighbour accounts for any more is forgotten, which may leave others
//! without support in turn. All that remain are achievable, if perhaps too high. Then the cells
//! in and around the damage take their neighbours' best offers, and those spread as in a fill.

use super::dial::Start;
use super::filling::{FARTHEST, Filling, Value};
use super::obstacles::Obstacles;
use crate::Result;
use crate::base::memory::Buffer;
use crate::cells::layers::Cell;

impl<T: Value> Filling<'_, T> {
    /// Returns false if the damage is more than about `budget` cells; only a fill helps then.
    pub fn repair(&mut self, obstacles: Obstacles, touched: &[u32], budget: usize) -> Result<bool> {
        let (zero, mut damaged) = (T::from(0), Buffer::new());
        for &cell in touched {
            let (x, y) = self.lattice.place(cell as usize);
            let value = &mut self.values[cell as usize];
            *value = match obstacles.layers.get(x, y) {
                Cell::Gate => zero,
                _ if obstacles.block(x, y) => self.marks.blocked,
                _ if *value > zero => *value,
                _ => self.marks.unreached,
            };
            damaged.push(cell)?;
            for &next in &self.lattice.around(cell as usize)[..self.lattice.directions()] {
                damaged.push(next as u32)?;
            }
        }
        if !self.forget_unsupported(&mut damaged, budget)? {
            return Ok(false);
        }

        // Offers are gathered before any is taken, so that only the rim of the damage is seeded.
        let mut offers = Buffer::new();
        for &cell in damaged.iter() {
            let value = self.marks.read(self.values[cell as usize]);
            let offer = self.best_offer(cell as usize);
            if offer < value && offer <= self.limit {
                if offer > FARTHEST {
                    return Ok(false);
                }
                offers.push((cell, T::of(offer)))?;
            }
        }
        damaged.clear();
        for &(cell, offer) in offers.iter() {
            self.values[cell as usize] = offer;
            damaged.push(cell)?;
        }
        self.spread(&damaged, Start::Patch { budget })
    }

    /// Starts from the cells in `damaged`, and adds to them each cell that it forgets.
    fn forget_unsupported(&mut self, damaged: &mut Buffer<u32>, budget: usize) -> Result<bool> {
        let mut suspects = damaged.try_clone()?;
        let mut checked = 0;
        // First in, first out: a cell's supports tend to be settled before the cell is checked.
        while let Some(&cell) = suspects.get(checked) {
            checked += 1;
            if checked > budget {
                return Ok(false);
            }
            let value = self.values[cell as usize];
            let is_room = value > T::from(0) && value < self.marks.unreached;
            if !is_room || self.best_offer(cell as usize) <= value.into() {
                continue;
            }
            self.values[cell as usize] = self.marks.unreached;
            damaged.push(cell)?;
            for &next in &self.lattice.around(cell as usize)[..self.lattice.directions()] {
                if self.values[next] > value && self.values[next] < self.marks.unreached {
                    suspects.push(next as u32)?;
                }
            }
        }
        Ok(true)
    }
}
