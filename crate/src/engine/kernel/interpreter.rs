//! Runs a [`Program`] on eight rows at once, so that reading the program costs little.

use std::cell::Cell;

use super::counting::{RowSums, count_bits};
use super::program::{ALWAYS, CELLS, Kind, Operation, Program};
use super::{Circuit, Row, Vector, eight_times};
use crate::Result;
use crate::base::memory::Buffer;

// Values lie in one array, each eight vectors long. First come the columns east, centre and west
// for ten rows; each of the nine cells is a window on one. The other values follow in order.
const COLUMN: usize = 10;
const COUNT_BITS: usize = 3 * COLUMN;

type Value = [Cell<Vector>; 8];

/// Where in the array a value starts.
const fn start_of(value: usize) -> usize {
    match value {
        ..CELLS => value % 3 * COLUMN + 2 - value / 3,
        _ => COUNT_BITS + 8 * (value - CELLS),
    }
}

fn byte_offset(value: usize) -> usize {
    start_of(value) * size_of::<Vector>()
}

#[derive(Debug)]
pub struct Interpreter {
    /// These and the answer name values by their [`byte_offset`].
    operations: Buffer<Operation>,
    answer: usize,
    values: Buffer<Vector>,
}

impl Interpreter {
    pub fn new(program: &Program) -> Result<Self> {
        let mut operations = Buffer::with_capacity(program.operations.len())?;
        for &Operation { kind, inputs } in &program.operations {
            operations.push(Operation { kind, inputs: inputs.map(byte_offset) })?;
        }
        let mut values = Buffer::filled(start_of(ALWAYS + 1 + operations.len()), Vector::splat(0))?;
        values[start_of(ALWAYS)..][..8].fill(Vector::splat(u32::MAX));
        Ok(Self { operations, answer: byte_offset(program.answer), values })
    }

    pub fn cost(&self) -> u64 {
        35 + 4 * self.operations.len() as u64
    }

    #[inline(never)]
    fn run_program(&mut self) -> &Value {
        let values = Cell::from_mut(&mut self.values[..]).as_slice_of_cells();
        // SAFETY: a program names only inputs and its own results, for all of which `new` made
        // room. Checking each name here made Hensel rules a tenth slower.
        let value = |offset| unsafe { &*values.as_ptr().byte_add(offset).cast::<Value>() };
        let (results, _) = values[start_of(ALWAYS + 1)..].as_chunks();
        for (operation, result) in self.operations.iter().zip(results) {
            let inputs = [value(operation.inputs[0]), value(operation.inputs[1])];
            match operation.kind {
                Kind::And => apply(inputs, result, |a, b| a & b),
                Kind::AndNot => apply(inputs, result, |a, b| a & !b),
                Kind::Or => apply(inputs, result, |a, b| a | b),
                Kind::Xor => apply(inputs, result, |a, b| a ^ b),
            }
        }
        value(self.answer)
    }

    /// Lays out ten rows and the counts of the middle eight, and steps those.
    #[inline(never)]
    fn step(&mut self, rows: &[Row; COLUMN]) -> &Value {
        let inputs = &mut self.values[..start_of(ALWAYS)];
        let mut sums = [RowSums::from(rows[0]); 3];
        for (y, &row) in rows.iter().enumerate() {
            for (column, cells) in row.lined_up().into_iter().rev().enumerate() {
                inputs[column * COLUMN + y] = cells;
            }
            sums = [sums[1], sums[2], row.into()];
            let Some(middle) = y.checked_sub(2) else { continue };
            for (bit, cells) in count_bits(sums).into_iter().enumerate() {
                inputs[start_of(CELLS + bit) + middle] = cells;
            }
        }
        self.run_program()
    }
}

#[inline(always)]
fn apply([a, b]: [&Value; 2], result: &Value, operation: impl Fn(Vector, Vector) -> Vector) {
    eight_times!(i => { result[i].set(operation(a[i].get(), b[i].get())) });
}

impl Circuit for Interpreter {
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
        let answer = self.step(&Row::ten(window, below));
        for (i, cells) in answer.iter().enumerate() {
            put(i, cells.get());
        }
    }
}
