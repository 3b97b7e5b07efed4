//! Lining a piece up with what it should meet: in time, and by looking ahead.

use super::Editor;
use super::carried::Carried;
use super::selection::Selection;
use crate::Result;
use crate::board::Board;
use crate::format::Content;
use crate::geometry::{Edges, Point, Rect};
use crate::rule::Rule;

impl Carried {
    /// The piece one generation on, run alone. It grows to hold its cells.
    pub fn advanced(&self, rule: Rule) -> Result<Self> {
        let own = self.piece.rect_at(Point::default());
        // Walls and gates need a bounded board, which gets a cell of room on each side.
        let margin = i64::from(!self.piece.is_only_life());
        let content = if margin == 0 {
            Content::Plane(self.piece.pattern_at(Point::default())?)
        } else {
            let room = Rect::new(-1, -1, own.width + 2, own.height + 2);
            Content::Bounded(self.piece.part(room)?, Edges::Dead)
        };
        let mut alone = Board::new(content, rule)?;
        alone.tick(1u32)?;

        let corner = Point::new(margin, margin);
        let live = alone.bounds().map(|live| live.to_rect()).transpose()?;
        let area = live.map_or(own.moved_by(corner), |live| live.union(own.moved_by(corner)));
        let mut advanced = self.replaced(alone.read(area)?, area.corner() - corner)?;
        advanced.age += 1;
        Ok(advanced)
    }
}

impl Editor {
    /// While a piece floats: the board as it would be with the piece placed, or the piece's live
    /// cells `alone` on the plane.
    pub fn if_placed(&self, board: &Board, alone: bool) -> Result<Option<Board>> {
        let Selection::Floating(carried) = &self.selection else { return Ok(None) };
        if alone {
            let cells = carried.piece.pattern_at(Point::default())?;
            return Board::new(Content::Plane(cells), board.rule().clone()).map(Some);
        }
        let mut placed = board.try_clone()?;
        carried.lay_on(&mut placed)?;
        Ok(Some(placed))
    }
}
