//! What the caller can say about a text that the text does not say itself.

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
