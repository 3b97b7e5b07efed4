//! Whether the sheet or HashLife should run the plane.
//!
//! The sheet's cost can be foreseen from the cells, and HashLife's only by trying. So HashLife goes
//! first, and keeps the cells while it is the cheaper. If it loses, the sheet runs for several
//! times as long, and then HashLife tries again for twice as long as before.

use crate::life::HashLife;

/// In units of a budget.
const FIRST_TRIAL: u64 = 1 << 21;
const LONGEST_TRIAL: u64 = 1 << 31;
/// The sheet's turn is from this many trials to that many, by how clearly HashLife lost.
const SHEET_TURN: (f64, f64) = (2.0, 32.0);
/// Work that would take the sheet minutes is left to HashLife, which may yet find a short cut.
const HOPELESS_COST: f64 = 2e11;
/// Of one of the tree's squares.
const SQUARE_CELLS: f64 = 64.0;
const MOST_SQUARES: usize = 1 << 20;

#[derive(Debug)]
pub struct Turns {
    trial: u64,
    /// Of the turn under way.
    length: u64,
    spent: u64,
    generations: f64,
    /// What a generation cost the sheet in its last turn.
    sheet_cost: Option<f64>,
}

impl Default for Turns {
    fn default() -> Self {
        Self {
            trial: FIRST_TRIAL,
            length: FIRST_TRIAL,
            spent: 0,
            generations: 0.0,
            sheet_cost: None,
        }
    }
}

impl Turns {
    pub fn is_over(&self) -> bool {
        self.spent >= self.length
    }

    /// How long HashLife may work before it is looked at again.
    pub fn left(&self) -> u64 {
        self.length.saturating_sub(self.spent).max(FIRST_TRIAL / 2)
    }

    pub fn record(&mut self, cost: u64, generations: f64) {
        self.spent = self.spent.saturating_add(cost);
        self.generations += generations;
    }

    fn start(&mut self, length: u64) {
        self.length = length;
        self.spent = 0;
        self.generations = 0.0;
    }

    /// Ends a turn of the sheet, with so many generations `left` to run.
    pub fn leaves_sheet(&mut self, left: f64) -> bool {
        let cost = self.spent as f64 / self.generations.max(1.0);
        self.sheet_cost = Some(cost);
        self.start(self.trial);
        left * cost > 4.0 * self.trial as f64
    }

    /// Ends a turn of HashLife. `cell_cost` is that of stepping one cell on a sheet.
    pub fn leaves_tree(&mut self, tree: &HashLife, cell_cost: f64, left: f64) -> bool {
        // A jump under way counts as nearly done.
        let pending = tree.jump_under_way().map_or(0.0, |step_log2| f64::from(step_log2).exp2());
        let tree_cost = self.spent as f64 / (self.generations + pending).max(1.0);
        let square_cost = SQUARE_CELLS * cell_cost;
        let sheet_cost = self.sheet_cost.take().unwrap_or_else(|| {
            let break_even = ((tree_cost / square_cost) as usize).min(MOST_SQUARES);
            match tree.forest.count_squares(tree.root(), break_even) {
                squares if squares > break_even => f64::INFINITY,
                squares => squares as f64 * square_cost,
            }
        });
        let leaves = sheet_cost < tree_cost && sheet_cost * left < HOPELESS_COST;
        let turns = if leaves {
            (2.0 * tree_cost / sheet_cost).clamp(SHEET_TURN.0, SHEET_TURN.1)
        } else {
            1.0
        };
        self.trial = (2 * self.trial).min(LONGEST_TRIAL);
        self.start((self.trial as f64 * turns) as u64);
        leaves
    }
}
