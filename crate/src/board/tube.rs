//! Boards that are bounded along one axis only.
//!
//! The cells are kept as the plane's are. To run, the stretch that holds them becomes a bounded
//! board, with enough room at each end for the generations that it will do.

use num_bigint::BigUint;
use num_traits::Zero;

use super::{Board, World};
use crate::budget::Budget;
use crate::format::Content;
use crate::geometry::{Point, Rect};
use crate::limits::Limit;
use crate::pattern::Pattern;
use crate::topology::{Axis, Joins, Topology, Tube};
use crate::{Error, Fault, Result};

/// Generations for each stretch under a rule of range 1. What has a period that divides this is
/// seen to repeat.
const STINT: u32 = 120;
/// Of taking a cell to the stretch and back, in units of a budget for 64 cells.
const MOVING_COST: u64 = 40;

impl Board {
    /// Makes the board a tube, whose bounded coordinate counts from what is now `start`. Drops
    /// what lies outside it, and all walls, gates and weights.
    pub fn confine(&mut self, tube: Tube, start: i64) -> Result<()> {
        let topology = Topology::of_tube(tube)?;
        let shift =
            if tube.axis == Axis::X { Point::new(-start, 0) } else { Point::new(0, -start) };
        let kept = |plane: &Pattern| plane.translated(shift)?.within(topology.rect());
        self.put_on_plane(self.patterns()?.iter().map(kept).collect::<Result<_>>()?)?;
        self.tube = Some(tube);
        self.field = None;
        self.annotations = self.annotations.shifted(shift.x, shift.y).into();
        Ok(())
    }

    pub(super) fn is_off_tube(&self, at: Point) -> bool {
        self.tube.is_some() && !self.topology().rect().contains(at)
    }

    pub(super) fn off_tube(&self, Point { x, y }: Point) -> Error {
        let Tube { axis, size, .. } = self.tube.expect("only a tube has cells off it");
        Error::invalid(format!(
            "({x}, {y}) is off the tube, whose {axis} runs from 0 to {}.",
            size - 1
        ))
    }

    /// Puts these in the place of the board's planes.
    pub(super) fn put_on_plane(&mut self, planes: Vec<Pattern>) -> Result<()> {
        let world = |(plane, cells): (&Self, _)| {
            World::new(Content::Plane(cells), Joins::Dead, &plane.rule)
        };
        let mut worlds = self.planes().zip(planes).map(world).collect::<Result<Vec<_>>>()?;
        *self.world_mut() = worlds.remove(0);
        for (digit, world) in self.digits_mut().iter_mut().zip(worlds) {
            digit.world = world;
        }
        Ok(())
    }

    pub(super) fn advance_tube(
        &mut self,
        tube: Tube,
        left: &mut BigUint,
        budget: &mut Budget,
    ) -> Result<()> {
        let longest = (STINT / self.rule.range() as u32).max(2) & !1;
        while !left.is_zero() {
            let stint = u32::try_from(&*left).map_or(longest, |left| left.min(longest));
            let before = self.patterns()?;
            let mut done = self.run_stretch(tube, stint, budget)?;
            if done == longest.into() && are_same(&before, &self.patterns()?)? {
                done = &*left - &*left % longest;
            }
            self.generation += &done;
            *left -= done;
            if budget.is_spent() {
                break;
            }
        }
        Ok(())
    }

    /// Moves the cells on by up to `stint` generations, and returns how many that was.
    fn run_stretch(&mut self, tube: Tube, stint: u32, budget: &mut Budget) -> Result<BigUint> {
        let cells = self.extent().map_or(Ok(Rect::default()), |all| all.to_rect())?;
        let room = i64::from(stint) * self.rule.range() as i64 + 1;
        // Some neighbourhoods tell even cells from odd ones, so the stretch starts on an even one.
        let span = |start: i64, length: i64| ((start - room) & !1, (length + 2 * room + 2) & !1);
        let across = (0, i64::from(tube.size));
        let ((x, width), (y, height)) = match tube.axis {
            Axis::X => (across, span(cells.y, cells.height)),
            Axis::Y => (span(cells.x, cells.width), across),
        };
        let mut stretch = self.try_clone()?;
        stretch.bound(Rect::new(x, y, width, height), tube.edges).map_err(too_long)?;
        stretch.advance(&mut stint.into(), budget)?;
        budget.spend(MOVING_COST * (width * height / 64) as u64 + 20_000);

        let placed = |plane: &Self| {
            Pattern::from_grid(&plane.bounded("Tubes")?.layers().live, Point::new(x, y))
        };
        self.put_on_plane(stretch.planes().map(placed).collect::<Result<_>>()?)?;
        Ok(stretch.generation - &self.generation)
    }
}

fn are_same(ours: &[Pattern], theirs: &[Pattern]) -> Result<bool> {
    ours.iter().zip(theirs).try_fold(true, |same, (ours, theirs)| Ok(same && ours.same_as(theirs)?))
}

fn too_long(error: Error) -> Error {
    match error.fault() {
        Fault::TooLarge(Limit::BoardCells) => Error::invalid(
            "Too long: on a tube, the limit is 2^28 cells for the stretch that holds the pattern.",
        ),
        _ => error,
    }
}
