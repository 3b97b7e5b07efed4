//! Runs a board that is bounded along one axis only.
//!
//! The *stretch* of the tube that holds the cells is a bounded board, with empty room at each end.
//! It runs for as long as nothing can reach an end, and is laid out afresh when the cells near
//! one. A pattern that stays put thus keeps its stretch, and is seen to repeat.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{Bounded, Universe};
use crate::Result;
use crate::base::budget::Budget;
use crate::base::geometry::{Point, Rect};
use crate::base::limits::Limit;
use crate::cells::SparseLayers;
use crate::cells::bit_grid::BitGrid;
use crate::cells::topology::{Axis, Tube};
use crate::engine::{Cycle, Runner};
use crate::rule::Rule;

/// The room at each end of a new stretch, beyond the rule's range. It is renewed at a quarter.
const ROOM: i64 = 128;
/// Of moving 64 cells between a stretch and a quadtree, and of any move however few its cells.
const MOVING_COST: u64 = 20;
const LEAST_MOVING_COST: u64 = 10_000;

#[derive(Debug)]
pub struct TubeRunner {
    tube: Tube,
    rule: Rule,
    /// With its corner on the tube. `None` if there are no cells.
    stretch: Option<(Bounded, Point)>,
    cycle: Option<Cycle>,
}

impl TubeRunner {
    pub fn new(tube: Tube, rule: &Rule) -> Self {
        Self { tube, rule: rule.clone(), stretch: None, cycle: None }
    }

    fn range(&self) -> i64 {
        self.rule.range() as i64
    }

    /// How far the cells are from the nearer end of the stretch.
    fn clearance(&self) -> Option<i64> {
        let layers = self.stretch.as_ref()?.0.layers();
        let (cells, all) = (layers.extent()?, layers.rect());
        Some(match self.tube.axis {
            Axis::X => cells.y.min(all.bottom() - cells.bottom()),
            Axis::Y => cells.x.min(all.right() - cells.right()),
        })
    }

    /// Some generations, or none if the stretch had to be renewed first.
    fn take_turn(&mut self, now: &BigUint, left: &BigUint, budget: &mut Budget) -> Result<BigUint> {
        let (range, clearance) = (self.range(), self.clearance());
        let (Some((stretch, _)), Some(clearance)) = (&mut self.stretch, clearance) else {
            return Ok(left.clone());
        };
        if clearance < range + ROOM / 4 {
            let (cells, cost) = self.unload()?;
            budget.spend(2 * cost);
            return self.load(cells).map(|()| BigUint::ZERO);
        }
        let mut wanted = left.to_u64().unwrap_or(u64::MAX).min((clearance / range) as u64);
        Cycle::watch_long_run(&mut self.cycle, left, stretch.layers().state_words());
        if let Some(cycle) = &self.cycle {
            if let Some(laps) = cycle.whole_laps(left) {
                return Ok(laps);
            }
            wanted = wanted.min(cycle.until_next_look());
        }
        let done = stretch.advance(now, &wanted.into(), budget)?;
        if let Some(cycle) = &mut self.cycle {
            cycle.observe(stretch.layers().state_words(), done.to_u64().unwrap_or(wanted));
        }
        Ok(done)
    }
}

impl Runner for TubeRunner {
    fn load(&mut self, cells: SparseLayers) -> Result<()> {
        let room = self.range() + ROOM;
        // Some neighbourhoods tell even cells from odd ones, so the stretch starts on an even one.
        let along = |start: i64, length: i64| ((start - room) & !1, length + 2 * room + 1);
        let across = (0, i64::from(self.tube.size));
        let stretch = |all: Rect| {
            let ((x, width), (y, height)) = match self.tube.axis {
                Axis::X => (across, along(all.y, all.height)),
                Axis::Y => (along(all.x, all.width), across),
            };
            Limit::TubePattern.check(BitGrid::checked_size(width as u64, height as u64).is_ok())?;
            let layers = cells.to_dense(Rect::new(x, y, width, height))?;
            Ok((Bounded::new(layers, self.tube.edges, &self.rule)?, Point::new(x, y)))
        };
        self.stretch = cells.extent().map(|all| stretch(all.to_rect()?)).transpose()?;
        self.cycle = None;
        Ok(())
    }

    fn advance(
        &mut self,
        now: &BigUint,
        generations: &BigUint,
        budget: &mut Budget,
    ) -> Result<BigUint> {
        budget.run_turns(generations, |left, budget| {
            self.take_turn(&(now + generations - left), left, budget)
        })
    }

    fn unload(&self) -> Result<(SparseLayers, u64)> {
        let Some((stretch, corner)) = &self.stretch else { return Ok(Default::default()) };
        let words: usize = stretch.layers().state_words().map(<[u64]>::len).sum();
        let cost = LEAST_MOVING_COST + MOVING_COST * words as u64;
        Ok((SparseLayers::from_dense(stretch.layers(), *corner)?, cost))
    }
}
