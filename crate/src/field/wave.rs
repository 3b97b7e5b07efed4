//! Filling a cleared field with four moves.
//!
//! A room costs the same from every side, so the first route to reach it is a shortest one. That
//! leaves one byte a cell to look at, whether it is still open, and the values are only written.
//!
//! Among scattered walls a processor cannot guess which neighbours are open, and its wrong guesses
//! are most of a plain search's time. So nothing branches on that: the four bytes pick a row from
//! a table of offsets, which is written to the queue whole.

use super::Lattice;
use super::buckets::{Bands, Buckets, CHUNK};
use super::filling::{FARTHEST, Filling, Value};
use super::lattice::Offsets;
use super::obstacles::Obstacles;
use crate::Result;
use crate::base::limits::Limit;
use crate::base::memory::Buffer;

/// A front of up to this many cells stays in the cache, and is quicker without buckets.
const SHORT_FRONT: usize = 1024;

pub struct Wave {
    lattice: Lattice,
    /// 1 for a room that no route has reached yet, else 0.
    open: Buffer<u8>,
    offsets: Offsets,
}

impl Wave {
    pub fn new(lattice: Lattice, obstacles: Obstacles) -> Result<Self> {
        let mut open = Buffer::filled(lattice.cells(), 0)?;
        obstacles.spell_out(&mut open, 1, 0);
        Ok(Self { lattice, open, offsets: Offsets::new(lattice, 0, 0) })
    }

    pub fn spread<T: Value>(mut self, filling: &mut Filling<T>, gates: &[u32]) -> Result<()> {
        gates.iter().for_each(|&gate| self.open[gate as usize] = 0);
        if filling.weights.is_none() && gates.len() <= SHORT_FRONT {
            self.by_steps(filling, gates)
        } else {
            self.by_buckets(filling, gates, 0)
        }
    }

    /// Breadth-first search, for as long as the front is short: each is a step beyond the last.
    fn by_steps<T: Value>(&mut self, filling: &mut Filling<T>, gates: &[u32]) -> Result<()> {
        let room = filling.values.len().max(gates.len()).min(4 * SHORT_FRONT) + 4;
        let mut fronts = Buffer::filled(2 * room, 0)?;
        let (mut front, mut found) = fronts.split_at_mut(room);
        front[..gates.len()].copy_from_slice(gates);
        let (mut count, mut level, limit) = (gates.len(), 0, filling.limit as i32);
        while count > 0 && level <= limit {
            if count > SHORT_FRONT {
                return self.by_buckets(filling, &front[..count], level);
            }
            count = self.advance(&front[..count], T::from(level), filling.values, found);
            std::mem::swap(&mut front, &mut found);
            level += 1;
        }
        Ok(())
    }

    /// Goes on from the front at level `start`.
    #[inline(never)]
    fn by_buckets<T: Value>(
        &mut self,
        filling: &mut Filling<T>,
        front: &[u32],
        start: i32,
    ) -> Result<()> {
        let (mut buckets, mut found) =
            (Buckets::new(Bands::of(self.lattice), start)?, [0; 4 * CHUNK + 4]);
        let mut front = front.chunks(CHUNK).map(|cells| (start, cells));
        while let Some((level, cells)) = front.next().or_else(|| buckets.pop(i32::MAX)) {
            let count = self.advance(cells, T::from(level), filling.values, &mut found);
            queue(&mut buckets, &found[..count], level, filling.weights, filling.limit as u32)?;
        }
        Ok(())
    }

    /// Gives `value` to the cells of `front`, and closes their open neighbours. Returns how many
    /// those were; they are at the start of `found`, which needs room for four more.
    #[inline(always)]
    fn advance<T: Value>(
        &mut self,
        front: &[u32],
        value: T,
        values: &mut [T],
        found: &mut [u32],
    ) -> usize {
        let (lattice, open, mut count) = (self.lattice, &mut *self.open, 0);
        for &cell in front {
            let (at, width) = (cell as usize, lattice.width());
            values[at] = value;
            if lattice.is_inner(at) {
                let mut close = |next: usize| {
                    // SAFETY: `open` has a byte for each cell, and an inner cell has all neighbours.
                    u32::from(std::mem::take(unsafe { open.get_unchecked_mut(next) }))
                };
                let directions = close(at - width)
                    + 2 * close(at + 1)
                    + 4 * (close(at + width) + 2 * close(at - 1));
                count += self.offsets.write(cell, directions, &mut found[count..]);
            } else {
                count += close_around_rim(&self.lattice, open, at, &mut found[count..]);
            }
        }
        count
    }
}

/// Each room found at `level` waits for as many levels as it weighs.
#[inline(never)]
fn queue(
    buckets: &mut Buckets,
    rooms: &[u32],
    level: i32,
    weights: Option<&[u8]>,
    limit: u32,
) -> Result<()> {
    let Some(weights) = weights else {
        return if (level as u32) < limit { buckets.push_all(level + 1, rooms) } else { Ok(()) };
    };
    for &room in rooms {
        let due = level as u32 + u32::from(weights[room as usize]);
        if due <= limit.min(FARTHEST as u32) {
            buckets.push(due as i32, room)?;
        } else {
            Limit::Distance.check(due > limit)?;
        }
    }
    Ok(())
}

#[cold]
#[inline(never)]
fn close_around_rim(lattice: &Lattice, open: &mut [u8], cell: usize, found: &mut [u32]) -> usize {
    lattice.around(cell)[..4].iter().fold(0, |count, &next| {
        found[count] = next as u32;
        count + usize::from(std::mem::take(&mut open[next]))
    })
}
