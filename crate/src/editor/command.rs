//! All that can be asked of an editor. The TypeScript types of the same names are made from these.

use crate::base::geometry::{Point, Rect, Symmetry};
use crate::base::hexagon::HexSymmetry;
use crate::board::Paint;
use crate::cells::topology::{Joins, Tube};
use crate::document::notes::{Note, Stop};
use crate::field;

/// One thing to do. Each is one undo step, except that a whole gesture is one.
#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "camelCase")]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Command {
    /// Begins a gesture that paints with `brush`.
    Press { at: Point, brush: Brush },
    /// Begins a gesture that moves the selection if `at` is in it, and otherwise makes a new one.
    Grab { at: Point },
    /// Carries the gesture on.
    Drag { to: Point },
    /// Ends the gesture.
    Release,
    /// Ends the gesture as if it had not happened.
    Cancel,

    /// Selects the part of `area` that is on the board.
    Select { area: Rect },
    /// Selects a whole bounded board, or all the live cells of the plane.
    SelectAll,
    /// Lets go of the selection, or throws away the floating piece.
    Deselect,
    /// Turns the floating piece, or the selection in place, about its middle.
    Turn { turn: Turn },
    /// Moves the floating piece or the selected cells.
    Nudge { by: Point },
    /// Runs the floating piece or the selected cells alone for one generation.
    Advance,
    /// Moves the floating piece's middle to `at`.
    Aim { at: Point },
    /// Lays the floating piece on the board.
    Place,
    /// Grows a bounded board until the floating piece or the selection lies on it.
    Grow,
    /// Erases the selection. What a moved one has covered comes back.
    ClearInside,
    /// Erases all but the selection.
    ClearOutside,

    /// Paints one cell.
    Set { at: Point, paint: Paint },
    /// Replaces the live cells of `area` with a soup.
    Randomize { area: Rect, density: f64, seed: u64 },
    /// Makes `area` the whole of a bounded board.
    Bound { area: Rect, edges: Joins },
    /// Makes the board a tube, whose bounded coordinate counts from what is now `start`.
    Confine { tube: Tube, start: i64 },
    /// Moves the live cells to the plane.
    Unbound,
    /// Sets the rule: a spelling, the name of the rule in one of the files `rules`, or such a file.
    /// A spelling may end in a grid, such as `:T30,20`.
    Rule {
        rule: String,
        #[cfg_attr(feature = "js", tsify(optional))]
        rules: Option<Vec<String>>,
        /// Goes ahead although cells lose their states.
        #[cfg_attr(feature = "js", tsify(optional))]
        lossy: Option<bool>,
    },
    /// Names the board. Several of these in a row are one step.
    Rename { name: String },
    /// Replaces the notes, the tour or both.
    Annotate {
        #[cfg_attr(feature = "js", tsify(optional))]
        notes: Option<Vec<Note>>,
        #[cfg_attr(feature = "js", tsify(optional))]
        tour: Option<Vec<Stop>>,
    },
    /// Shows the distance field, or with no options hides it.
    Fill {
        #[cfg_attr(feature = "js", tsify(type = "FillOptions | null"))]
        options: Option<field::FillOptions>,
    },
    /// Puts an empty board of the same shape and rule in this one's place.
    Clear,
    /// Turns each live cell into a wall.
    LiveToWalls,
    /// Fills all regions but the largest with walls.
    KeepLargestRegion {
        /// Their moves tell what a region is. Without them it is four moves under any rule.
        #[cfg_attr(feature = "js", tsify(optional, type = "FillOptions"))]
        options: Option<field::FillOptions>,
    },
    /// Digs tunnels until there is one region.
    ConnectRegions {
        /// As for `KeepLargestRegion`.
        #[cfg_attr(feature = "js", tsify(optional, type = "FillOptions"))]
        options: Option<field::FillOptions>,
    },

    /// Throws away the floating piece, or else takes back the latest step.
    Undo,
    /// Takes back the latest undo.
    Redo,
}

/// What a command does to a board, if it changes anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// It changes cells, or the rule. A new timeline starts from there.
    Edits,
    /// The same, and the cells' coordinates may come to mean other cells.
    Reshapes,
    /// It changes only what is said about the board, or shown of it.
    Describes,
    /// It puts another board in this one's place.
    Replaces,
    /// It brings back the board of an earlier or later step.
    Recalls,
}

impl Command {
    /// Whether it would select or edit under a floating piece, or take away the board that the
    /// piece was aimed at.
    pub(super) fn waits_for_a_piece(&self) -> bool {
        use Command::*;
        let is_for_the_piece = matches!(
            self,
            Turn { .. } | Nudge { .. } | Aim { .. } | Advance | Grow | Place | Deselect | Undo
        );
        let leaves_it_alone = matches!(self, Rule { .. } | Drag { .. } | Release | Cancel);
        !is_for_the_piece && !leaves_it_alone && self.effect() != Effect::Describes
    }

    pub(super) fn effect(&self) -> Effect {
        match self {
            Self::Rename { .. } | Self::Annotate { .. } | Self::Fill { .. } => Effect::Describes,
            Self::Bound { .. } | Self::Confine { .. } | Self::Grow => Effect::Reshapes,
            Self::Clear => Effect::Replaces,
            Self::Undo | Self::Redo => Effect::Recalls,
            _ => Effect::Edits,
        }
    }
}

/// How a gesture paints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct Brush {
    /// What it leaves.
    pub paint: Paint,
    /// Which cells it covers.
    pub figure: Figure,
    /// The width of a line or a rectangle's border, in cells.
    pub size: u8,
}

/// The cells that a gesture covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Figure {
    /// Its whole track, painted as it goes. A click with a brush of size 1 toggles the cell.
    Freehand,
    /// A straight line between its ends.
    Line,
    /// The border of the rectangle between its ends.
    Rectangle,
    /// All of that rectangle.
    Block,
    /// The cells that are like the one where it ends, and join that one by their sides.
    Flood,
}

/// A flip, or a turn: a quarter on squares, and a sixth on hexagons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Turn {
    /// Anticlockwise.
    Left,
    /// Clockwise.
    Right,
    /// Left to right.
    FlipX,
    /// Top to bottom.
    FlipY,
}

impl From<Turn> for Symmetry {
    fn from(turn: Turn) -> Self {
        Self {
            transpose: matches!(turn, Turn::Left | Turn::Right),
            flip_x: matches!(turn, Turn::Right | Turn::FlipX),
            flip_y: matches!(turn, Turn::Left | Turn::FlipY),
        }
    }
}

impl From<Turn> for HexSymmetry {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Left => Self::turn(5),
            Turn::Right => Self::turn(1),
            Turn::FlipX => Self::mirror_and_turn(0),
            Turn::FlipY => Self::mirror_and_turn(3),
        }
    }
}
