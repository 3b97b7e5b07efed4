//! Bindings for lesson traces.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::lesson::{self, Matrix, Step, Write};

#[wasm_bindgen]
pub fn lesson_max_side() -> usize {
    lesson::MAX_SIDE
}

/// Steps as `[line, x, y, value, writes]`, and each write as `[table, x, y, value?]`.
#[wasm_bindgen]
pub fn lesson_trace(algorithm: &str, values: &[i32], width: usize) -> Result<Array> {
    let write = |&Write { table, at, value }: &Write| {
        Array::of4(&table.into(), &(at.x as i32).into(), &(at.y as i32).into(), &value.into())
    };
    let step = |Step { line, at, value, writes }: &Step| {
        let (x, y) = ((at.x as i32).into(), (at.y as i32).into());
        let writes: Array = writes.iter().map(write).collect();
        Array::of5(&(*line).into(), &x, &y, &(*value).into(), &writes)
    };
    Ok(lesson::trace(algorithm, &Matrix::new(values, width)?)?.steps.iter().map(step).collect())
}

/// Rooms written as `[together, apart]`, for one gate, two gates and so on.
#[wasm_bindgen]
pub fn lesson_work_by_gates(values: &[i32], width: usize) -> Result<Array> {
    let series = lesson::work_by_gates(&Matrix::new(values, width)?)?;
    Ok(series.iter().map(|work| Array::of2(&work.together.into(), &work.apart.into())).collect())
}
