//! Recognising, reading and writing text. `docs/formats.md` describes each format.
//!
//! A reader takes the shared `Reader`, leaves the rule, name and comments in it, and returns the
//! board's cells. A writer appends to an `Output`. Both cost time in proportion to the text.

// Each group uses only those above it. First, what all formats share.
mod options;
mod text;

// What a map's values mean, and which it has.
mod legend;
mod survey;

// The readers and writers.
mod grids;
mod levels;
mod patterns;
mod script;

// Lifegate's own format, which holds the plane as a macrocell tree.
mod json;

// Which format a text is in, and what each format cannot hold.
mod detect;
mod losses;

mod read;
mod write;

#[cfg(test)]
mod tests;

pub(crate) use levels::TILESET_PICTURE;
pub use options::{Format, ReadOptions, Reading, Terrain};
pub(crate) use read::{read, read_values, survey};
pub(crate) use survey::Survey;
pub(crate) use write::write;
