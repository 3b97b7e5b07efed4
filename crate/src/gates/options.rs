//! What a field may be asked for.

/// The steps that a route may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    all(feature = "js", target_arch = "wasm32"),
    derive(serde::Deserialize, serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Moves {
    #[default]
    Four,
    /// Diagonals too, at the price of a straight step.
    Eight,
    /// Diagonals too, at √2 times the price.
    Octile,
}

/// How routes may move, and how far they are followed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    all(feature = "js", target_arch = "wasm32"),
    derive(serde::Deserialize, serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Options {
    pub moves: Moves,
    /// Whether live cells are in the way, as walls are.
    pub live_blocks: bool,
    /// Whether a diagonal step may pass blocked cells on either side of it.
    pub cut_corners: bool,
    /// Rooms farther than this stay unreached.
    pub limit: Option<f64>,
}

impl Default for Options {
    fn default() -> Self {
        Self { moves: Moves::Four, live_blocks: true, cut_corners: false, limit: None }
    }
}

/// How one kind of unit gets about.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(all(feature = "js", target_arch = "wasm32"), derive(serde::Deserialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Travel {
    pub options: Options,
    /// The unit is this many cells a side. Its top-left cell is its place, and gives its weight.
    pub size: u8,
    /// Whether to go as near as can be to a goal that cannot be entered.
    pub closest: bool,
    /// Whether a route lists its corners only. Fields take no notice.
    pub smooth: bool,
}

impl From<Options> for Travel {
    fn from(options: Options) -> Self {
        Self { options, size: 1, closest: false, smooth: false }
    }
}
