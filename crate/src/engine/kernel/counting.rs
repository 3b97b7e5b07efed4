//! Counting neighbours, and Life's circuit.
//!
//! Numbers are bit-sliced: one vector holds the ones of 128 counts, another their twos. Each row's
//! horizontal sums are made once and serve three rows of output.

mod wires;

pub use self::wires::Wires;
use super::{Bits, Circuit, Row, Vector, eight_times};

/// A count from 0 to 3.
#[derive(Clone, Copy)]
struct Sum<V> {
    ones: V,
    twos: V,
}

impl<V: Bits> Sum<V> {
    #[inline(always)]
    fn of(a: V, b: V) -> Self {
        Self { ones: a ^ b, twos: a & b }
    }

    /// The count must be at most 2.
    #[inline(always)]
    fn plus(self, c: V) -> Self {
        Self { ones: self.ones ^ c, twos: self.twos | self.ones & c }
    }
}

/// A row's horizontal sums: five operations.
#[derive(Clone, Copy)]
pub struct RowSums<V = Vector> {
    /// West, the cells and east.
    pub lined_up: [V; 3],
    /// West and east.
    sides: Sum<V>,
    /// West, east and the cell itself.
    triple: Sum<V>,
}

impl<V: Bits> From<Row<V>> for RowSums<V> {
    #[inline(always)]
    fn from(row: Row<V>) -> Self {
        let lined_up @ [west, cells, east] = row.lined_up();
        let sides = Sum::of(west, east);
        Self { lined_up, sides, triple: sides.plus(cells) }
    }
}

#[cfg(all(feature = "js", target_arch = "wasm32"))]
impl<V> RowSums<V> {
    /// All that it holds.
    pub fn values(self) -> [V; 7] {
        let Self { lined_up: [west, cells, east], sides, triple } = self;
        [west, cells, east, sides.ones, sides.twos, triple.ones, triple.twos]
    }
}

/// The ones of the middle row's neighbour counts, and four twos that are left to add: five operations.
#[inline(always)]
fn down_the_column<V: Bits>([above, row, below]: [RowSums<V>; 3]) -> (V, [V; 4]) {
    let units = Sum::of(above.triple.ones, row.sides.ones).plus(below.triple.ones);
    (units.ones, [above.triple.twos, row.sides.twos, below.triple.twos, units.twos])
}

/// The ones, twos, fours and eights of the middle row's neighbour counts: nine more operations.
#[inline(always)]
pub fn count_bits<V: Bits>(rows: [RowSums<V>; 3]) -> [V; 4] {
    let (ones, [a, b, c, d]) = down_the_column(rows);
    let first = Sum::of(a, b).plus(c);
    let carries = Sum::of(first.twos, first.ones & d);
    [ones, first.ones ^ d, carries.ones, carries.twos]
}

/// An odd number of four bits, all in one pair, is exactly one.
#[inline(always)]
fn exactly_one([a, b, c, d]: [Vector; 4]) -> Vector {
    ((a ^ b) ^ (c ^ d)) & ((a | b) ^ (c | d))
}

/// B3/S23 in 19 operations: five along the row, five down the column and nine here.
#[inline(always)]
fn life(rows: [RowSums; 3]) -> Vector {
    let (ones, twos) = down_the_column(rows);
    let [_, cells, _] = rows[1].lined_up;
    let two_or_three = exactly_one(twos);
    two_or_three & (ones | cells)
}

#[derive(Debug)]
pub struct LifeCircuit;

impl Circuit for LifeCircuit {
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
            let [above, row] = *window;
            let below = RowSums::from(below(i));
            put(i, life([above, row, below]));
            *window = [row, below];
        });
    }
}
