//! What the caller can say: how to read a text, and which format to write.

use crate::cells::layers::Cell;

/// How to read a text. Start from `default()`, and set what is needed.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(default)]
pub struct ReadOptions {
    /// What a matrix's numbers mean. It also settles whether a picture is Life or a maze.
    pub reading: Option<Reading>,
    /// What each value, character or tile id stands for. The key `*` is all others.
    pub legend: Option<Vec<(String, Terrain)>>,
    /// The names of the layers to read from a level.
    pub walls: Vec<String>,
    /// The name of the level to read from an LDtk project.
    pub level: Option<String>,
    /// The texts of `.rule` files that the pattern may name.
    pub rules: Vec<String>,
    /// The tilesets, templates and levels that a map names: each one's path or file name, and its
    /// text. A tileset without a text has Tiled's defaults.
    pub files: Vec<(String, Option<String>)>,
    /// Which of several patterns or matrices in the text to read, from 1.
    pub pattern: Option<usize>,
    /// Whether a matrix's first line is its size, or its first row or column only numbers the rest.
    pub headings: Option<bool>,
    /// Reads a text that is cut off, as far as it goes.
    pub partial: bool,
    /// Reads a text although some of what it holds cannot be kept.
    pub lossy: bool,
    /// A name for the board, if the text gives none.
    pub name: Option<String>,
}

/// The conventions by which a matrix's numbers stand for cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Reading {
    /// 0 is dead, and 1 live.
    Life,
    /// -1 is a wall, 0 a gate, and a positive number an empty room.
    Rooms,
    /// 0 is floor, and all else wall.
    Walls,
    /// 1 to 255 is a weight; 0, a negative or infinity is a wall.
    Costs,
    /// The numbers of [`Cell`].
    Cells,
    /// Tiled's CSV export: -1 is no tile, and any tile is a wall.
    Tiles,
    /// Each row is the `x` and `y` of a live cell on the plane.
    Points,
}

impl Reading {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Life => "life",
            Self::Rooms => "rooms",
            Self::Walls => "walls",
            Self::Costs => "costs",
            Self::Cells => "cells",
            Self::Tiles => "tiles",
            Self::Points => "points",
        }
    }
}

/// What a value in a file stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Terrain {
    /// An empty cell that costs 1 to cross.
    Floor,
    /// A cell that nothing enters.
    Wall,
    /// A cell that routes lead to.
    Gate,
    /// A live cell.
    Live,
    /// An empty cell that costs this much to cross, from 1 to 255.
    Weight(u8),
}

impl From<Cell> for Terrain {
    fn from(cell: Cell) -> Self {
        match cell {
            Cell::Empty => Self::Floor,
            Cell::Live => Self::Live,
            Cell::Wall => Self::Wall,
            Cell::Gate => Self::Gate,
        }
    }
}

/// The formats that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rle,
    Cells,
    Life106,
    Macrocell,
    Matrix,
    Csv,
    Maze,
    MovingAi,
    Tiled,
    Json,
}

impl Format {
    /// Every one of them.
    pub const ALL: [Self; 10] = [
        Self::Rle,
        Self::Cells,
        Self::Life106,
        Self::Macrocell,
        Self::Matrix,
        Self::Csv,
        Self::Maze,
        Self::MovingAi,
        Self::Tiled,
        Self::Json,
    ];

    /// What JavaScript calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rle => "rle",
            Self::Cells => "cells",
            Self::Life106 => "life106",
            Self::Macrocell => "macrocell",
            Self::Matrix => "matrix",
            Self::Csv => "csv",
            Self::Maze => "maze",
            Self::MovingAi => "movingai",
            Self::Tiled => "tiled",
            Self::Json => "json",
        }
    }

    /// Whether it is one of Life's formats, which hold no terrain.
    pub(super) fn is_for_patterns(self) -> bool {
        self.has_comments() || self == Self::Life106
    }

    /// Whether it has comments, and so can hold notes as a script.
    pub(super) fn has_comments(self) -> bool {
        matches!(self, Self::Rle | Self::Cells | Self::Macrocell)
    }
}
