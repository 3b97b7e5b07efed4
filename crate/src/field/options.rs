//! What a field may be asked for.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rule::Rule;

/// The steps that a route may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Moves {
    /// To the cells that share a side.
    #[default]
    Four,
    /// To the six neighbours of a hexagon: those four, and the diagonals `(-1, -1)` and `(1, 1)`.
    Six,
    /// Diagonals too, at the price of a straight step.
    Eight,
    /// Diagonals too, at √2 times the price.
    Octile,
}

impl Moves {
    /// The moves that suit the grid on which a rule is drawn.
    pub fn under(rule: &Rule) -> Self {
        if rule.is_hexagonal() { Self::Six } else { Self::Four }
    }
}

/// How routes may move, and how far they are followed.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[serde(default)]
pub struct FillOptions {
    /// The steps that a route may take. `None` follows the board's rule: see [`Moves::under`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Moves>,
    /// Whether live cells are in the way, as walls are.
    #[serde(rename = "live", serialize_with = "spell_live", deserialize_with = "read_live")]
    #[cfg_attr(feature = "js", tsify(type = "\"block\" | \"pass\""))]
    pub live_blocks: bool,
    /// Whether a diagonal step may pass blocked cells on either side of it. Hexagons have no
    /// corners to cut.
    pub cut_corners: bool,
    /// Rooms farther than this stay unreached.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<f64>,
}

/// JavaScript says `live: "block"` or `live: "pass"`.
#[derive(Deserialize, Serialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Live {
    Block,
    Pass,
}

fn spell_live<S: Serializer>(blocks: &bool, out: S) -> Result<S::Ok, S::Error> {
    if *blocks { Live::Block } else { Live::Pass }.serialize(out)
}

fn read_live<'a, D: Deserializer<'a>>(input: D) -> Result<bool, D::Error> {
    Ok(Live::deserialize(input)? == Live::Block)
}

impl Default for FillOptions {
    fn default() -> Self {
        Self { moves: None, live_blocks: true, cut_corners: false, limit: None }
    }
}

impl FillOptions {
    /// The same options, with the rule's moves if they name none.
    pub(crate) fn under(self, rule: &Rule) -> Self {
        Self { moves: self.moves.or_else(|| Some(Moves::under(rule))), ..self }
    }

    /// The fewest moves that join the same rooms as these. A diagonal joins none that two straight
    /// steps do not, unless it cuts corners.
    pub(crate) fn joining_moves(self) -> Self {
        let moves = match self.moves.unwrap_or_default() {
            Moves::Six => Moves::Six,
            Moves::Eight | Moves::Octile if self.cut_corners => Moves::Eight,
            _ => Moves::Four,
        };
        Self { moves: Some(moves), ..self }
    }
}

impl From<Moves> for FillOptions {
    fn from(moves: Moves) -> Self {
        Self { moves: Some(moves), ..Self::default() }
    }
}

/// How one kind of unit gets about.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct Travel {
    /// Its moves, and what is in its way.
    pub options: FillOptions,
    /// The unit is this many cells a side. Its top-left cell is its place, and gives its weight.
    pub size: u8,
    /// Whether to go as near as can be to a goal that cannot be entered.
    pub closest: bool,
    /// Whether a route lists its corners only. Fields take no notice.
    pub smooth: bool,
}

impl Default for Travel {
    fn default() -> Self {
        FillOptions::default().into()
    }
}

impl From<FillOptions> for Travel {
    fn from(options: FillOptions) -> Self {
        Self { options, size: 1, closest: false, smooth: false }
    }
}

impl Travel {
    pub(crate) fn under(self, rule: &Rule) -> Self {
        Self { options: self.options.under(rule), ..self }
    }
}
