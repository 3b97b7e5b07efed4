//! Which engine runs the plane.
//!
//! Nothing about a pattern tells in advance, so the engines take turns, or *stints*, and are
//! compared by their cost per generation. Progress made by either is kept. Tiles have a steady
//! cost, while HashLife starts slowly and may then get faster without bound, so it is tried again
//! and again, for longer each time, and keeps its results in between. What it may lose in these
//! trials is a share of what the tiles have cost, and of what they still would.
//!
//! Say tiles have cost 60 units, and would cost 100 more on a pattern that keeps its population.
//! HashLife may then lose a sixth of the 60 and half of the 100. It gets that in one piece, since
//! a jump that is cut short is mostly wasted. What it loses is a debt that tiles must work off
//! before the next trial, which will be half as long again.

use super::tiles::Tiles;

/// Shorter requests do not give HashLife's results the reach to pay off.
pub const LEAST_JUMP_LOG2: u32 = 5;
/// What moving one square between the engines costs.
pub const MOVING_COST: u64 = 400;
const LEAST_TRIAL: u64 = 200_000;
/// A trial gets what tiles spend on this many generations; a shorter one would finish no jump.
const TRIAL_GENERATIONS: f64 = 192.0;
const SHARE_OF_PAST: f64 = 1.0 / 6.0;
/// Built patterns, which suit HashLife, keep or raise their population. A soup's falls.
const SHARE_OF_FUTURE: f64 = 1.0 / 2.0;
const SHARE_OF_FUTURE_IN_DECLINE: f64 = 1.0 / 100.0;

/// A trial should outweigh the moving that it takes.
fn least_trial(squares: u64) -> u64 {
    4 * MOVING_COST * squares
}

/// A way to run the plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// Steps each square of cells that is not still or blinking.
    Tiles,
    /// Remembers the future of each distinct square.
    HashLife,
}

/// All costs are in units of a [`Budget`](crate::budget::Budget).
#[derive(Debug, Default)]
pub struct Choice {
    /// The cost at which this stint ends.
    length: u64,
    spent: u64,
    generations: f64,
    /// The length of HashLife's stints.
    trial: u64,
    /// The share of the tiles that were asleep when they last ran.
    asleep: f64,
    /// The share of the tiles' past costs that trials have not yet lost.
    credit: f64,
    /// What a generation cost the tiles when they last ran.
    tile_rate: f64,
    /// Of the populations at the start, and after each stint of the tiles.
    least_population: f64,
    peak_population: f64,
    /// Whether the population was near its peak, or well above its least, when tiles last ran.
    steady: bool,
}

impl Choice {
    pub fn is_undecided(&self) -> bool {
        self.length == 0
    }

    pub fn left(&self) -> u64 {
        self.length.saturating_sub(self.spent)
    }

    pub fn record(&mut self, spent: u64, generations: f64) {
        self.spent = self.spent.saturating_add(spent);
        self.generations += generations;
    }

    fn begin(&mut self, length: u64) {
        self.length = length.max(1);
        self.spent = 0;
        self.generations = 0.0;
    }

    /// Starts the first stint, on either engine.
    pub fn open(&mut self, squares: usize, population: f64) {
        (self.least_population, self.peak_population) = (population, population);
        self.trial = LEAST_TRIAL.max(least_trial(squares as u64));
        self.begin(self.trial);
    }

    /// Another stint like the last.
    pub fn repeat(&mut self) {
        if self.generations == 0.0 {
            self.length = self.spent.saturating_add(self.length / 2 + 1);
        } else {
            self.begin(self.length);
        }
    }

    /// Ends a stint of the tiles, which cost `tile_cost` each when awake, and says whether
    /// HashLife should have the next.
    pub fn tries_hashlife(&mut self, tiles: &Tiles, tile_cost: u64, remaining: f64) -> bool {
        self.watch_population(tiles.population() as f64);
        self.credit += SHARE_OF_PAST * self.spent as f64;
        let squares = tiles.count() as u64;
        let generation_cost = self.spent as f64 / self.generations.max(1.0);
        let trial = self.trial.max(least_trial(squares)) as f64;
        let trial = trial.max(TRIAL_GENERATIONS * generation_cost);

        let has_reach = remaining >= f64::from(2 << LEAST_JUMP_LOG2);
        if !has_reach || trial > self.most_to_risk(generation_cost * remaining) {
            self.repeat();
            return false;
        }
        let cost_if_all_awake = (squares.max(1) * tile_cost) as f64;
        self.asleep = 1.0 - (generation_cost / cost_if_all_awake).min(1.0);
        // The squares move there and back.
        self.credit -= (2 * MOVING_COST * squares) as f64;
        self.tile_rate = generation_cost;
        self.trial = trial as u64;
        self.begin(self.trial);
        true
    }

    fn watch_population(&mut self, population: f64) {
        self.least_population = self.least_population.min(population);
        self.peak_population = self.peak_population.max(population);
        self.steady =
            population > 0.9 * self.peak_population || population > 1.1 * self.least_population;
    }

    /// The longest trial to allow, when tiles would cost `to_finish` for the rest of the run.
    fn most_to_risk(&self, to_finish: f64) -> f64 {
        let share = if self.steady { SHARE_OF_FUTURE } else { SHARE_OF_FUTURE_IN_DECLINE };
        let affordable = self.credit + share * to_finish;
        // Near the end of a run, a trial pays only if many more runs follow, as when playing.
        let useful = to_finish / 4.0 + self.credit / 16.0;
        affordable.min(useful)
    }

    /// At the end of a stint of HashLife: lengthens it, if what it has lost can still be afforded.
    pub fn perseveres(&mut self, remaining: f64) -> bool {
        let affordable = self.credit.min(0.0) + SHARE_OF_FUTURE * self.tile_rate * remaining;
        let goes_on = self.steady && (0.0..affordable).contains(&self.loss());
        if goes_on {
            self.length = self.spent.saturating_add(self.spent / 8 + 1);
        }
        goes_on
    }

    /// What this stint of HashLife has cost, beyond what tiles would have.
    fn loss(&self) -> f64 {
        self.spent as f64 - self.generations * self.tile_rate
    }

    /// At the end of a stint of HashLife, which is part way through a jump of `pending`
    /// generations: the number of squares below which tiles would have been cheaper.
    pub fn break_even(&self, tile_cost: u64, pending: f64) -> usize {
        let generation_cost = self.spent as f64 / (self.generations + pending).max(1.0);
        let square_cost = tile_cost as f64 * (1.0 - self.asleep);
        let squares = (generation_cost / square_cost) as u64;
        let movable = self.spent / MOVING_COST;
        squares.min(movable) as usize
    }

    /// Starts a stint of the tiles, which should be `lead` times as fast as HashLife was.
    pub fn back_to_tiles(&mut self, lead: f64) {
        self.credit -= self.spent as f64;
        // Whatever tiles do of a soup's decline, HashLife is spared.
        let least = if self.steady { 0.125 } else { 1.5 };
        let stretch = (lead / 16.0).clamp(least, 4.0);
        self.begin((self.spent as f64 * stretch) as u64);
        self.trial = self.trial.saturating_add(self.trial / 2);
    }
}
