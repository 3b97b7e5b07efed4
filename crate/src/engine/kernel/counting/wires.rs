//! Life's circuit with its insides on show, for the lesson that steps through it.

use super::{Row, RowSums, Sum, Vector, down_the_column, exactly_one, life};

/// What the circuit holds on its way to one row of the next generation, a bit for each cell.
pub struct Wires {
    /// For the row above, the row itself and the row below: west, cells and east.
    pub rows: [[u32; 3]; 3],
    /// The ones and twos of the neighbours above, beside and below, and of those three ones.
    pub sums: [[u32; 2]; 4],
    pub two_or_three: u32,
    pub next: u32,
}

impl Wires {
    /// Runs the circuit on the middle one of three rows.
    pub fn of(rows: [u32; 3]) -> Self {
        let rows = rows.map(|cells| RowSums::from(Row::alone(Vector::splat(cells))));
        let [above, row, below] = rows;
        let (ones, twos) = down_the_column(rows);
        let word = |vector: Vector| vector.to_array()[0];
        let sums = [above.triple, row.sides, below.triple, Sum { ones, twos: twos[3] }];
        Self {
            rows: rows.map(|row| row.lined_up.map(word)),
            sums: sums.map(|sum| [sum.ones, sum.twos].map(word)),
            two_or_three: word(exactly_one(twos)),
            next: word(life(rows)),
        }
    }
}
