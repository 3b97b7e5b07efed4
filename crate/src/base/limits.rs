//! The sizes past which work is refused. Check them before allocating or looping.

use crate::{Error, ErrorCode, Result};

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
    RandomFill,
    Line,
    Flood,
    LongRangePattern,
    TubePattern,
    CensusCells,
    RuleFile,
    Notes,
    LevelShapes,
    LevelLayers,
    Levels,
}

impl Limit {
    /// The limit in words, for an error.
    fn describe(self) -> &'static str {
        match self {
            Self::BoardCells => "2^28 cells for a bounded board, with rows padded to 128 cells",
            Self::FieldCells => "2^26 cells for a distance field",
            Self::Distance => "2147483646 for a distance",
            Self::TextBytes => "256 MiB of text",
            Self::ListedCells => "2^24 cells listed one by one; \"macrocell\" holds more",
            Self::Generation => "generation 2^1000",
            Self::Side => "2^1020 cells for a pattern's side",
            Self::Coordinate => "2^53 for a coordinate or run count; \"macrocell\" reaches further",
            Self::RandomFill => "2^28 cells for a random fill",
            Self::Line => "2^28 columns and 2^21 rows for a line",
            Self::Flood => "2^21 rows for a flood, with 2^24 live cells in each",
            Self::LongRangePattern => {
                "2^28 cells for the rectangle around a Larger than Life pattern, with room to grow"
            }
            Self::TubePattern => "2^28 cells for the stretch of a tube that holds the pattern",
            Self::CensusCells => "2^24 live cells for a census",
            Self::RuleFile => "16 MiB for a rule file",
            Self::Notes => "20000 notes and 2000 stops",
            Self::LevelShapes => "2^25 for a level's shapes, in rows times corners",
            Self::LevelLayers => "10,000 layers in a level, and as many tilesets",
            Self::Levels => "10,000 levels in a project",
        }
    }

    /// Fails with this limit's name unless `within` holds.
    pub fn check(self, within: bool) -> Result<()> {
        if within { Ok(()) } else { Err(self.passed()) }
    }

    /// The error for going past it.
    pub fn passed(self) -> Error {
        Error::new(ErrorCode::Limit, format!("Too large: the limit is {}.", self.describe()))
    }
}
