//! What a field may be asked for.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The steps that a route may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Moves {
    /// To the cells that share a side.
    #[default]
    Four,
    /// Diagonals too, at the price of a straight step.
    Eight,
    /// Diagonals too, at √2 times the price.
    Octile,
}

/// How routes may move, and how far they are followed.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[serde(default)]
pub struct FillOptions {
    /// The steps that a route may take.
    pub moves: Moves,
    /// Whether live cells are in the way, as walls are.
    #[serde(rename = "live", serialize_with = "spell_live", deserialize_with = "read_live")]
    #[cfg_attr(feature = "js", tsify(type = "\"block\" | \"pass\""))]
    pub live_blocks: bool,
    /// Whether a diagonal step may pass blocked cells on either side of it.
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
        Self { moves: Moves::Four, live_blocks: true, cut_corners: false, limit: None }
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
