//! Keeps a board's cell history in step with its edits and its moves through time.

use super::{Editor, Effect};
use crate::board::{Board, CellHistory};

impl Editor {
    /// The cell history, while it is being recorded.
    pub(crate) fn cell_history(&self) -> Option<&CellHistory> {
        self.cell_history.as_ref().map(|(_, recorded)| recorded)
    }

    /// Starts or stops recording cell history.
    pub(crate) fn record_cell_history(&mut self, board: &Board, on: bool) {
        if on != self.cell_history.is_some() {
            self.cell_history = on.then(|| (self.history.serial, CellHistory::new(board)));
        }
    }

    /// After the board has changed otherwise than by running.
    pub(super) fn amend_cell_history(&mut self, board: &Board, effect: Effect) {
        let Some((serial, recorded)) = self.cell_history.as_mut() else { return };
        if *serial != self.history.serial || effect == Effect::Reshapes {
            *serial = self.history.serial;
            *recorded = CellHistory::new(board);
        } else if effect != Effect::Describes {
            recorded.follow(board);
        }
    }
}
