//! Lining a piece up with what it should meet: in time, and by looking ahead.

use super::Editor;
use super::carried::Carried;
use super::selection::Selection;
use crate::Result;
use crate::base::geometry::{Point, Rect};
use crate::board::Board;
use crate::rule::Rule;

impl Carried {
    /// The piece one generation on, run alone. It grows to hold its cells. `odd` is the parity of
    /// the board's generation, from which the piece's age counts.
    pub fn advanced(&self, rule: Rule, odd: bool) -> Result<Self> {
        let own = self.piece.rect_at(Point::default());
        // Walls and gates need a bounded board, which gets room to grow on each side.
        let margin = if self.piece.is_only_life() { 0 } else { rule.range() as i64 };
        let room = Rect::new(-margin, -margin, own.width + 2 * margin, own.height + 2 * margin);
        let mut alone = self.piece.to_board(&rule, (margin > 0).then_some(room))?;
        alone.restart(odd ^ (self.age % 2 == 1));
        alone.tick(1u32)?;

        let corner = Point::new(margin, margin);
        let cells = alone.extent().map(|cells| cells.to_rect()).transpose()?;
        let area = cells.map_or(own.moved_by(corner), |cells| cells.union(own.moved_by(corner)));
        let mut advanced = self.replaced(alone.piece(area)?, area.corner() - corner)?;
        advanced.age += 1;
        Ok(advanced)
    }
}

impl Editor {
    /// While a piece floats: the board as it would be with the piece placed, or the piece's live
    /// cells `alone` on the plane.
    pub(crate) fn if_placed(&self, board: &Board, alone: bool) -> Result<Option<Board>> {
        let Selection::Floating(carried) = &self.selection else { return Ok(None) };
        if alone {
            return carried.piece.to_board(board.rule(), None).map(Some);
        }
        let mut placed = board.try_clone()?;
        carried.lay_on(&mut placed)?;
        Ok(Some(placed))
    }
}
