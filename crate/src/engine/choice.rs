//! Which engine runs the plane: HashLife, or the one that steps every cell that may change. That
//! is called *tiles* here, though under a rule of many states it is a grid of bytes.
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

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::hashlife::{HashLife, LEAST_JUMP_LOG2};
use crate::base::budget::Budget;

/// What moving one square between the engines costs.
pub const MOVING_COST: u64 = 400;
const LEAST_TRIAL: u64 = 200_000;
/// The least work that an engine is given at a time.
const LEAST_TURN: u64 = 1 << 16;
/// A trial gets what tiles spend on this many generations; a shorter one would finish no jump.
const TRIAL_GENERATIONS: f64 = 192.0;
const SHARE_OF_PAST: f64 = 1.0 / 6.0;
/// Built patterns, which suit HashLife, keep or raise their population. A soup's falls.
const SHARE_OF_FUTURE: f64 = 1.0 / 2.0;
const SHARE_OF_FUTURE_IN_DECLINE: f64 = 1.0 / 100.0;
/// A decline is over once the population keeps this share while the pattern's age doubles.
const LEVEL_SHARE: f64 = 0.95;
/// That matters only to a run which has this many times the pattern's age still to go.
const FAR_TO_GO: f64 = 4.0;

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

/// A count as a float, which is all that comparing costs needs.
pub fn roughly(count: &BigUint) -> f64 {
    count.to_u64().map_or(u64::MAX as f64, |count| count as f64)
}

/// How much the tiles hold, counted as it would be in HashLife's tree.
#[derive(Clone, Copy, Debug, Default)]
pub struct Workload {
    pub squares: usize,
    pub population: u64,
}

/// The two engines of a plane, of which one has the cells.
pub trait Rivals {
    fn choice(&mut self) -> &mut EngineChoice;

    fn tree(&self) -> &HashLife;

    /// The engine that has the cells.
    fn holder(&self) -> Engine;

    /// Nothing, while HashLife has the cells.
    fn workload(&self) -> Workload;

    /// What stepping one square costs the tiles when it is awake.
    fn square_cost(&self) -> f64;

    fn move_to_tree(&mut self, budget: &mut Budget);

    /// Moves the cells to the tiles, if those can hold them and at most `most` squares have any.
    /// Returns how many do.
    fn move_from_tree(&mut self, most: usize, budget: &mut Budget) -> Option<usize>;

    /// Changes engine if a stint has ended and the other should have the next.
    fn choose(&mut self, remaining: &BigUint, budget: &mut Budget) {
        let holder = self.holder();
        let EngineChoice { forced, length, spent, .. } = *self.choice();
        match (forced, holder) {
            (Some(Engine::HashLife), Engine::Tiles) => self.move_to_tree(budget),
            (Some(Engine::Tiles), Engine::HashLife) => _ = self.move_from_tree(usize::MAX, budget),
            (Some(_), _) => {}
            _ if length == 0 => choose_first(self, budget),
            _ if spent < length => {}
            (_, Engine::Tiles) => end_tiles_stint(self, remaining, budget),
            (_, Engine::HashLife) => end_hashlife_stint(self, remaining, budget),
        }
    }
}

/// Tiles go first, unless the tree shows the pattern to be mostly repeats.
fn choose_first(engines: &mut (impl Rivals + ?Sized), budget: &mut Budget) {
    if engines.holder() == Engine::Tiles {
        let Workload { squares, population } = engines.workload();
        return engines.choice().open(squares, population as f64);
    }
    let tree = engines.tree();
    let (nodes, population) = (tree.forest.node_count(), tree.forest.population(tree.root()));
    let squares = engines.move_from_tree(nodes, budget).unwrap_or(nodes);
    engines.choice().open(squares, roughly(&population));
}

fn end_tiles_stint(engines: &mut (impl Rivals + ?Sized), remaining: &BigUint, budget: &mut Budget) {
    // HashLife takes over only where it can go on in whole jumps.
    if remaining.trailing_zeros() >= Some(LEAST_JUMP_LOG2.into()) {
        let workload = engines.workload();
        if engines.choice().tries_hashlife(workload, roughly(remaining)) {
            engines.move_to_tree(budget);
        }
    }
}

fn end_hashlife_stint(
    engines: &mut (impl Rivals + ?Sized),
    remaining: &BigUint,
    budget: &mut Budget,
) {
    if engines.choice().perseveres(roughly(remaining)) {
        return;
    }
    if engines.choice().has_won_trial() {
        return engines.choice().repeat();
    }
    let pending = engines.tree().jump_under_way().map_or(0, |step_log2| 1u64 << step_log2.min(63));
    let square_cost = engines.square_cost();
    let break_even = engines.choice().break_even(square_cost, pending as f64);
    match engines.move_from_tree(break_even, budget) {
        Some(squares) => engines.choice().back_to_tiles(break_even as f64 / squares.max(1) as f64),
        None => engines.choice().repeat(),
    }
}

/// The record of the stints. All costs are in units of a [`Budget`].
#[derive(Debug, Default)]
pub struct EngineChoice {
    /// Keeps to this engine wherever it can hold the pattern.
    pub forced: Option<Engine>,
    /// The cost at which this stint ends.
    length: u64,
    spent: u64,
    generations: f64,
    /// Whether this is HashLife's first stint since the tiles ran.
    is_on_trial: bool,
    /// The length of HashLife's stints.
    trial: u64,
    /// What a square cost the tiles in a generation when they last ran, asleep or not.
    square_rate: Option<f64>,
    /// The share of the tiles' past costs that trials have not yet lost.
    credit: f64,
    /// What a generation cost the tiles when they last ran.
    tile_rate: f64,
    /// Of the populations at the start, and after each stint of the tiles.
    least_population: f64,
    peak_population: f64,
    /// Generations since the first stint.
    age: f64,
    /// The age and the population when the age last doubled.
    milestone: (f64, f64),
    has_levelled: bool,
    /// Whether the population was out of decline when tiles last ran.
    steady: bool,
}

impl EngineChoice {
    /// Starts afresh, for other cells or another rule.
    pub fn reset(&mut self) {
        *self = Self { forced: self.forced, ..Self::default() };
    }

    /// How much of the budget the engine that has the cells may use before it is looked at again.
    pub fn allowance(&self, budget: &Budget) -> u64 {
        let stint = self.length.saturating_sub(self.spent).max(LEAST_TURN);
        if self.forced.is_some() { budget.left() } else { budget.left().min(stint) }
    }

    pub fn record(&mut self, spent: u64, generations: &BigUint) {
        self.spent = self.spent.saturating_add(spent);
        self.generations += roughly(generations);
        self.age += roughly(generations);
    }

    fn begin(&mut self, length: u64) {
        self.length = length.max(1);
        self.spent = 0;
        self.generations = 0.0;
    }

    /// Starts the first stint, on either engine.
    pub fn open(&mut self, squares: usize, population: f64) {
        (self.least_population, self.peak_population) = (population, population);
        self.milestone = (self.age, population);
        self.trial = LEAST_TRIAL.max(least_trial(squares as u64));
        self.begin(self.trial);
    }

    /// Another stint like the last.
    fn repeat(&mut self) {
        if self.generations == 0.0 {
            self.length = self.spent.saturating_add(self.length / 2 + 1);
        } else {
            self.begin(self.length);
        }
    }

    /// Ends a stint of the tiles, and says whether HashLife should have the next.
    fn tries_hashlife(&mut self, workload: Workload, remaining: f64) -> bool {
        self.watch_population(workload.population as f64, remaining);
        self.credit += SHARE_OF_PAST * self.spent as f64;
        let squares = workload.squares as u64;
        let generation_cost = self.spent as f64 / self.generations.max(1.0);
        let trial = self.trial.max(least_trial(squares)) as f64;
        let trial = trial.max(TRIAL_GENERATIONS * generation_cost);

        let has_reach = remaining >= f64::from(2 << LEAST_JUMP_LOG2);
        if !has_reach || trial > self.most_to_risk(generation_cost * remaining) {
            self.repeat();
            return false;
        }
        self.square_rate = Some(generation_cost / squares.max(1) as f64);
        // The squares move there and back.
        self.credit -= (2 * MOVING_COST * squares) as f64;
        self.tile_rate = generation_cost;
        self.trial = trial as u64;
        self.is_on_trial = true;
        self.begin(self.trial);
        true
    }

    fn watch_population(&mut self, population: f64, remaining: f64) {
        self.least_population = self.least_population.min(population);
        self.peak_population = self.peak_population.max(population);
        let (earlier_age, earlier_population) = self.milestone;
        if self.age >= 2.0 * earlier_age {
            self.has_levelled = population >= LEVEL_SHARE * earlier_population;
            self.milestone = (self.age, population);
        }
        self.steady = population > 0.9 * self.peak_population
            || population > 1.1 * self.least_population
            || self.has_levelled && remaining > FAR_TO_GO * self.age;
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
    fn perseveres(&mut self, remaining: f64) -> bool {
        let affordable = self.credit.min(0.0) + SHARE_OF_FUTURE * self.tile_rate * remaining;
        let goes_on = self.steady && (0.0..affordable).contains(&self.loss());
        if goes_on {
            self.length = self.spent.saturating_add(self.spent / 8 + 1);
        }
        goes_on
    }

    /// Ends any trial. One that paid for its slow start earns a stint that is judged without it.
    fn has_won_trial(&mut self) -> bool {
        std::mem::take(&mut self.is_on_trial) && self.steady && self.loss() < 0.0
    }

    /// What this stint of HashLife has cost, beyond what tiles would have.
    fn loss(&self) -> f64 {
        self.spent as f64 - self.generations * self.tile_rate
    }

    /// At the end of a stint of HashLife, which is part way through a jump of `pending`
    /// generations: the number of squares below which tiles would have been cheaper.
    fn break_even(&self, square_cost: f64, pending: f64) -> usize {
        let generation_cost = self.spent as f64 / (self.generations + pending).max(1.0);
        let squares = (generation_cost / self.square_rate.unwrap_or(square_cost)) as u64;
        let movable = self.spent / MOVING_COST;
        squares.min(movable) as usize
    }

    /// Starts a stint of the tiles, which should be `lead` times as fast as HashLife was.
    fn back_to_tiles(&mut self, lead: f64) {
        self.credit -= self.spent as f64;
        // Whatever tiles do of a soup's decline, HashLife is spared.
        let least = if self.steady { 0.125 } else { 1.5 };
        let stretch = (lead / 16.0).clamp(least, 4.0);
        self.begin((self.spent as f64 * stretch) as u64);
        self.trial = self.trial.saturating_add(self.trial / 2);
    }
}
