//! Moving an edited board through time.

use num_bigint::BigUint;

use super::{Editor, Outcome};
use crate::Result;
use crate::base::budget::Budget;
use crate::board::Board;

/// The timeline keeps a generation after this much work, which is what Back may have to replay.
pub const WORK_BETWEEN_MARKS: u64 = 40_000_000;
/// A large board's marks are farther apart, so that copying it takes about a twentieth of the time.
const WORK_FOR_EACH_BYTE_MARKED: u64 = 60;

impl Editor {
    /// One slice of the way to generation `target`, forwards or back, but no earlier than the last
    /// edit. If it `begins`, it starts an undo step, and otherwise it joins the latest.
    pub fn seek(
        &mut self,
        board: &mut Board,
        target: &BigUint,
        begins: bool,
        budget: &mut Budget,
    ) -> Result<Outcome> {
        let target = target.max(self.origin(board)).clone();
        if target == *board.generation() {
            return Ok(Outcome::default());
        }
        self.let_go();
        self.is_renaming = false;
        self.history.reached(board.generation());
        self.history.before_running(board, begins);

        let before = budget.left();
        self.run_towards(board, &target, begins, budget)?;
        self.history.reached(board.generation());
        self.until_mark = self.until_mark.saturating_sub(before - budget.left());
        if self.until_mark == 0 {
            self.history.mark(board);
            let bytes = self.history.latest_mark_bytes() as u64;
            self.until_mark = WORK_BETWEEN_MARKS.max(bytes * WORK_FOR_EACH_BYTE_MARKED);
        }
        Ok(Outcome { changed: true, ..std::mem::take(&mut self.outcome) })
    }

    /// Puts the board on the best generation from which to run to `target`, and runs a slice.
    fn run_towards(
        &mut self,
        board: &mut Board,
        target: &BigUint,
        begins: bool,
        budget: &mut Budget,
    ) -> Result<()> {
        let Some((_, recorded)) = self.cell_history.as_mut() else {
            self.history.approach(board, target)?;
            return board.advance(&mut (target - board.generation()), budget);
        };
        // Undo comes back to where a run began.
        if begins {
            recorded.checkpoint();
        }
        self.history.approach(board, &recorded.rewind(target))?;
        recorded.advance(board, &mut (target - board.generation()), budget)
    }

    /// The generation of the last edit, where the timeline starts.
    pub fn origin<'a>(&'a self, board: &'a Board) -> &'a BigUint {
        self.history.origin().map_or(board.generation(), |origin| &origin.generation)
    }

    /// The latest generation seen since the last edit, where the timeline ends.
    pub fn furthest<'a>(&'a self, board: &'a Board) -> &'a BigUint {
        self.history.furthest().max(board.generation())
    }
}
