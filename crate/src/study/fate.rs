//! What becomes of a pattern.
//!
//! A board that comes back exactly, perhaps moved, is known by its fingerprint. One that throws off
//! spaceships never comes back, so its population is watched. Once that repeats, its groups prove
//! whether the parts have left each other for good. Once it rises by the same amount each period,
//! a jump that crosses the pattern many times over checks that it keeps doing so.

use std::hash::{BuildHasher, Hash, Hasher};

use hashbrown::{DefaultHashBuilder, HashMap};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::groups::{Group, Grouping, Setting, group};
use super::orbit::OrbitFinder;
use super::pace::Pace;
use super::specimen::{Specimen, has_objects};
use super::trend::{Trend, trend};
use super::{Identity, LOOK};
use crate::Result;
use crate::base::geometry::Point;
use crate::base::limits::LISTED_CELLS;
use crate::base::memory::{self, Buffer};
use crate::board::Board;
use crate::cells::Cells;
use crate::cells::topology::Topology;

/// An identification gives up after this much work, which is some ten seconds.
const MOST_WORK: u64 = 10_000_000_000;
const MOST_GENERATIONS: usize = 1 << 24;
/// No trend is looked for before this generation.
const FIRST_TREND: usize = 256;
/// Growth is checked at least this many periods ahead...
const LAPS: u64 = 1 << 20;
/// ...and for as long as it takes something this slow, in generations a cell, to cross the pattern.
const SLOWEST_CROSSING: u64 = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Identify,
    /// Looks only for the whole to come back, and gives up past this population.
    Repeat {
        most_cells: u32,
    },
    /// Takes as long as it needs, and on the plane goes by groups alone, so that whatever settles
    /// there `Scatters`, and has its groups.
    Census,
}

/// Runs a copy of a board, and looks at every generation.
pub struct Watcher<'a> {
    start: &'a Specimen,
    pace: &'a Pace,
    purpose: Purpose,
    limit: usize,
    /// The copy, at the latest generation that has been looked at.
    pub board: Board,
    /// What was found settled in that generation.
    pub groups: Vec<Group>,
    populations: Buffer<u32>,
    /// The generation and corner of each fingerprint.
    seen: HashMap<u64, (usize, Point)>,
    hasher: DefaultHashBuilder,
    next_trend: usize,
}

impl<'a> Watcher<'a> {
    /// Will look at no more than `limit` generations.
    pub fn new(
        start: &'a Specimen,
        purpose: Purpose,
        limit: usize,
        pace: &'a Pace,
    ) -> Result<Self> {
        Ok(Self {
            start,
            pace,
            purpose,
            limit: limit.min(MOST_GENERATIONS),
            board: start.board.try_clone()?,
            groups: Vec::new(),
            populations: Buffer::new(),
            seen: HashMap::new(),
            hasher: DefaultHashBuilder::default(),
            next_trend: FIRST_TREND,
        })
    }

    /// The latest generation that has been looked at, counted from the start.
    pub fn now(&self) -> usize {
        self.populations.len().saturating_sub(1)
    }

    /// What repeats has no `lap` or `statistics` yet.
    pub async fn fate(&mut self) -> Result<Identity> {
        loop {
            if let Some(fate) = self.look().await? {
                return Ok(fate);
            }
            let mut left = BigUint::from(1u8);
            if self.now() >= self.limit || !self.advance(None, &mut left).await? {
                return Ok(Identity::Unknown { after: self.now() });
            }
        }
    }

    /// Runs `other` or else its own board. Says whether that was done before the work ran out.
    async fn advance(&mut self, other: Option<&mut Board>, left: &mut BigUint) -> Result<bool> {
        let board = other.unwrap_or(&mut self.board);
        while !left.is_zero() && (self.purpose == Purpose::Census || self.pace.done() < MOST_WORK) {
            self.pace.take_turn(board, left).await?;
        }
        Ok(left.is_zero())
    }

    async fn look(&mut self) -> Result<Option<Identity>> {
        self.pace.spend(20 * LOOK).await;
        let (now, topology) = (self.populations.len(), self.board.topology());
        let most_cells = match self.purpose {
            Purpose::Repeat { most_cells } => most_cells,
            _ if topology.is_bounded() => u32::MAX,
            _ => LISTED_CELLS as u32,
        };
        match self.board.population().to_u32() {
            Some(0) => return Ok(Some(Identity::Dies { after: now })),
            Some(cells) if cells <= most_cells => self.populations.push(cells)?,
            _ => return Ok(Some(Identity::TooLarge { after: self.now() })),
        }
        let for_census = self.purpose == Purpose::Census;
        if topology.is_bounded() || !for_census {
            memory::make_room_in(&mut self.seen)?;
            let (fingerprint, corner) = self.fingerprint().await?;
            if let Some((after, was)) = self.seen.insert(fingerprint, (now, corner)) {
                let (period, shift) = (now - after, corner - was);
                let (lap, statistics) = (None, None);
                return Ok(Some(Identity::Repeats { after, period, shift, lap, statistics }));
            }
        }
        // Groups and far jumps take the whole plane, and nothing faster than a cell a generation.
        let is_open = topology == Topology::PLANE && self.board.rule().range() == 1;
        if !is_open
            || matches!(self.purpose, Purpose::Repeat { .. })
            || now < self.next_trend.min(self.limit)
        {
            return Ok(None);
        }
        self.next_trend = now + now / 8;
        match trend(&self.populations) {
            Some(Trend { gain: 0, .. }) if !has_objects(self.board.rule()) => Ok(None),
            Some(Trend { since, period, gain: 0 }) => self.check_parts(since, period).await,
            Some(trend) if !self.start.narrowed => self.check_growth(trend).await,
            // A small limit leaves no time for a trend to show.
            None if for_census && now >= self.limit => self.check_parts(0, 1).await,
            _ => Ok(None),
        }
    }

    /// A hash of the cells. Along an endless axis it is taken from the first, wherever that is.
    async fn fingerprint(&self) -> Result<(u64, Point)> {
        let (board, mut hasher) = (&self.board, self.hasher.build_hasher());
        let topology = board.topology();
        let origin_at = |at: Point| Point {
            x: if topology.width().is_some() { 0 } else { at.x },
            y: if topology.height().is_some() { 0 } else { at.y },
        };
        let (mut first, mut work) = (None, 0);
        match board.universe().cells()? {
            Cells::Dense(layers) => {
                for grid in std::iter::once(&layers.live).chain(layers.used_state_bits()) {
                    grid.words().hash(&mut hasher);
                    work += LOOK * grid.words().len() as u64 / 8;
                }
            }
            Cells::Sparse(layers) => {
                layers.for_each_run(board.rule().coding(), &mut |at, length, state| {
                    (at - *first.get_or_insert(origin_at(at)), length, state).hash(&mut hasher);
                    work += 4 * LOOK;
                    Ok(())
                })?;
            }
        }
        // The same cells run differently in an odd generation of B0, or on the other triangles.
        let origin = first.unwrap_or_default();
        (board.rule().alternates() && board.generation().bit(0)).hash(&mut hasher);
        (board.rule().is_triangular() && (origin.x ^ origin.y) & 1 == 1).hash(&mut hasher);
        self.pace.spend(work).await;
        Ok((hasher.finish(), origin))
    }

    async fn check_parts(&mut self, since: usize, period: usize) -> Result<Option<Identity>> {
        // A population can repeat sooner than its pattern does, which may come back turned.
        let mut orbits = OrbitFinder::new(self.board.rule(), (8 * period).max(64), self.pace)?;
        match group(&self.board.live()?, Setting::Plane { period }, &mut orbits).await? {
            Grouping::Settled(groups) if self.start.narrowed && !fly_apart(&groups) => {}
            // Parts that keep together will come back as a whole, which says more.
            Grouping::Settled(groups)
                if self.purpose == Purpose::Census || !keep_together(&groups) =>
            {
                self.groups = groups;
                return Ok(Some(Identity::Scatters { after: self.first_explained(since).await? }));
            }
            Grouping::Meeting(wait) => {
                let meeting = wait.saturating_add(self.now() as u64);
                if meeting > self.limit as u64 && !self.start.narrowed {
                    return Ok(Some(Identity::Meets {
                        after: self.now(),
                        meeting: meeting as f64,
                    }));
                }
                self.next_trend = meeting.try_into().unwrap_or(usize::MAX).max(self.next_trend);
            }
            _ => {}
        }
        Ok(None)
    }

    /// The first generation that holds just the groups. The population can be steady a little
    /// before the last object has formed.
    async fn first_explained(&self, since: usize) -> Result<usize> {
        let mut again = self.start.board.try_clone()?;
        self.pace.tick(&mut again, since).await?;
        for generation in since..self.now() {
            let back = generation as i64 - self.now() as i64;
            let mut explained = Vec::new();
            for Group { orbit, corner, .. } in &self.groups {
                explained.extend(orbit.iter().flat_map(|it| it.after(back)).map(|at| at + *corner));
            }
            explained.sort_unstable_by_key(|at| (at.y, at.x));
            self.pace.spend(4 * LOOK * explained.len() as u64).await;
            if again.live()? == explained {
                return Ok(generation);
            }
            self.pace.tick(&mut again, 1).await?;
        }
        Ok(self.now())
    }

    async fn check_growth(&mut self, trend: Trend) -> Result<Option<Identity>> {
        let Trend { since, period, gain } = trend;
        let girth = self.board.bounds().map_or(BigUint::ZERO, |all| all.width + all.height);
        let laps = girth * SLOWEST_CROSSING / period + LAPS;
        let mut later = self.board.try_clone()?;
        let arrived = self.advance(Some(&mut later), &mut (&laps * period)).await?;
        let kept_on = arrived && later.population() == self.board.population() + laps * gain;
        Ok(kept_on.then_some(Identity::Grows { after: since, period }))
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
