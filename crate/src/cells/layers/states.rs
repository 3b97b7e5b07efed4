//! The layers that spell each cell's state: the live cells, and the state bits.

use super::{Cell, Layers};
use crate::Result;
use crate::base::geometry::{Point, Rect};
use crate::cells::Coding;
use crate::cells::bit_grid::{BitGrid, set_bits};

impl Layers {
    /// The live cells, and then each state bit.
    pub fn state_layers(&self) -> impl Iterator<Item = &BitGrid> + Clone {
        std::iter::once(&self.live).chain(&self.state_bits)
    }

    /// The words of each of those.
    pub fn state_words(&self) -> impl Iterator<Item = &[u64]> + Clone {
        self.state_layers().map(BitGrid::words)
    }

    /// The state bits, up to the last that any cell has.
    pub fn used_state_bits(&self) -> &[BitGrid] {
        let last = self.state_bits.iter().rposition(|bits| !bits.is_blank());
        &self.state_bits[..last.map_or(0, |last| last + 1)]
    }

    /// Makes sure that there are at least this many.
    pub fn allocate_state_bits(&mut self, count: usize) -> Result<()> {
        while self.state_bits.len() < count {
            self.state_bits.push(BitGrid::new(self.width(), self.height())?);
        }
        Ok(())
    }

    /// The rectangle around the cells that are not in state 0.
    pub fn extent(&self) -> Option<Rect> {
        self.state_layers().filter_map(BitGrid::bounds).reduce(Rect::union)
    }

    #[inline]
    pub fn code(&self, x: usize, y: usize) -> u16 {
        let bits = self.state_bits.iter().rfold(0, |bits, it| bits << 1 | u16::from(it.get(x, y)));
        bits << 1 | u16::from(self.live.get(x, y))
    }

    /// Puts a cell in the state that has this code, in the place of any wall or gate.
    pub fn set_code(&mut self, x: usize, y: usize, code: u16) -> Result<()> {
        self.allocate_state_bits(state_bit_count(code))?;
        self.set(x, y, kind_of(code))?;
        set_bits((code >> 1).into()).for_each(|bit| self.state_bits[bit].set(x, y, true));
        Ok(())
    }

    /// The same wherever `mask`, with its corner at `at`, is set.
    pub fn set_all_codes(&mut self, mask: &BitGrid, at: Point, code: u16) -> Result<()> {
        self.allocate_state_bits(state_bit_count(code))?;
        self.set_all(mask, at, kind_of(code))?;
        for bit in set_bits((code >> 1).into()) {
            self.state_bits[bit].blit(mask, at, |ours, theirs| ours | theirs);
        }
        Ok(())
    }

    /// Clears the states of walls and gates, and of dead cells if the coding gives those none.
    pub fn clear_stray_states(&mut self, coding: Coding) {
        for bits in &mut self.state_bits {
            for fixed in self.walls.iter().chain(&self.gates) {
                bits.blit(fixed, Point::default(), |bits, fixed| bits & !fixed);
            }
            if !coding.marks_the_dead() {
                bits.blit(&self.live, Point::default(), |bits, live| bits & live);
            }
        }
    }
}

fn state_bit_count(code: u16) -> usize {
    code.checked_ilog2().unwrap_or(0) as usize
}

fn kind_of(code: u16) -> Cell {
    if code & 1 != 0 { Cell::Live } else { Cell::Empty }
}
