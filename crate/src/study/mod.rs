//! What a pattern is, and what it leaves: found by running copies of it.
//!
//! | Module | Job |
//! |---|---|
//! | `specimen` | the copy that is run |
//! | `identify` | runs a board until it dies, repeats, scatters or grows steadily |
//! | `lab` | runs small groups of cells alone, to find their orbits |
//! | `survey` | sorts a board's cells into groups that repeat and never meet |
//! | `split` | takes a group apart into the objects that do not need each other |
//! | `census` | counts those objects by their `apgcode` |
//! | `portrait` | the figures of one oscillator or spaceship |
//! | `trail` | where a change to a board makes itself felt |

mod apgcode;
mod census;
mod identify;
mod lab;
mod narrow_gaps;
mod near;
mod portrait;
mod soup;
mod specimen;
mod split;
mod survey;
#[cfg(test)]
mod tests;
mod trail;
mod trend;

pub use census::{Census, CensusTaker, ObjectKind, Sighting, object_at};
pub use identify::{Identifier, Identity, Obstacle};
pub use portrait::{Portrait, Sitting};
pub use soup::{SoupSymmetry, hexagonal_soup, symmetric_soup};
pub use trail::Trail;

use crate::Result;
use crate::base::geometry::{Point, Rect, Symmetry};
use crate::base::memory;

/// The lists here are short-lived and no `Buffer`s, so what they will take is checked up front.
fn need_room(bytes: usize) -> Result<()> {
    if memory::make_room(bytes) { Ok(()) } else { Err(memory::exhausted()) }
}

/// The rectangle around some cells.
fn bounds(cells: impl IntoIterator<Item = Point>) -> Rect {
    let around = cells.into_iter().map(|at| Rect::spanning(at, at));
    around.reduce(Rect::union).unwrap_or_default()
}

/// The same cells, sorted, with the corner of their rectangle at the origin; and where that was.
fn normalised(cells: impl IntoIterator<Item = Point>) -> (Vec<Point>, Point) {
    let mut cells: Vec<_> = cells.into_iter().collect();
    let corner = bounds(cells.iter().copied()).corner();
    cells.iter_mut().for_each(|at| *at = *at - corner);
    cells.sort_unstable();
    (cells, corner)
}

/// The cells laid in each of the eight ways, normalised. The first is as they lie.
fn orientations(cells: &[Point]) -> impl Iterator<Item = Vec<Point>> {
    (0..8).map(Symmetry::from_bits).map(|symmetry| {
        let turn = |&Point { x, y }: &Point| {
            let (x, y) = if symmetry.transpose { (y, x) } else { (x, y) };
            Point::new(if symmetry.flip_x { -x } else { x }, if symmetry.flip_y { -y } else { y })
        };
        normalised(cells.iter().map(turn)).0
    })
}
