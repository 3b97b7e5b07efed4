//! What a pattern is, and what it leaves: found by running copies of it.
//!
//! | Module | Job |
//! |---|---|
//! | `pace` | lets all of this pause |
//! | `specimen`, `narrow_gaps` | the copy that is run |
//! | `fate`, `trend` | runs it until it dies, repeats, scatters or grows steadily |
//! | `identify` | adds to that the `statistics` of what repeats, and a spaceship's `lap` of a torus |
//! | `orbit` | runs small groups of cells alone, to find their phases |
//! | `groups`, `near` | sorts a board's cells into groups that repeat and never meet |
//! | `split` | takes a group apart into the objects that do not need each other |
//! | `census` | counts those objects by their `apgcode`, which the rule's `symmetries` make canonical |
//! | `trail` | where a change to a board makes itself felt |
//! | `soup` | soups with a symmetry |

mod apgcode;
mod census;
mod fate;
mod groups;
mod identify;
mod lap;
mod narrow_gaps;
mod near;
mod orbit;
mod pace;
mod soup;
mod specimen;
mod split;
mod statistics;
mod symmetries;
#[cfg(test)]
mod tests;
mod trail;
mod trend;

pub use census::{Census, ObjectKind, Sighting, census, object_at};
pub use identify::{Identity, identify};
pub use pace::Task;
pub use soup::{SoupSymmetry, hexagonal_soup, symmetric_soup};
pub use statistics::Statistics;
pub use trail::Trail;

use crate::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory;
use crate::board::Board;

/// The work of looking one cell up in a table, or of listing it, in the units of a `Budget`.
const LOOK: u64 = 20;

impl Board {
    /// Runs a copy for up to `limit` generations, and 2²⁴ at most, to find out what the pattern is.
    /// It gives up after some ten seconds.
    pub fn identify(&self, limit: usize) -> Result<Identity> {
        identify(self, limit)?.finish()
    }

    /// Runs a copy until it settles, and counts the objects that it leaves. Fails if it grows, or
    /// has not settled after `limit` generations.
    pub fn census(&self, limit: usize) -> Result<Census> {
        census(self, limit)?.finish()
    }
}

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
