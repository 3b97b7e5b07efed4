//! Keeps a board's cell history in step with its edits and its moves through time.

use num_bigint::BigUint;

use super::{Command, Editor};
use crate::Result;
use crate::board::{Board, Past};
use crate::budget::Budget;

/// Whether this build can record a history.
const RECORDS: bool = cfg!(feature = "history");

/// What a command does to the cells that a history is about, if it changes anything.
#[derive(Clone, Copy)]
pub(super) enum Bearing {
    None,
    Edits,
    /// Their coordinates may come to mean other cells.
    Moves,
}

impl Bearing {
    pub fn of(command: &Command) -> Self {
        match command {
            Command::Rename { .. } | Command::Annotate { .. } | Command::Fill { .. } => Self::None,
            Command::Bound { .. } | Command::Confine { .. } | Command::Grow => Self::Moves,
            _ => Self::Edits,
        }
    }
}

impl Editor {
    /// The cell history, while it is being recorded.
    pub fn past(&self) -> Option<&Past> {
        self.past.as_ref().filter(|_| RECORDS).map(|(_, past)| past)
    }

    /// Starts or stops recording cell history.
    pub fn record_past(&mut self, board: &Board, on: bool) {
        if RECORDS && on != self.past.is_some() {
            self.past = on.then(|| (self.history.serial, Past::new(board)));
        }
    }

    /// After the board has changed otherwise than by running.
    pub(super) fn amend_past(&mut self, board: &Board, bearing: Bearing) {
        let Some((serial, past)) = self.past.as_mut().filter(|_| RECORDS) else { return };
        if *serial != self.history.serial || matches!(bearing, Bearing::Moves) {
            *serial = self.history.serial;
            *past = Past::new(board);
        } else if matches!(bearing, Bearing::Edits) {
            past.follow(board);
        }
    }

    /// Puts the board on the best generation from which to run to `target`, and runs a slice.
    pub(super) fn run_towards(
        &mut self,
        board: &mut Board,
        target: &BigUint,
        begins: bool,
        budget: &mut Budget,
    ) -> Result<()> {
        let Some((_, past)) = self.past.as_mut().filter(|_| RECORDS) else {
            self.history.approach(board, target)?;
            return board.advance(&mut (target - board.generation()), budget);
        };
        // Undo comes back to where a run began.
        if begins {
            past.checkpoint();
        }
        self.history.approach(board, &past.rewind(target))?;
        past.advance(board, &mut (target - board.generation()), budget)
    }
}
