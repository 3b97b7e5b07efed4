//! What a page may change about a board as it opens.

use crate::base::geometry::Rect;
use crate::board::Board;
use crate::cells::topology::Joins;
use crate::field;
use crate::{Error, Result};

/// The room left around a pattern of the plane that is bounded with no size given.
const MARGIN: i64 = 8;
/// A larger board with no gate is not given a field that may never be wanted.
const MOST_CELLS_FILLED_AHEAD: usize = 1 << 24;

/// Of a bounded board, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct Size {
    /// Columns.
    pub width: i64,
    /// Rows.
    pub height: i64,
}

/// Changes to a board that has just been read. The default changes nothing.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Setup {
    /// Replaces the rule.
    pub rule: Option<String>,
    /// The texts of `.rule` files that `rule` may name.
    pub rules: Vec<String>,
    /// Lets `rule` take states from cells.
    pub lossy: bool,
    /// Bounds the board, with the pattern in the middle.
    pub size: Option<Size>,
    /// Bounds a pattern of the plane too, with some room around it. So does `fill`.
    pub edges: Option<Joins>,
    /// Turns the distance field on.
    pub fill: Option<field::FillOptions>,
    /// Turns the field on if the board has gates.
    pub fill_if_gates: bool,
    /// The same if it has walls or weights, so that its first gate shows distances.
    pub fill_if_walls: bool,
}

impl Setup {
    /// Fails rather than drop any of the board.
    pub fn arrange(&self, board: &mut Board) -> Result<()> {
        if let Some(rule) = self.rule.as_deref().filter(|rule| !rule.is_empty()) {
            board.change_rule(board.parse_rule(rule, &self.rules)?, self.lossy)?;
        }
        let needs_bounds = self.edges.is_some() || self.fill.is_some();
        if self.size.is_some() || needs_bounds && !board.topology().is_bounded() {
            self.bound(board)?;
        }
        if let Some(edges) = self.edges {
            board.set_joins(edges)?;
        }
        let is_level = board.universe().bounded().map(|it| it.layers()).is_some_and(|layers| {
            !layers.is_only_life() && layers.width() * layers.height() <= MOST_CELLS_FILLED_AHEAD
        });
        let suits_a_field =
            self.fill_if_gates && board.has_gates() || self.fill_if_walls && is_level;
        if self.fill.is_some() || suits_a_field && board.about.field.is_none() {
            board.fill_gates(self.fill.unwrap_or_default())?;
        }
        Ok(())
    }

    fn bound(&self, board: &mut Board) -> Result<()> {
        let own = board.frame()?;
        let with_margin = Size { width: own.width + 2 * MARGIN, height: own.height + 2 * MARGIN };
        let Size { width, height } = self.size.unwrap_or(with_margin);
        let x = own.x - (width - own.width).div_euclid(2);
        let y = own.y - (height - own.height).div_euclid(2);
        let area = Rect::new(x, y, width, height);
        if !board.losses(Some(area))?.is_empty() {
            return Err(Error::invalid(format!(
                "The pattern is {}×{}, which does not fit in {width}×{height}.",
                own.width, own.height
            )));
        }
        board.bound(area, self.edges.unwrap_or(board.topology().joins()))
    }
}
