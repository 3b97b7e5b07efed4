//! The JavaScript bindings: the only code that knows wasm-bindgen and js-sys.
//!
//! They are raw. `www/lib` checks the type and range of each argument and gives the public names.

mod board;
mod convert;
mod editor;
mod field;
mod identify;
mod lesson;
mod library;
mod notes;
mod picture;
mod reading;

use js_sys::{JSON, Object, RangeError};
use wasm_bindgen::prelude::*;

use crate::base::memory;
use crate::{Error, ErrorCode};

#[wasm_bindgen(typescript_custom_section)]
const JOINS: &str = r#"
export type Joins =
    | "dead"
    | "wrap"
    | `wrap ${Axis}${"+" | "-"}${number}`
    | `klein ${Axis}${"" | "+1"}`
    | "cross-surface"
    | "sphere";
"#;

#[wasm_bindgen(start)]
fn start() {
    // A trap says only "unreachable", so a panic's message and place go to the console first.
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn set_memory_limit(bytes: f64) {
    memory::set_limit(bytes as usize);
}

#[wasm_bindgen]
pub fn memory_used() -> f64 {
    memory::used() as f64
}

/// An `Error` with the code and the other details as its properties.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let details = serde_json::to_string(&error).expect("its keys are all strings");
        let details = JSON::parse(&details).expect("that was JSON");
        let thrown: js_sys::Error = match error.code() {
            ErrorCode::Invalid => RangeError::new(&error.to_string()).into(),
            _ => js_sys::Error::new(&error.to_string()),
        };
        Object::assign(&thrown, details.unchecked_ref()).into()
    }
}
