//! What the caller can say about a text that the text does not say itself.

use super::{ReadOptions, Reading};
use crate::layers::Cell;

/// The options of [`open`](super::open). Start from `default()`, and set what is needed.
#[derive(Clone, Debug, Default)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "js"),
    derive(serde::Deserialize, tsify::Tsify),
    serde(default)
)]
#[non_exhaustive]
pub struct OpenOptions {
    /// What a matrix's numbers mean. It also settles whether a picture is Life or a maze.
    pub meaning: Option<Meaning>,
    /// What each value, character or tile id stands for. The key `*` is all others.
    pub legend: Option<Vec<(String, Terrain)>>,
    /// The names of the layers to read from a level.
    pub walls: Vec<String>,
    /// The name of the level to read from an LDtk project.
    pub level: Option<String>,
    /// The texts of `.rule` files that the pattern may name.
    pub rules: Vec<String>,
    /// A name for the board, if the text gives none.
    pub name: Option<String>,
}

/// The conventions by which a matrix's numbers stand for cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "js"),
    derive(serde::Deserialize, serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Meaning {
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
}

/// What a value in a file stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "js"),
    derive(serde::Deserialize, serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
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

impl From<Reading> for Meaning {
    fn from(reading: Reading) -> Self {
        match reading {
            Reading::Life => Self::Life,
            Reading::Rooms => Self::Rooms,
        }
    }
}

impl From<&ReadOptions> for OpenOptions {
    fn from(options: &ReadOptions) -> Self {
        Self {
            meaning: options.reading.map(Meaning::from),
            walls: options.walls_layer.iter().cloned().collect(),
            ..Self::default()
        }
    }
}
