//! Filling a field, by the method that suits its moves, weights and walls.

use super::dial::Start;
use super::filling::{Filling, Value};
use super::obstacles::Obstacles;
use super::wave::Wave;
use super::{Moves, bit_wave, sweep};
use crate::Result;
use crate::base::memory::Buffer;
use crate::cells::layers::Layers;
use crate::cells::topology::Joins;

/// Floor counts as open when at most one cell in this many is blocked.
const OPEN_FLOOR: usize = 50;
/// A map counts as a maze when at most one cell in this many starts a free square of four.
const MAZE: usize = 32;
/// Sweeps are given up if they leave more than one cell in this many to put right.
const LEFT_BY_SWEEPS: usize = 32;

/// The cells that hold gates, in row order.
pub fn gates_of(layers: &Layers) -> Result<Buffer<u32>> {
    let Some(gates) = &layers.gates else { return Ok(Buffer::new()) };
    let mut cells = Buffer::with_capacity(gates.count() as usize)?;
    gates.ones().try_for_each(|(x, y)| cells.push((y * gates.width() + x) as u32))?;
    Ok(cells)
}

impl<T: Value> Filling<'_, T> {
    /// Marks each cell as blocked or unreached.
    pub fn clear(&mut self, obstacles: Obstacles) {
        obstacles.spell_out(self.values, self.marks.unreached, self.marks.blocked);
    }

    /// Gives every cell its distance from the nearest of the board's gates.
    pub fn fill_from_gates(&mut self, obstacles: Obstacles) -> Result<()> {
        // Open floor is quicker by sweeps, and a maze a cell at a time.
        if let Some(gates) = &obstacles.layers.gates
            && self.is_textbook()
            && !self.is_open_floor(obstacles)
            && obstacles.leave_squares(self.values.len() / MAZE + 1)
            && let Some(values) = T::whole(self.values)
            && bit_wave::fill(values, obstacles, gates)?
        {
            return Ok(());
        }
        self.fill(obstacles, &gates_of(obstacles.layers)?)
    }

    /// Whether it is Walls and Gates as posed: four moves and dead edges, with no weights or limit.
    fn is_textbook(&self) -> bool {
        (self.lattice.moves(), self.lattice.joins()) == (Moves::Four, Joins::Dead)
            && self.weights.is_none()
            && self.limit >= self.values.len() as f64
    }

    fn is_open_floor(&self, obstacles: Obstacles) -> bool {
        obstacles.count() <= self.values.len() / OPEN_FLOOR
    }

    /// Gives every cell its distance from the nearest of `gates`, none of which is blocked.
    pub fn fill(&mut self, obstacles: Obstacles, gates: &[u32]) -> Result<()> {
        if self.fill_by_sweeps(obstacles, gates)? {
            return Ok(());
        }
        self.begin(obstacles, gates);
        let lattice = self.lattice;
        let has_diagonals = lattice.moves() != Moves::Four
            && (lattice.cuts_corners()
                || lattice.joins() != Joins::Dead
                || obstacles.leave_squares(1));
        if has_diagonals {
            return self.spread_from_gates(gates);
        }
        Wave::new(lattice, obstacles)?.spread(self, gates)
    }

    #[inline(never)]
    fn begin(&mut self, obstacles: Obstacles, gates: &[u32]) {
        self.clear(obstacles);
        gates.iter().for_each(|&gate| self.values[gate as usize] = T::from(0));
    }

    /// Returns false if sweeps do not suit this map.
    fn fill_by_sweeps(&mut self, obstacles: Obstacles, gates: &[u32]) -> Result<bool> {
        let (lattice, cells) = (self.lattice, self.values.len());
        let suits = T::whole(self.values).is_some()
            && self.is_textbook()
            && !gates.is_empty()
            && self.is_open_floor(obstacles);
        if !suits {
            return Ok(false);
        }
        self.begin(obstacles, gates);
        let Some(values) = T::whole(self.values) else { return Ok(false) };
        let budget = cells / LEFT_BY_SWEEPS + 1;
        match sweep::sweep(values, lattice.width(), budget)? {
            Some(unfinished) => self.spread(&unfinished, Start::Patch { budget }),
            None => Ok(false),
        }
    }
}
