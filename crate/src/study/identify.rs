//! What becomes of a pattern.
//!
//! A board that comes back exactly, perhaps moved, is known by its fingerprint. One that throws off
//! spaceships never comes back, so its population is watched. Once that repeats, a survey proves
//! whether the parts have left each other for good. Once it rises by the same amount each period,
//! a jump that crosses the pattern many times over checks that it keeps doing so.

use std::hash::{BuildHasher, Hash, Hasher};

use hashbrown::{DefaultHashBuilder, HashMap};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::lab::Lab;
use super::specimen::{Specimen, has_objects};
use super::survey::{Group, Setting, Survey, survey};
use super::trend::{Trend, trend};
use crate::Result;
use crate::base::budget::Budget;
use crate::base::geometry::Point;
use crate::base::limits::LISTED_CELLS;
use crate::base::memory::{self, Buffer};
use crate::board::Board;
use crate::cells::Cells;
use crate::cells::topology::Topology;

/// An identification gives up after this much work, which is some ten seconds.
const MOST_WORK: u64 = 10_000_000_000;
const MOST_GENERATIONS: usize = 1 << 24;
const SLICE: u64 = 1_000_000;
const COST_PER_CELL: u64 = 40;
/// Growth is checked at least this many periods ahead...
const LAPS: u64 = 1 << 20;
/// ...and for as long as it takes something this slow, in generations a cell, to cross the pattern.
const SLOWEST_CROSSING: u64 = 64;

/// `after` counts generations from the board as given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    /// No live cell is left.
    Dies {
        /// The first generation with none.
        after: usize,
    },
    /// The whole pattern repeats: a still life, an oscillator or a spaceship.
    Repeats {
        /// The first generation that comes back.
        after: usize,
        /// How soon it does.
        period: usize,
        /// How far it has moved by then.
        shift: Point,
    },
    /// Each part repeats, while the parts fly apart.
    Scatters {
        /// The first generation in which all the parts are there.
        after: usize,
    },
    /// The population rises by the same amount each period, as a gun's or a puffer's does.
    Grows {
        /// The generation from which it does.
        after: usize,
        /// Of the population.
        period: usize,
    },
    /// None of these was found. [`Identifier::obstacle`] tells why.
    Unknown {
        /// How many generations were looked at.
        after: usize,
    },
}

/// Why an identification ended with no answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Obstacle {
    /// It reached its limit of generations.
    #[default]
    Limit,
    /// It has more live cells than can be followed one by one.
    Size,
    /// It took too long.
    Work,
    /// All is quiet, but two parts come near each other at about this generation, past the limit.
    Meeting(u64),
}

#[derive(Debug)]
enum Stage {
    Watching,
    /// A far jump, which confirms `verdict` if it ends on `population`.
    Trial {
        board: Box<Board>,
        left: BigUint,
        population: BigUint,
        verdict: Identity,
    },
    /// The survey is in. `start` runs again, to the first generation that its groups explain.
    Dating {
        at: usize,
    },
}

/// Finds out what becomes of a board, a slice at a time.
#[derive(Debug)]
pub struct Identifier {
    start: Specimen,
    latest: Specimen,
    limit: usize,
    for_census: bool,
    stage: Stage,
    populations: Buffer<u32>,
    /// The generation and corner of each fingerprint.
    seen: HashMap<u64, (usize, Point)>,
    hasher: DefaultHashBuilder,
    next_trend: usize,
    /// What the last survey found settled, as of the latest generation.
    groups: Vec<Group>,
    obstacle: Obstacle,
    work: u64,
}

impl Identifier {
    /// Will look at no more than `limit` generations.
    pub fn new(board: &Board, limit: usize) -> Result<Self> {
        let start = Specimen::of(board)?;
        Ok(Self {
            latest: start.try_clone()?,
            start,
            limit: limit.min(MOST_GENERATIONS),
            for_census: false,
            stage: Stage::Watching,
            populations: Buffer::new(),
            seen: HashMap::new(),
            hasher: DefaultHashBuilder::default(),
            next_trend: 256,
            groups: Vec::new(),
            obstacle: Obstacle::Limit,
            work: 0,
        })
    }

    /// Takes as long as it needs, and on the plane goes by surveys alone, so that whatever settles
    /// there `Scatters`, and has its groups.
    pub(super) fn for_census(board: &Board, limit: usize) -> Result<Self> {
        Ok(Self { for_census: true, ..Self::new(board, limit)? })
    }

    /// Why the answer was [`Identity::Unknown`].
    pub fn obstacle(&self) -> Obstacle {
        self.obstacle
    }

    /// The copy, at the latest generation that has been looked at.
    pub(super) fn board(&self) -> &Board {
        &self.latest.board
    }

    pub(super) fn now(&self) -> usize {
        self.populations.len().saturating_sub(1)
    }

    pub(super) fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// Works until it knows, or until the budget is spent.
    pub fn resume(&mut self, budget: &mut Budget) -> Result<Option<Identity>> {
        loop {
            let before = self.work;
            let slice = &mut Budget::new(SLICE);
            let verdict = match std::mem::replace(&mut self.stage, Stage::Watching) {
                Stage::Watching => self.next_generation(slice)?,
                Stage::Dating { at } => self.date(at, slice)?,
                Stage::Trial { mut board, mut left, population, verdict } => {
                    board.advance(&mut left, slice)?;
                    let confirmed = left.is_zero() && board.population() == population;
                    if !left.is_zero() {
                        self.stage = Stage::Trial { board, left, population, verdict };
                    }
                    confirmed.then_some(verdict)
                }
            };
            self.work += SLICE - slice.left() + 10 * COST_PER_CELL;
            budget.spend(self.work - before);
            let verdict = verdict.or_else(|| self.exhausted());
            if verdict.is_some() || budget.is_spent() {
                return Ok(verdict);
            }
        }
    }

    fn exhausted(&mut self) -> Option<Identity> {
        if self.work > MOST_WORK && !self.for_census {
            return self.give_up(Obstacle::Work);
        }
        let at_limit = self.now() >= self.limit && matches!(self.stage, Stage::Watching);
        if at_limit { self.give_up(Obstacle::Limit) } else { None }
    }

    fn give_up(&mut self, obstacle: Obstacle) -> Option<Identity> {
        self.obstacle = obstacle;
        Some(Identity::Unknown { after: self.now() })
    }

    fn next_generation(&mut self, slice: &mut Budget) -> Result<Option<Identity>> {
        let now = self.populations.len();
        if !self.latest.reach(now, slice)? {
            return Ok(None);
        }
        let on_plane = !self.board().topology().is_bounded();
        match self.board().population().to_u32() {
            Some(0) => return Ok(Some(Identity::Dies { after: now })),
            Some(cells) if !on_plane || u64::from(cells) <= LISTED_CELLS => {
                self.populations.push(cells)?;
            }
            _ => return Ok(self.give_up(Obstacle::Size)),
        }
        if !(on_plane && self.for_census) {
            memory::make_room_in(&mut self.seen)?;
            let (fingerprint, corner) = self.fingerprint()?;
            if let Some((after, was)) = self.seen.insert(fingerprint, (now, corner)) {
                return Ok(Some(Identity::Repeats {
                    after,
                    period: now - after,
                    shift: corner - was,
                }));
            }
        }
        // Surveys and far jumps take the whole plane, and nothing faster than a cell a generation.
        let is_open =
            self.board().topology() == Topology::PLANE && self.board().rule().range() == 1;
        if !is_open || now < self.next_trend.min(self.limit) {
            return Ok(None);
        }
        self.next_trend = now + now / 8;
        match trend(&self.populations) {
            Some(Trend { gain: 0, .. }) if !has_objects(self.board().rule()) => Ok(None),
            Some(Trend { since, period, gain: 0 }) => self.survey(since, period),
            Some(trend) if !self.start.narrowed => self.start_trial(trend).map(|()| None),
            // A small limit leaves no time for a trend to show.
            None if self.for_census && now >= self.limit => self.survey(0, 1),
            _ => Ok(None),
        }
    }

    /// A hash of the cells. Along an endless axis it is taken from the first, wherever that is.
    fn fingerprint(&mut self) -> Result<(u64, Point)> {
        let (board, mut hasher) = (&self.latest.board, self.hasher.build_hasher());
        let topology = board.topology();
        let origin_at = |at: Point| Point {
            x: if topology.width().is_some() { 0 } else { at.x },
            y: if topology.height().is_some() { 0 } else { at.y },
        };
        (board.rule().alternates() && board.generation().bit(0)).hash(&mut hasher);
        let mut first = None;
        match board.universe().cells()? {
            Cells::Dense(layers) => {
                for grid in std::iter::once(&layers.live).chain(layers.used_state_bits()) {
                    grid.words().hash(&mut hasher);
                    self.work += COST_PER_CELL * grid.words().len() as u64 / 16;
                }
            }
            Cells::Sparse(layers) => {
                layers.for_each_run(board.rule().coding(), &mut |at, length, state| {
                    (at - *first.get_or_insert(origin_at(at)), length, state).hash(&mut hasher);
                    self.work += 2 * COST_PER_CELL;
                    Ok(())
                })?;
            }
        }
        Ok((hasher.finish(), first.unwrap_or_default()))
    }

    fn survey(&mut self, since: usize, period: usize) -> Result<Option<Identity>> {
        // A population can repeat sooner than its pattern does, which may come back turned.
        let mut lab = Lab::new(self.board().rule(), (8 * period).max(64))?;
        let found = survey(&self.board().live()?, Setting::Plane { period }, &mut lab)?;
        self.work += lab.work;
        match found {
            Survey::Settled(groups) if self.start.narrowed && !fly_apart(&groups) => {}
            // Parts that keep together will come back as a whole, which says more.
            Survey::Settled(groups) if self.for_census || !keep_together(&groups) => {
                self.groups = groups;
                self.stage = Stage::Dating { at: since };
            }
            Survey::Meeting(wait) => {
                let meeting = wait.saturating_add(self.now() as u64);
                if meeting > self.limit as u64 && !self.start.narrowed {
                    return Ok(self.give_up(Obstacle::Meeting(meeting)));
                }
                self.next_trend = meeting.try_into().unwrap_or(usize::MAX).max(self.next_trend);
            }
            _ => {}
        }
        Ok(None)
    }

    /// The population can be steady a little before the last object has formed.
    fn date(&mut self, at: usize, slice: &mut Budget) -> Result<Option<Identity>> {
        self.stage = Stage::Dating { at };
        if !self.start.reach(at, slice)? {
            return Ok(None);
        }
        let back = at as i64 - self.now() as i64;
        let mut explained = Vec::new();
        for Group { orbit, corner, .. } in &self.groups {
            explained.extend(orbit.iter().flat_map(|it| it.after(back)).map(|at| at + *corner));
        }
        explained.sort_unstable_by_key(|at| (at.y, at.x));
        self.work += 2 * COST_PER_CELL * explained.len() as u64;
        self.stage = Stage::Dating { at: at + 1 };
        Ok((*self.start.board.live()? == *explained).then_some(Identity::Scatters { after: at }))
    }

    fn start_trial(&mut self, Trend { since, period, gain }: Trend) -> Result<()> {
        let girth = self.board().bounds().map_or(BigUint::ZERO, |all| all.width + all.height);
        let laps = girth * SLOWEST_CROSSING / period + LAPS;
        self.stage = Stage::Trial {
            board: self.board().try_clone()?.into(),
            left: &laps * period,
            population: self.board().population() + laps * gain,
            verdict: Identity::Grows { after: since, period },
        };
        Ok(())
    }
}

/// Each group's corner, and its cells a generation.
fn courses(groups: &[Group]) -> impl Iterator<Item = (Point, [f64; 2])> + Clone {
    groups.iter().filter_map(|group| Some((group.corner, group.orbit.as_ref()?.velocity())))
}

fn keep_together(groups: &[Group]) -> bool {
    let mut velocities = courses(groups).map(|(_, velocity)| velocity);
    velocities.next().is_none_or(|first| velocities.all(|velocity| velocity == first))
}

/// Whether no two can meet however wide the gaps between them really are.
fn fly_apart(groups: &[Group]) -> bool {
    let mut ships = courses(groups).filter(|(_, velocity)| *velocity != [0.0; 2]);
    ships.all(|(ship, ours)| {
        courses(groups).all(|(other, theirs)| {
            let gaps = [ship.x - other.x, ship.y - other.y];
            (0..2).any(|axis| gaps[axis] as f64 * (ours[axis] - theirs[axis]) >= 0.0)
        })
    })
}
