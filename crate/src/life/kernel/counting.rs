//! Circuits for rules that only count neighbours.
//!
//! Numbers are bit-sliced: one vector holds the ones of 128 counts, another their twos. Each row's
//! horizontal sums are made once and serve three rows of output.

mod wires;

pub use self::wires::Wires;
use super::{Circuit, Row, Vector, eight_times};
use crate::rule::Counts;

/// A count from 0 to 3.
#[derive(Clone, Copy)]
struct Sum {
    ones: Vector,
    twos: Vector,
}

impl Sum {
    #[inline(always)]
    fn of(a: Vector, b: Vector) -> Self {
        Self { ones: a ^ b, twos: a & b }
    }

    /// The count must be at most 2.
    #[inline(always)]
    fn plus(self, c: Vector) -> Self {
        Self { ones: self.ones ^ c, twos: self.twos | self.ones & c }
    }
}

/// A row's horizontal sums: five operations.
#[derive(Clone, Copy)]
pub struct RowSums {
    cells: Vector,
    /// West and east.
    sides: Sum,
    /// West, east and the cell itself.
    triple: Sum,
}

impl From<Row> for RowSums {
    #[inline(always)]
    fn from(row: Row) -> Self {
        let sides = Sum::of(row.west, row.east);
        Self { cells: row.cells, sides, triple: sides.plus(row.cells) }
    }
}

/// The ones of the middle row's neighbour counts, and four twos that are left to add: five operations.
#[inline(always)]
fn down_the_column(above: RowSums, row: RowSums, below: RowSums) -> (Vector, [Vector; 4]) {
    let units = Sum::of(above.triple.ones, row.sides.ones).plus(below.triple.ones);
    (units.ones, [above.triple.twos, row.sides.twos, below.triple.twos, units.twos])
}

/// Adds four twos into the twos, fours and eights of a count: nine operations.
#[inline(always)]
fn carried([a, b, c, d]: [Vector; 4]) -> [Vector; 3] {
    let first = Sum::of(a, b).plus(c);
    let carries = Sum::of(first.twos, first.ones & d);
    [first.ones ^ d, carries.ones, carries.twos]
}

/// The ones, twos and fours of the middle row's neighbour counts.
#[inline(always)]
pub fn count_bits([above, row, below]: [RowSums; 3]) -> [Vector; 3] {
    let (ones, twos) = down_the_column(above, row, below);
    let [twos, fours, _] = carried(twos);
    [ones, twos, fours]
}

/// An odd number of four bits, all in one pair, is exactly one.
#[inline(always)]
fn exactly_one([a, b, c, d]: [Vector; 4]) -> Vector {
    ((a ^ b) ^ (c ^ d)) & ((a | b) ^ (c | d))
}

/// Decides each cell from its number of neighbours, which is `ones` plus twice the `twos`.
trait Decision {
    fn decide(&self, cells: Vector, ones: Vector, twos: [Vector; 4]) -> Vector;
}

impl<D: Decision> Circuit for D {
    type Window = [RowSums; 2];

    #[inline(always)]
    fn start(&mut self, above: Row, first: Row) -> Self::Window {
        [above.into(), first.into()]
    }

    #[inline(always)]
    fn eight(
        &mut self,
        window: &mut Self::Window,
        below: impl Fn(usize) -> Row,
        mut put: impl FnMut(usize, Vector),
    ) {
        eight_times!(i => {
            let ([above, row], below) = (*window, RowSums::from(below(i)));
            let (ones, twos) = down_the_column(above, row, below);
            put(i, self.decide(row.cells, ones, twos));
            *window = [row, below];
        });
    }
}

/// B3/S23 in 19 operations: five along the row, five down the column and nine here.
#[derive(Debug)]
pub struct LifeCounts;

impl Decision for LifeCounts {
    #[inline(always)]
    fn decide(&self, cells: Vector, ones: Vector, twos: [Vector; 4]) -> Vector {
        let two_or_three = exactly_one(twos);
        two_or_three & (ones | cells)
    }
}

/// Any B/S rule, as a polynomial over XOR and AND in the cell and the bits of its count.
///
/// Term `i` multiplies the variables whose bits are set in `i`: the cell, then ones, twos, fours
/// and eights. A count of eight has no other bit, so the terms end at 17.
#[derive(Debug)]
pub struct AnyCounts([Vector; 18]);

impl AnyCounts {
    pub fn new(counts: Counts) -> Self {
        let mut terms: [u16; 18] =
            std::array::from_fn(|i| [counts.birth, counts.survival][i % 2] >> (i / 2) & 1);
        for variable in 0..5 {
            for i in (0..18).filter(|i| i >> variable & 1 != 0) {
                terms[i] ^= terms[i ^ 1 << variable];
            }
        }
        Self(terms.map(|term| Vector::splat(u32::MAX * u32::from(term))))
    }
}

impl Decision for AnyCounts {
    #[inline(always)]
    fn decide(&self, cells: Vector, ones: Vector, twos: [Vector; 4]) -> Vector {
        let [twos, fours, eights] = carried(twos);
        let terms = &self.0;
        let by_cell = |i: usize| terms[i] ^ cells & terms[i + 1];
        let by_ones = |i: usize| by_cell(i) ^ ones & by_cell(i + 2);
        let by_twos = |i: usize| by_ones(i) ^ twos & by_ones(i + 4);
        by_twos(0) ^ fours & by_twos(8) ^ eights & by_cell(16)
    }
}
