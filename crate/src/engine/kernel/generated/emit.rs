//! Writes a [`Program`] as a wasm module.
//!
//! The adders of `counting.rs` are run on [`Local`]s in place of vectors, so that each of their
//! operations writes an instruction. The browser's compiler drops what the rule does not use.

use std::cell::{Cell, RefCell};
use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

use wasm_encoder::{
    BlockType, CodeSection, ExportKind, ExportSection, Function, FunctionSection, ImportSection,
    InstructionSink, MemArg, MemArgTarget, MemoryType, Module, TypeSection, ValType,
};

use crate::engine::kernel::counting::{RowSums, count_bits};
use crate::engine::kernel::program::{Kind, Program};
use crate::engine::kernel::{Bits, Row};

/// Both parts of the name under which the memory is imported.
pub const MEMORY: &str = "memory";

// The parameters.
const INPUT: u32 = 0;
const INPUT_PITCH: u32 = 1;
const OUTPUT: u32 = 2;
const OUTPUT_PITCH: u32 = 3;
const ROWS: u32 = 4;
const PARAMETERS: usize = 5;

/// The loop is unrolled, since each lap ends by moving the window back to where it started.
const ROWS_A_LAP: usize = 4;

/// A module that exports a function for each spacing, and then one for blocks.
pub fn module(program: &Program, spacings: &[usize]) -> Vec<u8> {
    let mut types = TypeSection::new();
    types.ty().function([ValType::I32; PARAMETERS], []);
    let mut imports = ImportSection::new();
    let memory = MemoryType {
        minimum: 0,
        maximum: None,
        memory64: false,
        shared: false,
        page_size_log2: None,
    };
    imports.import(MEMORY, MEMORY, memory);

    let mut functions = FunctionSection::new();
    let mut exports = ExportSection::new();
    let mut bodies = CodeSection::new();
    let for_strips = spacings.iter().map(|&spacing| strip_function(program, spacing));
    for (index, body) in (0..).zip(for_strips.chain([block_function(program)])) {
        functions.function(0);
        exports.export(&index.to_string(), ExportKind::Func, index);
        bodies.function(&body);
    }
    let mut module = Module::new();
    module.section(&types).section(&imports).section(&functions).section(&exports).section(&bodies);
    module.finish()
}

/// Steps a strip in each of whose rows the three vectors start `spacing` bytes apart.
fn strip_function(program: &Program, spacing: usize) -> Function {
    let code = Code::default();
    let first = [code.read_row(spacing), code.read_row(spacing)];
    let [mut above, mut row] = first;
    code.write(&|ops| _ = ops.loop_(BlockType::Empty));
    for _ in 0..ROWS_A_LAP {
        let below = code.read_row(spacing);
        code.write_row(code.next(program, [above, row, below]));
        [above, row] = [row, below];
    }
    for (to, from) in first.into_iter().zip([above, row]) {
        for (to, from) in to.values().into_iter().zip(from.values()) {
            code.write(&|ops| _ = ops.local_get(from.index).local_set(to.index));
        }
    }
    code.write(&|ops| _ = ops.br(0).end());
    code.finish()
}

/// As `block::step_middle`. The input is nine pointers, and the output a block.
fn block_function(program: &Program) -> Function {
    let code = Code::default();
    let vector = |block: usize, i: usize| {
        code.value(&|ops| _ = ops.local_get(INPUT).i32_load(at(4 * block)).v128_load(at(16 * i)))
    };
    // Four lanes in a row, from `first` on, out of the eight of two vectors.
    let lanes = |low: Local, high: Local, first: u8| {
        let bytes = std::array::from_fn(|byte| 4 * first + byte as u8);
        code.value(&|ops| _ = ops.local_get(low.index).local_get(high.index).i8x16_shuffle(bytes))
    };
    // Row 0 lies above the block's first vector, and row 9 below its last.
    let row = |y: usize| {
        let [west, cells, east] = [3, 4, 5].map(|block| match y {
            0 => lanes(vector(block - 3, 7), vector(block, 7), 3),
            9 => lanes(vector(block, 0), vector(block + 3, 0), 1),
            _ => vector(block, y - 1),
        });
        RowSums::from(Row::between(west, cells, east))
    };
    let mut window = [row(0), row(1)];
    for i in 0..8 {
        let below = row(i + 2);
        let cells = code.next(program, [window[0], window[1], below]);
        code.write(&|ops| _ = ops.local_get(OUTPUT).local_get(cells.index).v128_store(at(16 * i)));
        window = [window[1], below];
    }
    code.finish()
}

/// A function's body so far.
#[derive(Default)]
struct Code {
    bytes: RefCell<Vec<u8>>,
    locals: Cell<u32>,
}

impl Code {
    fn write(&self, instructions: &dyn Fn(&mut InstructionSink)) {
        instructions(&mut InstructionSink::new(&mut self.bytes.borrow_mut()));
    }

    fn finish(&self) -> Function {
        self.write(&|ops| _ = ops.end());
        let mut function = Function::new([(self.locals.get(), ValType::V128)]);
        function.raw(self.bytes.take());
        function
    }

    /// A new local for the vector that these instructions leave.
    fn value(&self, instructions: &dyn Fn(&mut InstructionSink)) -> Local<'_> {
        let index = PARAMETERS as u32 + self.locals.replace(self.locals.get() + 1);
        self.write(instructions);
        self.write(&|ops| _ = ops.local_set(index));
        Local { code: self, index }
    }

    fn advance(&self, pointer: u32, pitch: u32) {
        self.write(&|ops| _ = ops.local_get(pointer).local_get(pitch).i32_add().local_set(pointer));
    }

    fn read_row(&self, spacing: usize) -> RowSums<Local<'_>> {
        let load = |i| self.value(&|ops| _ = ops.local_get(INPUT).v128_load(at(i * spacing)));
        let row = Row::between(load(0), load(1), load(2));
        self.advance(INPUT, INPUT_PITCH);
        row.into()
    }

    /// The function returns after its last row.
    fn write_row(&self, cells: Local) {
        self.write(&|ops| {
            ops.local_get(OUTPUT).local_get(cells.index).v128_store(at(0));
            ops.local_get(ROWS).i32_const(1).i32_sub().local_tee(ROWS).i32_eqz().br_if(1);
        });
        self.advance(OUTPUT, OUTPUT_PITCH);
    }

    /// The next generation of the middle row.
    fn next<'a>(&'a self, program: &Program, rows: [RowSums<Local<'a>>; 3]) -> Local<'a> {
        // Numbered as the program expects: a neighbourhood's bits run backwards.
        let mut values: Vec<_> = rows.iter().flat_map(|row| row.lined_up).rev().collect();
        values.extend(count_bits(rows));
        values.push(self.value(&|ops| _ = ops.v128_const(-1)));
        for operation in &program.operations {
            let [a, b] = operation.inputs.map(|input| values[input]);
            values.push(a.with(operation.kind, b));
        }
        values[program.answer]
    }
}

fn at(offset: usize) -> MemArg {
    MemArg { offset: offset as u64, align: 0, target: MemArgTarget::Memory(0), ordering: None }
}

/// A vector in the function that is being written.
#[derive(Clone, Copy)]
struct Local<'a> {
    code: &'a Code,
    index: u32,
}

impl Local<'_> {
    fn with(self, kind: Kind, other: Self) -> Self {
        self.code.value(&|ops| {
            ops.local_get(self.index).local_get(other.index);
            match kind {
                Kind::And => ops.v128_and(),
                Kind::AndNot => ops.v128_andnot(),
                Kind::Or => ops.v128_or(),
                Kind::Xor => ops.v128_xor(),
            };
        })
    }
}

impl Bits for Local<'_> {}

impl BitAnd for Local<'_> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.with(Kind::And, other)
    }
}

impl BitOr for Local<'_> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.with(Kind::Or, other)
    }
}

impl BitXor for Local<'_> {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        self.with(Kind::Xor, other)
    }
}

impl Shl<u32> for Local<'_> {
    type Output = Self;

    fn shl(self, bits: u32) -> Self {
        self.code.value(&|ops| _ = ops.local_get(self.index).i32_const(bits as i32).i32x4_shl())
    }
}

impl Shr<u32> for Local<'_> {
    type Output = Self;

    fn shr(self, bits: u32) -> Self {
        self.code.value(&|ops| _ = ops.local_get(self.index).i32_const(bits as i32).i32x4_shr_u())
    }
}
