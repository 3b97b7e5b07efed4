//! The infinite plane's cells, whichever engine holds them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use num_bigint::BigUint;

use super::choice::Engine;
use super::engines::Engines;
use crate::Result;
use crate::budget::Budget;
use crate::geometry::{BigPoint, BigRect, Point, Rect};
use crate::grid::BitGrid;
use crate::memory::caches::{self, Cache};
use crate::pattern::Pattern;
use crate::rule::Rule;

/// A smaller forest is not worth asking for.
const LEAST_CACHE_BYTES: usize = 16 << 10;

/// Live cells on the infinite plane, and the means to advance them.
///
/// Reading always shows the last whole generation, and an edit that fails changes nothing.
#[derive(Debug)]
pub struct Plane {
    /// Shared only with the list of caches, which takes HashLife's results back between calls.
    engines: Arc<Mutex<Engines>>,
}

impl Plane {
    /// An empty plane.
    pub fn new(rule: &Rule) -> Result<Self> {
        Self::holding(Pattern::default(), rule)
    }

    /// A plane with a copy of these cells.
    pub fn from_pattern(pattern: &Pattern, rule: &Rule) -> Result<Self> {
        Self::holding(pattern.try_clone()?, rule)
    }

    fn holding(pattern: Pattern, rule: &Rule) -> Result<Self> {
        Ok(Self { engines: Arc::new(Mutex::new(Engines::holding(pattern, rule)?)) })
    }

    pub(super) fn engines(&self) -> MutexGuard<'_, Engines> {
        self.engines.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Advances by up to `generations`, and returns how many were done: none, while a jump is
    /// under way. The next call resumes that jump. An error has done none.
    pub fn advance(&mut self, generations: &BigUint, budget: &mut Budget) -> Result<BigUint> {
        let mut engines = self.engines();
        let done = engines.advance(generations, budget);
        if engines.tree.forest.bytes() >= LEAST_CACHE_BYTES {
            caches::touch(&self.engines);
        }
        done
    }

    /// A copy of the live cells.
    pub fn pattern(&self) -> Result<Pattern> {
        let mut engines = self.engines();
        engines.pattern().or_else(|_| {
            engines.release();
            engines.pattern()
        })
    }

    /// Changes the rule, and keeps the cells.
    pub fn set_rule(&mut self, rule: &Rule) -> Result<()> {
        self.engines().set_rule(rule)
    }

    /// Says whether the plane is at an odd generation, which matters if the rule
    /// [alternates](Rule::alternates). A rule starts at an even one, and keeps count from there.
    pub fn set_parity(&mut self, odd: bool) -> Result<()> {
        self.engines().set_parity(odd)
    }

    /// Keeps to one engine where it can hold the pattern; for tests and benchmarks.
    pub fn force(&mut self, engine: Option<Engine>) {
        self.engines().force(engine);
    }

    /// Gives back the memory that only saves time.
    pub fn trim(&mut self) {
        self.engines().trim();
    }

    /// Whether the cell lives.
    pub fn get(&self, at: Point) -> bool {
        self.engines().get(at)
    }

    /// Makes the cell live or dead.
    pub fn set(&mut self, at: Point, live: bool) -> Result<()> {
        self.engines().set(at, live)
    }

    /// Overwrites the rectangle at `corner` with `grid`.
    pub fn replace(&mut self, corner: Point, grid: &BitGrid) -> Result<()> {
        self.engines().replace(corner, grid)
    }

    /// The cells of `area`.
    pub fn extract(&self, area: Rect) -> Result<BitGrid> {
        self.engines().extract(area)
    }

    /// How many cells live.
    pub fn population(&self) -> BigUint {
        self.engines().population()
    }

    /// The smallest rectangle around the live cells, if there are any.
    pub fn bounds(&self) -> Option<BigRect> {
        self.engines().bounds()
    }

    /// Fills `width * height` texels, each 2^`cell_log2` cells a side, from `corner`, which is a
    /// multiple of that: 0 where there are no live cells, and otherwise 1 to 255 by density.
    pub fn shade(
        &self,
        corner: &BigPoint,
        cell_log2: u32,
        width: usize,
        height: usize,
        out: &mut [u8],
    ) {
        self.engines().shade(corner, cell_log2, width, height, out);
    }
}
