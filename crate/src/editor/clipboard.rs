//! Pieces on their way out of a board, and into one.

use super::carried::Carried;
use super::notes::CarriedNotes;
use super::selection::Selection;
use super::{Editor, Outcome};
use crate::base::geometry::Point;
use crate::board::Board;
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
        // A held piece is copied whole, with what hangs over the edge and without what it covers.
        let shown = match &self.selection {
            Selection::Held(held) => held.carried.piece.clone(),
            _ => Carried::copied(board, area)?.piece,
        };
        let is_plane = only_life || shown.is_only_life();
        // What is to be run keeps the directions of its triangles. A clipboard has no place.
        let rule = board.rule().seen_from(area.corner());
        let rule = if only_life { rule } else { rule.with_odd_origin(false) };
        shown.to_board(&rule, (!is_plane).then(|| shown.rect_at(Point::default()))).map(Some)
    }

    /// Floats all of a bounded `source`, or the cells of a plane, with its middle on `at`.
    pub fn float(&mut self, source: &Board, at: Point) -> Result<Outcome> {
        let frame = source.frame()?;
        let mut carried = Carried::new(source.piece(frame)?, Point::default())?;
        carried.notes = CarriedNotes::of(source, frame.corner());
        if carried.is_blank() {
            return Err(Error::invalid("That pattern is empty."));
        }
        let floating = Selection::Floating(carried.aimed_at(at)?);
        self.gesture = None;
        self.is_renaming = false;
        self.history.commit();
        self.select(floating);
        Ok(std::mem::take(&mut self.outcome))
    }
}
