//! The infinite plane's cells, whichever engine holds them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use num_bigint::BigUint;

use super::choice::Engine;
use super::engines::Engines;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::geometry::{BigRect, Point, Rect};
use crate::base::memory::caches::{self, Cache};
use crate::cells::bit_grid::BitGrid;
use crate::cells::pattern::Pattern;
use crate::cells::shade::Viewport;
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
    pub fn new(pattern: Pattern, rule: &Rule) -> Result<Self> {
        Ok(Self { engines: Arc::new(Mutex::new(Engines::holding(pattern, rule)?)) })
    }

    pub(super) fn engines(&self) -> MutexGuard<'_, Engines> {
        self.engines.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Advances by up to `generations`, and returns how many were done: none, while a jump is
    /// under way. The next call resumes that jump. An error has done none. `odd` is the parity of
    /// the plane's generation, for a rule that alternates.
    pub fn advance(
        &mut self,
        odd: bool,
        generations: &BigUint,
        budget: &mut Budget,
    ) -> Result<BigUint> {
        let mut engines = self.engines();
        engines.set_parity(odd)?;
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

    /// Keeps to one engine where it can hold the pattern; for tests and benchmarks.
    pub fn force(&mut self, engine: Option<Engine>) {
        self.engines().force(engine);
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

    /// Writes a shade for each texel: 0 where there are no live cells, else 1 to 255 by density.
    pub fn shade(&self, viewport: &Viewport, shades: &mut [u8]) {
        self.engines().shade(viewport, shades);
    }
}
