//! The frame of neighbours around a board whose edges are twisted, shifted or folded.
//!
//! The topology is asked once where each cell of the frame comes from, so a generation only has
//! to fetch those bits. They are laid out as in `dense`: column `x` of a framed row is bit `64 + x`.

use crate::Result;
use crate::base::geometry::Point;
use crate::base::memory::Buffer;
use crate::cells::bit_grid::BitGrid;
use crate::cells::topology::Topology;

#[derive(Debug)]
pub struct Seams {
    width: usize,
    /// For each cell of the row above the board and then of the row below, the bit that it shows.
    ends: Buffer<u32>,
    /// The same for the cells to the west and east of each row.
    sides: Buffer<[u32; 2]>,
    /// What those held before the board began to change.
    beside: Buffer<[bool; 2]>,
}

impl Seams {
    /// `None` for an empty board, and for a flat one or a plain torus.
    pub fn of(topology: Topology) -> Result<Option<Self>> {
        let board = topology.rect();
        if topology.joins().is_plain() || board.is_empty() {
            return Ok(None);
        }
        let row_bits = (board.width as u64).next_multiple_of(128) as i64;
        let bit = |x, y| {
            let cell = topology.resolve(Point::new(x, y)).expect("the edges are joined");
            (cell.y * row_bits + cell.x) as u32
        };
        let (mut ends, mut sides) = (Buffer::new(), Buffer::new());
        for y in [-1, board.height] {
            (-1..=board.width).try_for_each(|x| ends.push(bit(x, y)))?;
        }
        (0..board.height).try_for_each(|y| sides.push([bit(-1, y), bit(board.width, y)]))?;
        let beside = Buffer::filled(sides.len(), [false; 2])?;
        Ok(Some(Self { width: board.width as usize, ends, sides, beside }))
    }

    /// What [`fetch`](Self::fetch) costs.
    pub fn cost(&self) -> u64 {
        (self.ends.len() + 2 * self.sides.len()) as u64
    }

    /// Begins a generation. Draws the rows above and below the board, on framed rows that are blank.
    pub fn fetch(&mut self, live: &BitGrid, above: &mut [u64], below: &mut [u64]) {
        let is_live = |bit: u32| live.words()[bit as usize / 64] >> (bit % 64) & 1 != 0;
        for (row, bits) in [above, below].into_iter().zip(self.ends.chunks(self.width + 2)) {
            row[0] = u64::from(is_live(bits[0])) << 63;
            for (word, bits) in row[1..].iter_mut().zip(bits[1..].chunks(64)) {
                *word = bits.iter().rfold(0, |word, &bit| word << 1 | u64::from(is_live(bit)));
            }
        }
        for (beside, bits) in self.beside.iter_mut().zip(self.sides.iter()) {
            *beside = bits.map(is_live);
        }
    }

    /// Gives the rows from `top` down, which were framed with dead cells, their neighbours.
    pub fn frame<'a>(&self, rows: impl Iterator<Item = &'a mut [u64]>, top: usize) {
        for (row, &[west, east]) in rows.zip(&self.beside[top..]) {
            row[0] = u64::from(west) << 63;
            row[1 + self.width / 64] |= u64::from(east) << (self.width % 64);
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use crate::base::budget::Budget;
    use crate::base::geometry::Point;
    use crate::cells::bit_grid::BitGrid;
    use crate::cells::pattern::squares::points;
    use crate::cells::topology::tests::{any_joins, plain_resolve};
    use crate::cells::topology::{Joins, Topology};
    use crate::engine::Dense;
    use crate::generate::soup;
    use crate::rule::Rule;

    fn plain_step(live: &BitGrid, joins: Joins, rule: &Rule) -> BitGrid {
        let (width, height) = (live.width(), live.height());
        let mut next = BitGrid::new(width, height).unwrap();
        for at in points(live.rect()) {
            let neighbourhood = (0..9).fold(0, |bits, i| {
                let cell =
                    plain_resolve(joins, width, height, at + Point::new(i % 3 - 1, i / 3 - 1));
                bits << 1
                    | u16::from(cell.is_some_and(|cell| live.get(cell.x as usize, cell.y as usize)))
            });
            next.set(at.x as usize, at.y as usize, rule.next(neighbourhood));
        }
        next
    }

    #[test]
    fn every_grid_steps_as_a_cell_at_a_time() {
        // The hexagonal rule tells a mirrored neighbourhood from the true one.
        let rules = ["B3/S23", "B2/S34H"].map(|rule| Rule::parse(rule).unwrap());
        for seed in 0..150 {
            let rng = &mut Rng::with_seed(seed);
            let width = rng.choice([0, 1, 2, 3, 8, 33, 63, 64, 65, 127, 128, 129]).unwrap();
            let height = rng.choice([width.min(65), 1, 2, 8, 32, 33, 65]).unwrap();
            let (joins, rule) = (any_joins(rng, width, height), rng.choice(&rules).unwrap());
            let start = soup(width, height, 0.4, seed).unwrap();
            let expected = plain_step(&plain_step(&start, joins, rule), joins, rule);

            let topology = Topology::finite(width, height, joins).unwrap();
            let (mut dense, mut layers) = (Dense::new(topology, rule).unwrap(), start.into());
            crate::engine::BoundedEngine::advance(
                &mut dense,
                &mut layers,
                false,
                2,
                &mut Budget::unlimited(),
            )
            .unwrap();
            assert!(layers.live == expected, "{joins}, {width}×{height}, {rule}");
        }
    }
}
