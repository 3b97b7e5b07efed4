//! Finds the boards in a text, and the format of each. It calls readers, which never call it.

mod in_json;
mod kinds;
pub mod pasted;
mod rule_files;
mod several;

pub use kinds::{Kind, by_characters};
pub use several::{Recognised, recognise};
