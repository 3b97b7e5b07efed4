//! Cell history: which cells have ever been live, and how lately each one changed.
//!
//! A [`CellHistory`] runs its board a generation at a time and records each. Ages only reach back
//! [`AGES`] generations, so the rest of a long slice is *skimmed*: it adds to the envelope and
//! does nothing more, which costs a fraction of a step. A board without a `CellHistory` pays nothing.

mod codes;
mod record;
#[cfg(test)]
mod tests;

pub use codes::{EVER_LIVE, Window};

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};

use super::Board;
use crate::Result;
use crate::base::budget::Budget;
use crate::engine::Cycle;
use crate::universe::LiveCells;
use record::Record;

/// How many ages are told apart. After this many generations in a row, all of them are exact.
pub const AGES: u64 = 64;

/// A run on the plane is a jump if it is longer than this, and would step more squares than that.
const ALWAYS_WATCHED: u64 = 1 << 10;
const MOST_WATCHED_SQUARES: u64 = 1 << 24;
/// What a generation costs however few squares it has, in squares.
const LEAST_SQUARES: u64 = 64;

/// Going back replays from a checkpoint. One is kept after this much work.
const CHECKPOINT_COST: u64 = 100_000_000;
const MOST_CHECKPOINTS: usize = 64;
const CHECKPOINT_BYTES: usize = 48 << 20;

/// How far a board's history can be trusted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coverage {
    /// The generation at which recording began.
    pub since: BigUint,
    /// Whether a jump has passed over generations, whose cells the envelope lacks.
    pub gap: bool,
    /// Whether recording has stopped, for the size of the pattern or for want of memory.
    pub too_large: bool,
}

/// The history up to one generation.
#[derive(Debug)]
struct State {
    generation: BigUint,
    since: BigUint,
    gap: bool,
    /// `None` once the pattern is too large.
    record: Option<Record>,
}

impl State {
    fn of(board: &Board) -> Self {
        let generation = board.generation().clone();
        Self {
            since: generation.clone(),
            generation,
            gap: false,
            record: Record::of(board.universe.live_cells()),
        }
    }

    fn try_clone(&self) -> Result<Self> {
        let record = self.record.as_ref().map(Record::try_clone).transpose()?;
        Ok(Self { generation: self.generation.clone(), since: self.since.clone(), record, ..*self })
    }

    fn bytes(&self) -> usize {
        self.record.as_ref().map_or(0, Record::bytes)
    }

    /// Brings the record to the board's generation in one of its ways, or gives it up.
    fn update(&mut self, board: &Board, way: fn(&mut Record, LiveCells) -> Option<()>) {
        self.generation.clone_from(board.generation());
        if self
            .record
            .as_mut()
            .is_some_and(|record| way(record, board.universe.live_cells()).is_none())
        {
            self.record = None;
        }
    }
}

/// The history of one board, which must run only through [`advance`](Self::advance).
pub struct CellHistory {
    now: State,
    /// Since the last edit, in order of generation.
    checkpoints: Vec<State>,
    work_since_checkpoint: u64,
    /// Once a bounded board has been seen to repeat, its envelope is complete.
    cycle: Option<Cycle>,
    /// Whether the board has been sent back to before anything that is known.
    outrun: bool,
}

impl std::fmt::Debug for CellHistory {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.coverage().fmt(out)
    }
}

impl CellHistory {
    /// Starts with the board as it is.
    pub fn new(board: &Board) -> Self {
        Self {
            now: State::of(board),
            checkpoints: Vec::new(),
            work_since_checkpoint: 0,
            cycle: None,
            outrun: false,
        }
    }

    pub fn coverage(&self) -> Coverage {
        let State { since, gap, record, .. } = &self.now;
        Coverage { since: since.clone(), gap: *gap, too_large: record.is_none() }
    }

    /// Call it after an edit, an undo or a redo. What was live in earlier generations stays known,
    /// if the board is still the same one.
    pub fn follow(&mut self, board: &Board) {
        let generation = board.generation();
        if *generation == self.now.generation {
            self.checkpoints.clear();
        } else if let Some(known) =
            self.checkpoints.iter().position(|c| c.generation == *generation)
        {
            let state = self.checkpoints.remove(known);
            self.checkpoint();
            self.now = state;
        }
        let fits =
            self.now.record.as_ref().is_some_and(|record| record.fits(board.universe.live_cells()));
        if !fits || *generation != self.now.generation {
            *self = Self::new(board);
        }
        self.now.update(board, Record::amend);
        self.cycle = None;
    }

    /// Keeps this generation's history, for a later return to it.
    pub fn checkpoint(&mut self) {
        self.work_since_checkpoint = 0;
        let kept = &mut self.checkpoints;
        let Err(index) = kept.binary_search_by(|c| c.generation.cmp(&self.now.generation)) else {
            return;
        };
        // Without memory for the copy, going back is only slower.
        let Ok(state) = self.now.try_clone() else { return };
        kept.insert(index, state);
        let bytes = |kept: &[State]| kept.iter().map(State::bytes).sum::<usize>();
        while kept.len() > MOST_CHECKPOINTS || kept.len() > 1 && bytes(kept) > CHECKPOINT_BYTES {
            let replay = |&i: &usize| &kept[i + 1].generation - &kept[i - 1].generation;
            let least_missed = (1..kept.len() - 1).min_by_key(replay).unwrap_or(1);
            kept.remove(least_missed);
        }
    }

    /// Prepares for a run to `target`. Put the board on the generation returned, or as late before
    /// it as can be, and then `advance`.
    pub fn rewind(&mut self, target: &BigUint) -> BigUint {
        let goes_back = *target < self.now.generation;
        let latest = self.checkpoints.iter().rfind(|state| state.generation <= *target);
        let best = match goes_back {
            true => latest.or(self.checkpoints.first()),
            false => latest.filter(|state| state.generation > self.now.generation),
        };
        if let Some(state) = best.and_then(|state| state.try_clone().ok()) {
            self.now = state;
            self.cycle = None;
        }
        self.outrun = *target < self.now.generation;
        if self.outrun { BigUint::ZERO } else { self.now.generation.clone() }
    }

    /// [`Board::advance`], on the record.
    pub fn advance(
        &mut self,
        board: &mut Board,
        left: &mut BigUint,
        budget: &mut Budget,
    ) -> Result<()> {
        if *board.generation() < self.now.generation && !self.outrun {
            // These generations are known already.
            let mut known = (&self.now.generation - board.generation()).min(left.clone());
            *left -= &known;
            let outcome = board.advance(&mut known, budget);
            *left += known;
            if *board.generation() < self.now.generation {
                return outcome;
            }
        } else if *board.generation() != self.now.generation {
            *self = Self::new(board);
        }
        self.outrun = false;
        if self.checkpoints.is_empty() || self.work_since_checkpoint > CHECKPOINT_COST {
            self.checkpoint();
        }
        let allowed = budget.left();
        while !left.is_zero() {
            self.take_turn(board, left, budget)?;
            if budget.is_spent() {
                break;
            }
        }
        self.work_since_checkpoint += allowed - budget.left();
        Ok(())
    }

    fn take_turn(
        &mut self,
        board: &mut Board,
        left: &mut BigUint,
        budget: &mut Budget,
    ) -> Result<()> {
        let count = left.to_u64().unwrap_or(u64::MAX);
        if self.now.record.is_none() {
            return self.pass_over(board, left, budget);
        }
        match board.universe.live_cells() {
            LiveCells::Rows(_) if count > AGES && self.repeats() => {
                let mut laps = &*left - AGES;
                let outcome = self.pass_over(board, &mut laps, budget);
                *left = laps + AGES;
                return outcome;
            }
            LiveCells::Rows(live) if board.rule().is_plain() => {
                Cycle::watch_long_run(&mut self.cycle, left, std::iter::once(live.words()));
            }
            LiveCells::Squares(plane) if count > ALWAYS_WATCHED => {
                let squares = (plane.square_count(record::MOST_SQUARES) as u64).max(LEAST_SQUARES);
                if count > MOST_WATCHED_SQUARES / squares {
                    let before = left.clone();
                    let outcome = self.pass_over(board, left, budget);
                    self.now.gap |= *left != before;
                    return outcome;
                }
            }
            _ => {}
        }
        self.watch(board, left, budget)
    }

    fn repeats(&self) -> bool {
        self.cycle.as_ref().is_some_and(Cycle::is_found)
    }

    /// Runs at the board's own speed, which leaves the ages unknown.
    fn pass_over(
        &mut self,
        board: &mut Board,
        left: &mut BigUint,
        budget: &mut Budget,
    ) -> Result<()> {
        let outcome = board.advance(left, budget);
        if *board.generation() != self.now.generation {
            self.now.update(board, Record::resume);
        }
        outcome
    }

    /// Steps one by one while the budget lasts, and ends on exact ages.
    fn watch(&mut self, board: &mut Board, left: &mut BigUint, budget: &mut Budget) -> Result<()> {
        let mut ageing_cost = None;
        let mut owed = 0;
        while !left.is_zero() {
            let step_cost = step(board)?;
            *left -= 1u32;
            if let (Some(cycle), LiveCells::Rows(live)) =
                (&mut self.cycle, board.universe.live_cells())
            {
                cycle.observe(std::iter::once(live.words()), 1);
            }
            // The first generation is never skimmed, so that sleeping squares have been seen.
            let has_time = ageing_cost.is_some_and(|cost| budget.left() / AGES > step_cost + cost);
            let skims = has_time && left.to_u64().is_none_or(|left| left >= AGES);
            self.now.update(board, if skims { Record::skim } else { Record::age });
            let Some(record) = &self.now.record else { break };
            budget.spend(step_cost + record.cost());
            if skims {
                owed = AGES;
            } else {
                ageing_cost = Some(record.cost());
                owed = owed.saturating_sub(1);
            }
            let can_skip = left.to_u64().is_none_or(|left| left > AGES) && self.repeats();
            if can_skip || owed == 0 && budget.is_spent() {
                break;
            }
        }
        Ok(())
    }

    /// Writes a code for each texel: see [`EVER_LIVE`]. All are 0 if the board is on its way here.
    pub fn codes(&self, board: &Board, window: Window, codes: &mut [u8]) {
        codes.fill(0);
        if let Some(record) = &self.now.record
            && *board.generation() == self.now.generation
        {
            codes::paint(record, window, codes);
        }
    }
}

/// One whole generation, and what it cost.
fn step(board: &mut Board) -> Result<u64> {
    let mut budget = Budget::unlimited();
    board.advance(&mut BigUint::one(), &mut budget)?;
    Ok(u64::MAX - budget.left())
}
