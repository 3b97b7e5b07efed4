//! Reading a level again, with another legend, without losing what has been drawn on it.

use crate::Result;
use crate::board::Board;
use crate::cells::Cells;
use crate::cells::layers::Cell;

impl Board {
    /// This board was edited from `before`. Gives `after` with the same edits, and with this
    /// board's rule, edges, name and notes. `None` unless all three are of one size.
    ///
    /// A cell's kind and its weight each count as edited where they differ from `before`'s.
    pub(crate) fn rebased(&self, before: &Self, after: &Self) -> Result<Option<Self>> {
        let mut document = self.document()?;
        let (Cells::Dense(edited), Some(before), Some(after)) =
            (&mut document.cells, before.universe().bounded(), after.universe().bounded())
        else {
            return Ok(None);
        };
        let (before, after) = (before.layers(), after.layers());
        if before.rect() != edited.rect() || after.rect() != edited.rect() {
            return Ok(None);
        }
        for y in 0..edited.height() {
            for x in 0..edited.width() {
                let (was, kind) = (before.get(x, y), after.get(x, y));
                let is_weighed = edited.weight(x, y) != before.weight(x, y);
                let buries_a_weight = is_weighed && kind == Cell::Wall;
                if kind != was && edited.get(x, y) == was && !buries_a_weight {
                    edited.set(x, y, kind)?;
                }
                if !is_weighed {
                    edited.weigh(x, y, after.weight(x, y))?;
                }
            }
        }
        Self::from_document(document).map(Some)
    }
}
