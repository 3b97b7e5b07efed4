//! A rule's circuit as wasm of its own, which holds its values in registers.
//!
//! The new module shares the engine's memory. Its functions go into the engine's table, where
//! Rust calls them as it does any function pointer, with no JavaScript in between.

mod emit;

use std::cell::RefCell;
use std::sync::{Arc, Once};

use js_sys::WebAssembly::{Instance, Module, Table};
use js_sys::{Object, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};

use super::block::Block;
use super::program::Program;
use super::strip::{LANE_BYTES, ROW_BYTES};
use super::{Circuit, Row, Strip, Vector, eight_times};
use crate::rule::Rule;

/// Undo and every copy of a board set a rule anew, so this many are kept though no board has them.
const KEPT: usize = 32;

/// The bytes between a row's three vectors, for the first two functions: in a [`Strip`], and in a
/// [`Row`].
const SPACINGS: [usize; 2] = [LANE_BYTES, size_of::<Vector>()];

/// The last function steps the middle one of 3×3 blocks.
const AMONG: u32 = SPACINGS.len() as u32;

/// Takes the input and its pitch, the output and its pitch, and the rows, of which there are some.
type Function = unsafe extern "C" fn(*const u8, usize, *mut u8, usize, usize);

#[derive(Debug)]
struct Linked {
    rule: Rule,
    /// The place of the first function in the table. The others follow it.
    slot: u32,
    operations: usize,
}

thread_local! {
    /// The least recently asked for comes first.
    static LINKED: RefCell<Vec<Arc<Linked>>> = const { RefCell::new(Vec::new()) };
}

#[derive(Debug)]
pub struct Generated(Arc<Linked>);

impl Generated {
    /// `None` if the page does not let wasm be compiled.
    pub fn new(rule: &Rule) -> Option<Self> {
        LINKED.with_borrow_mut(|all| {
            let linked = match all.iter().position(|linked| linked.rule == *rule) {
                Some(index) => all.remove(index),
                None => Arc::new(link(rule, all).inspect_err(warn_once).ok()?),
            };
            all.push(linked.clone());
            Some(Self(linked))
        })
    }

    pub fn cost(&self) -> u64 {
        24 + self.0.operations as u64 * 3 / 4
    }

    #[inline(always)]
    fn function(&self, index: u32) -> Function {
        // SAFETY: in wasm a function pointer is a place in the table. `link` put a function of this
        // type there, and reuses the place only when no circuit holds it.
        unsafe { std::mem::transmute((self.0.slot + index) as usize) }
    }
}

fn link(rule: &Rule, all: &mut Vec<Arc<Linked>>) -> Result<Linked, JsValue> {
    let program = Program::new(rule);
    let module = Module::new(&Uint8Array::from(&emit::module(&program, &SPACINGS)[..]))?;
    let imports = holding(&holding(&wasm_bindgen::memory())?.into())?;
    let functions = Object::values(&Instance::new(&module, &imports)?.exports());

    let table: Table = wasm_bindgen::function_table().unchecked_into();
    let slot = match all.iter().position(|linked| Arc::strong_count(linked) == 1) {
        Some(unused) if all.len() >= KEPT => all.remove(unused).slot,
        _ => table.grow(functions.length())?,
    };
    for (place, function) in (slot..).zip(functions.iter()) {
        table.set(place, function.unchecked_ref())?;
    }
    Ok(Linked { rule: rule.clone(), slot, operations: program.operations.len() })
}

/// One level of the imports.
fn holding(value: &JsValue) -> Result<Object, JsValue> {
    let object = Object::new();
    Reflect::set(&object, &emit::MEMORY.into(), value).map(|_| object)
}

#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn warn(message: &str, cause: &JsValue);
}

fn warn_once(cause: &JsValue) {
    static WARNED: Once = Once::new();
    let warning = "Lifegate could not compile this rule, so rules other than Life will run slower.";
    WARNED.call_once(|| warn(warning, cause));
}

impl Circuit for Generated {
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
        let rows = Row::ten(window, below);
        let mut next = [Vector::splat(0); 8];
        let (input, output) = (rows.as_ptr().cast(), next.as_mut_ptr().cast());
        // SAFETY: for eight rows it reads ten and writes eight, which is what these arrays hold.
        unsafe { self.function(1)(input, size_of::<Row>(), output, size_of::<Vector>(), 8) };
        eight_times!(i => { put(i, next[i]) });
    }

    #[inline(always)]
    fn among(&mut self, blocks: [&Block; 9], mut put: impl FnMut(usize, Vector)) {
        let mut next = [Vector::splat(0); 8];
        // SAFETY: it reads nine pointers and the blocks at them, and writes one block.
        unsafe { self.function(AMONG)(blocks.as_ptr().cast(), 0, next.as_mut_ptr().cast(), 0, 0) };
        eight_times!(i => { put(i, next[i]) });
    }

    #[inline(always)]
    fn strip(&mut self, Strip { input, pitch, output, columns, rows }: Strip) {
        let input = input[..(rows + 1) * pitch + ROW_BYTES].as_ptr();
        let output = output[..=(rows - 1) * columns].as_mut_ptr().cast();
        // SAFETY: those slices end with the last row that it reads, and the last that it writes.
        unsafe { self.function(0)(input, pitch, output, columns * size_of::<Vector>(), rows) };
    }
}
