//! Pieces on their way out of a board, and into one.

use super::carried::Carried;
use super::selection::Selection;
use super::{Editor, Outcome};
use crate::board::{Board, Piece, World};
use crate::format::Content;
use crate::geometry::{Edges, Point, Rect};
use crate::{Error, Result};

impl Editor {
    /// The selected cells as a board of their own, under the same rule: on the plane if they are
    /// only live cells, and otherwise bounded. With `only_life`, the others are left out.
    pub fn copy(&self, board: &Board, only_life: bool) -> Result<Option<Board>> {
        let area = match (&self.selection, self.selection.area()) {
            (Selection::Everything, _) => return board.try_clone().map(Some),
            (Selection::Floating(_), _) | (_, None) => return Ok(None),
            (_, Some(area)) => area,
        };
        // What a held piece covers is on show too, and what hangs over the edge is still its own.
        let mut shown = Carried::copied(board, area)?.piece;
        if let (Selection::Held(held), Piece::Dense(own)) = (&self.selection, &*shown) {
            let mut layers = own.try_clone()?;
            layers.overlay(&held.carried.piece.part(own.rect())?, Point::default())?;
            shown = Piece::Dense(layers).into();
        }
        let content = if only_life || shown.is_only_life() {
            Content::Plane(shown.pattern_at(Point::default())?)
        } else {
            Content::Bounded(shown.part(shown.rect_at(Point::default()))?, Edges::Dead)
        };
        Board::new(content, board.rule().clone()).map(Some)
    }

    /// Floats all of a bounded `source`, or the live cells of a plane, with its middle on `at`.
    pub fn float(&mut self, source: &Board, at: Point) -> Result<Outcome> {
        let piece = match source.world() {
            World::Bounded(board) => Piece::Dense(board.layers().try_clone()?),
            World::Unbounded(plane) => {
                let all = plane.bounds().map_or(Ok(Rect::default()), |all| all.to_rect())?;
                source.read(all)?
            }
        };
        let carried = Carried::new(piece, Point::default())?;
        if carried.is_blank() {
            return Err(Error::invalid("That pattern is empty."));
        }
        let floating = Selection::Floating(carried.aimed_at(at)?);
        self.gesture = None;
        self.history.commit();
        self.select(floating);
        Ok(std::mem::take(&mut self.outcome))
    }
}
