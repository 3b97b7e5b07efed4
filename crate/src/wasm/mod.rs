//! The JavaScript bindings: the only code that knows wasm-bindgen and js-sys.
//!
//! They are raw. `www/lib` checks the type and range of each argument and gives the public names.

mod board;
mod convert;
mod editor;
#[cfg(feature = "games")]
mod field;
#[cfg(feature = "study")]
mod identify;
#[cfg(feature = "lessons")]
mod lesson;
#[cfg(feature = "games")]
mod library;
#[cfg(feature = "games")]
mod notes;
mod picture;
mod reading;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::console;

use crate::{Error, Fault, memory};

#[wasm_bindgen(start)]
fn start() {
    // A trap says only "unreachable", so the reason goes to the console first.
    std::panic::set_hook(Box::new(|panic| console::error_1(&format!("Lifegate {panic}").into())));
}

#[wasm_bindgen]
pub fn set_memory_limit(bytes: f64) {
    memory::set_limit(bytes as usize);
}

#[wasm_bindgen]
pub fn memory_used() -> f64 {
    memory::used() as f64
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        // Setting a property of a fresh object cannot fail.
        let set = |key: &str, value: JsValue| drop(Reflect::set(&thrown, &key.into(), &value));
        match error.fault() {
            Fault::Syntax { at, .. } => {
                set("line", at.line.into());
                set("column", at.column.into());
            }
            Fault::WhichLayer { layers, .. } => set("layers", convert::strings(layers).into()),
            _ => {}
        }
        if let Some(name) = error.missing_rule() {
            set("missingRule", name.into());
        }
        thrown.into()
    }
}
