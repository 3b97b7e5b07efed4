//! Jump point search (Harabor and Grastien), for octile moves without weights or cut corners.
//!
//! Of the many equal routes over open floor, only those that take their diagonal steps first are
//! tried. Such a route goes straight on until a wall beside it ends, so no cell before that needs a
//! visit. Rows and columns are read as words, which finds the spot for a block of cells at once.
//! A jump ends with its block in any case, so that a short route never looks far.

use super::Route;
use super::search::{Search, Visit};
use super::sparse::Sparse;
use crate::Result;
use crate::gates::Lattice;
use crate::gates::lattice::{Place, STEPS};
use crate::gates::obstacles::Obstacles;
use crate::grid::set_bits;

/// One bit for each cell of a block, set where it is free.
type Block = u32;
const BLOCK: usize = Block::BITS as usize;

pub fn find(
    lattice: Lattice,
    obstacles: Obstacles,
    limit: Option<f64>,
    start: Place,
    goal: Place,
) -> Result<Option<Route>> {
    let mut jumps = Jumps {
        lattice,
        obstacles,
        goal,
        columns: Sparse::new(lattice.width(), None),
        search: Search::new(lattice, goal, limit),
    };
    jumps.search.begin(start)?;
    while let Some(visit) = jumps.search.visit() {
        if visit.place == goal {
            return jumps.search.retrace(goal, |_| Ok(1)).map(Some);
        }
        jumps.go_on(visit)?;
    }
    Ok(None)
}

struct Jumps<'a> {
    lattice: Lattice,
    obstacles: Obstacles<'a>,
    goal: Place,
    /// The blocks of columns that have been gathered, by column and block.
    columns: Sparse<Option<Block>>,
    search: Search,
}

impl Jumps<'_> {
    #[inline]
    fn go_on(&mut self, visit: Visit) -> Result<()> {
        let free = self.free_around(visit.place);
        let legal = free & self.lattice.exits(free & 0xf);
        let directions = legal & visit.heading.map_or(0xff, |heading| onward(heading, free));
        for direction in set_bits(directions.into()) {
            let steps = if direction < 4 { self.jump(visit.place, direction)? } else { 1 };
            if steps > 0
                && let Some(next) = self.lattice.moved(visit.place, direction, steps as isize)
            {
                let cost = visit.cost + steps as u64 * self.search.price(direction);
                self.search.offer(next, cost, direction)?;
            }
        }
        Ok(())
    }

    /// The directions in which the neighbour is free.
    #[inline]
    fn free_around(&self, (x, y): Place) -> u32 {
        let three = |y: usize| {
            let left = x.wrapping_sub(1);
            let mut cells = self.row(y, left / BLOCK) >> (left % BLOCK);
            if left % BLOCK > BLOCK - 3 {
                cells |= self.row(y, (x + 1) / BLOCK) << (BLOCK - left % BLOCK);
            }
            cells
        };
        let rows = [three(y.wrapping_sub(1)), three(y), three(y + 1)];
        let is_free = |(across, down): (i8, i8)| rows[(1 + down) as usize] >> (1 + across) & 1;
        (0..8).map(|direction| is_free(STEPS[direction]) << direction).sum()
    }

    /// How many steps lead to the next cell that needs a visit; zero if a wall comes first.
    #[inline]
    fn jump(&mut self, (x, y): Place, direction: usize) -> Result<usize> {
        let (across, down) = STEPS[direction];
        let (along, lane) = if down == 0 { (x, y) } else { (y, x) };
        let (goal_along, goal_lane) =
            if down == 0 { self.goal } else { (self.goal.1, self.goal.0) };
        let forwards = across + down > 0;
        let first = if forwards { along + 1 } else { along - 1 };
        let (block, bit) = (first / BLOCK, first % BLOCK);
        let mut read = |lane: usize| {
            if down == 0 { Ok(self.row(lane, block)) } else { self.column(lane, block) }
        };
        let (free, sides) = (read(lane)?, [read(lane.wrapping_sub(1))?, read(lane + 1)?]);

        let has_goal = goal_lane == lane && goal_along / BLOCK == block;
        let stops = !free | Block::from(has_goal) << (goal_along % BLOCK);
        // What lies behind a block's first cell is not in the word, so any opening there counts.
        let stop = if forwards {
            let openings = sides[0] & !(sides[0] << 1) | sides[1] & !(sides[1] << 1);
            bit + ((stops | openings | 1 << (BLOCK - 1)) >> bit).trailing_zeros() as usize
        } else {
            let openings = sides[0] & !(sides[0] >> 1) | sides[1] & !(sides[1] >> 1);
            bit - ((stops | openings | 1) << (BLOCK - 1 - bit)).leading_zeros() as usize
        };
        Ok(if free >> stop & 1 == 1 { stop.abs_diff(bit) + 1 } else { 0 })
    }

    /// One block of a row. Cells off the board are not free.
    #[inline]
    fn row(&self, y: usize, block: usize) -> Block {
        let grid = &self.obstacles.layers.live;
        if y >= grid.height() || block >= grid.width().div_ceil(BLOCK) {
            return 0;
        }
        let (word, shift) = (block * BLOCK / 64, block * BLOCK % 64);
        let free = !self.obstacles.word(y * grid.stride() + word) & grid.word_mask(word);
        (free >> shift) as Block
    }

    #[inline]
    fn column(&mut self, x: usize, block: usize) -> Result<Block> {
        if x >= self.lattice.width() {
            return Ok(0);
        }
        match self.columns.get((x, block)) {
            Some(cells) => Ok(cells),
            None => self.gather_columns(x, block),
        }
    }

    /// Turns a square of rows into columns, and returns column `x` of them.
    #[inline(never)]
    fn gather_columns(&mut self, x: usize, block: usize) -> Result<Block> {
        let mut square: [Block; BLOCK] =
            std::array::from_fn(|row| self.row(block * BLOCK + row, x / BLOCK));
        transpose(&mut square);
        for (x, cells) in (x / BLOCK * BLOCK..self.lattice.width()).zip(square) {
            *self.columns.at((x, block))? = Some(cells);
        }
        Ok(square[x % BLOCK])
    }
}

/// The directions worth trying after a step in direction `heading`, given the free neighbours.
///
/// After a diagonal they are itself and its two parts. After a straight step a turn is worth trying
/// only where a wall beside the last cell kept the route from turning sooner.
#[inline]
fn onward(heading: usize, free: u32) -> u32 {
    let straight = |turns: usize| 1 << ((heading + turns) % 4);
    let diagonal_after = |turns: usize| straight(turns) << 4;
    if heading >= 4 {
        return diagonal_after(0) | straight(0) | straight(1);
    }
    let mut directions = straight(0);
    if free & diagonal_after(1) == 0 {
        directions |= straight(1) | diagonal_after(0);
    }
    if free & diagonal_after(2) == 0 {
        directions |= straight(3) | diagonal_after(3);
    }
    directions
}

/// Mirrors a square of bits in its diagonal, by swapping ever smaller quarters.
fn transpose(square: &mut [Block; BLOCK]) {
    let masks = [0x0000_ffff, 0x00ff_00ff, 0x0f0f_0f0f, 0x3333_3333, 0x5555_5555];
    for (half, low_columns) in [16, 8, 4, 2, 1].into_iter().zip(masks) {
        for rows in square.chunks_exact_mut(2 * half) {
            let (upper, lower) = rows.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differences = (*upper >> half ^ *lower) & low_columns;
                *upper ^= differences << half;
                *lower ^= differences;
            }
        }
    }
}
