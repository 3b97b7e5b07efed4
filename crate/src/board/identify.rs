//! What a pattern is: found by running a copy of it.
//!
//! A board that comes back exactly, perhaps moved, is known by its fingerprint. One that throws
//! off gliders never comes back, so it is judged by its population: once that repeats, or rises by
//! the same amount each period, a far jump checks that it keeps doing so.

use std::hash::{BuildHasher, Hash, Hasher};

use hashbrown::{DefaultHashBuilder, HashMap};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::{Board, World};
use crate::Result;
use crate::budget::Budget;
use crate::geometry::Point;
use crate::limits::LISTED_CELLS;
use crate::memory::{self, Buffer};

/// The search gives up after this much work, which is some ten seconds.
const MOST_WORK: u64 = 10_000_000_000;
const MOST_GENERATIONS: usize = 1 << 20;
const SLICE: u64 = 1_000_000;
const COST_PER_CELL: u64 = 40;
/// How many periods ahead a trend is checked.
const LAPS: u64 = 1 << 20;

/// `after` counts generations from the board as given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    /// No live cell is left.
    Dies {
        after: usize,
    },
    /// The whole pattern repeats, moved by `shift`: a still life, an oscillator or a spaceship.
    Repeats {
        after: usize,
        period: usize,
        shift: Point,
    },
    /// The population repeats, while the parts fly apart.
    Scatters {
        after: usize,
    },
    /// The population rises by the same amount each period, as a gun's or a puffer's does.
    Grows {
        after: usize,
        period: usize,
    },
    Unknown {
        after: usize,
    },
}

/// A far jump under way, and what it confirms if it ends on `population`.
struct Trial {
    board: Board,
    left: BigUint,
    population: BigUint,
    verdict: Identity,
}

pub struct Identifier {
    board: Board,
    limit: usize,
    populations: Buffer<u32>,
    /// The generation and corner of each fingerprint.
    seen: HashMap<u64, (usize, Point)>,
    hasher: DefaultHashBuilder,
    next_trend: usize,
    trial: Option<Trial>,
    work: u64,
}

impl Identifier {
    /// Will look at no more than `limit` generations.
    pub fn new(board: &Board, limit: usize) -> Result<Self> {
        let mut board = board.try_clone()?;
        board.generation = BigUint::ZERO;
        Ok(Self {
            board,
            limit: limit.min(MOST_GENERATIONS),
            populations: Buffer::new(),
            seen: HashMap::new(),
            hasher: DefaultHashBuilder::default(),
            next_trend: 256,
            trial: None,
            work: 0,
        })
    }

    /// Works until it knows, or until the budget is spent.
    pub fn resume(&mut self, budget: &mut Budget) -> Result<Option<Identity>> {
        loop {
            let mut slice = Budget::new(SLICE);
            let (verdict, cells) = match self.trial.take() {
                Some(trial) => (self.continue_trial(trial, &mut slice)?, 0),
                None => self.next_generation(&mut slice)?,
            };
            let cost = SLICE - slice.left() + COST_PER_CELL * (cells + 10);
            budget.spend(cost);
            self.work += cost;
            let after = self.populations.len().saturating_sub(1);
            let exhausted = self.work > MOST_WORK || after >= self.limit && self.trial.is_none();
            let verdict = verdict.or(exhausted.then_some(Identity::Unknown { after }));
            if verdict.is_some() || budget.is_spent() {
                return Ok(verdict);
            }
        }
    }

    /// Returns the verdict, if this generation gives one, and how many cells were looked at.
    fn next_generation(&mut self, slice: &mut Budget) -> Result<(Option<Identity>, u64)> {
        let now = self.populations.len();
        let mut left = BigUint::from(now) - &self.board.generation;
        self.board.advance(&mut left, slice)?;
        if !left.is_zero() {
            return Ok((None, 0));
        }
        let cells = match self.board.population().to_u64() {
            Some(0) => return Ok((Some(Identity::Dies { after: now }), 0)),
            Some(cells) if cells <= LISTED_CELLS || self.board.edges().is_some() => cells,
            _ => return Ok((Some(Identity::Unknown { after: now }), 0)),
        };
        memory::make_room_in(&mut self.seen)?;
        self.populations.push(cells as u32)?;
        let (fingerprint, corner, looked_at) = self.fingerprint()?;
        if let Some((after, was)) = self.seen.insert(fingerprint, (now, corner)) {
            let shift = Point::new(corner.x - was.x, corner.y - was.y);
            return Ok((Some(Identity::Repeats { after, period: now - after, shift }), looked_at));
        }
        if now >= self.next_trend && self.board.edges().is_none() {
            self.next_trend = now + now / 4;
            self.trial = self.start_trial()?;
        }
        Ok((None, looked_at))
    }

    /// A hash of the live cells. On the plane it is taken from the first of them, wherever that is.
    fn fingerprint(&self) -> Result<(u64, Point, u64)> {
        let mut hasher = self.hasher.build_hasher();
        let (mut first, mut looked_at) = (None, 0);
        match &self.board.world {
            World::Bounded(board) => {
                board.layers().live.words().hash(&mut hasher);
                looked_at = board.layers().live.words().len() as u64 / 16;
            }
            World::Unbounded(plane) => plane.pattern()?.for_each_run(&mut |at, length| {
                let first = *first.get_or_insert(at);
                (at.x - first.x, at.y - first.y, length).hash(&mut hasher);
                looked_at += 2;
                Ok(())
            })?,
        }
        Ok((hasher.finish(), first.unwrap_or_default(), looked_at))
    }

    fn start_trial(&self) -> Result<Option<Trial>> {
        let Some((after, period, gain)) = trend(&self.populations) else { return Ok(None) };
        Ok(Some(Trial {
            board: self.board.try_clone()?,
            left: (period as u64 * LAPS).into(),
            population: self.board.population() + gain * LAPS,
            verdict: match gain {
                0 => Identity::Scatters { after },
                _ => Identity::Grows { after, period },
            },
        }))
    }

    fn continue_trial(&mut self, mut trial: Trial, slice: &mut Budget) -> Result<Option<Identity>> {
        trial.board.advance(&mut trial.left, slice)?;
        if !trial.left.is_zero() {
            self.trial = Some(trial);
            return Ok(None);
        }
        // A pattern that has not spread will come back exactly, with a longer period.
        let girth = |board: &Board| board.bounds().map(|all| all.width + all.height);
        let spread = girth(&trial.board) > girth(&self.board).map(|girth| girth + LAPS / 256);
        Ok((spread && trial.board.population() == trial.population).then_some(trial.verdict))
    }
}

/// The shortest period over which the latest populations all gain the same, as
/// `(since when, period, gain)`.
fn trend(populations: &[u32]) -> Option<(usize, usize, u64)> {
    let count = populations.len();
    (1..=count / 5).find_map(|period| {
        let gain_at = |time: usize| populations[time + period].checked_sub(populations[time]);
        let last = count - 1 - period;
        let gain = gain_at(last)?;
        let since = (0..last).rfind(|&time| gain_at(time) != Some(gain)).map_or(0, |time| time + 1);
        (last - since >= (3 * period).max(128)).then_some((since, period, u64::from(gain)))
    })
}
