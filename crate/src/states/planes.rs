//! Runs of cells in one state, into planes and out of them.

use super::Coding;
use crate::Result;
use crate::geometry::{BigRect, Point};
use crate::grid::set_bits;
use crate::memory::Buffer;
use crate::pattern::{Keep, Pattern, PatternBuilder};

/// Gathers runs that do not overlap.
pub struct PlanesBuilder {
    pub live: PatternBuilder,
    digits: Vec<PatternBuilder>,
}

impl PlanesBuilder {
    pub fn new(coding: Coding) -> Self {
        let digits = (1..coding.planes()).map(|_| PatternBuilder::new()).collect();
        Self { live: PatternBuilder::new(), digits }
    }

    pub fn add_run(&mut self, at: Point, length: u64, code: u16) -> Result<()> {
        if code & 1 != 0 {
            self.live.add_run(at, length)?;
        }
        set_bits((code >> 1).into()).try_for_each(|digit| self.digits[digit].add_run(at, length))
    }

    /// The live cells, and the digits.
    pub fn finish(self) -> Result<(Pattern, Vec<Pattern>)> {
        let digits = self.digits.into_iter().map(PatternBuilder::finish).collect::<Result<_>>()?;
        Ok((self.live.finish()?, digits))
    }
}

/// The cells that are in any of these planes.
pub fn union(planes: &[Pattern]) -> Result<Pattern> {
    planes.iter().try_fold(Pattern::default(), |all, plane| all.combined(plane, Keep::Either))
}

/// The rectangle around all of these.
pub fn extent(bounds: impl Iterator<Item = Option<BigRect>>) -> Option<BigRect> {
    bounds.flatten().reduce(|one, other| {
        let ends = |all: &BigRect| {
            let (width, height): (num_bigint::BigInt, num_bigint::BigInt) =
                (all.width.clone().into(), all.height.clone().into());
            (&all.x + width, &all.y + height)
        };
        let (ours, theirs) = (ends(&one), ends(&other));
        let (x, y) = (one.x.min(other.x), one.y.min(other.y));
        let width = (ours.0.max(theirs.0) - &x).into_parts().1;
        let height = (ours.1.max(theirs.1) - &y).into_parts().1;
        BigRect { x, y, width, height }
    })
}

/// Visits the start, length and state of each run of cells that are not in state 0, in row order.
pub fn for_each_run(
    planes: &[Pattern],
    coding: Coding,
    visit: &mut dyn FnMut(Point, u64, u8) -> Result<()>,
) -> Result<()> {
    // For each plane, the row and column of each place where its bit flips.
    let mut flips = Vec::new();
    for plane in planes {
        let mut places = Buffer::new();
        plane.for_each_run(&mut |at, length| {
            places.extend_from_slice(&[(at.y, at.x), (at.y, at.x + length as i64)])
        })?;
        flips.push(places);
    }
    let mut flips: Vec<&[(i64, i64)]> = flips.iter().map(|places| &places[..]).collect();
    let mut code = 0;
    let mut start = 0;
    while let Some(&(y, x)) = flips.iter().filter_map(|places| places.first()).min() {
        let state = coding.decode(code);
        if state != 0 {
            visit(Point::new(start, y), (x - start) as u64, state)?;
        }
        for (bit, places) in flips.iter_mut().enumerate() {
            if places.first() == Some(&(y, x)) {
                code ^= 1 << bit;
                *places = &places[1..];
            }
        }
        start = x;
    }
    Ok(())
}
