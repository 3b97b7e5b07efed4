//! Recognising, reading and writing text. `docs/formats.md` describes each format.
//!
//! A reader takes the shared `Reader`, leaves the rule, name and comments in it, and returns the
//! board's cells. A writer appends to an `Output`. Both cost time in proportion to the text.

// Each group uses only those above it. First, what all formats share.
mod legend;
mod options;
mod survey;
mod text;

// The readers and writers.
mod grids;
mod json;
mod levels;
mod patterns;
mod script;

// Which format a text is in, and what each format cannot hold.
mod detect;
mod losses;

mod read;
mod write;

#[cfg(test)]
mod tests;

pub(crate) use grids::matrix::Numbers;
pub(crate) use levels::TILESET_PICTURE;
pub use options::{Format, ReadOptions, Reading, Terrain};
pub(crate) use read::{read, read_numbers, read_values, survey};
pub(crate) use survey::Survey;
pub(crate) use write::write;
