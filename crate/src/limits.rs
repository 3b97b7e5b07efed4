//! The sizes past which work is refused. Check them before allocating or looping.

use crate::{Fault, Result};

/// Cells of a bounded board, row padding included.
pub const BOARD_CELLS: u64 = 1 << 28;
/// The most cells in a distance field.
pub const FIELD_CELLS: u64 = 1 << 26;
/// The longest text that is read.
pub const TEXT_BYTES: usize = 256 << 20;
/// Cells in `live()` and in formats that spell out every cell.
pub const LISTED_CELLS: u64 = 1 << 24;
/// The last generation is two to this power.
pub const GENERATION_LOG2: u64 = 1000;
/// No pattern is wider or taller than two to this power.
pub const SIDE_LOG2: u64 = 1020;
/// The reach of single-cell coordinates and run counts: what a JavaScript number holds exactly.
pub const COORDINATE: i64 = 1 << 53;

/// Which limit was passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    BoardCells,
    FieldCells,
    Distance,
    TextBytes,
    ListedCells,
    Generation,
    Side,
    Coordinate,
}

impl Limit {
    /// The limit in words, for an error.
    pub fn describe(self) -> &'static str {
        match self {
            Self::BoardCells => "2^28 cells for a bounded board, with rows padded to 128 cells",
            Self::FieldCells => "2^26 cells for a distance field",
            Self::Distance => "2147483646 for a distance",
            Self::TextBytes => "256 MiB of text",
            Self::ListedCells => "2^24 cells listed one by one; \"macrocell\" holds more",
            Self::Generation => "generation 2^1000",
            Self::Side => "2^1020 cells for a pattern's side",
            Self::Coordinate => "2^53 for a coordinate or run count; \"macrocell\" reaches further",
        }
    }

    /// Fails with this limit's name unless `within` holds.
    pub fn check(self, within: bool) -> Result<()> {
        if within { Ok(()) } else { Err(Fault::TooLarge(self).into()) }
    }
}
