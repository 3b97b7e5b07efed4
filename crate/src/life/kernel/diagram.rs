//! The circuit for any rule at all: runs a [`Program`] on eight rows at once, so that reading the
//! program costs little.

use std::cell::Cell;

use super::counting::{RowSums, count_bits};
use super::program::{ALL_LIVE, COLUMN, COUNT_BITS, FIRST_RESULT, Kind, Program};
use super::{Circuit, Row, Vector, eight_times};
use crate::Result;
use crate::memory::Buffer;
use crate::rule::Rule;

type Value = [Cell<Vector>; 8];

#[derive(Debug)]
pub struct Diagram {
    program: Program,
    /// Laid out as the program expects.
    values: Buffer<Vector>,
}

impl Diagram {
    pub fn new(rule: &Rule) -> Result<Self> {
        let program = Program::new(rule)?;
        let len = FIRST_RESULT + 8 * program.operations.len();
        let mut values = Buffer::filled(len, Vector::splat(0))?;
        values[ALL_LIVE..][..8].fill(Vector::splat(u32::MAX));
        Ok(Self { program, values })
    }

    pub fn cost(&self) -> u64 {
        30 + self.program.cost * 5 / 4
    }

    #[inline(never)]
    fn run_gates(&mut self) -> &Value {
        let values = Cell::from_mut(&mut self.values[..]).as_slice_of_cells();
        // SAFETY: a program names only inputs and its own results, for all of which `new` made
        // room. Checking each name here made Hensel rules a tenth slower.
        let value = |name| unsafe { &*values.as_ptr().byte_add(name).cast::<Value>() };
        for operation in self.program.operations.iter() {
            let [a, b, c] = operation.inputs;
            let all = [value(a), value(b), value(c), value(operation.result)];
            match operation.kind {
                Kind::And => apply(all, |a, b, _| a & b),
                Kind::AndNot => apply(all, |a, b, _| a & !b),
                Kind::Or => apply(all, |a, b, _| a | b),
                Kind::Select => apply(all, |a, b, c| a.bitselect(b, c)),
                Kind::SelectNot => apply(all, |a, b, c| (a | c) ^ (a & b)),
            }
        }
        value(self.program.answer)
    }
}

#[inline(always)]
fn apply([a, b, c, result]: [&Value; 4], operation: impl Fn(Vector, Vector, Vector) -> Vector) {
    eight_times!(i => { result[i].set(operation(a[i].get(), b[i].get(), c[i].get())) });
}

impl Circuit for Diagram {
    type Window = [Row; 2];

    #[inline(always)]
    fn start(&mut self, above: Row, first: Row) -> Self::Window {
        [above, first]
    }

    #[inline(always)]
    fn eight(
        &mut self,
        window: &mut Self::Window,
        below: impl Fn(usize) -> Row,
        mut put: impl FnMut(usize, Vector),
    ) {
        let inputs = &mut self.values[..ALL_LIVE];
        let lay = |inputs: &mut [Vector], y: usize, row: Row| {
            (inputs[y], inputs[COLUMN + y], inputs[2 * COLUMN + y]) =
                (row.east, row.cells, row.west);
            RowSums::from(row)
        };
        let first = lay(inputs, 0, window[0]);
        let mut sums = [first, first, lay(inputs, 1, window[1])];
        eight_times!(i => {
            *window = [window[1], below(i)];
            sums = [sums[1], sums[2], lay(inputs, i + 2, window[1])];
            let counts = &mut inputs[COUNT_BITS + i..];
            [counts[0], counts[8], counts[16]] = count_bits(sums);
        });
        let answer = self.run_gates();
        eight_times!(i => { put(i, answer[i].get()) });
    }
}
